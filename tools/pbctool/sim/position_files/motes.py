"""Turns a file's entries into motes: one position for each, under an id that Cooja accepts."""

import math
import re
import statistics

from pbctool.errors import UserError
from pbctool.sim.position_files.entries import Entry, Listing, number_in
from pbctool.sim.positions import LARGEST_ID, MAX_NATIVE_MOTES, Position

LATEST = 1e19
# WGS 84
EQUATOR_RADIUS_M, ECCENTRICITY_SQUARED = 6_378_137.0, 0.00669438
# Over a degree, a flat map is wrong by about a percent.
WIDEST_DEGREES = 1.0
HOST_NUMBER = re.compile(r"[A-Za-z][A-Za-z0-9_ -]{0,40}?[-_ ]?(?<![0-9])([0-9]{1,5})(?:\.[A-Za-z].*)?")


def _name(entry: Entry) -> float | str:
    cell = entry.cells.get("id", "")
    return cell if (number := number_in(cell)) is None else number


def _first_positions(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """In a trace, motes come back with a time."""
    if not {"id", "time"} <= entries[0].cells.keys() or len(set(map(_name, entries))) == len(entries):
        return entries
    first: dict[float | str, tuple[float, Entry]] = {}
    for entry in entries:
        time = entry.number("time", LATEST)
        earliest, kept = first.setdefault(_name(entry), (time, entry))
        if time < earliest:
            first[_name(entry)] = time, entry
        elif time == earliest and any(entry.cells.get(axis) != kept.cells.get(axis) for axis in "xyz"):
            raise UserError(f"{entry.where} gives a mote a second position for the same time. Keep one.")
    notes.append("It is a mobility trace. The motes stay at their first positions.")
    return [entry for _, entry in first.values()]


def _ids_for_names(entries: list[Entry], notes: list[str]) -> list[int]:
    names = [entry.cells.get("id", "") for entry in entries]
    seen = {""}
    for entry, name in zip(entries, names, strict=True):
        if name in seen:
            raise UserError(f"{entry.where}: the id is {name[:40]!r}. Each mote needs one of its own.")
        seen.add(name)
    numbers = [int(match[1]) for name in names if (match := HOST_NUMBER.fullmatch(name))]
    if len(set(numbers)) == len(names) and min(numbers) >= 1 and max(numbers) <= LARGEST_ID:
        notes.append(f"Each mote's id is the number in its name: {names[0][:40]!r} is mote {numbers[0]}.")
        return numbers
    notes.append(f"Its motes have names, and are numbered from 1 in order: {names[0][:40]!r} is mote 1.")
    return list(range(1, len(names) + 1))


def _ids(entries: list[Entry], notes: list[str]) -> list[int]:
    if not any("id" in entry.cells for entry in entries):
        return list(range(1, len(entries) + 1))
    # One word among numbers is a slip, not a name.
    if 2 * sum(isinstance(_name(entry), str) for entry in entries) > len(entries):
        return _ids_for_names(entries, notes)
    numbers = [entry.number("id") for entry in entries]
    shift = 1 if 0 in numbers else 0
    seen = set()
    for entry, number in zip(entries, numbers, strict=True):
        if number % 1 or not 0 <= number <= LARGEST_ID - shift or number in seen:
            raise UserError(
                f"{entry.where}: the id is {number:g}. Each mote needs a whole number of its own, up to "
                f"{LARGEST_ID - shift:,}. Without an id column, they are numbered in order."
            )
        seen.add(number)
    if shift:
        notes.append("It counts motes from 0, and Cooja from 1, so each id is 1 more than in the file.")
    return [int(number) + shift for number in numbers]


def _from_degrees(entries: list[Entry], notes: list[str]) -> list[Position]:
    """Onto the plane that touches the Earth among the motes, with its two radii of curvature there."""
    latitudes = [entry.number("latitude", 90) for entry in entries]
    longitudes = [entry.number("longitude", 360) for entry in entries]
    for entry, latitude, longitude in zip(entries, latitudes, longitudes, strict=True):
        if max(abs(latitude - latitudes[0]), abs(longitude - longitudes[0])) > WIDEST_DEGREES:
            raise UserError(f"{entry.where} is over a degree from the first mote. Give x and y in metres.")
    middle = math.radians(statistics.fmean(latitudes))
    flattened = 1 - ECCENTRICITY_SQUARED * math.sin(middle) ** 2
    east = EQUATOR_RADIUS_M / math.sqrt(flattened) * math.cos(middle)
    north = EQUATOR_RADIUS_M * (1 - ECCENTRICITY_SQUARED) / flattened**1.5
    notes.append("Its degrees are turned into metres east and north of the first mote.")
    return [
        (
            round(east * math.radians(longitude - longitudes[0]), 3),
            round(north * math.radians(latitude - latitudes[0]), 3),
        )
        for latitude, longitude in zip(latitudes, longitudes, strict=True)
    ]


def _heights(entries: list[Entry], notes: list[str]) -> list[float]:
    if any(entry.cells.get("z") for entry in entries):
        return [entry.number("z") for entry in entries]
    if all(number_in(entry.cells.get("height", "")) is not None for entry in entries):
        return [entry.number("height") for entry in entries]
    if any("z" in entry.cells or "height" in entry.cells for entry in entries):
        notes.append("Not every mote's height is a plain number, so heights are left out.")
    return []


def place_motes(name: str, listing: Listing) -> tuple[dict[int, Position], list[str]]:
    """The positions by id, and notes on how they were read."""
    notes = list(listing.notes)
    entries = _first_positions(listing.entries, notes) if listing.entries else []
    if not 2 <= len(entries) <= MAX_NATIVE_MOTES:
        raise UserError(f"{name} has {len(entries)} mote(s). It must have from 2 to {MAX_NATIVE_MOTES}.")
    ids = _ids(entries, notes)
    if "latitude" in entries[0].cells:
        places = _from_degrees(entries, notes)
    else:
        places = [(entry.number("x"), entry.number("y")) for entry in entries]
    if any(heights := _heights(entries, notes)):
        places = [(*place, height) for place, height in zip(places, heights, strict=True)]
    return dict(sorted(zip(ids, places, strict=True))), notes
