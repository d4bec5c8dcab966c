"""pbctool sweep around a stand-in for Cooja. tests/contiki/test_studies.py has the real one."""

import csv
import io
import json
import math
import re
import socket
import sys
from xml.etree import ElementTree

import pytest
from distributed import LocalCluster
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.results.folder import claimed
from pbctool.sweep import plan
from pbctool.sweep.statistics import interval
from pbctool.sweep.student import critical_value
from support.commands import pbctool
from support.samples import SAMPLES, keys_of
from support.sweeps import PAIR, Bench

BY_LOSS = PAIR + "[sweep]\nloss_percent = [0, 20]\n"
ALL_RUNS = [(loss, seed) for loss in (0, 20) for seed in (1, 2, 3)]


@pytest.fixture
def bench(tmp_path, monkeypatch, capsys):
    return Bench(tmp_path, monkeypatch, capsys)


@pytest.fixture
def without_plots(monkeypatch):
    monkeypatch.setattr("pbctool.results.sweep_plots.comparison_plots", lambda *_: [])
    monkeypatch.setattr("pbctool.results.run_plots.network_plots", lambda *_: [])


def test_the_frozen_sweep_file():
    planned = plan.load(SAMPLES / "sweep-v1.toml")
    assert [
        (run.scenario.loss_percent, run.scenario.curve.key, run.scenario.seed) for run in planned.runs
    ] == [(loss, curve, seed) for loss in (0, 20) for curve in ("bn158", "secp160r1") for seed in (1, 2)]
    assert planned.runs[-1].name == "loss_percent=20, ECMQV, seed 2"


@pytest.mark.parametrize("path", sorted(ROOT.glob("cooja-sims/studies/*.toml")), ids=lambda path: path.stem)
def test_the_shipped_studies(path):
    done = pbctool("sweep", "--check", "--json", path)
    assert (done.returncode, done.stderr) == (0, "") and json.loads(done.stdout)["seeds"] == [1, 2, 3]


def test_an_axis_adjusts_the_topology_of_another(tmp_path):
    (tmp_path / "a.toml").write_text(
        PAIR + "[sweep]\nseeds = 1\ntopology.spacing_m = [10, 40]\n"
        'shape = [{label = "row", topology = {kind = "line", motes = 3}}, {label = "base"}]'
    )
    assert [len(run.scenario.links) for run in plan.load(tmp_path / "a.toml").runs] == [3, 1, 2, 1]
    (tmp_path / "a.toml").write_text(PAIR + 'range_m = 90\n[sweep]\ntopology.kind = ["line", "star"]')
    assert {run.scenario.topology.range_m for run in plan.load(tmp_path / "a.toml").runs} == {90}


def test_a_scenarios_seed_is_not_dropped(tmp_path):
    (tmp_path / "a.toml").write_text("seed = 7\n" + PAIR)
    with pytest.raises(UserError, match=r"Remove seed, and give sweep\.seeds"):
        plan.load(tmp_path / "a.toml")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("los_percent = [1]", "unknown key sweep.los_percent. Did you mean loss_percent"),
        ("loss_percent = 5", r"a list of values, in \[ \]"),
        ("loss_percent = [5, 5]", "without repeats"),
        ("loss_percent = [5, 99]", "from 0 to 60.\nThat is with loss_percent=99"),
        ('keying = ["sok", "ecmqv"]\ncurve = ["bn254"]', "That is with ECMQV, bn254"),
        ("seeds = 0", "sweep.seeds is 0"),
        ("seeds = [1, 1]", "different whole numbers"),
        ("seeds = 2000\nloss_percent = [1, 2]", "4,000 runs. The most is 2,000"),
        ("radio = [{loss_percent = 3}]", r"sweep.radio\[1\].label is missing"),
        ('loss_percent = [1]\nradio = [{label = "a", loss_percent = 3}]', "both set loss_percent"),
    ],
)
def test_mistakes_stop_it_before_anything_runs(tmp_path, table, message):
    (tmp_path / "a.toml").write_text(f"{PAIR}[sweep]\n{table}")
    with pytest.raises(UserError, match=message):
        plan.load(tmp_path / "a.toml")


