"""What a run needs from the compiler. Runs that differ in seed or topology can share it."""

import hashlib
import re
import subprocess
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from pbctool import about
from pbctool.energy.log import service_fields
from pbctool.errors import UserError
from pbctool.keys.records import make_variables, parse_address
from pbctool.sim import cooja, csc, test_mote
from pbctool.sim.firmware import build_firmware, contiki_tree
from pbctool.sim.scenario import Scenario
from pbctool.sim.topology import RANGE_M

ENERGY_PERIOD_S = 5
BOOT_LIMIT_S = 10
TABLE_SIZE = re.compile(r"-DPBC_CONF_MAX_NEIGHBORS=(\d+)")
COMPILER = re.compile(rb"GCC: \([ -~]{0,80}\) [0-9.]+")


@dataclass(frozen=True)
class Firmware:
    """Bytes and no paths, since the run may be on another machine."""

    image: bytes
    test_mote_image: bytes  # empty unless a fault needs it
    table_size: int | None
    versions: dict[str, str]


def variables_for(scenario: Scenario) -> list[str]:
    return [
        *make_variables(scenario.curve),
        f"PBC_PROFILE={scenario.profile}",
        f"PBC_ENERGY_PERIOD={ENERGY_PERIOD_S}",
        *scenario.platform.make_variables(),
        *(f"{name}={value}" for name, value in scenario.options.items()),
    ]


def _contiki_version() -> str:
    command = ["git", "--git-dir", str(contiki_tree() / ".git"), "describe", "--tags", "--always"]
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip() or "unknown"
    except OSError:
        return "unknown"


def build(scenario: Scenario, folder: Path) -> Firmware:
    path = build_firmware(
        scenario.application, scenario.platform.name, folder / "firmware", variables_for(scenario)
    )
    image = path.read_bytes()
    options = path.parent / "obj/pbc-options"
    size = TABLE_SIZE.search(options.read_text()) if options.exists() else None
    compiler = COMPILER.search(image)
    versions = {
        "pbctool": about.version(),
        "contiki_ng": _contiki_version(),
        "compiler": compiler[0].decode() if compiler else "unknown",
        "firmware_sha256": hashlib.sha256(image).hexdigest(),
    }
    return Firmware(image, test_mote.build_blank(scenario, folder), int(size[1]) if size else None, versions)


def discover_addresses(
    scenario: Scenario, firmware: Firmware, motes: Collection[int], folder: Path
) -> dict[int, bytes]:
    """As with real motes: an address depends on the board and the network stack, so each mote is asked."""
    path, image = folder / "addresses.csc", folder / f"blank.{scenario.platform.name}"
    image.write_bytes(firmware.image)
    apart = {number: (image, (3 * RANGE_M * number, 0.0)) for number in motes}
    csc.write_csc(path, scenario.platform, 1, apart, csc.script("address=", len(motes), 0.01, BOOT_LIMIT_S))
    lines, _ = cooja.run(path)
    path.unlink()
    image.unlink()
    found = {
        line.mote: fields["address"]
        for line in lines
        if "address" in (fields := service_fields(line.text)[1])
    }
    if found.keys() != set(motes):
        raise UserError(
            f"The motes did not print their addresses; see {folder / cooja.LOG_NAME}. "
            "The application must include contiki-pbc."
        )
    return {number: parse_address(address) for number, address in found.items()}
