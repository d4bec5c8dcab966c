"""Whole firmware under TSCH."""

import os
import re
import shutil
import subprocess
from collections import Counter

import pytest
from pbctool.curves.ec.curves import SECP160R1
from pbctool.energy.platforms import PLATFORMS
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.sim import capture, tsch_frames
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from pbctool.sim.slots import slot_numbers
from support import stacks
from support.cooja import APPS, assert_meters_agree, run, simulate, text_of
from support.provisioning import provisioned

pytestmark = pytest.mark.contiki

EXAMPLE = ROOT / "examples/secure-tsch"
QUICK_KEYS = 'platform = "exp5438"\nclock_mhz = 25\nmac = "tsch"\nkeying = "ecmqv"\ncurve = "secp160r1"\n'
LONGEST_FRAME = 127
# Energest leaves out the clock's interrupt, which shows when the CPU has so little else to do.
LOWEST_CPU_RATIO = 0.94
SLOT_STACK = 1400


def simulate_text(folder, text, *options):
    folder.mkdir(exist_ok=True)
    (folder / "test.toml").write_text(text)
    return simulate(folder / "test.toml", folder / "out", *options)


def delivery(report, lines):
    """Messages sent once all is keyed, less those still on their way at the end; and how many arrived."""
    arrived = re.findall(r'Received "(.*)"', text_of(lines))
    assert len(arrived) == len(set(arrived))
    sending = [
        line
        for line in lines
        if line.text.startswith("Sending") and report["latency_s"] < line.time_s < lines[-1].time_s - 15
    ]
    assert {line.mote for line in sending} == {mote["id"] for mote in report["motes"]} - {1}
    return len(sending), sum(line.text.split('"')[1] in arrived for line in sending)


@pytest.mark.cooja
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("scheme", ["sok", "ecmqv"])
def test_a_grid_with_drifting_clocks_keys_and_delivers_with_its_radio_asleep(tmp_path, scheme):
    report, lines = simulate(ROOT / f"cooja-sims/{scheme}-exp5438-tsch-rpl.toml", tmp_path)
    summary, (sent, delivered) = report["summary"], delivery(report, lines)
    print(f"keyed after {report['latency_s']} s, {delivered} of {sent} delivered, {summary}")
    assert (report["links_keyed"], report["key_mismatches"], report["clock_drift_ppm"]) == (12, 0, 40)
    assert report["options"]["PBC_TSCH_SLOT_MS"] == 15
    assert sent > 100 and delivered >= 0.99 * sent
    assert sum(len(frame) + 2 == LONGEST_FRAME for _, frame in capture.frames(lines)) > 50
    assert summary["times_left"] == 0
    assert summary["steady_radio_on_percent"] <= 2 and summary["shortest_lifetime_days"] > 90
    assert_meters_agree(report, LOWEST_CPU_RATIO)


@pytest.mark.cooja
def test_a_pair_of_z1s_keys_on_p256(tmp_path):
    report, lines = simulate(ROOT / "cooja-sims/ecmqv-z1-tsch.toml", tmp_path)
    print(f"keyed after {report['latency_s']} s, {report['summary']}")
    assert (report["links_keyed"], report["summary"]["times_left"]) == (1, 0)
    assert 'from mote 2"' in text_of(lines, 1) and 'from mote 1"' in text_of(lines, 2)
    assert_meters_agree(report, LOWEST_CPU_RATIO)


@pytest.mark.cooja
def test_link_security_adds_little_to_the_steady_current(tmp_path):
    currents = {}
    for is_secure in ("false", "true"):
        report, lines = simulate_text(
            tmp_path / is_secure,
            f'{QUICK_KEYS}application = "{EXAMPLE}"\nlink_security = {is_secure}\nrun_on_s = 300\n'
            'schedule = "minimal"\ntopology = { kind = "line", motes = 3 }',
        )
        sent, delivered = delivery(report, lines)
        assert sent == delivered > 10
        currents[is_secure] = sum(mote["steady"]["mean_current_ma"] for mote in report["motes"]) / 3
    print(f"mean currents without and with link security: {currents}")
    assert currents["true"] <= 1.1 * currents["false"]


