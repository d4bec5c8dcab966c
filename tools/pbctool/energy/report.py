"""Each mote's seconds and millijoules, as JSON and as a table."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from pbctool import about
from pbctool.energy.log import Times
from pbctool.energy.platforms import STATES, Platform

VERSION = 1
PHASES = ("compute", "handshake", "rest")
SPLIT = {
    "cryptography": "Cryptography",
    "handshake": "Handshake traffic",
    "listening": "Idle listening",
    "sleep": "Sleep",
    "other": "Boot, log, application",
}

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


def _split(phases: Json) -> dict[str, float]:
    rest = phases["rest"]["energy_mj"]
    return {
        "cryptography": phases["compute"]["energy_mj"]["total"],
        "handshake": phases["handshake"]["energy_mj"]["total"],
        "listening": rest["rx"],
        "sleep": rest["lpm"],
        "other": round(rest["cpu"] + rest["tx"], 6),
    }


def energy_report(motes: dict[int, Times], platform: Platform, warnings: list[str]) -> Json:
    rows = []
    battery_mj = platform.battery_mah * 3600 * platform.volts
    for number, times in motes.items():
        row = {"id": number, **_account(times, platform)}
        if "compute.cpu" in times:
            row["phases"] = {phase: _account(times, platform, phase) for phase in PHASES}
            row["split_mj"] = _split(row["phases"])
        row["battery_percent"] = round(100 * row["energy_mj"]["total"] / battery_mj, 9)
        rows.append(row)
    return {
        "version": VERSION,
        "platform": platform.name,
        "clock_mhz": platform.clock_hz / 1e6,
        "currents": platform.currents,
        "battery_mah": platform.battery_mah,
        "versions": {"pbctool": about.version()},
        "motes": rows,
        "warnings": warnings,
    }


def describe_currents(currents: Json) -> str:
    listed = ", ".join(f"{state.upper()} {currents['milliamps'][state]:g} mA" for state in STATES)
    return f"Currents at {currents['volts']:g} V: {listed} ({currents['source']})."


def print_report(report: Json, console: Console) -> None:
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
    for line in (describe_currents(report["currents"]), *report["warnings"]):
        console.print(line, markup=False, highlight=False, soft_wrap=True)