def test_intervals_are_students():
    # The 97.5% points of t for 2 and 9 degrees of freedom, from the usual tables.
    assert interval([1, 2, 3]) == {"mean": 2, "margin": pytest.approx(4.303 / 3**0.5, rel=1e-3)}
    assert interval([0, 6] * 5)["margin"] == pytest.approx(2.262, rel=1e-3)
    assert (interval([4]), interval([])) == ({"mean": 4, "margin": None}, None)


def test_results_in_every_form(bench):
    status, said = bench.sweep(BY_LOSS)
    assert (status, sorted(bench.ran)) == (0, ALL_RUNS)
    assert re.search(r"\[3 of 6, about 0:00:\d\d left\]", said)
    runs = list(csv.DictReader(io.StringIO(bench.text("runs.csv"))))
    assert [(run["labels.loss_percent"], run["seed"]) for run in runs] == [
        (f"loss_percent={loss}", str(seed)) for loss, seed in ALL_RUNS
    ]
    latencies = [float(run["latency_s"]) for run in runs]
    lossy = bench.results["settings"][1]["metrics"]["latency_s"]
    assert lossy["mean"] == pytest.approx(latencies[4]) and latencies[4] > latencies[1]
    assert f"{lossy['mean']:.1f} ± {lossy['margin']:.1f}" in said
    assert f"{lossy['mean']:.1f} ± {lossy['margin']:.1f}" in bench.text("report.html")
    assert str(lossy["margin"]) in bench.text("settings.csv")
    assert ElementTree.fromstring(bench.text("plots/latency_s.svg")).tag.endswith("svg")

    names = "results.json", "runs.csv", "report.html", "plots/energy.svg"
    before = list(map(bench.text, names))
    (bench.folder / "out").rename(bench.folder / "first")
    bench.sweep(BY_LOSS, "-j", "1")
    assert list(map(bench.text, names)) == before


def test_it_goes_on_where_it_was_stopped(bench, without_plots):
    def interrupt(scenario):
        if scenario.seed == 3:
            raise KeyboardInterrupt

    bench.before_run = interrupt
    status, said = bench.sweep(BY_LOSS, "-j", "1")
    assert status == 130 and "the same command goes on" in said
    kept = sorted(bench.folder.glob("out/runs/*/report.json"))
    assert len(kept) == 4
    kept[0].write_text(kept[0].read_text()[:100])

    bench.before_run = lambda scenario: None
    assert bench.sweep(BY_LOSS)[0] == 0 and sorted(bench.ran) == [(0, 1), (0, 3), (20, 3)]
    assert bench.sweep(BY_LOSS.replace("20]", "20, 30]") + "seeds = [2]")[0] == 0 and bench.ran == [(30, 2)]
    bench.image = b"the application has changed"
    assert bench.sweep(BY_LOSS)[0] == 0 and sorted(bench.ran) == ALL_RUNS


def test_a_failed_run_loses_no_other(bench, without_plots):
    bench.before_run = lambda scenario: 1 / (scenario.seed - 2)
    status, said = bench.sweep(PAIR + '[sweep]\nprofile = ["small", "fast"]')
    assert status == 1 and "4 of 6 runs failed" in said
    assert [run["status"] for run in bench.results["runs"]] == [
        "complete",
        "failed",
        "complete",
        *["failed"] * 3,
    ]
    assert [setting["complete"] for setting in bench.results["settings"]] == [2, 0]
    assert "ZeroDivisionError" in bench.text("report.html") and "does not fit" in bench.text("runs.csv")

    bench.before_run = lambda scenario: None
    assert bench.sweep(PAIR + '[sweep]\nprofile = ["small"]')[0] == 0 and bench.ran == [(0, 2)]


def test_an_incomplete_run_stays_out_of_the_means(bench):
    assert bench.sweep(PAIR + "[sweep]\nseeds = 1\ntime_limit_s = [1, 90]")[0] == 1
    short, whole = (setting["metrics"]["mean_energy_mj"] for setting in bench.results["settings"])
    assert short is None and whole["mean"] > 0
    assert "not keyed in 1 s" in bench.results["problems"][0]


