"""Simulations, sweeps and pages from the command line, with neither Contiki-NG nor Cooja."""

import csv
import json
import os
import shutil
import subprocess

import pytest
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.sim import scenario
from support.commands import pbctool
from support.engine import ENGINE, run_text, write_scenario

pytestmark = pytest.mark.msp430

Z1 = 'platform = "z1"\ncurve = "bn158"\nprofile = "fast"\n'
PAIR = 'topology = { kind = "line", motes = 2 }\n'
WITHOUT_COOJA = os.environ | {"CONTIKI": "", "COOJA": ""}


def on_engine(command, folder, text, *options):
    words = command, write_scenario(folder, text), "--engine", "runner", "-o", folder / "out", *options
    return pbctool(*words, env=WITHOUT_COOJA)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sim")
    done = on_engine("sim", folder, Z1 + PAIR, "--pcap")
    assert done.returncode == 0, done.stderr
    return folder / "out", done.stdout


def test_a_simulation_gives_a_report_and_a_page(results):
    folder, said = results
    report, page = json.loads((folder / "report.json").read_text()), (folder / "report.html").read_text()
    assert "1 of 1 links keyed" in said and "1 of 1 links keyed" in page
    assert report["engine"] == "runner" and "<svg" in page
    assert all("no Contiki-NG and no application" in text for text in (said, page))
    # Another process, with another seed for Python's hashes, gives the same.
    assert report == json.loads(json.dumps(run_text(Z1 + PAIR)[0]))


@pytest.mark.skipif(not shutil.which("tshark"), reason="tshark is not installed")
def test_tshark_reads_the_capture(results):
    fields = ("wpan.frame_type", "wpan.dst_pan", "wpan.src64", "wpan.dst64", "wpan.cmd")
    command = ["tshark", "-r", results[0] / "capture.pcap", "-T", "fields", *(f"-e{f}" for f in fields)]
    rows = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    one, two = "02:00:00:00:00:00:00:01", "02:00:00:00:00:00:00:02"
    ends = (one, ""), (two, ""), (one, two), (two, one)
    expected = {("0x0003", "0xabcd", *pair, "0xbc") for pair in ends} | {("0x0002", "", "", "", "")}
    assert {tuple(row.split("\t")) for row in rows} == expected


def test_a_sweep_runs_in_parallel_and_gives_what_single_runs_do(tmp_path):
    done = on_engine("sweep", tmp_path, Z1 + PAIR + "[sweep]\nseeds = 2\nloss_percent = [0, 50]\n", "-j", 2)
    assert done.returncode == 0, done.stderr
    with (tmp_path / "out/runs.csv").open(encoding="utf-8-sig") as file:
        runs = list(csv.DictReader(file))
    assert [run["status"] for run in runs] == ["complete"] * 4
    latencies = {float(run["latency_s"]) for run in runs}
    assert len(latencies) == 4 and run_text(Z1 + PAIR)[0]["latency_s"] in latencies
    assert "cycle runner" in (tmp_path / "out/report.html").read_text()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f'application = "{ROOT}/examples/secure-rpl-udp"', "application"),
        ('firmware = "other"', "firmware"),
        (f'roles = [{{ motes = [1], application = "{ROOT}/examples/beacons" }}]', "roles"),
        ('faults = [{ kind = "replay", near = 1, at_s = 5 }]', 'faults.kind = "replay"'),
        ('faults = [{ kind = "flood", near = 1, at_s = 5 }]', 'faults.kind = "flood"'),
    ],
)
def test_what_needs_the_os_is_refused_by_its_key(tmp_path, text, key):
    with pytest.raises(UserError, match=f"^network: {key} needs Contiki-NG.* --engine cooja"):
        ENGINE.check(scenario.load(write_scenario(tmp_path, Z1 + PAIR + text), "runner"))


def test_a_refusal_leaves_no_results(tmp_path):
    done = on_engine(
        "sim",
        tmp_path,
        (ROOT / "cooja-sims/sok-z1-grid4.toml")
        .read_text()
        .replace("[topology]", f'application = "{ROOT}/examples/beacons"\n[topology]'),
    )
    assert done.returncode == 1 and "application needs Contiki-NG" in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('platform = "sky"\nprofile = "fast"\n', 'does not fit the sky\'s flash.* profile = "small"'),
        (Z1 + "max_neighbors = 40\n", "does not fit the z1's RAM.* Lower max_neighbors"),
        ('platform = "z1"\nkeying = "ecmqv"\nmax_neighbors = 255\n', "does not fit the z1's RAM"),
    ],
)
def test_a_firmware_that_does_not_fit_is_an_error(tmp_path, text, complaint):
    with pytest.raises(UserError, match=complaint):
        ENGINE.build(scenario.load(write_scenario(tmp_path, text + PAIR), "runner"), tmp_path)
