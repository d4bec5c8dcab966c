"""Whole firmware, simulated."""

import json
import re

import pytest
from pbctool.curves.tower.curves import BN254
from pbctool.energy.platforms import PLATFORMS
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from pbctool.sim.lines import LOG_NAME, read_lines
from support.commands import pbctool
from support.cooja import APPS, assert_meters_agree, assert_native_motes_agree, run, text_of
from support.engine import assert_engine_agrees

pytestmark = pytest.mark.cooja

every_mote = pytest.mark.parametrize("platform", PLATFORMS)


@pytest.mark.parametrize(
    ("name", "links"),
    [
        (f"{keying}-{name}", links)
        for keying in ("sok", "ecmqv")
        for name, links in (("z1-grid9", 12), ("sky-pair", 1), ("exp5438-grid9", 12))
    ]
    + [("sok-z1-grid25", 40)],
)
def test_scenarios(tmp_path, name, links):
    done = pbctool("sim", ROOT / f"cooja-sims/{name}.toml", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    folder = tmp_path / "build/sims" / name
    report = json.loads((folder / "report.json").read_text())
    assert [report[key] for key in ("links_expected", "links_keyed", "key_mismatches", "resets")] == [
        links,
        links,
        0,
        0,
    ]
    for mote in report["motes"]:
        # A mote starts within a second, and a Z1 then takes half of one to find its clock.
        assert (
            report["latency_s"] - 1.6 < mote["seconds"]["cpu"] + mote["seconds"]["lpm"] < report["latency_s"]
        )
        assert 0 < mote["phases"]["handshake"]["seconds"]["cpu"] < mote["phases"]["compute"]["seconds"]["cpu"]
    assert_meters_agree(report)
    if report["keying"] == "sok":
        # The mote at one end of the order of identities has the slower role on all its links.
        slower_role_s = max(
            mote["phases"]["compute"]["seconds"]["cpu"] / mote["counters"]["computations"]
            for mote in report["motes"]
        )
        assert report["latency_s"] <= 1.2 * report["topology"]["largest_degree"] * slower_role_s + 10

    lines = read_lines(folder / LOG_NAME)
    opened = {
        (line.mote, int(m[1]))
        for line in lines
        if (m := re.match(r'Opened "\w+ from mote (\d+)"', line.text))
    }
    assert all(len(opened & {(a, b), (b, a)}) == 2 for a, b in (link["motes"] for link in report["links"]))
    assert (
        "simulation's seed"
        in pbctool("flash", "any", "--key", folder / "motes/simulated-1.key", "--", "{}").stderr
    )
    if "grid" in name:
        assert_engine_agrees(report)
    if name.endswith("z1-grid9"):
        assert_native_motes_agree(report, tmp_path / "native")


def test_an_incomplete_run_fails(tmp_path):
    (tmp_path / "short.toml").write_text(
        (ROOT / "cooja-sims/sok-sky-pair.toml").read_text().replace("= 90", "= 8")
    )
    done = pbctool("sim", "short.toml", cwd=tmp_path)
    report = json.loads((tmp_path / "build/sims/short/report.json").read_text())
    assert (done.returncode, report["links_keyed"], report["latency_s"]) == (1, 0, None)
    assert "not keyed in 8 s" in done.stderr


@every_mote
def test_the_system_runs_on_during_a_pairing(tmp_path, platform):
    board = PLATFORMS[platform].at_clock(8 if platform == "exp5438" else None)
    image = build_firmware(APPS / "yielding", platform, tmp_path, board.make_variables())
    text = text_of(run(tmp_path, platform, [image, image], "done=1"))
    seen = {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", text)}
    print(platform, seen)
    assert text.count("Starting Contiki") == seen["busy_is_right"] == 1
    assert seen["blocking"] > 2 * 128, "it must outlast the watchdog"
    assert seen["blocking"] < seen["yielding"] <= 1.03 * seen["blocking"]
    assert abs(seen["ticks"] - seen["busy"] / 6) <= 1
    assert seen["longest_gap"] / 32768 < 0.050 + 2 * 40_000 / board.clock_hz
    assert seen["frames"] == seen["frames_sent"] > seen["busy"] / 13
    assert seen["interrupt_stack"] < 192 / 2


@every_mote
def test_processes_take_turns_and_each_boot_has_new_randomness(tmp_path, platform):
    image = build_firmware(APPS / "jobs", platform, tmp_path)
    seeded = tmp_path / f"seeded.{platform}"
    seeded.write_bytes(Image(image).provisioned(None, bytes(32)))
    reboot = "if (id == 1 && /done=1/.test(msg) && boots++ < 2) mote.getCPU().reset();\n  var match"
    script = "var boots = 0;" + csc.script(r"random=\w+", 4, 0.1, 20).replace("var match", reboot)
    lines = run(tmp_path, platform, [seeded, image], "", script=script)
    order = ["waiter 0 ba", "listener 0 e3 1", "waiter 2"]
    assert re.findall("result (.*)", text_of(lines)) == [*order, "random 0"] * 3
    assert len(set(re.findall(r"random=\w+", text_of(lines)))) == 3
    assert re.findall("result (.*)", text_of(lines, 2)) == [*order, "random 25"]


def test_a_blocking_call_without_the_stack_for_it_says_so(tmp_path):
    image = build_firmware(APPS / "yielding", "z1", tmp_path, ["DEFINES=QUEUEBUF_CONF_NUM=8"])
    text = text_of(run(tmp_path, "z1", [image], "too little stack|blocking=", may_reset=True))
    assert "use a job" in text and "blocking=" not in text


def test_the_pairing_example(tmp_path):
    text = text_of(
        run(tmp_path, "z1", [build_firmware(ROOT / "examples/pairing", "z1", tmp_path)], "Coefficient")
    )
    milliseconds, blinks = map(int, re.search(r"status 0 after (\d+) ms and (\d+) blinks", text).groups())
    assert abs(blinks - milliseconds / 250) <= 1
    assert "of w: 0182eaed0002c7ac3" in text


def test_badly_provisioned_motes_say_why(tmp_path):
    image = build_firmware(ROOT / "examples/sok-handshake", "z1", tmp_path)
    master, foreign, blank = MasterKey.create(BN254, 1), MasterKey.create(BN254, 2), Image(image)

    def provisioned(number, centre=master):
        return blank.provisioned(centre.issue(bytes([number]).ljust(8, b"\0")), bytes(32))

    contents = [
        image.read_bytes(),
        provisioned(9),
        provisioned(3).replace(master.admission_key, bytes(16)),
        provisioned(4).replace(b"PBCS\1\0\0\0\0\0" + bytes(32), bytes(42)),
        provisioned(5),
        provisioned(6, foreign),
    ]
    images = [tmp_path / f"mote-{n}.z1" for n in range(len(contents))]
    for path, content in zip(images, contents, strict=True):
        path.write_bytes(content)
    lines = run(tmp_path, "z1", images, "stopped|refused", 6)
    expected = [
        "stopped v=1 status=20 address=0100000000000000",
        "stopped v=1 status=24 address=0200000000000000 keys_for=0900000000000000",
        "stopped v=1 status=21",
        "stopped v=1 status=25",
        "refused v=1 status=33 peer=0600000000000000",
        "refused v=1 status=33 peer=0500000000000000",
    ]
    for mote, message in enumerate(expected, 1):
        assert message in text_of(lines, mote)
        assert len(re.findall("stopped v=1|ready v=1", text_of(lines, mote))) == 1