@pytest.mark.cooja
@pytest.mark.parametrize("schedule", ["minimal", "orchestra"])
def test_nullnet_keys_by_sok_without_link_security(tmp_path, schedule):
    text = f'platform = "exp5438"\nclock_mhz = 8\nmac = "tsch"\ncurve = "bn158"\nschedule = "{schedule}"\n'
    report, lines = simulate_text(tmp_path, text + 'run_on_s = 5\ntopology = { kind = "line", motes = 2 }')
    assert report["links_keyed"] == 1
    assert 'from mote 2"' in text_of(lines, 1) and 'from mote 1"' in text_of(lines, 2)


@pytest.mark.cooja
@pytest.mark.parametrize(("board", "mhz"), [("z1", None), ("exp5438", 8), ("exp5438", 16), ("exp5438", 25)])
def test_full_frames_fit_the_shortest_slot_and_the_stack(tmp_path, board, mhz):
    variables = ["PBC_KEYING=ecmqv", "PBC_ECC_CURVE=secp160r1", "PBC_MEMORY_MODEL=large"]
    variables += ["PBC_MAX_NEIGHBORS=2", *PLATFORMS[board].at_clock(mhz).make_variables()]
    # A Z1 has no room to gauge the slot's depth apart.
    slot_stack = SLOT_STACK if mhz else 0
    variables += [f"SLOT_STACK={slot_stack}"] if slot_stack else []
    image = build_firmware(APPS / "tsch", board, tmp_path, variables, "talker")
    images = list(provisioned(image, SimulatedAuthority(SECP160R1, 1), (1, 2)))
    # Fifteen unicasts each. One in five collides, so of only five, most could have by chance.
    script = stacks.gauging(csc.script(r"got message \d-3(?=\d)", 2, 0.1, 90), image, slot_stack)
    lines = run(tmp_path, board, images, "", script=script)
    for mote in (1, 2):
        results = re.findall(r"sent status=(\d) transmissions=(\d)", text_of(lines, mote))
        print(results)
        # The first is a byte too long. Only a collision in the shared slot makes another go twice.
        assert results[0] == ("5", "0") and {status for status, _ in results[1:]} == {"0"}
        assert Counter(results).most_common(1)[0][0] == ("0", "1")
        assert set(re.findall(r"got message \S+ in (\d+)", text_of(lines, mote))) == {"94", "101"}
    main, slot = stacks.depths(lines)
    if slot_stack:
        source = (ROOT / "os-extensions/transport/tsch/pbc-tsch-interrupt.c").read_text()
        assert main <= stacks.demanded(image) and 400 < slot <= int(re.search(r"\? (\d+) :", source)[1])
    else:
        assert main < stacks.available(image)


def dissect(folder, configuration):
    """The payload of each frame under a link's or a broadcast key, as tshark has it."""
    guessers = [word for name in ("6lowpan", "lwm", "zbee_nwk") for word in ("--disable-protocol", name)]
    wanted = "wpan.frame_type == 1 && wpan.aux_sec.key_index > 1"
    command = ["tshark", "-r", folder / capture.CAPTURE_NAME, *guessers, "-Y", wanted]
    output = subprocess.check_output(
        [*command, "-T", "fields", "-e", "frame.number", "-e", "data.data"],
        env=os.environ | {"WIRESHARK_CONFIG_DIR": str(configuration)},
        text=True,
    )
    return {
        int(number): bytes.fromhex(data) for number, data in (row.split("\t") for row in output.splitlines())
    }


def check_nonces(lines, sent):
    """A key is known by its source, or by how many stays its sender has begun."""
    numbers, stays, uses, slots = slot_numbers(lines, dict(sent)), Counter(), [], []
    frames = dict(sent)
    sources = {}
    for line in lines:
        stays[line.mote] += "] joined" in line.text
        if line in frames and line.mote != 3:
            frame = tsch_frames.parse(frames[line])
            if frame.key_index == tsch_frames.NETWORK_KEY_INDEX:
                assert sources.setdefault(frame.key_source, (line.mote, stays[line.mote])) == (
                    line.mote,
                    stays[line.mote],
                )
            uses.append((line.mote, stays[line.mote], numbers[line]))
            slots.append((line.mote, numbers[line]))
    assert len(uses) == len(set(uses)) > len(set(slots)), "some slot numbers came round again"
    for mote in (1, 2):
        # So a new stay has new keys of the other two kinds, too.
        keys = re.findall(r"secret v=1 (?:unicast|broadcast)=(\w+)", text_of(lines, mote))
        assert len(keys) == len(set(keys)) >= 2 * stays[mote] >= 4


