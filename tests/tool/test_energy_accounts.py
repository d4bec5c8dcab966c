"""No second of a mote's time, and no current, may go missing unnoticed."""

import dataclasses
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.energy.currents import with_currents
from pbctool.energy.figures import print_figures
from pbctool.energy.platforms import PLATFORMS
from pbctool.energy.report import energy_report, steady_state
from pbctool.results.folder import claimed
from pbctool.sim import scenario
from pbctool.sim.judging.activity import by_state
from pbctool.sim.judging.ledger import ledgers_of
from pbctool.sim.lines import Line
from rich.console import Console
from support.commands import pbctool
from support.samples import SAMPLES
from support.sweeps import LOG, replayed

Z1 = PLATFORMS["z1"]
DUTY_CYCLED = {"all.cpu": 10, "all.lpm": 30, "all.deep_lpm": 60, "all.tx": 1, "all.rx": 4}
BOOT_S = 0.4  # before Energest starts


def energy_line(cpu, lpm, rx, compute=0):
    ticks = [round(1000 * seconds) for seconds in (compute, cpu - compute, lpm, rx)]
    return (
        "[PBC] energy v=1 n=0 hz=1000 compute.cpu={} handshake.cpu=0 handshake.tx=0 handshake.rx=0 "
        "rest.cpu={} rest.lpm={} rest.tx=0 rest.rx={} end"
    ).format(*ticks)


class Mote:
    """Listens all the time, computes for a quarter of it, and logs as the service and the emulator do."""

    def __init__(self):
        self.lines, self.time, self.cpu, self.rx = [], 0.0, 0.0, 0.0
        self.boot()

    def say(self, text):
        self.lines.append(Line(self.time, 1, text))

    def meters(self):
        self.say(
            f"[SIM] meters cycles={round(self.cpu * 1e6)} hz=1000000 on_us={round(self.rx * 1e6)} tx_us=0"
        )

    def boot(self):
        self.time, self.cpu = self.time + BOOT_S, self.cpu + BOOT_S
        self.own, self.counts_radio = [0.0, 0.0, 0.0], True
        self.say("[PBC] ready v=1 status=0")
        self.log()

    def log(self):
        self.say(energy_line(*self.own, compute=self.own[0] / 2))
        self.meters()

    def wait(self, seconds):
        self.time, self.cpu, self.rx = self.time + seconds, self.cpu + seconds / 4, self.rx + seconds
        spent = seconds / 4, 3 * seconds / 4, seconds * self.counts_radio
        self.own = [before + more for before, more in zip(self.own, spent, strict=True)]

    def restart(self, kind="reboot"):
        self.meters()
        self.say(f"[SIM] {kind}")
        self.boot()

    def energest_init(self):
        """It also forgets that the radio is on."""
        self.own, self.counts_radio = [0.0, 0.0, 0.0], False


@given(
    st.lists(st.tuples(st.integers(1, 60), st.sampled_from(["log", "restart", "energest_init"])), max_size=12)
)
def test_every_second_is_accounted_for(steps):
    mote = Mote()
    for seconds, action in steps:
        mote.wait(seconds)
        getattr(mote, action)()
    mote.wait(3)
    mote.meters()
    ledger = ledgers_of(mote.lines)[1]
    truth = {"cpu": mote.cpu, "lpm": mote.time - mote.cpu, "tx": 0, "rx": mote.rx}
    assert by_state(ledger.at(None)) == pytest.approx(truth, abs=0.02)
    assert min(ledger.at(None).values()) >= 0
    if all(action != "energest_init" for _, action in steps):
        assert ledger.disputed_s == 0


def test_phases_stay_energests_and_a_late_joiner_starts_as_it_joins():
    mote = Mote()
    mote.wait(100)
    mote.lines.clear()
    mote.restart("late_join")
    mote.wait(8)
    mote.log()
    times = ledgers_of(mote.lines)[1].at(None)
    assert (times["compute.cpu"], times["rest.cpu"], times["rest.rx"]) == pytest.approx((1, 1 + BOOT_S, 8))


