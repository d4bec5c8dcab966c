"""Tells the forms of file apart, by their text."""

import re
from dataclasses import dataclass
from pathlib import Path

from pbctool.sim.csc_document import is_saved_simulation, read_document
from pbctool.sim.position_files import ns2
from pbctool.sim.position_files.entries import Entry, Listing
from pbctool.sim.position_files.motes import place_motes
from pbctool.sim.position_files.table import read_table
from pbctool.sim.position_files.testbed import read_testbed
from pbctool.sim.positions import Position
from pbctool.text import printable, read_small_text, read_start

_XML = re.compile(r"\s*+<(?:\?xml|!|simconf)")
_JSON = re.compile(r'^[ \t]*+(?:\{\s*+["}]|\[\s*+[\[\]{])', re.M)
GLANCE = 1000


@dataclass(frozen=True)
class Placement:
    positions: dict[int, Position]  # by mote id
    notes: tuple[str, ...] = ()  # what was renumbered, left out or taken for granted
    is_simulation: bool = False
    range_m: float | None = None


def _from_simulation(path: Path) -> Placement:
    name, document = printable(path), read_document(path)
    entries = [
        Entry(f"{name}, mote {mote}", dict(zip(("id", *"xyz"), map(repr, (mote, *place)), strict=False)))
        for mote, place in document.positions.items()
    ]
    positions, notes = place_motes(name, Listing(entries))
    return Placement(positions, tuple(notes), True, document.range_m)


def read_placement(path: Path) -> Placement:
    start = read_start(path, GLANCE)
    if is_saved_simulation(path) or _XML.match(start):
        return _from_simulation(path)
    name, text = printable(path), read_small_text(path)
    if _JSON.search(start):
        listing = read_testbed(name, text)
    elif ns2.FIRST_POSITION.search(text):
        listing = ns2.read_ns2(name, text)
    else:
        listing = read_table(name, text)
    positions, notes = place_motes(name, listing)
    return Placement(positions, tuple(notes))
