"""One simulation, from its file to its results, with progress on the terminal."""

import json
import shlex
import sys
import tempfile
from pathlib import Path

from rich.console import Console

from pbctool.energy.report import Json, print_report
from pbctool.errors import UserError
from pbctool.results import files
from pbctool.results.folder import claimed
from pbctool.results.wording import abridged, first_few, headline, island_notes, network_figures, window_end
from pbctool.sim import capture
from pbctool.sim.cooja import csc, simulator
from pbctool.sim.cooja.engine import CoojaEngine
from pbctool.sim.engine import Firmware
from pbctool.sim.engines import ENGINES
from pbctool.sim.judging.counters import print_counters
from pbctool.sim.judging.network import describe_topology
from pbctool.sim.lines import LOG_NAME
from pbctool.sim.progress import RunProgress
from pbctool.sim.provisioning import issue_keys
from pbctool.sim.scenario import Scenario
from pbctool.sim.simulate import simulate
from pbctool.text import printable

NOT_BUILT = "The firmware was not built, so whether it compiles and fits is not known."


def warn(warnings: list[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr, flush=True)


def check_scenario(scenario: Scenario, as_json: bool) -> None:
    engine, table_size = ENGINES[scenario.engine], None
    if not as_json:
        warn(scenario.warnings())
    engine.check(scenario)
    if is_built := engine.can_build():
        with tempfile.TemporaryDirectory(prefix="pbctool-") as folder:
            table_size = engine.build(scenario, Path(folder)).table_size
    if as_json:
        found = {"topology": describe_topology(scenario.topology), "links_expected": len(scenario.links)}
        print(json.dumps(found | {"built": is_built, "warnings": scenario.warnings(table_size)}, indent=2))
        return
    task = "key" if scenario.goal == "links" else "must become one island over"
    print(
        f"{len(scenario.positions)} {scenario.platform.name} motes {task} {len(scenario.links)} link(s) by "
        f"{scenario.keying.upper()} on {scenario.curve.name}, "
        f"with up to {scenario.topology.largest_degree} neighbour(s) each."
    )
    if not is_built:
        print(NOT_BUILT)
    warn([each for each in scenario.warnings(table_size) if each not in scenario.warnings()])


def clear_results(folder: Path, simulation: Path) -> None:
    """Removes an earlier run's results, but never a simulation that someone else wrote."""
    if simulation.exists() and not csc.is_ours(simulation):
        raise UserError(
            f"pbctool would write its simulation over {printable(simulation)}. Choose another folder with -o."
        )
    for stale in (*files.RUN_FILES, capture.CAPTURE_NAME, capture.KEYS_NAME, LOG_NAME, simulation.name):
        (folder / stale).unlink(missing_ok=True)


def print_prepared(simulation: Path, as_json: bool) -> None:
    command = shlex.join(simulator.window_command(simulation))
    command = f"cd {shlex.quote(str(simulation.parent))} && {command}"
    if as_json:
        print(json.dumps({"simulation": str(simulation), "command": command}, indent=2))
    else:
        print(f"Every mote has its keys in {printable(simulation)}. To open it:\n{printable(command)}")


def _print(report: Json, folder: Path, captures: bool) -> None:
    print(headline(report))
    print(f"Time and energy from boot to {window_end(report)}:")
    shown = abridged(report)
    if "abridgement" in shown:
        print(shown["abridgement"])
    print_report(shown | {"warnings": first_few(report["warnings"])}, Console())
    print_counters(shown, Console())
    for note in island_notes(report):
        print(note)
    for name, value in network_figures(report):
        print(f"{name}: {value}")
    last = ", the log and a .csc for Cooja's GUI" if report["engine"] == "cooja" else " and the log"
    print(f"report.html, the data{last} are in {printable(folder)}.")
    if captures:
        print(capture.describe(folder))


def publish(report: Json, folder: Path, captures: bool, as_json: bool) -> None:
    files.write_run(report, folder)
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        _print(report, folder, captures)
    if report["problems"]:
        raise UserError("\n".join(["The run is incomplete.", *first_few(report["problems"])]))


def _build(scenario: Scenario, folder: Path, progress: RunProgress) -> tuple[Firmware, dict[int, bytes]]:
    """The firmware, and each mote's address."""
    engine = ENGINES[scenario.engine]
    clear_results(folder, folder / f"{scenario.name}.csc")
    progress.doing("Building the firmware")
    firmware = engine.build(scenario, folder)
    warn([each for each in scenario.warnings(firmware.table_size) if each not in scenario.warnings()])
    progress.doing("Provisioning the motes")
    return firmware, engine.addresses(scenario, firmware, scenario.motes_with_keys, folder)


def _admit(scenario: Scenario) -> None:
    engine = ENGINES[scenario.engine]
    warn(scenario.warnings())
    engine.require_tools()
    engine.check(scenario)


def prepare_scenario(scenario: Scenario, folder: Path, captures: bool, as_json: bool) -> None:
    _admit(scenario)
    with claimed(folder):
        with RunProgress(len(scenario.links)) as progress:
            firmware, addresses = _build(scenario, folder.resolve(), progress)
            keys = issue_keys(scenario, addresses)
            path = CoojaEngine().prepare(scenario, firmware, keys, folder.resolve(), captures)
        print_prepared(path, as_json)


def run_scenario(scenario: Scenario, folder: Path, captures: bool = False, as_json: bool = False) -> None:
    _admit(scenario)
    with claimed(folder):
        with RunProgress(len(scenario.links) if scenario.goal == "links" else 0) as progress:
            firmware, addresses = _build(scenario, folder.resolve(), progress)
            report = simulate(scenario, firmware, addresses, folder.resolve(), progress.watch, captures)
        publish(report, folder, captures, as_json)
