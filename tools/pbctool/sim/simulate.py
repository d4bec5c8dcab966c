"""Provisions the motes of a scenario, runs them on its engine, and judges the run."""

from pathlib import Path

from pbctool.energy.report import Json
from pbctool.sim import capture
from pbctool.sim.engine import Firmware, MoteKeys, Run, Watch
from pbctool.sim.engines import ENGINES
from pbctool.sim.judging.outcome import judge
from pbctool.sim.lines import LOG_NAME, write_lines
from pbctool.sim.provisioning import issue_keys, issuer_for
from pbctool.sim.scenario import Scenario


def report_on(
    scenario: Scenario, firmware: Firmware, keys: dict[int, MoteKeys], run: Run, folder: Path, captures: bool
) -> Json:
    if captures:
        capture.write(run.lines, folder)
    identities = {number: each.record.identity for number, each in keys.items()}
    report = judge(firmware.completes(scenario), issuer_for(scenario), identities, run.lines, run.faults)
    report["warnings"] += scenario.warnings(firmware.table_size)
    return report | {"versions": firmware.versions | run.versions}


def simulate(
    scenario: Scenario,
    firmware: Firmware,
    addresses: dict[int, bytes],
    folder: Path,
    watch: Watch = lambda _: None,
    captures: bool = False,
) -> Json:
    keys, log = issue_keys(scenario, addresses), folder / LOG_NAME
    log.unlink(missing_ok=True)
    run = ENGINES[scenario.engine].run(scenario, firmware, keys, folder, watch, captures)
    # Cooja writes its own as it goes.
    if not log.exists():
        write_lines(log, run.lines)
    return report_on(scenario, firmware, keys, run, folder, captures)
