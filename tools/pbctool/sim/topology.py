"""Where the motes stand, and so who hears whom."""

import functools
import itertools
import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from pbctool.errors import UserError
from pbctool.settings import Table
from pbctool.sim import geometry
from pbctool.sim.keyed_links import parts_of
from pbctool.sim.position_files.reader import read_placement
from pbctool.sim.positions import MAX_LINKS, MAX_MOTES, MAX_NATIVE_MOTES, Position
from pbctool.text import listed as listed
from pbctool.text import printable

RANGE_M = 50.0
# Shares of that range. At the first, a grid's mote hears the four beside it and not the diagonal ones;
# a scenario's loss is that of a link so long. At the second, five leaves are out of each other's range.
USUAL_SPACING, STAR_SPACING = 0.8, 0.9
LONGEST_M = 100_000
RANDOM_TRIES = 200
# How far a field's number of links may be from what mean_degree asks for, as a share.
DEGREE_TOLERANCE = 0.02
SMALL_FIELD = 100  # motes

KEYS_BY_KIND = {
    "grid": ("rows", "columns", "spacing_m", "range_m"),
    "line": ("motes", "spacing_m", "range_m"),
    "star": ("motes", "spacing_m", "range_m"),
    "random": ("motes", "width_m", "height_m", "mean_degree", "seed", "connected", "range_m"),
    "file": ("file", "range_m"),
}
KEYS = ("kind", *dict.fromkeys(itertools.chain(*KEYS_BY_KIND.values())))


@dataclass(frozen=True)
class Topology:
    positions: dict[int, Position]  # by mote id
    range_m: float = RANGE_M
    kind: str = "grid"
    notes: tuple[str, ...] = ()  # on how a file was read

    def distance(self, a: int, b: int) -> float:
        return geometry.distance(self.positions[a], self.positions[b])

    @functools.cached_property
    def links(self) -> list[tuple[int, int]]:
        pairs = list(itertools.islice(geometry.pairs_in_range(self.positions, self.range_m), MAX_LINKS + 1))
        if len(pairs) > MAX_LINKS:
            raise UserError(
                f"The topology has over {MAX_LINKS:,} links, which is the most. "
                "Spread the motes out, or lower topology.range_m."
            )
        return sorted(pairs)

    @functools.cached_property
    def neighbours(self) -> dict[int, set[int]]:
        neighbours: dict[int, set[int]] = {mote: set() for mote in self.positions}
        for a, b in self.links:
            neighbours[a].add(b)
            neighbours[b].add(a)
        return neighbours

    @property
    def largest_degree(self) -> int:
        return max(map(len, self.neighbours.values()))

    def parts(self) -> list[list[int]]:
        """The groups that no link joins, the largest first."""
        return parts_of(self.neighbours)

    def describe_parts(self) -> str:
        first, *others = self.parts()
        return (
            f"The topology is disconnected, in {len(others) + 1} parts: mote(s) "
            f"{listed(sorted(itertools.chain(*others)))} cannot reach mote {first[0]}."
        )

    def warnings(self) -> list[str]:
        warnings = list(self.notes)
        if len(self.parts()) > 1:
            cure = "Set topology.connected = true" if self.kind == "random" else "Move them"
            warnings.append(f"{self.describe_parts()} {cure}, or raise topology.range_m.")
        if self.kind == "star" and (extra := len(self.links) - len(self.positions) + 1):
            warnings.append(
                f"The star's leaves hear each other, which adds {extra} link(s). "
                "No more than five leaves can be out of each other's range."
            )
        return warnings


