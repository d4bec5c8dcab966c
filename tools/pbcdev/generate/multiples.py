"""What point multiplication takes from the generator: GLV's lattice, and the generator's comb.

pbc-lib/curve/pbc-recoding.h says how each is used.
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pbcdev.generate.c_text import braced, definitions, integer
from pbcdev.generate.modulus import word_count

Vector = tuple[int, int]


def cube_roots_of_one(prime: int) -> list[int]:
    root = next(r for base in itertools.count(2) if (r := pow(base, (prime - 1) // 3, prime)) != 1)
    return sorted((root, root * root % prime))


@dataclass(frozen=True)
class Lattice:
    """The pairs (a, b) with a + b * eigenvalue = 0 modulo the order."""

    order: int

    @property
    def eigenvalue(self) -> int:
        return cube_roots_of_one(self.order)[0]

    @cached_property
    def basis(self) -> tuple[Vector, Vector]:
        """Gauss's reduction. The signs make (1, 0) a positive combination of the two."""
        short, long = (-self.eigenvalue, 1), (self.order, 0)
        while True:
            norm = short[0] ** 2 + short[1] ** 2
            times = (2 * (short[0] * long[0] + short[1] * long[1]) + norm) // (2 * norm)
            long = long[0] - times * short[0], long[1] - times * short[1]
            if long[0] ** 2 + long[1] ** 2 >= norm:
                break
            short, long = long, short
        determinant = short[0] * long[1] - short[1] * long[0]
        first, second = (1 if coefficient * determinant > 0 else -1 for coefficient in (long[1], -short[1]))
        return (first * short[0], first * short[1]), (second * long[0], second * long[1])

    @property
    def half_bits(self) -> int:
        """Each quotient is off by at most 1, and by the error of its reciprocal."""
        bound = max(abs(a) + abs(b) for a, b in zip(*self.basis, strict=True))
        return (bound + (bound >> 14)).bit_length()

    def describe(self) -> str:
        one, other = self.basis
        shift = 16 * (word_count(self.order) + 1)
        reciprocals = [((abs(part) << shift) + self.order // 2) // self.order for part in (other[1], one[1])]
        words = word_count(max(reciprocals))
        # From an odd scalar, these quotients leave both halves odd.
        parities = next(
            (a, b)
            for a, b in itertools.product((0, 1), repeat=2)
            if ((a * one[0] + b * other[0]) % 2, (a * one[1] + b * other[1]) % 2) == (0, 1)
        )
        rows = []
        for vector, reciprocal, parity in zip(self.basis, reciprocals, parities, strict=True):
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
