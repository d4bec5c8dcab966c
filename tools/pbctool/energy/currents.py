"""A user's own currents, in place of the built-in ones. docs/energy.md describes the file."""

from dataclasses import replace
from pathlib import Path

from pbctool.energy.platforms import CURRENTS, LOGGING_PLATFORMS, STATES, Platform
from pbctool.settings import Table, read_toml
from pbctool.text import printable

VERSION = 1
KEYS = ("source", "volts", *(f"{name}_ma" for name in CURRENTS), "battery_mah")


def _override(table: Table, platform: Platform) -> Platform:
    given = {name: table.number(f"{name}_ma", 0, 1000) for name in CURRENTS if f"{name}_ma" in table}
    if "lpm" in given:
        given.setdefault("deep_lpm", given["lpm"])
        if "radio_down" not in given:
            # Alone, it is what a meter shows for the sleeping board, radio included.
            given.setdefault("radio_off", 0.0)
    if "radio_off" in given:
        # Stopping its oscillator cannot make a radio draw more.
        given.setdefault("radio_down", min(given["radio_off"], platform.milliamps["radio_down"]))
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


class Currents:
    """The file is read once, so it may be a pipe, and a change during a run does not reach the report."""

    def __init__(self, path: Path) -> None:
        self._top = Table(path, read_toml(path, VERSION), ("version", *LOGGING_PLATFORMS))

    def applied_to(self, platform: Platform) -> Platform:
        return _override(self._top.table(platform.name, KEYS), platform)


def with_currents(platform: Platform, path: Path) -> Platform:
    return Currents(path).applied_to(platform)
