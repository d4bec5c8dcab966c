"""What pbctool sim does before and after Cooja."""

import dataclasses
import json
import os
from xml.etree import ElementTree

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.schemes.interface import Identity
from pbctool.schemes.sok import MasterKey
from pbctool.sim import scenario
from pbctool.sim.cooja import csc, extension, simulator
from pbctool.sim.judging.outcome import judge
from pbctool.sim.lines import read_lines
from support.commands import pbctool
from support.samples import SAMPLES, keys_of
from support.sweeps import ADDRESSES, LOG, with_first_currents

PAIR = scenario.load(SAMPLES / "scenario-v1.toml")


def judged(lines, seed=1, faults=(), run=PAIR):
    master = MasterKey.create(PAIR.curve, seed)
    identities = {n: Identity(master.domain, bytes.fromhex(address), 0) for n, address in ADDRESSES.items()}
    return judge(run, master, identities, lines, list(faults))


def edited(old, new):
    return [dataclasses.replace(line, text=line.text.replace(old, new)) for line in LOG]


@pytest.mark.parametrize(
    ("name", "links", "curve", "example"),
    [
        ("sok-sky-pair", 1, "bn254", "sok-handshake"),
        ("sok-z1-grid4", 4, "bn254", "sok-handshake"),
        ("sok-z1-grid9", 12, "bn254", "sok-handshake"),
        ("sok-exp5438-grid9", 12, "bn254", "sok-handshake"),
        ("ecmqv-sky-pair", 1, "p256", "ecmqv"),
        ("ecmqv-z1-grid9", 12, "p256", "ecmqv"),
    ],
)
def test_the_shipped_scenarios(name, links, curve, example):
    loaded = scenario.load(ROOT / f"cooja-sims/{name}.toml")
    assert (len(loaded.links), loaded.curve.key, loaded.application.name) == (links, curve, example)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("platform", "platfrom", "Did you mean platform"),
        ('"sky"', '"micaz"', "one of sky, z1"),
        ('"sky"', '"sky"\nclock_mhz = 8', "clock_mhz: The sky has no choice of clock"),
        ('"sky"', '"exp5438"\nclock_mhz = 20', "cannot run at 20 MHz. Choose one of 8, 16, 25"),
        ('"sky"', '"exp5438"\nclock_mhz = [8]', "cannot run at"),
        ('"bn254"', '"p256"', "one of bn254, bls12-381, bn158"),
        ("columns = 2", "columns = 1", "from 2 to 250"),
        ("columns = 2", 'columns = "2"', "topology.columns is '2'"),
        ("version = 1", "version = 2", "reads version 1"),
        ("version = 1", 'application = "nowhere"', "folder with a Makefile"),
        ("[topology]", "[topology", "not valid TOML"),
    ],
)
def test_mistakes_are_named(tmp_path, old, new, message):
    (tmp_path / "bad.toml").write_text((SAMPLES / "scenario-v1.toml").read_text().replace(old, new))
    with pytest.raises(UserError, match=message):
        scenario.load(tmp_path / "bad.toml")


def test_missing_installs_are_named(tmp_path):
    (tmp_path / "os").mkdir()
    (tmp_path / "os/contiki-main.c").touch()
    for contiki, jar, message in (
        ("", "", "CONTIKI is not set"),
        (SAMPLES, "", "has no os/contiki-main.c"),
        (tmp_path, "", "COOJA is not set"),
        (tmp_path, tmp_path, "which is not a file"),
        (tmp_path, SAMPLES / "seed-v1.hex", "Cannot start"),
    ):
        environment = os.environ | {"CONTIKI": str(contiki), "COOJA": str(jar)}
        done = pbctool("sim", SAMPLES / "scenario-v1.toml", env=environment, cwd=tmp_path)
        assert done.returncode == 1 and message in done.stderr and "--engine runner" in done.stderr


def test_a_java_without_a_compiler_is_named(tmp_path):
    (tmp_path / "java").touch(mode=0o755)
    with pytest.raises(UserError, match=r"no javac beside .*Set JAVA_HOME to a full JDK"):
        extension.install(str(tmp_path / "java"), "cooja.jar", tmp_path)


