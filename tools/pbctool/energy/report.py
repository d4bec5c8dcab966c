"""Each mote's seconds and millijoules, as JSON and as a table."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from rich.console import Console

from pbctool import about
from pbctool.energy.figures import print_figures
from pbctool.energy.log import JOINING, Times
from pbctool.energy.platforms import CURRENTS, STATES, Platform

VERSION = 1
# Only TSCH has the phase "join" and the part "joining".
PHASES = ("compute", "handshake", "join", "rest")
SPLIT = {
    "cryptography": "Cryptography",
    "handshake": "Handshake traffic",
    "joining": "Joining",
    "listening": "Idle listening",
    "sleep": "Sleep, radio off",
    "other": "Boot, log, application",
}

CURRENT_TITLES = {state: state.upper() for state in STATES} | {
    "deep_lpm": "deep LPM",
    "radio_off": "radio off",
    "radio_down": "radio down",
}

Json = dict[str, Any]


def _seconds(times: Times, phase: str = "") -> dict[str, float]:
    """By each of CURRENTS."""
    chosen = {name: t for name, t in times.items() if name.startswith(phase)}
    seconds = {each: sum((t for name, t in chosen.items() if name.endswith(each)), 0.0) for each in CURRENTS}
    # Energest has no such state. It is the time that passed, less the time that the radio was on.
    if not phase:
        seconds["radio_off"] = max(0.0, seconds["cpu"] + seconds["lpm"] - seconds["tx"] - seconds["rx"])
        seconds["radio_down"] = min(seconds["radio_down"], seconds["radio_off"])
    elif phase == "rest":
        seconds |= {name: _seconds(times)[name] for name in ("radio_off", "radio_down")}
    return seconds


def _account(times: Times, platform: Platform, phase: str = "") -> Json:
    seconds = _seconds(times, phase)
    return {
        "seconds": {state: round(seconds[state], 6) for state in STATES},
        "energy_mj": {state: round(value, 6) for state, value in platform.millijoules(seconds).items()},
    }


def steady_state(times: Times, platform: Platform) -> Json:
    """What these seconds imply for a mote that goes on in the same way."""
    seconds = _seconds(times)
    elapsed = seconds["cpu"] + seconds["lpm"]
    milliamps = platform.millijoules(seconds)["total"] / platform.volts / elapsed
    return {
        "window_s": round(elapsed, 3),
        "radio_on_percent": round(min(100, 100 * (seconds["tx"] + seconds["rx"]) / elapsed), 4),
        "mean_current_ma": round(milliamps, 6),
        "lifetime_days": round(platform.battery_mah / milliamps / 24, 3) if milliamps else None,
    }


def _split(phases: Json) -> dict[str, float]:
    rest = phases["rest"]["energy_mj"]
    return {
        "cryptography": phases["compute"]["energy_mj"]["total"],
        "handshake": phases["handshake"]["energy_mj"]["total"],
        **({"joining": phases["join"]["energy_mj"]["total"]} if "join" in phases else {}),
        "listening": rest["rx"],
        "sleep": round(rest["lpm"] + rest["radio_off"], 6),
        "other": round(rest["cpu"] + rest["tx"], 6),
    }


def parts_in(splits: Iterable[Json]) -> list[str]:
    """Those of SPLIT that any of them has."""
    found = {part for split in splits for part in split}
    return [part for part in SPLIT if part in found]


def _describe(platform: Platform) -> Json:
    return {
        "platform": platform.name,
        **({"timed_as": platform.timed_as} if platform.timed_as else {}),
        "clock_mhz": platform.clock_hz / 1e6,
        "currents": platform.currents,
        "battery_mah": platform.battery_mah,
    }


def _row(number: int, times: Times, platform: Platform) -> Json:
    row = {"id": number, **_account(times, platform)}
    row |= {f"{name}_s": round(_seconds(times)[name], 6) for name in ("deep_lpm", "radio_off", "radio_down")}
    if "compute.cpu" in times:
        phases = (phase for phase in PHASES if phase != "join" or JOINING in times)
        row["phases"] = {phase: _account(times, platform, phase) for phase in phases}
        row["split_mj"] = _split(row["phases"])
    battery_mj = platform.battery_mah * 3600 * platform.volts
    return row | {"battery_percent": round(100 * row["energy_mj"]["total"] / battery_mj, 9)}


def energy_report(
    motes: dict[int, Times],
    platform: Platform,
    warnings: list[str],
    others: dict[int, Platform] | None = None,
) -> Json:
    """others has the motes that are another board than the rest."""
    rows = []
    for number, times in motes.items():
        own = (others or {}).get(number, platform)
        rows.append(_row(number, times, own) | ({} if own == platform else _describe(own)))
    return {
        "version": VERSION,
        **_describe(platform),
        "versions": {"pbctool": about.version()},
        "motes": rows,
        "warnings": warnings,
    }


def describe_currents(currents: Json) -> str:
    listed = ", ".join(
        f"{CURRENT_TITLES[name]} {value:g} mA" for name, value in currents["milliamps"].items()
    )
    return f"Currents at {currents['volts']:g} V: {listed} ({currents['source']})."


def other_boards(report: Json) -> list[str]:
    """A line for each board that some motes are instead of the report's."""
    motes = defaultdict(list)
    for mote in report["motes"]:
        if "platform" in mote:
            board = f"{mote['platform']} at {mote['clock_mhz']:g} MHz. {describe_currents(mote['currents'])}"
            motes[board].append(str(mote["id"]))
    return [f"Mote(s) {', '.join(numbers)}: {board}" for board, numbers in motes.items()]


def print_report(report: Json, console: Console) -> None:
    motes = report["motes"]
    columns = {"Mote": [str(mote["id"]) for mote in motes]}
    columns |= {f"{s.upper()}\ns": [f"{mote['seconds'][s]:.3f}" for mote in motes] for s in STATES}
    for phase in PHASES:
        accounts = [mote.get("phases", {}).get(phase) for mote in motes]
        if any(accounts):
            cells = [f"{each['energy_mj']['total']:.1f}" if each else "-" for each in accounts]
            columns[f"{phase.title()}\nmJ"] = cells
    columns["Total\nmJ"] = [f"{mote['energy_mj']['total']:.1f}" for mote in motes]
    print_figures(columns, console)
    for line in (describe_currents(report["currents"]), *other_boards(report), *report["warnings"]):
        console.print(line, markup=False, highlight=False, soft_wrap=True)