def test_a_sweep_shows_islands_also_where_the_goal_was_missed(bench):
    status, said = bench.sweep(
        'goal = "connected"\n' + PAIR + "[sweep]\nseeds = 1\nboot_interval_s = [0.5]\ntime_limit_s = [1, 90]"
    )
    short, whole = (setting["metrics"] for setting in bench.results["settings"])
    assert status == 1 and "one island after" in said
    assert (short["islands"]["mean"], short["connected_s"], whole["islands"]["mean"]) == (2, None, 1)
    assert whole["connected_s"] == whole["latency_s"] and whole["latency_s"]["mean"] > 0
    assert [run["islands"] for run in csv.DictReader(io.StringIO(bench.text("runs.csv")))] == ["2", "1"]
    assert "Islands at the end" in bench.text("plots/islands.svg")
    assert "All links keyed" not in bench.text("report.html")


def test_two_sweeps_do_not_share_a_folder(bench):
    with claimed(bench.folder / "out"):
        status, said = bench.sweep(BY_LOSS)
    assert (status, bench.ran) == (1, []) and "Another sweep or simulation is at work" in said


def test_a_cluster_gives_the_same_results(bench, without_plots):
    bench.sweep(BY_LOSS)
    local = bench.results
    (bench.folder / "out").rename(bench.folder / "local")
    options = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, processes=False, **options) as cluster:
        assert bench.sweep(BY_LOSS, "--scheduler", cluster.scheduler_address)[0] == 0
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) == 6
    assert bench.results == local


def test_a_missing_cluster_is_named(bench, monkeypatch):
    monkeypatch.setattr("pbctool.sweep.workers.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert (
            f"Cannot reach a Dask scheduler at {address}" in bench.sweep(BY_LOSS, "--scheduler", address)[1]
        )
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "needs Dask" in bench.sweep(BY_LOSS, "--scheduler", address)[1]


def test_labels_stay_text(bench):
    markup, formula = "</svg><script>$x^$</script>[/b]", "=1+cmd|'/../a' $(b),c"
    groups = f'[sweep]\nseeds = 1\n"<i>" = [{{label = "{markup}"}}, {{label = "{formula}"}}]'
    status, said = bench.sweep(PAIR + groups, name="<u>\x1b[2J.toml")
    page = bench.text("report.html")
    assert status == 0 and markup in said and "\x1b" not in said + page
    assert not re.search("<script|<i>|<u>", page) and "&lt;script&gt;" in page
    assert "$x^$" in "".join(ElementTree.fromstring(bench.text("plots/latency_s.svg")).itertext())
    assert [row["name"] for row in csv.DictReader(io.StringIO(bench.text("settings.csv")))] == [
        markup,
        f"'{formula}",
    ]
    assert [bool(re.fullmatch(r"[\w.+-]+", path.name)) for path in bench.folder.glob("out/runs/*")] == [
        True
    ] * 2
    assert not re.search(r'(?:src|href)="(?!data:|#)|url\((?!#)|@import', page), "the page needs no network"


def test_results_keep_the_frozen_samples_keys(bench, without_plots):
    def shape(value):
        if isinstance(value, dict):
            return {
                key: shape(each) for key, each in value.items() if key not in ("labels", "axes", "versions")
            }
        return [shape(each) for each in value[:1]] if isinstance(value, list) else isinstance(value, str)

    bench.sweep(BY_LOSS)
    frozen = shape(json.loads((SAMPLES / "results-v1.json").read_text()) | {"warnings": []})
    assert keys_of(frozen, shape(bench.results)) == frozen


@pytest.mark.parametrize(
    ("confidence", "row"),
    [
        (0.95, {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 10: 2.228, 29: 2.045, 100: 1.984}),
        (0.99, {1: 63.657, 2: 9.925, 7: 3.499, 30: 2.750}),
    ],
)
def test_critical_values_are_the_published_ones(confidence, row):
    """The table of Student's t in the NIST/SEMATECH e-Handbook of Statistical Methods."""
    assert {freedom: round(critical_value(confidence, freedom), 3) for freedom in row} == row


def test_critical_values_keep_the_digits_that_results_store():
    # With one and two degrees of freedom, the distribution function has an inverse in closed form.
    assert critical_value(0.95, 1) == pytest.approx(math.tan(0.95 * math.pi / 2), rel=1e-14)
    assert critical_value(0.95, 2) == pytest.approx(0.95 * math.sqrt(2 / (1 - 0.95**2)), rel=1e-14)
