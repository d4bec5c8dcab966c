"""Scenarios with faults and link security: what pbctool sim does before and after Cooja."""

import dataclasses
import json
import re
import struct
from xml.etree import ElementTree

import pytest
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.schemes.interface import Identity
from pbctool.sim import capture, scenario
from pbctool.sim.cooja import control, csc, test_mote
from pbctool.sim.judging import counters
from pbctool.sim.judging.outcome import judge
from pbctool.sim.lines import Line, read_lines
from pbctool.sim.provisioning import issuer_for
from pbctool.sim.topology import Topology, grid
from rich.console import Console
from support.samples import SAMPLES, keys_of
from support.sweeps import with_first_currents

PATH = SAMPLES / "scenario-faults-v1.toml"
RUN = scenario.load(PATH)
LOG = read_lines(SAMPLES / "faults-v1.log")
REBOOT = next(n for n, line in enumerate(LOG) if line.text == "[SIM] reboot")


def address(mote):
    return bytes([mote]).ljust(8, b"\0")


def judged(lines, run=RUN):
    master = issuer_for(RUN)
    return judge(run, master, {n: Identity(master.domain, address(n), 0) for n in (1, 2)}, lines, [])


def test_the_frozen_scenario():
    assert RUN.options == {
        "PBC_LINK_SECURITY": 1,
        "PBC_FLASH_CACHE": 1,
        "PBC_DEBUG_KEYS": 1,
        "PBC_CPU_SHARE": 10,
    }
    assert (RUN.loss_percent, RUN.simultaneous_start, RUN.run_on_s, RUN.links) == (10, True, 2, [(1, 2)])
    assert [(fault.kind, fault.mote) for fault in RUN.faults] == [
        *(("late_join", 2), ("reboot", 1), ("foreign", 3), ("replay", 4), ("flood", 5))
    ]


def test_an_old_scenario_leaves_the_new_options_to_the_makefile():
    assert scenario.load(SAMPLES / "scenario-v1.toml").options == {}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("link_security = true", 'link_security = "yes"', "true or false"),
        ("link_security = true", "", "debug_keys is True. It must be false unless link_security"),
        ('curve = "bn158"', 'keying = "ecmqv"', "flash_cache is True.*caches no secret"),
        ("loss_percent = 10", "loss_percent = 0.3", "loss_percent is 0.3.*from 0 to 60"),
        ("cpu_share_percent = 10", "cpu_share_percent = 0", "from 1 to 100"),
        ("run_on_s = 2", "run_on_s = -1", "run_on_s is -1"),
        ('"reboot"', '"crash"', r"faults\[2\].kind is 'crash'.*one of reboot, late_join"),
        ("mote = 1", "mote = 3", r"faults\[2\].mote is 3.*from 1 to 2"),
        ("mote = 1", "near = 1", 'left out with kind = "reboot", which takes mote, at_s'),
        ("at_s = 20", "", "at_s is missing"),
        ("at_s = 20", "at = 20", "Did you mean at_s"),
        ("at_s = 20", "at_s = 90", "before time_limit_s"),
        ("at_s = 20", "at_s = 20\nrun_on_s = 1", "above the first table"),
        ("mote = 1\nat_s = 20", "mote = 2\nat_s = 4", "at least 2 s from mote 2's late_join"),
        ("mote = 2\nat_s = 3", "mote = 1\nat_s = 30", "must join before it reboots"),
        ('"reboot"\nmote = 1', '"late-join"\nmote = 2', "joins only once"),
        ("until_s = 30", "until_s = 18", "until_s is 18.*from 19"),
        ("columns = 2", "columns = 249", "with the strangers there are 252"),
    ],
)
def test_mistakes_are_named(tmp_path, old, new, message):
    (tmp_path / "bad.toml").write_text(PATH.read_text().replace(old, new))
    with pytest.raises(UserError, match=message):
        scenario.load(tmp_path / "bad.toml")


def test_faults_in_single_brackets_are_named(tmp_path):
    (tmp_path / "bad.toml").write_text((SAMPLES / "scenario-v1.toml").read_text() + "[faults]\nmote = 1\n")
    with pytest.raises(UserError, match=r"each headed \[\[faults\]\]"):
        scenario.load(tmp_path / "bad.toml")


def test_a_stranger_hears_one_mote_and_its_neighbours_and_a_late_joiner_nobody():
    run = dataclasses.replace(
        RUN, topology=Topology(grid(3, 3)), faults=(dataclasses.replace(RUN.faults[2], mote=10, near=5),)
    )
    everyone = Topology(run.positions | run.stranger_positions)
    assert [a for a, b in everyone.links if b == 10] == [2, 4, 5, 6, 8]
    assert Topology(RUN.positions | control.waiting_places(RUN)).links == []


def test_the_loss_is_that_between_neighbours(tmp_path):
    csc.write_csc(tmp_path / "a.csc", RUN.platform, 1, {}, "", loss_percent=32, simultaneous_start=True)
    simulation = ElementTree.parse(tmp_path / "a.csc").find("simulation")
    assert float(simulation.findtext(".//success_ratio_rx")) == pytest.approx(0.5)
    assert simulation.findtext("motedelay_us") == "0"