def grid(rows: int, columns: int, spacing: float = USUAL_SPACING * RANGE_M) -> dict[int, Position]:
    return {n + 1: (spacing * (n % columns), spacing * (n // columns)) for n in range(rows * columns)}


def _star(motes: int, radius: float) -> dict[int, Position]:
    # Towards the hub, to the millimetre, so that rounding never takes a leaf out of range.
    def coordinate(share: float) -> float:
        return math.trunc(1000 * radius * share) / 1000

    angles = (2 * math.pi * leaf / (motes - 1) for leaf in range(motes - 1))
    leaves = [(coordinate(math.cos(angle)), coordinate(math.sin(angle))) for angle in angles]
    return dict(enumerate([(0.0, 0.0), *leaves], 1))


def _spot(draw: Callable[[], float], width: float, height: float) -> Position:
    return round(width * draw(), 2), round(height * draw(), 2)


def _scattered(
    draw: Callable[[], float], motes: int, width: float, height: float, range_m: float
) -> Topology:
    return Topology({n + 1: _spot(draw, width, height) for n in range(motes)}, range_m, "random")


def _joined(field: Topology, draw: Callable[[], float], width: float, degree: float) -> Topology:
    """Each mote outside the largest part is drawn again, until it hears that part.

    A network has degree / 2 links for each mote. Spots that add more are avoided, or the strays would clump.
    """
    largest, *others = field.parts()
    positions, cells = dict(field.positions), geometry.Cells(field.range_m)
    for mote in largest:
        cells.add(mote, positions[mote])
    for mote in itertools.chain(*others):
        for tries in itertools.count():
            positions[mote] = _spot(draw, width, width)
            heard = len(cells.heard_at(positions[mote]))
            if heard and (heard <= degree / 2 or tries > RANDOM_TRIES):
                break
        cells.add(mote, positions[mote])
    return Topology(positions, field.range_m, field.kind) if others else field


def _of_degree(
    table: Table, draw: Callable[[], float], motes: int, range_m: float, connected: bool
) -> Topology:
    """A large field of low degree is never connected by chance, so its strays are moved."""
    for key in ("width_m", "height_m"):
        if key in table:
            raise table.fail(key, "left out with mean_degree, which sets the size of the field")
    most = min(motes - 1, math.floor(0.9 * 2 * MAX_LINKS / motes))
    # A tree has a mean degree of nearly 2. Below 4.5 a large field falls to dust, and joining it is slow.
    degree = table.number("mean_degree", min(2 if motes <= SMALL_FIELD else 4, most), most)
    wanted = degree * motes / 2
    # Far from the edges, a mote hears the share pi range^2 / width^2 of the others.
    width = range_m * math.sqrt(math.pi * (motes - 1) / degree)
    for _ in range(RANDOM_TRIES):
        field = _scattered(draw, motes, width, width, range_m)
        field = _joined(field, draw, width, degree) if connected else field
        if field.links and abs(len(field.links) - wanted) <= max(0.5, DEGREE_TOLERANCE * wanted):
            return field
        width *= math.sqrt((len(field.links) + 1) / (wanted + 1))
    raise table.fail("mean_degree", f"another, since none of {RANDOM_TRIES} random fields came near it")


def _random(table: Table, motes: int, range_m: float, scenario_seed: int, must_connect: bool) -> Topology:
    # Python promises the same sequence from random() in every version.
    draw = random.Random(table.integer("seed", 0, 2**31 - 1, scenario_seed)).random
    connected = table.flag("connected") if "connected" in table else must_connect
    if "mean_degree" in table:
        return _of_degree(table, draw, motes, range_m, connected)
    width = table.number("width_m", 0.1, LONGEST_M)
    height = table.number("height_m", 0.1, LONGEST_M, width)
    for _ in range(RANDOM_TRIES):
        field = _scattered(draw, motes, width, height, range_m)
        if not connected or len(field.parts()) == 1:
            return field
    raise UserError(
        f"{table.path}: none of {RANDOM_TRIES} random topologies was connected. Lower topology.width_m and "
        "height_m, raise topology.range_m, or give topology.mean_degree instead of a size."
    )


def _from_file(table: Table, range_m: float) -> Topology:
    path = table.place("file")
    placement = read_placement(path)
    if "range_m" not in table and placement.range_m is not None:
        range_m = table.number("range_m", 1, LONGEST_M, placement.range_m)
    notes = placement.notes
    if "range_m" not in table and placement.is_simulation and placement.range_m is None:
        notes += (f"Its radio medium has no range, so {range_m:g} m is used. Set topology.range_m.",)
    return Topology(
        placement.positions, range_m, "file", tuple(f"{printable(path.name)}: {note}" for note in notes)
    )


def require_room(table: Table, what: str, count: int, is_native: bool) -> None:
    """what is the start of the complaint's sentence."""
    most = MAX_NATIVE_MOTES if is_native else MAX_MOTES
    if not 2 <= count <= most:
        more = f', or up to {MAX_NATIVE_MOTES} with platform = "cooja"' * (count > most and not is_native)
        raise UserError(f"{table.path}: {what} {count} mote(s). A network has from 2 to {most}{more}.")


def _place(table: Table, range_m: float, seed: int, is_native: bool, must_connect: bool) -> Topology:
    if (kind := table.kind(KEYS_BY_KIND)) == "file":
        topology = _from_file(table, range_m)
        require_room(table, "the topology's file has", len(topology.positions), is_native)
        return topology
    usual = (STAR_SPACING if kind == "star" else USUAL_SPACING) * RANGE_M
    spacing = table.number("spacing_m", 0.1, LONGEST_M, usual)
    if kind == "grid":
        rows, columns = (table.integer(key, 1, MAX_NATIVE_MOTES) for key in ("rows", "columns"))
        require_room(table, "the grid has", rows * columns, is_native)
        return Topology(grid(rows, columns, spacing), range_m, kind)
    if is_native:
        motes = table.integer("motes", 2, MAX_NATIVE_MOTES)
    else:
        motes = table.integer(
            "motes", 2, MAX_MOTES, why=f', or to {MAX_NATIVE_MOTES} with platform = "cooja"'
        )
    if kind == "random":
        return _random(table, motes, range_m, seed, must_connect)
    return Topology(_star(motes, spacing) if kind == "star" else grid(1, motes, spacing), range_m, kind)


def read_topology(top: Table, seed: int, is_native: bool, must_connect: bool) -> Topology:
    table = top.table("topology", KEYS)
    topology = _place(table, table.number("range_m", 1, LONGEST_M, RANGE_M), seed, is_native, must_connect)
    if must_connect and len(topology.parts()) > 1:
        enough = math.floor(100 * max(geometry.spanning_distances(topology.positions)) + 1) / 100
        raise UserError(
            f'{table.path}: goal = "connected" cannot be reached. {topology.describe_parts()} '
            f"A topology.range_m of {enough} joins these motes."
        )
    if not topology.links:
        nearest = min(geometry.spanning_distances(topology.positions))
        raise table.fail("range_m", f"at least {nearest:g}, or no mote has a neighbour")
    return topology
