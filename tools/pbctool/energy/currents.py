"""A user's own currents, in place of the built-in ones. docs/energy.md describes the file."""

from dataclasses import replace
from pathlib import Path

from pbctool.energy.platforms import PLATFORMS, STATES, Platform
from pbctool.settings import Table, read_toml
from pbctool.text import printable

VERSION = 1
KEYS = ("source", "volts", *(f"{state}_ma" for state in STATES), "battery_mah")


def _override(table: Table, platform: Platform) -> Platform:
    given = {state: table.number(f"{state}_ma", 0, 1000) for state in STATES if f"{state}_ma" in table}
    source = table.text("source", 200, printable(table.path.name)[:200])
    if kept := [state.upper() for state in STATES if state not in given]:
        source += f"; {', '.join(kept)} from {platform.source}"
    return replace(
        platform,
        milliamps=platform.milliamps | given,
        source=source,
        volts=table.number("volts", 0.5, 12, platform.volts),
        battery_mah=table.number("battery_mah", 0.001, 1e6, platform.battery_mah),
    )


def with_currents(platform: Platform, path: Path) -> Platform:
    top = Table(path, read_toml(path, VERSION), ("version", *PLATFORMS))
    return _override(top.table(platform.name, KEYS), platform)