def test_only_a_flood_that_asks_for_it_gets_the_admission_key():
    member, flood = issuer_for(RUN).issue(address(1)), RUN.faults[-1]
    assert member.admission_key in test_mote.settings(flood, member)
    keyless = dataclasses.replace(flood, has_admission_key=False)
    assert member.admission_key not in test_mote.settings(keyless, member)
    assert issuer_for(RUN, 3).domain != member.identity.domain


def test_the_frozen_log_gives_the_frozen_report():
    frozen = json.loads((SAMPLES / "report-faults-v1.json").read_text())
    report = judged(LOG, with_first_currents(RUN))
    # Cooja's timing error is a measurement, which moves with the kernels.
    frozen["warnings"][0] = frozen["warnings"][0].replace("15%", f"{RUN.platform.cooja_excess_percent}%")
    assert keys_of(frozen, report) == frozen
    assert (report["links_keyed"], report["resets"], report["problems"]) == (1, 0, [])
    assert report["latency_s"] > LOG[REBOOT].time_s
    assert [mote["id"] for mote in report["motes"]] == [1, 2]


@pytest.mark.parametrize("silent", [{1}, {2}, {1, 2}])
def test_keys_from_before_a_reboot_do_not_count(silent):
    assert judged(LOG[:REBOOT])["links_keyed"] == 1
    later = [line for line in LOG[REBOOT:] if not (line.mote in silent and "key v=1" in line.text)]
    report = judged(LOG[:REBOOT] + later)
    assert (report["links_keyed"], report["key_mismatches"], report["latency_s"]) == (0, 0, None)


def test_only_the_planned_reboot_is_excused():
    moved = [dataclasses.replace(line, mote=2) if line.text == "[SIM] reboot" else line for line in LOG]
    assert judged(moved)["problems"] == ["Motes were reset 1 time(s)."]
    again = judged([*LOG, next(line for line in LOG if line.mote == 1 and "ready" in line.text)])
    assert (again["resets"], again["links_keyed"]) == (1, 0)


def test_a_fault_that_never_happened_fails_the_run():
    assert "0 of 1 planned reboot(s) took place." in judged(LOG[:REBOOT])["problems"]
    for mote, kind in ((3, "foreign"), (4, "replay"), (5, "flood")):
        report = judged([line for line in LOG if line.mote != mote])
        assert report["problems"] == [f"The {kind} mote, {mote}, never started."]


@pytest.mark.parametrize(("mote", "peer"), [(1, 3), (3, 1)])
def test_a_key_with_a_stranger_fails_the_run(mote, peer):
    key = next(line.text for line in LOG if "key v=1" in line.text)
    [problem] = judged([*LOG, Line(99, mote, re.sub(r"peer=\w+", f"peer={address(peer).hex()}", key))])[
        "problems"
    ]
    assert "stranger" in problem


def test_energy_is_summed_over_boots():
    before, after = (judged(lines)["motes"][0] for lines in (LOG[:REBOOT], LOG))
    assert after["phases"]["compute"]["seconds"]["cpu"] >= before["phases"]["compute"]["seconds"]["cpu"] > 1


def test_counters_are_summed_over_boots_and_printed():
    texts = [
        "[PBC] counters v=1 handshakes=1 computations=1 end",
        "[PBC] counters v=1 handshakes=2 computations=3 refused.40=5 end",
        "[PBC] counters v=1 handshakes=9 comp[PBC] ready v=1 status=0",
        "[PBC] counters v=1 handshakes=1 computations=0 refused.40=1 refused.99=2 end",
        "[PBC] counters v=1 handshakes=7 computations=0 refused.4",
    ]
    summed = counters.counters_by_mote([Line(0, 4, text) for text in texts])
    assert summed == {4: {"handshakes": 3, "computations": 3, "refused": {"replay": 6, "99": 2}}}
    console = Console(record=True, width=100)
    counters.print_counters({"motes": [{"id": 4, "counters": summed[4]}]}, console)
    assert re.search(r"4 +3 +3 +6 replay", console.export_text())


def test_the_reasons_are_the_headers():
    codes = re.findall(r"PBC_ERR_(\w+) = (\d+)", (ROOT / "pbc-lib/include/pbc/status.h").read_text())
    assert counters.REASONS.items() <= {(int(number), name.lower()) for name, number in codes}


def test_the_capture_and_its_keys(tmp_path):
    lines = [Line(1.5, 1, "[SIM] frame 020007aabb"), Line(2, 1, "said [SIM] frame 00")]
    capture.write(lines, tmp_path)
    data = (tmp_path / "capture.pcap").read_bytes()
    assert (data[:4], data[20]) == (bytes.fromhex("d4c3b2a1"), 230)
    assert data[24:] == struct.pack("<4I", 1, 500_000, 3, 3) + bytes([2, 0, 7])
    assert not (tmp_path / "ieee802154_keys").exists()
    capture.write(
        [Line(1, n, f"[PBC] secret v=1 unicast={'ab' * 16} (debugging build)") for n in (1, 2)], tmp_path
    )
    assert (tmp_path / "ieee802154_keys").read_text() == f'"{"ab" * 16}","0","No hash"\n'
