"""What point multiplication takes from the generator: GLV's lattice, and the generator's comb.

pbc-lib/curve/pbc-recoding.h says how each is used.
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

from pbctool.curves.lattice import Lattice

from pbcdev.generate.c_text import braced, definitions, integer
from pbcdev.generate.modulus import word_count


def describe_lattice(lattice: Lattice) -> str:
    one, other = lattice.basis
    shift = 16 * (word_count(lattice.order) + 1)
    reciprocals = [
        ((abs(part) << shift) + lattice.order // 2) // lattice.order for part in (other[1], one[1])
    ]
    words = word_count(max(reciprocals))
    # From an odd scalar, these quotients leave both halves odd.
    parities = next(
        (a, b)
        for a, b in itertools.product((0, 1), repeat=2)
        if ((a * one[0] + b * other[0]) % 2, (a * one[1] + b * other[1]) % 2) == (0, 1)
    )
    rows = []
    for vector, reciprocal, parity in zip(lattice.basis, reciprocals, parities, strict=True):
        negated = braced(*(integer(-part, words) for part in vector))
        rows.append(braced(integer(reciprocal, words), negated, str(parity)))
    return braced(braced(*rows), str(words))


@dataclass(frozen=True)
class Comb:
    """Two lanes, each over half of a scalar. With a lattice they share one table."""

    prefix: str  # of the group's functions
    order: int
    has_lattice: bool
    teeth: tuple[int, int]  # in the small profile, and in the fast one

    @property
    def scalar_bits(self) -> int:
        return Lattice(self.order).half_bits if self.has_lattice else self.order.bit_length()

    def _spacing(self, teeth: int) -> int:
        return math.ceil(self.scalar_bits / (teeth if self.has_lattice else 2 * teeth))

    def macros(self) -> dict[str, object]:
        name, (small, fast) = self.prefix.upper(), self.teeth
        return {
            f"{name}_SCALAR_BITS": self.scalar_bits,
            f"{name}_COMB_TEETH": f"(PBC_PROFILE_FAST ? {fast} : {small})",
            f"{name}_COMB_SPACING": f"(PBC_PROFILE_FAST ? {self._spacing(fast)} : {self._spacing(small)})",
        }

    def _table(self, teeth: int, multiple: Callable[[int], str]) -> list[str]:
        spacing = self._spacing(teeth)
        scalars = [
            sum((2 * (index >> tooth & 1) - 1) << tooth * spacing for tooth in range(teeth))
            for index in range(2 ** (teeth - 1), 2**teeth)
        ]
        if not self.has_lattice:
            scalars += [scalar << teeth * spacing for scalar in scalars]
        return definitions({f"{self.prefix}_affine_t {self.prefix}_comb[]": braced(*map(multiple, scalars))})[
            1:
        ]

    def tables(self, multiple: Callable[[int], str]) -> list[str]:
        """multiple(k) is the initialiser of k times the generator."""
        small, fast = (self._table(teeth, multiple) for teeth in self.teeth)
        return ["", "#if PBC_PROFILE_FAST", *fast, "#else", *small, "#endif"]