def test_the_csc_keeps_text_as_text(tmp_path):
    path, motes = tmp_path / "a<b&c.csc", {7: (tmp_path / "motes/m.sky", (40.0, 0.0))}
    csc.write_csc(path, PAIR.platform, 5, motes, csc.script("key", 2, 1, 60))
    simulation = ElementTree.parse(path).find("simulation")
    assert [simulation.findtext(tag) for tag in ("title", "randomseed", ".//firmware", ".//id")] == [
        *("a<b&c", "5", "[CONFIG_DIR]/motes/m.sky", "7")
    ]


def test_the_frozen_log_gives_the_frozen_report():
    frozen = json.loads((SAMPLES / "report-v1.json").read_text()) | {"scenario": PAIR.name}
    report = judged(LOG, run=with_first_currents(PAIR))
    assert keys_of(frozen, report) == frozen
    assert (report["links_keyed"], report["key_mismatches"], report["problems"]) == (1, 0, [])


@pytest.mark.parametrize("name", ["z1", "exp5438"])
def test_a_report_gives_coojas_timing_error(name):
    platform = PLATFORMS[name]
    [warning] = judged(LOG, run=dataclasses.replace(PAIR, platform=platform))["warnings"]
    assert f"about {platform.cooja_excess_percent}% longer" in warning


def test_motes_that_agree_on_a_wrong_key_are_not_believed():
    for report in (judged(LOG, seed=2), judged(edited("eff90b8fc0855514", "0" * 16))):
        assert (report["links_keyed"], report["key_mismatches"], report["latency_s"]) == (0, 2, None)


def test_one_end_is_no_link():
    report = judged([line for line in LOG if not (line.mote == 1 and "key v=1" in line.text)])
    assert (report["links_keyed"], report["latency_s"]) == (0, None)
    assert "not keyed" in report["problems"][0]


def test_resets_and_emulator_warnings_fail_a_run():
    assert "reset 1 time" in judged([*LOG, LOG[0]])["problems"][0]
    warning = "WDT trigger - will set interrupt flag (no reset)"
    assert (
        warning in judged(LOG, faults=simulator.EMULATOR_WARNING.findall(f"fine\n{warning}\n"))["problems"][0]
    )


ECMQV_PAIR = scenario.load(SAMPLES / "scenario-ecmqv-v1.toml")
ECMQV_LOG = read_lines(SAMPLES / "ecmqv-sky-pair-v1.log")


def judged_ecmqv(lines, seed=1):
    issuer = SimulatedAuthority(ECMQV_PAIR.curve, seed)
    identities = {n: issuer.issue(bytes.fromhex(address)).identity for n, address in ADDRESSES.items()}
    report = judge(ECMQV_PAIR, issuer, identities, lines, [])
    return report["keying"], report["links_keyed"], report["key_mismatches"]


def test_one_key_swaps_the_protocol(tmp_path):
    path, text = tmp_path / "swapped.toml", (SAMPLES / "scenario-v1.toml").read_text()
    path.write_text(text.replace('curve = "bn254"', 'keying = "ecmqv"'))
    assert (PAIR.keying, scenario.load(path).keying, scenario.load(path).curve.key) == (
        "sok",
        "ecmqv",
        "p256",
    )
    path.write_text('keying = "ecmqv"\n' + text)
    with pytest.raises(UserError, match='secp160k1, k283, k163, nano160 with keying = "ecmqv"'):
        scenario.load(path)


def test_an_ecmqv_key_counts_only_if_all_four_private_keys_lead_to_it():
    assert judged_ecmqv(ECMQV_LOG) == ("ecmqv", 1, 0)
    assert judged_ecmqv(ECMQV_LOG, seed=2) == ("ecmqv", 0, 2)
    for old, new in (("private_key=06", "private_key=07"), ("ephemeral", "lost"), ("=bf37cc", "=000000")):
        lines = [dataclasses.replace(line, text=line.text.replace(old, new)) for line in ECMQV_LOG]
        assert judged_ecmqv(lines) == ("ecmqv", 0, 2)
