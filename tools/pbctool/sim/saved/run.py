"""Checks, provisions or runs a saved simulation. The user's own files are only read."""

import json
import math
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from pbctool.energy.report import Json
from pbctool.errors import UserError
from pbctool.results.folder import claimed
from pbctool.sim import single
from pbctool.sim.cooja import control, csc, native, preparation, simulator
from pbctool.sim.cooja.firmware import contiki_tree
from pbctool.sim.csc_document import stem_of
from pbctool.sim.engine import LINGER_S, Firmware, MoteKeys, Run, versions_of
from pbctool.sim.judging.network import describe_topology
from pbctool.sim.progress import RunProgress
from pbctool.sim.provisioning import fill_eeproms, issue_keys, write_image
from pbctool.sim.saved import copies, network, plugins
from pbctool.sim.saved.network import Saved, SavedScenario
from pbctool.sim.simulate import report_on
from pbctool.text import printable

HEADLESS_NAME = "with-meters.csc"


def check(saved: Saved, as_json: bool) -> None:
    is_built = bool(os.environ.get("CONTIKI")) or not any(recipe.name for recipe in saved.recipes.values())
    topology, warnings, scheme = saved.topology(list(saved.recipes)), [], ""
    if is_built:
        with tempfile.TemporaryDirectory(prefix="pbctool-") as folder:
            scenario, table_size = network.as_scenario(saved, network.build_images(saved, Path(folder)))
        topology, warnings = scenario.topology, scenario.warnings(table_size)
        scheme = f" by {scenario.keying.upper()} on {scenario.curve.name}"
    if as_json:
        found: Json = {"topology": describe_topology(topology)}
        network.describe_medium(saved, found)
        found["links_expected"] = len(topology.links) if saved.has_range else None
        print(json.dumps(found | {"built": is_built, "warnings": warnings}, indent=2))
        return
    links = f"{len(topology.links)} link(s)" if saved.has_range else "the links on which they hear each other"
    print(f"{len(topology.positions)} motes key {links}{scheme}.")
    if not is_built:
        print(single.NOT_BUILT)
    single.warn(warnings)


def _copy_in(folder: Path, saved: Saved) -> Path:
    return folder / f"{printable(stem_of(saved.document.path))}.csc"


def _clear(saved: Saved, folder: Path) -> None:
    own_files = [saved.document.path.resolve(), *(recipe.path for recipe in saved.recipes.values())]
    for path in own_files:
        if (
            path in (_copy_in(folder, saved), folder / HEADLESS_NAME)
            or path.parent == folder / csc.IMAGE_FOLDER
        ):
            raise UserError(f"The run would write over {printable(path)}. Choose another folder with -o.")
    single.clear_results(folder, _copy_in(folder, saved))
    for log in folder.glob(plugins.SCRIPT_LOGS):
        log.unlink()


def _provision(
    saved: Saved, folder: Path, progress: RunProgress
) -> tuple[SavedScenario, Firmware, dict[int, MoteKeys], Element]:
    """Writes the images, and the copy for the GUI, which it also returns."""
    _clear(saved, folder)
    progress.doing("Building the firmware")
    images = network.build_images(saved, folder)
    scenario, table_size = network.as_scenario(saved, images)
    single.warn(scenario.warnings(table_size))
    is_all_source = all(recipe.name for recipe in saved.recipes.values())
    contiki_ng = preparation.contiki_version() if is_all_source else "unknown"
    versions = versions_of(list(images.values()), contiki_ng=contiki_ng)
    firmware = Firmware(b"", b"", table_size, versions, images)
    progress.doing("Provisioning the motes")
    progress.expect(len(scenario.links))
    keys = issue_keys(
        scenario, preparation.discover_addresses(scenario, firmware, scenario.positions, folder)
    )
    place = folder / csc.IMAGE_FOLDER
    if saved.is_native:
        libraries = native.write_libraries(images, place)
        root = copies.provisioned_native(saved, libraries, fill_eeproms(scenario, libraries, keys))
    else:
        paths = {
            n: write_image(scenario, n, image, keys[n].record if n in keys else None, place)
            for n, image in images.items()
        }
        root = copies.provisioned(saved, paths)
    csc.write_tree(_copy_in(folder, saved), root)
    return scenario, firmware, keys, root


def _require_tools() -> None:
    contiki_tree()
    simulator.launcher()


def prepare(saved: Saved, folder: Path, as_json: bool) -> None:
    _require_tools()
    with claimed(folder):
        with RunProgress() as progress:
            _provision(saved, folder.resolve(), progress)
        single.print_prepared(_copy_in(folder.resolve(), saved), as_json)


def _add_verdicts(report: Json, folder: Path) -> None:
    for log, verdict in plugins.verdicts(folder).items():
        if verdict == "failed":
            report["problems"].append(f"The simulation's own script failed; its log is {log.name}.")
        elif verdict == "timeout":
            report["warnings"].append(f"The simulation's own script ran until its TIMEOUT; see {log.name}.")


def _simulate(saved: Saved, folder: Path, progress: RunProgress, captures: bool) -> Json:
    scenario, firmware, keys, root = _provision(saved, folder, progress)
    addresses = {mote: each.record.identity.address for mote, each in keys.items()}
    has_script = bool(plugins.own_scripts(saved.document))
    script = control.script(scenario, addresses, LINGER_S, captures, not saved.has_range, not has_script)
    csc.write_tree(folder / HEADLESS_NAME, copies.with_control(root, script))
    lines, faults = simulator.run(
        folder / HEADLESS_NAME, progress.watch, lambda: bool(plugins.verdicts(folder))
    )
    scenario = network.as_it_ran(saved, scenario, lines)
    if has_script and lines:
        # Their script set the length of the run, and all of it after the last key is the steady state.
        length_s = math.ceil(lines[-1].time_s)
        scenario = replace(scenario, time_limit_s=length_s, run_on_s=length_s)
    run = Run(lines, faults, {"cooja": simulator.version()})
    report = report_on(scenario, firmware, keys, run, folder, captures) | {"seed": saved.cooja_seed}
    network.describe_medium(saved, report)
    _add_verdicts(report, folder)
    return report


def run(saved: Saved, folder: Path, captures: bool, as_json: bool) -> None:
    _require_tools()
    with claimed(folder):
        with RunProgress() as progress:
            report = _simulate(saved, folder.resolve(), progress, captures)
        single.publish(report, folder, captures, as_json)
