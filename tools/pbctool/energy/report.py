"""Each mote's seconds and millijoules, as JSON and as a table."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from pbctool.energy.log import Times
from pbctool.energy.platforms import STATES, VOLTS, Platform

VERSION = 1
PHASES = ("compute", "handshake", "rest")

Json = dict[str, Any]


def _account(times: Times, platform: Platform, phase: str = "") -> Json:
    seconds = {
        state: sum((t for name, t in times.items() if name.startswith(phase) and name.endswith(state)), 0.0)
        for state in STATES
    }
    return {
        "seconds": {state: round(value, 6) for state, value in seconds.items()},
        "energy_mj": {state: round(value, 6) for state, value in platform.millijoules(seconds).items()},
    }


def energy_report(motes: dict[int, Times], platform: Platform, warnings: list[str]) -> Json:
    rows = []
    for number, times in motes.items():
        row = {"id": number, **_account(times, platform)}
        if "compute.cpu" in times:
            row["phases"] = {phase: _account(times, platform, phase) for phase in PHASES}
        rows.append(row)
    currents = {"volts": VOLTS, "milliamps": platform.milliamps, "source": platform.source}
    return {
        "version": VERSION,
        "platform": platform.name,
        "clock_mhz": platform.clock_hz / 1e6,
        "currents": currents,
        "motes": rows,
        "warnings": warnings,
    }


def print_report(report: Json, platform: Platform, console: Console) -> None:
    phases = PHASES if any("phases" in mote for mote in report["motes"]) else ()
    headings = [
        "Mote",
        *(f"{s.upper()}\ns" for s in STATES),
        *(f"{p.title()}\nmJ" for p in phases),
        "Total\nmJ",
    ]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    for mote in report["motes"]:
        table.add_row(
            str(mote["id"]),
            *(f"{mote['seconds'][state]:.3f}" for state in STATES),
            *(f"{mote['phases'][p]['energy_mj']['total']:.1f}" if "phases" in mote else "-" for p in phases),
            f"{mote['energy_mj']['total']:.1f}",
        )
    console.print(table)
    for line in (platform.describe_currents(), *report["warnings"]):
        console.print(line, markup=False, highlight=False, soft_wrap=True)
