"""Builds a mote's image: pbc-lib, and the sources in tools/runner/mote."""

import re
from dataclasses import replace

from pbctool.chips import CHIPS, Chip
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.runner import build
from pbctool.runner.machine import Fault, Machine
from pbctool.sim.embedded.costs import BOARDS, FRAMER_FLASH, SYSTEM_FLASH
from pbctool.sim.scenario import Scenario

SOURCE = ROOT / "tools/runner/mote"
# As in pbc-lib/sources.mk.
DEFAULT_ECC_CURVE = "p256"
ROOTS = ("mote_start", "mote_serve", "mote_receive", "pbc_job_run_slice", "host_%")
LIBRARY_OPTIONS = (
    *("PBC_LINK_SECURITY", "PBC_FLASH_CACHE", "PBC_RADIO_SLEEP"),
    *("PBC_CPU_SHARE", "PBC_MAX_NEIGHBORS", "PBC_MANAGE_NEIGHBORS", "PBC_PRECOMPUTE"),
)
MODELLED_OPTIONS = (*LIBRARY_OPTIONS, "PBC_MEMORY_MODEL", "PBC_DEBUG_KEYS")
# What the compiler and the linker say of variables that outgrow the address space, or reach the flash.
RAM_OVERFLOW = re.compile(r"is too large|exceeds maximum object size|overlaps section \.(bss|rodata)")
FAR_FLASH_END = 0x50000
# As in os-extensions/module.mk.
TIGHT_BOARDS = ("sky", "z1")


def chip_for(scenario: Scenario) -> Chip:
    """The image has all its code above 64 KB, where a firmware has only what does not fit below.

    The place does not change the timing, so the runner gets room for that. _check_fit() sums both parts.
    """
    chip = CHIPS[scenario.platform.core]
    return replace(chip, far_flash=range(chip.far_flash.start, FAR_FLASH_END)) if chip.far_flash else chip


def _is_large(scenario: Scenario) -> bool:
    default = "large" if BOARDS[scenario.platform.name].has_large_model else "small"
    return scenario.options.get("PBC_MEMORY_MODEL", default) == "large"


def _fast_defaults(scenario: Scenario) -> dict[str, str]:
    is_tight = scenario.platform.name in TIGHT_BOARDS
    has_far_comb = bool(CHIPS[scenario.platform.core].far_flash) and not _is_large(scenario)
    gains_room = has_far_comb and scenario.scheme.uses_comb and scenario.curve.family == "secp"
    return {
        "PBC_AES": "small" if is_tight else "fast",
        "PBC_FAR_COMB": str(int(has_far_comb)),
        "PBC_PRECOMPUTE": str(int(gains_room or not is_tight)),
    }


def _config(scenario: Scenario) -> build.Config:
    variables = dict(each.split("=") for each in scenario.scheme.make_variables(scenario.curve))
    if BOARDS[scenario.platform.name].manages_neighbours:
        variables["PBC_MANAGE_NEIGHBORS"] = "1"
    if scenario.profile == "fast":
        variables |= _fast_defaults(scenario)
    variables |= {name: str(scenario.options[name]) for name in LIBRARY_OPTIONS if name in scenario.options}
    # A Config has fields of its own for the two curves.
    curve = variables.pop("PBC_PAIRING_CURVE", build.Config.curve)
    ecc = variables.pop("PBC_ECC_CURVE", DEFAULT_ECC_CURVE)
    options = tuple(f"{name}={value}" for name, value in variables.items())
    return build.Config(scenario.platform.core, curve, scenario.profile, options, _is_large(scenario), ecc)


def _too_much_ram(scenario: Scenario) -> UserError:
    return UserError(
        f"The firmware does not fit the {scenario.platform.name}'s RAM with room for Contiki-NG and a stack. "
        "Lower max_neighbors, or choose a smaller curve or another platform."
    )


def _too_much_flash(scenario: Scenario) -> UserError:
    remedies = ['profile = "small"'] if scenario.profile == "fast" else []
    if CHIPS[scenario.platform.core].far_flash and not _is_large(scenario):
        remedies.append('memory_model = "large"')
    return UserError(
        f"The firmware does not fit the {scenario.platform.name}'s flash with room for Contiki-NG. "
        f"Try {', '.join([*remedies, 'a smaller curve'])} or another platform."
    )


def system_flash(scenario: Scenario) -> int:
    return SYSTEM_FLASH - FRAMER_FLASH * bool(scenario.options.get("PBC_LINK_SECURITY"))


def _far_comb_size(scenario: Scenario, machine: Machine) -> int:
    if "pbc_read_far_comb" not in machine.symbols:
        return 0
    return machine.symbols["pbc_flash_table"] - CHIPS[scenario.platform.core].far_flash.start


def table_room(scenario: Scenario, machine: Machine) -> int:
    """The flash that a firmware would have left for a prepared key. 0 if it takes none."""
    if "pbc_read_flash_table" not in machine.symbols:
        return 0
    chip = CHIPS[scenario.platform.core]
    comb = _far_comb_size(scenario, machine)
    left = len(chip.flash) + comb - machine.rom - system_flash(scenario)
    return len(chip.far_flash) - comb + min(left, 0) if chip.far_flash else left


def _check_fit(scenario: Scenario, image: bytes) -> None:
    chip, board = CHIPS[scenario.platform.core], BOARDS[scenario.platform.name]
    try:
        machine = Machine(chip_for(scenario), image)
    except Fault as fault:
        is_ram = str(fault).startswith((".data", ".bss"))
        raise (_too_much_ram if is_ram else _too_much_flash)(scenario) from None
    if machine.static_ram + board.system_ram > len(chip.ram):
        raise _too_much_ram(scenario)
    far_room = len(chip.far_flash) if _is_large(scenario) else _far_comb_size(scenario, machine)
    if machine.rom + system_flash(scenario) > len(chip.flash) + far_room:
        raise _too_much_flash(scenario)


def build_image(scenario: Scenario) -> bytes:
    names = "mote-service.c", "mote-frames.c", "mote-cipher.c", "host.S"
    sources = [SOURCE / name for name in names]
    try:
        image = build.library(_config(scenario), "mote", ROOTS, sources).read_bytes()
    except UserError as error:
        if RAM_OVERFLOW.search(str(error)):
            raise _too_much_ram(scenario) from None
        raise
    _check_fit(scenario, image)
    return image