def test_a_mote_that_calls_energest_init_is_named_and_charged_in_full(monkeypatch):
    mote = Mote()
    mote.wait(2)
    mote.energest_init()
    for _ in range(8):
        mote.wait(5)
        mote.log()
    others = [line for line in LOG if line.mote != 1 or "key v=1" in line.text]
    own = [line for line in mote.lines if "ready" not in line.text]
    monkeypatch.setattr("support.sweeps.LOG", sorted(others + own, key=lambda line: line.time_s))
    report = replayed(dataclasses.replace(scenario.load(SAMPLES / "scenario-v1.toml"), seed=0, run_on_s=10))
    assert [warning[:40] for warning in report["warnings"]] == ["Mote 1: Energest disagrees with the emul"]
    first = report["motes"][0]
    assert first["seconds"]["rx"] == pytest.approx(report["latency_s"] - BOOT_S, abs=0.01)
    assert first["steady"]["window_s"] == 10 and first["steady"]["radio_on_percent"] == pytest.approx(100)
    assert report["summary"]["shortest_lifetime_days"] == pytest.approx(2500 / 24 / 20.49, abs=0.01)


def test_a_radio_that_is_off_and_deep_sleep_have_their_own_currents():
    [row] = energy_report({1: DUTY_CYCLED}, Z1, [])["motes"]
    assert row["seconds"] == {"cpu": 10, "lpm": 90, "tx": 1, "rx": 4}
    assert (row["deep_lpm_s"], row["radio_off_s"]) == (60, 95)
    charges = {"cpu": 41.2, "lpm": 30 * 0.023 + 60 * 0.0005, "tx": 17.4, "rx": 75.2, "radio_off": 95 * 0.426}
    charges["total"] = sum(charges.values())
    assert row["energy_mj"] == pytest.approx({name: 3 * charge for name, charge in charges.items()})
    steady = steady_state(DUTY_CYCLED, Z1)
    assert steady["radio_on_percent"] == 5
    assert steady["lifetime_days"] == pytest.approx(2500 / (charges["total"] / 100) / 24, abs=0.001)


def test_the_parts_add_up_to_the_total(tmp_path):
    (tmp_path / "log").write_text(energy_line(10, 90, 5, compute=4) + "\n")
    [row] = json.loads(pbctool("report", tmp_path / "log", "--platform", "z1", "--json").stdout)["motes"]
    total = pytest.approx(row["energy_mj"]["total"])
    assert row["split_mj"]["sleep"] == pytest.approx(3 * (90 * 0.023 + 95 * 0.426))
    assert sum(row["split_mj"].values()) == total
    assert sum(phase["energy_mj"]["total"] for phase in row["phases"].values()) == total


@pytest.mark.parametrize(
    ("keys", "asleep"),
    [
        ("cpu_ma = 1", (0.023, 0.0005, 0.426)),
        ("lpm_ma = 0.5", (0.5, 0.5, 0)),
        ("lpm_ma = 0.5\ndeep_lpm_ma = 0.1\nradio_off_ma = 0.02", (0.5, 0.1, 0.02)),
    ],
)
def test_a_measured_sleep_current_stands_for_the_whole_board(tmp_path, keys, asleep):
    (tmp_path / "c.toml").write_text(f"[z1]\n{keys}")
    milliamps = with_currents(Z1, tmp_path / "c.toml").milliamps
    assert (milliamps["lpm"], milliamps["deep_lpm"], milliamps["radio_off"]) == asleep


def test_a_weeks_figures_stay_whole_at_80_columns(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "log").write_text(energy_line(60474, 544266, 604740) + "\n")
    table = pbctool("report", tmp_path / "log", "--platform", "z1").stdout.partition("Currents")[0]
    assert {"60474.000", "544266.000", "604740.000", "34892349.0"} <= set(table.split())
    assert max(map(len, table.splitlines())) <= 80


@given(st.lists(st.integers(0, 10**15), min_size=2, max_size=12), st.integers(10, 100))
def test_no_number_is_broken_at_any_width(numbers, width):
    console = Console(width=width)
    with console.capture() as captured:
        print_figures({"M": ["x"]} | {"h" * n: [str(v)] for n, v in enumerate(numbers, 1)}, console)
    assert list(map(int, re.findall(r"\d+", captured.get()))) == numbers


@pytest.mark.msp430
def test_two_runs_do_not_share_a_folder(tmp_path):
    (tmp_path / "report.json").write_text("the first run's")
    with claimed(tmp_path):
        done = pbctool("sim", SAMPLES / "scenario-v1.toml", "--engine", "runner", "-o", tmp_path)
    assert done.returncode == 1 and "Another sweep or simulation is at work" in done.stderr
    assert (tmp_path / "report.json").read_text() == "the first run's"
