"""Logs and topologies in the shapes that public projects use. Their results are in expected.json."""

import json

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.logs.report import report_log
from pbctool.paths import ROOT
from pbctool.sim import scenario
from support.samples import shared

INPUTS = ROOT / "tests/inputs"
LOGS = json.loads((INPUTS / "logs/expected.json").read_text())
TOPOLOGIES = json.loads((INPUTS / "topologies/expected.json").read_text())
# This one is not ours to distribute.
OUTSIDE = "intel-lab.txt"


def test_every_file_has_a_result():
    for folder, expected in (("logs", LOGS), ("topologies", TOPOLOGIES)):
        assert {path.name for path in (INPUTS / folder).iterdir()} == {"expected.json", *expected} - {OUTSIDE}


@pytest.mark.parametrize("name", LOGS)
def test_a_log(name):
    _, platform = LOGS[name]["args"]
    report = report_log(INPUTS / "logs" / name, PLATFORMS[platform])
    seconds = {str(mote["id"]): pytest.approx(mote["seconds"], abs=1e-6) for mote in report["motes"]}
    assert seconds == LOGS[name]["motes"]
    assert ["whole seconds" in each for each in report["warnings"]] == [True] * name.startswith("tutorial")


@pytest.mark.parametrize("name", TOPOLOGIES)
def test_a_topology(name):
    expected = TOPOLOGIES[name]
    path = shared(f"inputs/topologies/{name}") if name == OUTSIDE else INPUTS / "topologies" / name
    keys = {"kind": "file", "file": name} | (
        {} if path.suffix == ".csc" else {"range_m": expected["range_m"]}
    )
    topology = scenario.from_values(path.with_name("a.toml"), {"platform": "z1", "topology": keys}).topology
    found = {"range_m": topology.range_m, "motes": len(topology.positions), "links": len(topology.links)}
    assert found == {key: expected[key] for key in found}
