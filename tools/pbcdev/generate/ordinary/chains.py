"""The fixed multipliers and exponents, as the chains of pbc-lib/research/ordinary/pbc-chain.h."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from pbctool.curves.ordinary.groups import Multiplier, short_relations
from pbctool.curves.ordinary.parameters import Parameters

from pbcdev.generate.c_text import braced

TABLE_ENTRIES = 4
NEGATED, MAPPED, END = 4, 8, 16


@dataclass(frozen=True, order=True)
class Term:
    position: int
    is_mapped: bool
    digit: int


def _windows(number: int, is_mapped: bool, entries: int) -> Iterator[Term]:
    """A signed sliding window. The digits are odd, and below twice the table's entries in magnitude."""
    for position in range(number.bit_length() + 1):
        if number % 2:
            digit = (number + 2 * entries) % (4 * entries) - 2 * entries
            number -= digit
            yield Term(position, is_mapped, digit)
        number //= 2


def _terms(multiplier: Multiplier, entries: int = TABLE_ENTRIES) -> list[Term]:
    plain, mapped = multiplier
    return sorted([*_windows(plain, False, entries), *_windows(mapped, True, entries)], reverse=True)


def describe(multiplier: Multiplier, entries: int = TABLE_ENTRIES) -> str:
    terms = _terms(multiplier, entries)
    positions = [terms[0].position, *(term.position for term in terms), 0]
    codes = [abs(t.digit) // 2 + NEGATED * (t.digit < 0) + MAPPED * t.is_mapped for t in terms]
    steps = zip(itertools.pairwise(positions), [*codes, END], strict=True)
    return braced(*(braced(str(high - low), str(code)) for (high, low), code in steps))


def is_regular(curve: Parameters, multiplier: Multiplier) -> bool:
    """Whether no addition meets equal or opposite points, when the chain starts in the group."""
    total = 0
    for term in _terms(multiplier):
        addend = term.digit * (curve.ate_loop if term.is_mapped else 1) << term.position
        if (total * total - addend * addend) % curve.r == 0:
            return False
        total += addend
    return True


def g2_membership(curve: Parameters) -> Multiplier:
    """A short multiplier that leaves the points of G2 as they are, and no others."""

    def kills_only_g2(a: int, b: int) -> bool:
        # psi is a root of x^2 - t x + p and of x^d + 1. What a + b psi kills, both resultants kill too.
        degree = a * a + a * b * curve.trace + b * b * curve.p
        return math.gcd(degree, a**curve.d + (-b) ** curve.d, curve.h2) == 1

    one, other = short_relations(curve)
    relations = [
        (m * one[0] + n * other[0], m * one[1] + n * other[1])
        for m, n in itertools.product(range(-3, 4), repeat=2)
    ]
    options = [(a + 1, b) for a, b in relations if kills_only_g2(a, b) and is_regular(curve, (a + 1, b))]
    return min(options, key=lambda option: (_terms(option)[0].position + 1.5 * len(_terms(option)), option))


def hard_exponent(curve: Parameters) -> Multiplier:
    """The k-th cyclotomic polynomial at p, over r, as a + b p."""
    value = curve.p**2 + 1 - (curve.p if curve.k == 6 else 0)
    return value // curve.r - curve.h * curve.p, curve.h
