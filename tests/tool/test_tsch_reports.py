"""Joining, keying and energy under TSCH, from made-up logs."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.energy.currents import with_currents
from pbctool.energy.log import energy_times, service_fields
from pbctool.energy.platforms import PLATFORMS
from pbctool.energy.report import steady_state
from pbctool.results import files
from pbctool.sim import scenario, single
from pbctool.sim.judging.ledger import ledgers_of
from pbctool.sim.lines import Line
from support.commands import pbctool
from support.networks import Log
from support.samples import SAMPLES
from support.sweeps import Bench

Z1 = PLATFORMS["z1"]
JOINED, LEFT = "[PBC] joined v=1 asn=7 slot_ticks=492", "[PBC] left v=1"


def energy_line(cpu, lpm, rx, join, down, number=0):
    """rx includes join."""
    ticks = (round(1e6 * seconds) for seconds in (cpu, lpm, rx - join, join, down))
    return (
        "[PBC] energy v=1 n={} hz=1000000 compute.cpu=0 handshake.cpu=0 handshake.tx=0 handshake.rx=0 "
        "rest.cpu={} rest.lpm={} rest.tx=0 rest.rx={} join.rx={} radio_down={} end"
    ).format(number, *ticks)


def reported(folder, *lines, options=()):
    (folder / "log").write_text("".join(f"{line}\n" for line in lines))
    return json.loads(pbctool("report", folder / "log", "--platform", "z1", "--json", *options).stdout)


def test_a_log_has_joining_and_a_radio_that_is_powered_down(tmp_path):
    line = energy_line(2, 98, 11, 10, 80)
    [row] = reported(tmp_path, JOINED, line, options=("--html", tmp_path / "page.html"))["motes"]
    radio_off = 9 * 0.426 + 80 * 0.02
    charges = {"joining": 10 * 18.8, "listening": 18.8, "sleep": 98 * 0.023 + radio_off, "other": 2 * 4.12}
    assert row["split_mj"] == pytest.approx(
        {"cryptography": 0, "handshake": 0} | {part: 3 * charge for part, charge in charges.items()}
    )
    assert (row["seconds"]["rx"], row["radio_off_s"], row["radio_down_s"]) == (11, 89, 80)
    assert row["energy_mj"]["total"] == pytest.approx(3 * sum(charges.values()))
    assert sum(each["energy_mj"]["total"] for each in row["phases"].values()) == pytest.approx(
        row["energy_mj"]["total"]
    )
    assert "Joining (mJ)" in (tmp_path / "page.html").read_text()
    steady = steady_state(energy_times(service_fields(line)[1]), Z1)
    assert steady["mean_current_ma"] == pytest.approx(sum(charges.values()) / 100)


def test_boots_add_up_whichever_mac_they_ran_and_a_garbled_line_is_left_out(tmp_path):
    csma = energy_line(1, 9, 10, 0, 0).replace(" join.rx=0 radio_down=0", "")
    tsch = [energy_line(1, 9, 4, 3, 5), energy_line(2, 18, 5, 3, 14, 1)]
    garbled = energy_line(3, 27, 6, 3, 23, 2).replace("radio_down", "radio_d#wn")
    report = reported(tmp_path, *tsch, csma, *tsch, garbled)
    [row] = report["motes"]
    assert (row["seconds"]["rx"], row["phases"]["join"]["seconds"]["rx"], row["radio_down_s"]) == (20, 6, 28)
    assert any("1 cut-off or garbled" in warning for warning in report["warnings"])
    [row] = reported(tmp_path, csma)["motes"]
    assert "joining" not in row["split_mj"] and "join" not in row["phases"]


def test_the_radio_is_never_down_for_longer_than_it_is_off(tmp_path):
    assert reported(tmp_path, energy_line(1, 9, 4, 0, 500))["motes"][0]["radio_down_s"] == 6


@pytest.mark.parametrize(
    ("keys", "off", "down"),
    [
        ("cpu_ma = 1", 0.426, 0.02),
        ("lpm_ma = 0.5", 0, 0),
        ("radio_off_ma = 0.3", 0.3, 0.02),
        ("radio_off_ma = 0.001", 0.001, 0.001),
        ("lpm_ma = 0.5\nradio_down_ma = 0.03", 0.426, 0.03),
    ],
)
def test_a_file_of_currents_need_not_name_the_powered_down_radio(tmp_path, keys, off, down):
    (tmp_path / "c.toml").write_text(f"[z1]\n{keys}")
    milliamps = with_currents(Z1, tmp_path / "c.toml").milliamps
    assert (milliamps["radio_off"], milliamps["radio_down"]) == (off, down)


class Mote:
    """Listens until it joins. From then on its radio is on for 2% of the time, and down for 90%."""

    def __init__(self, number=1):
        self.number, self.lines, self.time, self.total = number, [], 0.0, [0.0] * 5
        self.boot()

    def say(self, text):
        self.lines.append(Line(self.time, self.number, text))

    def meters(self):
        cpu, _, rx, *_ = (round(1e6 * seconds) for seconds in self.total)
        self.say(f"[SIM] meters cycles={cpu} hz=1000000 on_us={rx} tx_us=0")

    def boot(self):
        self.own, self.has_joined = [0.0] * 5, False
        self.say("[PBC] ready v=1 status=0")
        self.log()

    def log(self):
        self.say(energy_line(*self.own))
        self.meters()

    def wait(self, seconds):
        shares = (0.03, 0.97, 0.02, 0, 0.9) if self.has_joined else (0.03, 0.97, 1, 1, 0)
        self.time += seconds
        for sums in (self.own, self.total):
            sums[:] = [before + seconds * share for before, share in zip(sums, shares, strict=True)]

    def run(self, seconds):
        for _ in range(seconds):
            self.wait(1)
            self.log()

    def move(self):
        self.has_joined = not self.has_joined
        self.say(JOINED if self.has_joined else LEFT)

    def reboot(self):
        self.meters()
        self.say("[SIM] reboot")
        self.boot()


@given(st.lists(st.tuples(st.floats(0.01, 5), st.sampled_from(["move", "reboot"])), max_size=8))
def test_the_time_before_a_reboot_and_at_the_end_is_charged_as_it_was_spent(steps):
    mote = Mote()
    for seconds, action in [*steps, (4, "meters")]:
        mote.run(2)
        mote.wait(seconds)
        getattr(mote, action)()
    ledger = ledgers_of(mote.lines)[1]
    times = ledger.at(None)
    found = [times[name] for name in ("rest.cpu", "rest.lpm", "rest.rx", "join.rx", "rest.radio_down")]
    found[2] += found[3]
    assert found == pytest.approx(mote.total, abs=0.001) and ledger.disputed_s == 0


def test_energest_init_does_not_wake_the_radio_in_the_report():
    mote = Mote()
    mote.move()
    mote.run(10)
    mote.own = [0.0] * 5
    mote.run(10)
    ledger = ledgers_of(mote.lines)[1]
    assert (ledger.at(None)["rest.radio_down"], ledger.disputed_s) == pytest.approx((18, 1))


def line_of_three(joins=(1, 10, 30), **keys):
    """The links are keyed 4 s and 8 s after both their ends have joined."""
    values = {"platform": "z1", "mac": "tsch", "topology": {"kind": "line", "motes": 3}} | keys
    log = Log(scenario.from_values(SAMPLES / "tsch.toml", values))
    for number, joined_s in enumerate(joins, 1):
        mote = Mote(number)
        mote.run(joined_s)
        if joined_s < 100:
            mote.move()
        mote.run(100 - joined_s)
        mote.say("[PBC] counters v=1 handshakes=1 computations=1 end")
        log.lines += mote.lines
    log.key(14, 1, 2)
    if joins[2] < 38:
        log.key(38, 2, 3)
    return log


def joining_of(report):
    keys = ("last_joined_s", "median_keying_s", "longest_keying_s", "times_left")
    return [report["summary"][key] for key in keys]


def test_joining_is_parted_from_keying(tmp_path, capsys):
    report = line_of_three(run_on_s=50, clock_drift_ppm=40).judged()
    assert (report["mac"], report["latency_s"], report["problems"]) == ("tsch", 38, [])
    assert joining_of(report) == [30, 6, 8, 0]
    assert [link["keying_s"] for link in report["links"]] == [4, 8]
    assert [mote["split_mj"]["joining"] for mote in report["motes"]] == pytest.approx(
        [3 * 18.8 * seconds for seconds in (1, 10, 30)]
    )
    milliamps = 0.03 * 4.12 + 0.97 * 0.023 + 0.02 * 18.8 + 0.08 * 0.426 + 0.9 * 0.02
    assert report["summary"]["steady_radio_on_percent"] == 2
    assert report["summary"]["shortest_lifetime_days"] == pytest.approx(2500 / 24 / milliamps, abs=0.001)

    single.publish(report, tmp_path, False, False)
    said, page = capsys.readouterr().out, (tmp_path / "report.html").read_text()
    assert "All motes joined after: 30 s" in said and "Longest keying time, once joined: 8 s" in said
    assert all(words in said and words in page for words in ("TSCH", "Joined (s)", "Joining"))
    assert "40 ppm slow" in page and "Joining" in (tmp_path / "plots/energy.svg").read_text()
    with (tmp_path / "motes.csv").open() as file:
        rows = [(row["mac"], row["joined_s"], row["times_left"]) for row in csv.DictReader(file)]
    assert rows == [("tsch", seconds, "0") for seconds in ("1.0", "10.0", "30.0")]


def test_a_mote_that_leaves_or_joins_again_has_no_keys():
    for text in (LEFT, JOINED):
        log = line_of_three()
        log.say(50, 3, text)
        assert [log.judged()[key] for key in ("links_keyed", "latency_s", "resets")] == [1, None, 0]
    log = line_of_three()
    log.say(50, 3, LEFT)
    log.say(60, 3, JOINED)
    log.key(62, 2, 3)
    log.key(90, 1, 2, silent=[2])
    log.key(91, 1, 2)
    report = log.judged()
    assert (report["latency_s"], report["problems"], joining_of(report)) == (91, [], [30, 3, 4, 1])
    assert [(mote["joined_s"], mote["times_left"]) for mote in report["motes"]] == [(1, 0), (10, 0), (30, 1)]


def test_a_mote_that_never_joins_is_named(tmp_path):
    report = line_of_three(joins=(1, 10, 100)).judged()
    assert "Mote(s) 3 never joined a TSCH network" in report["problems"][-1]
    assert joining_of(report) == [None, 4, 4, 0] and report["motes"][2]["joined_s"] is None
    files.write_run(report, tmp_path)
    assert "never joined" in (tmp_path / "report.html").read_text()


def test_a_sweep_sets_tsch_beside_csma(tmp_path, monkeypatch, capsys):
    def replayed(network):
        if network.uses_tsch:
            return line_of_three(joins=(1, 10, 30 + network.seed)).judged()
        log = Log(network)
        log.listen(20)
        log.key(3, 1, 2)
        log.key(5, 2, 3)
        return log.judged()

    monkeypatch.setattr("support.sweeps.replayed", replayed)
    bench = Bench(tmp_path, monkeypatch, capsys)
    text = 'platform = "z1"\ntopology = {kind = "line", motes = 3}\n[sweep]\nmac = ["csma", "tsch"]\n'
    status, said = bench.sweep(text, "-j", 1)
    csma, tsch = bench.results["settings"]
    assert (status, csma["mac"], tsch["mac"]) == (0, "csma", "tsch") and "32 ± 2.5" in said
    assert (csma["metrics"]["last_joined_s"], tsch["metrics"]["longest_keying_s"]["mean"]) == (None, 6)
    assert "joining" in tsch["mean_split_mj"].keys() - csma["mean_split_mj"].keys()
    assert "Joining" in bench.text("plots/energy.svg") and "All motes joined" in bench.text("report.html")
