"""One scenario, from its file to its results, with progress on the terminal."""

import json
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from pbctool.energy.report import Json, print_report
from pbctool.errors import UserError
from pbctool.results import files
from pbctool.results.wording import headline, network_figures
from pbctool.sim import capture, cooja, preparation
from pbctool.sim.counters import print_counters
from pbctool.sim.firmware import contiki_tree
from pbctool.sim.network import describe_topology
from pbctool.sim.outcome import KEY_LINE
from pbctool.sim.scenario import Scenario, load
from pbctool.sim.simulate import file_name, simulate


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr, flush=True)


def check_scenario_file(path: Path, as_json: bool) -> None:
    scenario = load(path)
    if as_json:
        found = {"topology": describe_topology(scenario), "links_expected": len(scenario.links)}
        print(json.dumps(found | {"warnings": scenario.warnings()}, indent=2))
        return
    print(
        f"{len(scenario.positions)} {scenario.platform.name} motes key {len(scenario.links)} link(s) by "
        f"{scenario.keying.upper()} on {scenario.curve.name}, "
        f"with up to {scenario.topology.largest_degree} neighbour(s) each."
    )
    _warn(scenario.warnings())


def _run(scenario: Scenario, folder: Path, captures: bool) -> Json:
    link_ends = 2 * len(scenario.links)
    keys: set[tuple[int, str]] = set()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task("Building the firmware", total=link_ends)
        firmware = preparation.build(scenario, folder)
        _warn([each for each in scenario.warnings(firmware.table_size) if each not in scenario.warnings()])
        progress.update(task, description="Provisioning the motes")
        addresses = preparation.discover_addresses(scenario, firmware, scenario.motes_with_keys, folder)

        def show(lines: list[cooja.Line]) -> None:
            keys.update((line.mote, match[1]) for line in lines if (match := KEY_LINE.search(line.text)))
            if lines:
                said = f"{len(keys)} of {link_ends} keys at {lines[-1].time_s:.0f} s"
                progress.update(task, completed=len(keys), description=said)

        report = simulate(scenario, firmware, addresses, folder, show, captures)
    # Only Cooja's command line needs the plain name.
    (folder / f"{file_name(scenario.name)}.csc").replace(folder / f"{scenario.name}.csc")
    return report


def _print(report: Json, folder: Path, captures: bool) -> None:
    print(headline(report))
    print("Time and energy from boot to the " + ("last key:" if report["latency_s"] else "end of the run:"))
    print_report(report, Console())
    print_counters(report, Console())
    for name, value in network_figures(report):
        print(f"{name}: {value}")
    print(f"report.html, the data, the log and a .csc for Cooja's GUI are in {folder}.")
    if captures:
        print(capture.describe(folder))


def run_scenario_file(path: Path, folder: Path, captures: bool = False, as_json: bool = False) -> None:
    scenario = load(path)
    _warn(scenario.warnings())
    contiki_tree()
    cooja.launcher()
    folder.mkdir(parents=True, exist_ok=True)
    for stale in (*files.RUN_FILES, capture.CAPTURE_NAME, capture.KEYS_NAME):
        (folder / stale).unlink(missing_ok=True)
    report = _run(scenario, folder.resolve(), captures)
    files.write_run(report, folder)
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        _print(report, folder, captures)
    if report["problems"]:
        raise UserError("\n".join(["The run is incomplete.", *report["problems"]]))
