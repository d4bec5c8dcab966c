"""Sweeps, topologies and radio sleep in the real Cooja."""

import json
import re
import signal
import subprocess
import time
from xml.etree import ElementTree

import pytest
from distributed import LocalCluster
from support.commands import PBCTOOL, pbctool
from support.cooja import assert_meters_agree, simulate
from support.samples import SAMPLES

pytestmark = pytest.mark.cooja

QUICK = 'platform = "z1"\ncurve = "bn158"\nprofile = "fast"\n'


def test_a_sweep_that_is_stopped_and_ends_on_a_cluster_gives_the_same_results(tmp_path):
    sweep = tmp_path / "lossy.toml"
    sweep.write_text((SAMPLES / "sweep-v1.toml").read_text().replace("[0, 20]", "[20]"))
    whole = pbctool("sweep", sweep, "-o", tmp_path / "whole", "--json")
    assert whole.returncode == 0, whole.stderr
    assert [setting["complete"] for setting in json.loads(whole.stdout)["settings"]] == [2, 2]

    folder = tmp_path / "in parts"
    with subprocess.Popen([*PBCTOOL, "sweep", sweep, "-o", folder, "-j1"]) as first:
        while len(list(folder.glob("runs/*/report.json"))) < 2 and first.poll() is None:
            time.sleep(0.1)
        first.send_signal(signal.SIGTERM)
    assert first.returncode == 130
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        rest = pbctool("sweep", sweep, "-o", folder, "--json", "--scheduler", cluster.scheduler_address)
    assert re.search("[23] of 4 runs were done before", rest.stderr)
    assert rest.stdout == whole.stdout
    assert (folder / "report.html").read_text() == (tmp_path / "whole/report.html").read_text()


def test_positions_from_a_file_and_names_that_a_shell_would_run(tmp_path):
    # Mote 9 is at the very edge of mote 2's range, and mote 4 is out of everyone's.
    (tmp_path / "a;b.csv").write_text("id;x;y\n2;0;0\n9;18;24\n4;-30,01;0\n")
    path = tmp_path / "$(touch x) <b>,'&.toml"
    path.write_text(QUICK + '[topology]\nkind = "file"\nfile = "a;b.csv"\nrange_m = 30')
    done = pbctool("sim", path, "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    report, folder = json.loads(done.stdout), tmp_path / "build/sims" / path.stem
    assert [link["motes"] for link in report["links"] if link["keyed_at_s"]] == [[2, 9]]
    assert [mote["counters"]["handshakes"] for mote in report["motes"]] == [1, 0, 1]
    assert "mote(s) 4 cannot reach mote 2" in done.stderr
    assert "$(touch x) &lt;b&gt;" in (folder / "report.html").read_text() and not list(tmp_path.rglob("x"))
    assert ElementTree.parse(folder / f"{path.stem}.csc").findtext(".//transmitting_range") == "30.0"


@pytest.mark.parametrize("scheme", [QUICK, 'platform = "z1"\nkeying = "ecmqv"\n'], ids=["sok", "ecmqv"])
def test_a_sleeping_radio_saves_listening(tmp_path, scheme):
    reports = []
    for sleeps in ("false", "true"):
        (tmp_path / "a.toml").write_text(
            f'{scheme}radio_sleep = {sleeps}\n[topology]\nkind = "line"\nmotes = 2'
        )
        reports.append(simulate(tmp_path / "a.toml", tmp_path / sleeps)[0])
        assert_meters_agree(reports[-1])
    awake, asleep = (report["summary"]["mean_split_mj"]["listening"] for report in reports)
    assert asleep < 0.85 * awake
    for mote in reports[1]["motes"]:
        *_, (_, last_end) = spans = mote["timeline"]["radio_on_s"]
        assert len(spans) > 1 and last_end == pytest.approx(reports[1]["end_s"], abs=0.2)