@pytest.mark.cooja
def test_attacks_and_reboots(tmp_path):
    """Mote 3 is captured. Mote 2 reboots, and then the coordinator."""
    report, lines = simulate_text(
        tmp_path,
        f"""
        platform = "exp5438"
        clock_mhz = 25
        mac = "tsch"
        curve = "bn158"
        application = "{APPS / "tsch"}"
        firmware = "talker"
        link_security = true
        debug_keys = true
        run_on_s = 25
        topology = {{ kind = "line", motes = 3, spacing_m = 10 }}
        roles = [{{ motes = [3], firmware = "intruder" }}]
        faults = [{{ kind = "reboot", mote = 2, at_s = 35 }}, {{ kind = "reboot", mote = 1, at_s = 60 }}]
        """,
        "--pcap",
    )
    assert (report["links_keyed"], report["key_mismatches"]) == (3, 0)
    played = Counter(re.findall("played (.*)", text_of(lines, 3)))
    assert len(played) == 5 and min(played.values()) >= 4

    # Numbers start again with each boot.
    for first_s, last_s in ((0, 35), (35, 60), (60, lines[-1].time_s)):
        during = [line for line in lines if first_s < line.time_s < last_s]
        got = re.findall("got (.*)", text_of(during, 1))
        assert len(got) == len(set(got)) > 3 and all(text.startswith("message 2-") for text in got)
    refused = report["motes"][0]["counters"]["refused"]
    print(played, refused)
    assert refused["plaintext"] >= 2 and refused["forged"] >= 6

    # Mote 2 leaves with the coordinator's reboot, and then needs no pairing.
    assert report["motes"][1]["times_left"] >= 1
    computations = re.findall(r"computations=(\d+)", text_of([n for n in lines if n.time_s > 59], 2))
    assert set(computations) == {"2"}

    sent = capture.frames(lines)
    check_nonces(lines, sent)
    assert b"message" not in (tmp_path / "out" / capture.CAPTURE_NAME).read_bytes()
    if not shutil.which("tshark"):
        pytest.skip("all else passed, but tshark is not installed to decrypt the capture")
    clear = [
        data
        for number, data in dissect(tmp_path / "out", tmp_path / "out").items()
        if sent[number - 1][0].mote != 3
    ]
    assert len(clear) > 50 and all(data.startswith(b"message ") for data in clear)
    assert not any(b"message" in data for data in dissect(tmp_path / "out", tmp_path).values())


def test_contiki_ngs_own_example_needs_only_the_one_line(tmp_path):
    options = ["-f", f"{ROOT}/Makefile.include", "-f", "Makefile", "MAKE_MAC=MAKE_MAC_TSCH"]
    application = contiki_tree() / "examples/rpl-udp"
    image = build_firmware(application, "exp5438", tmp_path, [*options, "PBC_LINK_SECURITY=1"], "udp-server")
    assert b"TSCH with PBC keying" in image.read_bytes()


@pytest.mark.parametrize(
    ("target", "variables", "message"),
    [
        ("native", "", "does not run under TSCH"),
        ("zoul", "", "timed for the exp5438 and the z1"),
        ("exp5438", "PBC_RADIO_SLEEP=1", "already sleeps"),
        ("exp5438", "PBC_AES=small", "too slow for a TSCH slot"),
        ("exp5438", "PBC_TSCH_SLOT_MS=61", "15 to 60 ms"),
        ("z1", "PBC_TSCH_SLOT_MS=15", "needs a slot of"),
        ("exp5438", "PBC_CLOCK_MHZ=20", "Set it to 8, 16"),
    ],
)
def test_what_the_build_refuses(tmp_path, target, variables, message):
    with pytest.raises(UserError, match=message):
        build_firmware(EXAMPLE, target, tmp_path, variables.split())
