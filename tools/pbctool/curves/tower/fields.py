"""Fp2 = Fp[i]/(i^2 + 1), which holds Fp as the elements with c1 = 0."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from pbctool.curves.binary_method import repeat

# An element as two bare integers, for the inner loops, where making objects would take most of the time.
Pair = tuple[int, int]


def times(p: int, a: Pair, b: Pair) -> Pair:
    return (a[0] * b[0] - a[1] * b[1]) % p, (a[0] * b[1] + a[1] * b[0]) % p


@dataclass(frozen=True, slots=True)
class Fp2:
    p: int
    c0: int
    c1: int = 0

    def _new(self, c0: int, c1: int) -> Fp2:
        return Fp2(self.p, c0 % self.p, c1 % self.p)

    def __bool__(self) -> bool:
        return bool(self.c0 or self.c1)

    def __add__(self, other: Fp2) -> Fp2:
        return self._new(self.c0 + other.c0, self.c1 + other.c1)

    def __sub__(self, other: Fp2) -> Fp2:
        return self._new(self.c0 - other.c0, self.c1 - other.c1)

    def __neg__(self) -> Fp2:
        return self._new(-self.c0, -self.c1)

    def __mul__(self, other: Fp2 | int) -> Fp2:
        if isinstance(other, int):
            return self._new(self.c0 * other, self.c1 * other)
        return self._new(self.c0 * other.c0 - self.c1 * other.c1, self.c0 * other.c1 + self.c1 * other.c0)

    def __truediv__(self, other: Fp2) -> Fp2:
        return self * other.conjugate() * pow(other.c0**2 + other.c1**2, -1, self.p)

    def __pow__(self, exponent: int) -> Fp2:
        if not self.c1:
            return Fp2(self.p, pow(self.c0, exponent, self.p))
        return Fp2(self.p, *repeat(partial(times, self.p), (1, 0), (self.c0, self.c1), exponent))

    def conjugate(self) -> Fp2:
        return self._new(self.c0, -self.c1)

    @property
    def sign(self) -> int:
        return (self.c0 or self.c1) & 1

    def sqrt(self) -> Fp2 | None:
        """A square root in Fp2, for p = 3 mod 4 (Adj and Rodriguez-Henriquez 2014, Algorithm 9)."""
        power = self ** ((self.p - 3) // 4)
        root = power * self
        successor = power * root + Fp2(self.p, 1)
        root *= successor ** ((self.p - 1) // 2) if successor else Fp2(self.p, 0, 1)
        return root if root * root == self else None
