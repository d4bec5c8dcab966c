"""The lattice of Gallant, Lambert and Vanstone (2001), which splits a scalar into two halves."""

import itertools
from dataclasses import dataclass
from functools import cached_property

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
