"""Runs on the embedded engine, and how its reports compare with Cooja's."""

import functools
import tempfile
from pathlib import Path
from statistics import fmean

from pbctool.energy.platforms import PLATFORMS
from pbctool.paths import ROOT
from pbctool.sim import scenario
from pbctool.sim.engines import ENGINES
from pbctool.sim.lines import LOG_NAME, read_lines
from pbctool.sim.simulate import simulate

ENGINE = ENGINES["runner"]
TOLERANCE = 0.15


def write_scenario(folder, text):
    path = folder / "network.toml"
    path.write_text(text)
    return path


def run_on_engine(network):
    """The report and the log."""
    ENGINE.check(network)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        firmware = ENGINE.build(network, folder)
        addresses = ENGINE.addresses(network, firmware, network.motes_with_keys, folder)
        report = simulate(network, firmware, addresses, folder)
        return report, read_lines(folder / LOG_NAME)


@functools.cache
def run_text(text):
    with tempfile.TemporaryDirectory() as folder:
        return run_on_engine(scenario.load(write_scenario(Path(folder), text), "runner"))


def figures(report):
    return {"latency_s": report["latency_s"], "mean_energy_mj": report["summary"]["mean_energy_mj"]}


def without_timing_error(report):
    """A Cooja report's figures, had its processors computed at their real speed.

    The run ends sooner by the excess in the busiest mote's computing, and every radio listens that much
    less. Each mote also saves the CPU's energy in its own excess.
    """
    percent = PLATFORMS[report["platform"]].cooja_excess_percent
    excess = percent / (100 + percent)
    computing = [mote["phases"]["compute"] for mote in report["motes"]]
    saved_s = excess * max(phase["seconds"]["cpu"] for phase in computing)
    listening_mw = report["currents"]["milliamps"]["rx"] * report["currents"]["volts"]
    saved_mj = saved_s * listening_mw + excess * fmean(phase["energy_mj"]["cpu"] for phase in computing)
    measured = figures(report)
    return {
        "latency_s": measured["latency_s"] - saved_s,
        "mean_energy_mj": measured["mean_energy_mj"] - saved_mj,
    }


def compare(cooja_reports, engine_reports):
    """Each figure's mean in Cooja without its timing error, on the engine, and their relative difference."""
    sides = [*map(without_timing_error, cooja_reports)], [*map(figures, engine_reports)]
    means = {name: [fmean(run[name] for run in side) for side in sides] for name in sides[0][0]}
    return {name: (theirs, ours, ours / theirs - 1) for name, (theirs, ours) in means.items()}


def assert_engine_agrees(cooja_report):
    """Runs the same shipped scenario on the engine."""
    network = scenario.load(ROOT / f"cooja-sims/{cooja_report['scenario']}.toml", "runner")
    report = run_on_engine(network)[0]
    assert not report["problems"]
    comparison = compare([cooja_report], [report])
    for name, (theirs, ours, difference) in comparison.items():
        print(f"{network.name} {name}: Cooja {theirs:.2f}, engine {ours:.2f}, {difference:+.1%}")
    assert all(abs(difference) < TOLERANCE for *_, difference in comparison.values()), comparison
