"""Fp[x]/(x^n - c), which is Fp, the twist's field or the pairing's, as n is 1, k / 2 or k."""

from __future__ import annotations

import functools
from dataclasses import dataclass

from pbctool.curves.binary_method import repeat


@dataclass(frozen=True, slots=True)
class Element:
    p: int
    c: int
    coefficients: tuple[int, ...]  # the lowest first

    def like(self, *coefficients: int) -> Element:
        """Another element of the same field."""
        padding = (0,) * (len(self.coefficients) - len(coefficients))
        return Element(self.p, self.c, tuple(value % self.p for value in coefficients) + padding)

    def __bool__(self) -> bool:
        return any(self.coefficients)

    def __bytes__(self) -> bytes:
        return b"".join(value.to_bytes((self.p.bit_length() + 7) // 8) for value in self.coefficients)

    def __add__(self, other: Element) -> Element:
        return self.like(*(a + b for a, b in zip(self.coefficients, other.coefficients, strict=True)))

    def __sub__(self, other: Element) -> Element:
        return self.like(*(a - b for a, b in zip(self.coefficients, other.coefficients, strict=True)))

    def __neg__(self) -> Element:
        return self * -1

    def __mul__(self, other: Element | int) -> Element:
        if isinstance(other, int):
            return self.like(*(a * other for a in self.coefficients))
        n = len(self.coefficients)
        terms = [0] * 2 * n
        for i, a in enumerate(self.coefficients):
            for j, b in enumerate(other.coefficients):
                terms[i + j] += a * b
        return self.like(*(terms[i] + self.c * terms[n + i] for i in range(n)))

    def __truediv__(self, other: Element) -> Element:
        conjugate, conjugates = other, self.like(1)
        for _ in other.coefficients[1:]:
            conjugate = conjugate.frobenius()
            conjugates *= conjugate
        return self * conjugates * pow((other * conjugates).coefficients[0], -1, self.p)

    def __pow__(self, exponent: int) -> Element:
        return repeat(Element.__mul__, self.like(1), self, exponent)

    def frobenius(self) -> Element:
        factors = frobenius_factors(self.p, self.c, len(self.coefficients))
        return self.like(*(a * factor for a, factor in zip(self.coefficients, factors, strict=True)))

    def sqrt(self) -> Element | None:
        """By the method of Tonelli and Shanks. x itself is no square."""
        n, one = len(self.coefficients), self.like(1)
        order = self.p**n - 1
        twos = (order & -order).bit_length() - 1
        power = self ** (order >> twos + 1)
        root, error = power * self, power * power * self
        fix = (self.like(0, 1) if n > 1 else self.like(self.c)) ** (order >> twos)
        for bit in reversed(range(twos - 1)):
            if error ** (1 << bit) != one:
                root, error = root * fix, error * fix * fix
            fix *= fix
        return root if root * root == self else None


@functools.cache
def frobenius_factors(p: int, c: int, n: int) -> list[int]:
    """Entry j is the factor that x^j gains under the p-th power."""
    return [pow(c, j * (p - 1) // n, p) for j in range(n)]
