"""Builds each firmware of a sweep once, and does the runs that have no result yet."""

from collections import defaultdict
from concurrent.futures import Future, as_completed
from dataclasses import dataclass
from pathlib import Path

from pbctool.energy.report import Json
from pbctool.errors import UserError
from pbctool.sim.cooja import preparation
from pbctool.sim.engine import Firmware
from pbctool.sim.engines import ENGINES
from pbctool.sweep import store
from pbctool.sweep.plan import Run
from pbctool.sweep.progress import SweepProgress
from pbctool.sweep.workers import Outcome, Submit


@dataclass
class Entry:
    """A run, and its report or why it has none."""

    run: Run
    place: str = ""
    report: Json | None = None
    error: str = ""


Ready = tuple[Entry, Firmware, dict[int, bytes]]


def _by_firmware(entries: list[Entry]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        scenario = entry.run.scenario
        has_testers = len(scenario.motes_with_keys) < len(scenario.positions | scenario.stranger_positions)
        build = scenario.usual_role, scenario.roles, preparation.variables_for(scenario), has_testers
        groups[f"{scenario.platform.name}-{store.digest(build)}"].append(entry)
    return groups


def _prepare(entries: list[Entry], folder: Path, workshop: Path, progress: SweepProgress) -> list[Ready]:
    """For runs that share a firmware. Returns those that are still to do."""
    scenario = entries[0].run.scenario
    workshop.mkdir(parents=True, exist_ok=True)
    engine = ENGINES[scenario.engine]
    firmware = engine.build(scenario, workshop)
    for entry in entries:
        entry.place = store.place_of(entry.run, firmware)
        entry.report = store.load(folder / entry.place)
        for warning in entry.run.scenario.warnings(firmware.table_size):
            if warning not in entry.run.scenario.warnings():
                progress.say(f"Warning: {entry.run.name}: {warning}")
    pending = [entry for entry in entries if not entry.report]
    motes = sorted({mote for entry in pending for mote in entry.run.scenario.motes_with_keys})
    addresses = engine.addresses(scenario, firmware, motes, workshop) if motes else {}
    return [(entry, firmware, addresses) for entry in pending]


def _collect(entry: Entry, future: Future[Outcome], folder: Path) -> str:
    try:
        report, log = future.result()
    except Exception as error:  # Whatever befalls one run, a lost worker included, the rest go on.
        entry.error = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        return f"failed. {entry.error}"
    store.save(folder / entry.place, report, log)
    entry.report = report
    if report["problems"]:
        return f"incomplete. {report['problems'][0]}"
    if report["goal"] == "connected":
        return f"one island after {report['latency_s']:.1f} s"
    return f"{report['links_keyed']} link(s) keyed in {report['latency_s']:.1f} s"


def execute(runs: list[Run], folder: Path, submit: Submit, progress: SweepProgress) -> list[Entry]:
    entries = [Entry(run) for run in runs]
    groups = _by_firmware(entries)
    ready: list[Ready] = []
    for number, (name, group) in enumerate(groups.items(), 1):
        progress.doing(f"Building firmware {number} of {len(groups)}")
        try:
            ready += _prepare(group, folder, folder / "builds" / name, progress)
        except UserError as error:
            progress.say(f"{group[0].run.setting}: {error}")
            for entry in (entry for entry in group if not entry.report):
                entry.error = str(error)
    if kept := sum(bool(entry.report) for entry in entries):
        progress.say(f"{kept} of {len(entries)} runs were done before, and are kept.")

    # Seed by seed, so that the first runs are a fair sample for the estimate of the time left.
    ready.sort(key=lambda each: each[0].run.scenario.seed)
    progress.begin([entry.run for entry, _, _ in ready])
    futures = {submit(entry.run.scenario, firmware, addresses): entry for entry, firmware, addresses in ready}
    for future in as_completed(futures):
        entry = futures.pop(future)
        progress.end(entry.run, _collect(entry, future, folder))
    return entries
