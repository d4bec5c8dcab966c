"""What a run in Cooja needs from the compiler. Runs that differ in seed or topology can share it."""

import hashlib
import re
import subprocess
from collections.abc import Collection
from pathlib import Path

from pbctool.energy.log import service_fields
from pbctool.errors import UserError
from pbctool.keys.image import BuildInfo, read_build_info
from pbctool.paths import ROOT
from pbctool.sim import mac
from pbctool.sim.cooja import csc, native, simulator, test_mote
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree, includes_module
from pbctool.sim.engine import ENERGY_PERIOD_S, Firmware, versions_of
from pbctool.sim.lines import LOG_NAME
from pbctool.sim.positions import Position
from pbctool.sim.roles import Role
from pbctool.sim.scenario import Scenario
from pbctool.sim.topology import RANGE_M
from pbctool.text import printable

BOOT_LIMIT_S = 10
STATUS_LINE = r"PBC. \w+ v=1 status=\d+ address="
ADD_THE_LINE = f'Add "include {ROOT}/Makefile.include" to its Makefile, above Contiki-NG\'s own include.'


def variables_for(scenario: Scenario) -> list[str]:
    return [
        *scenario.scheme.make_variables(scenario.curve),
        f"PBC_PROFILE={scenario.profile}",
        f"PBC_ENERGY_PERIOD={ENERGY_PERIOD_S}",
        *scenario.platform.make_variables(),
        *(f"{name}={value}" for name, value in scenario.options.items()),
    ]


def require_module(application: Path, target: str) -> None:
    if not includes_module(application, target):
        raise UserError(
            f"The application in {printable(application)} does not include contiki-pbc. {ADD_THE_LINE}"
        )


def contiki_version() -> str:
    command = ["git", "--git-dir", str(contiki_tree() / ".git"), "describe", "--tags", "--always"]
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip() or "unknown"
    except OSError:
        return "unknown"


def _mac_options(scenario: Scenario, infos: list[BuildInfo]) -> dict[str, int | str]:
    """Only the build tells what the Makefiles chose, or whether one of them overrode the scenario."""
    try:
        options = mac.built_with([info.options for info in infos if info.keying])
    except ValueError as error:
        raise UserError(f"{scenario.name}: {error}. Set mac, and for TSCH slot_ms.") from None
    built = mac.mac_in(options)
    if mac.VARIABLE in scenario.options and built != mac.mac_in(scenario.options):
        raise UserError(
            f'{scenario.name}: mac is "{mac.mac_in(scenario.options)}", but the application was built with '
            f"{built.upper()}. Its Makefile must not override {mac.VARIABLE}."
        )
    obstacle = mac.tsch_obstacle(scenario.platform.name, scenario.options, scenario.faults)
    if built == mac.TSCH and obstacle:
        raise UserError(f"{scenario.name}: the application uses TSCH, which cannot go with {obstacle}")
    return options


def build(scenario: Scenario, folder: Path) -> Firmware:
    roles = {mote: scenario.role_of(mote) for mote in scenario.motes_with_keys}
    images: dict[Role, bytes] = {}
    applications = list(dict.fromkeys(role.application for role in roles.values()))
    for role in dict.fromkeys(roles.values()):
        # Firmwares of one application share its objects.
        number = applications.index(role.application)
        workshop = folder / (f"firmware-{number + 1}" if number else "firmware")
        path = build_firmware(
            role.application, scenario.platform.name, workshop, variables_for(scenario), role.firmware
        )
        images[role] = path.read_bytes()
    infos = [info for info in map(read_build_info, images.values()) if info]
    mac_options = _mac_options(scenario, infos)
    table_sizes = [info.table_size for info in infos]
    usual = scenario.usual_role if scenario.usual_role in images else next(iter(images))
    return Firmware(
        images[usual],
        test_mote.build_blank(scenario, folder),
        min(filter(None, table_sizes), default=None),
        versions_of(list(images.values()), contiki_ng=contiki_version()),
        {mote: images[role] for mote, role in roles.items() if role != usual},
        mac_options,
    )


def _write_blanks(scenario: Scenario, images: dict[int, bytes], folder: Path) -> dict[int, Path]:
    if scenario.platform.timed_as:
        return native.write_libraries(images, folder / csc.IMAGE_FOLDER)
    blanks: dict[int, Path] = {}
    for mote, image in images.items():
        name = f"blank-{hashlib.sha256(image).hexdigest()[:8]}.{scenario.platform_of(mote).name}"
        if folder / name not in blanks.values():
            (folder / name).write_bytes(image)
        blanks[mote] = folder / name
    return blanks


def discover_addresses(
    scenario: Scenario, firmware: Firmware, motes: Collection[int], folder: Path
) -> dict[int, bytes]:
    """As with real motes: an address depends on the board and the network stack, so each mote is asked."""
    path = folder / "addresses.csc"
    blanks = _write_blanks(scenario, {mote: firmware.image_of(mote) for mote in motes}, folder)
    apart: dict[int, tuple[Path, Position]] = {n: (blanks[n], (3 * RANGE_M * n, 0.0)) for n in blanks}
    script = csc.script(STATUS_LINE, len(motes), 0.01, BOOT_LIMIT_S)
    csc.write_csc(path, scenario.platform, 1, apart, script, platforms=scenario.platforms)
    lines, _ = simulator.run(path)
    for scratch in {path, *blanks.values()}:
        scratch.unlink()
    found = {
        line.mote: bytes.fromhex(digits)
        for line in lines
        if re.fullmatch("[0-9a-f]{16}", digits := service_fields(line.text)[1].get("address", ""))
    }
    if found.keys() != set(motes):
        raise UserError(
            f"The motes did not print their addresses; see {folder / LOG_NAME}. "
            "The application must include contiki-pbc."
        )
    owners: dict[bytes, int] = {}
    for mote, address in sorted(found.items()):
        if owners.setdefault(address, mote) != mote:
            raise UserError(
                f"Motes {owners[address]} and {mote} both have the address {address.hex()}, and keys are "
                "issued by address. Give one of them another id."
            )
    return found
