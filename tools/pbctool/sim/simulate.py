"""Provisions the motes of a scenario, runs them, and judges the run."""

import re
from collections.abc import Callable
from pathlib import Path

from pbctool.energy.report import Json
from pbctool.keys import files
from pbctool.keys.authority import new_key
from pbctool.keys.centre import simulated_bytes
from pbctool.keys.image import Image
from pbctool.keys.records import KeyRecord
from pbctool.sim import capture, control, cooja, csc, test_mote
from pbctool.sim.keying import issuer_for
from pbctool.sim.outcome import judge
from pbctool.sim.preparation import ENERGY_PERIOD_S, Firmware
from pbctool.sim.scenario import Scenario


def file_name(text: str) -> str:
    """Safe for make, for a shell and for Cooja, which splits its arguments at commas."""
    return re.sub(r"[^A-Za-z0-9_.+-]+", "_", text)[:100].lstrip("-.") or "_"


def provision(
    scenario: Scenario, image: bytes, records: dict[int, KeyRecord], folder: Path
) -> dict[int, Path]:
    folder.mkdir(exist_ok=True)
    images = {number: folder / f"mote-{number}.{scenario.platform.name}" for number in records}
    first = images[min(images)]
    first.write_bytes(image)
    blank = Image(first)
    for number, record in records.items():
        key_path = folder / f"simulated-{number}.key"
        key_path.unlink(missing_ok=True)
        files.write_node(key_path, record)
        signing_key = None
        if blank.signing_curve:
            signing_key = new_key(blank.signing_curve, scenario.seed, f"signing key {number}")
            (folder / f"signing-{number}.pem").write_bytes(signing_key.public.pem())
        seed = simulated_bytes(scenario.seed, f"mote {number}", 32)
        images[number].write_bytes(blank.provisioned(record, seed, signing_key))
    return images


def simulate(
    scenario: Scenario,
    firmware: Firmware,
    addresses: dict[int, bytes],
    folder: Path,
    watch: Callable[[list[cooja.Line]], None] = lambda _: None,
    captures: bool = False,
) -> Json:
    issuer = issuer_for(scenario)
    records = {
        n: (issuer if n in scenario.positions else issuer_for(scenario, n)).issue(addresses[n])
        for n in scenario.motes_with_keys
    }
    images = provision(scenario, firmware.image, records, folder / "motes")
    images |= test_mote.write_images(scenario, firmware.test_mote_image, records[min(records)], folder)
    positions = scenario.positions | scenario.stranger_positions | control.waiting_places(scenario)
    motes = {number: (images[number], position) for number, position in positions.items()}
    path = folder / f"{file_name(scenario.name)}.csc"
    # The run goes on until every mote has logged its energy once more.
    script = control.script(scenario, addresses, ENERGY_PERIOD_S + 1, captures)
    csc.write_csc(
        *(path, scenario.platform, scenario.seed, motes, script),
        loss_percent=scenario.loss_percent,
        simultaneous_start=scenario.simultaneous_start,
        range_m=scenario.topology.range_m,
    )
    lines, warnings = cooja.run(path, watch)
    if captures:
        capture.write(lines, folder)
    report = judge(scenario, issuer, {n: record.identity for n, record in records.items()}, lines, warnings)
    report["warnings"] += scenario.warnings(firmware.table_size)
    return report | {"versions": firmware.versions | {"cooja": cooja.version()}}
