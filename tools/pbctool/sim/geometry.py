"""Who is within whose range, found without trying every pair of motes."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

from pbctool.sim.positions import Position


def distance(one: Position, other: Position) -> float:
    """Rounded as Cooja's is, which decides a link at the very edge of the range."""
    squares = 0.0
    # Not sum(), which makes up for rounding.
    for a, b in zip(one, other, strict=True):
        squares += (a - b) * (a - b)
    return math.sqrt(squares)


class Cells:
    """Motes by squares that are a little wider than the range, so all that one hears lie in nine of them."""

    def __init__(self, range_m: float) -> None:
        self._range_m, self._side_m = range_m, 1.001 * max(range_m, 1)
        self._cells: defaultdict[tuple[int, int], dict[int, Position]] = defaultdict(dict)

    def _cell(self, place: Position) -> tuple[int, int]:
        return math.floor(place[0] / self._side_m), math.floor(place[1] / self._side_m)

    def add(self, mote: int, place: Position) -> None:
        self._cells[self._cell(place)][mote] = place

    def heard_at(self, place: Position) -> list[int]:
        column, row = self._cell(place)
        return [
            mote
            for cell in itertools.product(range(column - 1, column + 2), range(row - 1, row + 2))
            if cell in self._cells
            for mote, other in self._cells[cell].items()
            if distance(place, other) <= self._range_m
        ]


def pairs_in_range(positions: Mapping[int, Position], range_m: float) -> Iterator[tuple[int, int]]:
    cells = Cells(range_m)
    for mote, place in positions.items():
        yield from ((min(mote, other), max(mote, other)) for other in cells.heard_at(place))
        cells.add(mote, place)


def spanning_distances(positions: Mapping[int, Position]) -> list[float]:
    """The edges of the shortest tree over all motes (Prim's method). The longest is the range they need."""
    latest, *outside = positions.values()
    gaps, edges = [math.inf] * len(outside), []
    while outside:
        gaps = list(map(min, gaps, map(math.dist, outside, itertools.repeat(latest))))
        nearest = gaps.index(min(gaps))
        latest = outside.pop(nearest)
        edges.append(gaps.pop(nearest))
    return edges
