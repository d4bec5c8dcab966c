"""The ring Z[tau], in which a Koblitz curve's Frobenius map has tau^2 = mu tau - 2."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

Element = tuple[int, int]  # a + b tau
ZERO = 0, 0
NAF_WIDTH = 5


@dataclass(frozen=True)
class Ring:
    mu: int

    def product(self, one: Element, other: Element) -> Element:
        (a, b), (c, d) = one, other
        return a * c - 2 * b * d, a * d + b * c + self.mu * b * d

    def conjugate(self, element: Element) -> Element:
        return element[0] + self.mu * element[1], -element[1]

    def norm(self, element: Element) -> int:
        return self.product(element, self.conjugate(element))[0]

    def value(self, digits: Iterable[int]) -> Element:
        """Of these digits in base tau, the lowest first."""
        a, b = ZERO
        for digit in reversed(list(digits)):
            a, b = self.product((a, b), (0, 1))
            a += digit
        return a, b

    def shifted(self, element: Element) -> Element:
        """Without its lowest bit, and divided by tau."""
        half = element[0] >> 1
        return element[1] + self.mu * half, -half

    def bit_length(self, element: Element) -> int:
        return 0 if element == ZERO else 1 + self.bit_length(self.shifted(element))

    def longest_expansion(self, norm: int) -> int:
        """A bound on bit_length() for all elements up to this norm."""
        # A shift divides the magnitude by sqrt(2), after adding 1 at most. That leaves few enough to try.
        shifts = norm.bit_length() - 9
        radius = math.sqrt(norm / 2**shifts) + 1 / (math.sqrt(2) - 1)
        box = range(-int(2 * radius), int(2 * radius))
        inside = (each for each in itertools.product(box, box) if self.norm(each) <= radius**2)
        return shifts + max(map(self.bit_length, inside))

    @cached_property
    def tau_residue(self) -> int:
        """The integer that equals tau modulo tau^NAF_WIDTH."""
        return next(t for t in range(0, 2**NAF_WIDTH, 2) if (t * t - self.mu * t + 2) % 2**NAF_WIDTH == 0)

    def residue(self, element: Element) -> int:
        return (element[0] + self.tau_residue * element[1]) % (1 << NAF_WIDTH)

    @cached_property
    def naf_digits(self) -> dict[int, tuple[int, Element]]:
        """For each odd residue, its digit's name in pbc-tau.h and its value."""
        digits, entries = {}, 1 << NAF_WIDTH - 2
        for index, sign in itertools.product(range(entries), (1, -1)):
            value = self.value(sign * (2 * (entries + index >> n & 1) - 1) for n in range(NAF_WIDTH - 1))
            digits[self.residue(value)] = sign * (index + 1), value
        assert sorted(digits) == list(range(1, 2**NAF_WIDTH, 2))
        return dict(sorted(digits.items()))

    def _next_carry(self, carry: Element, bits: tuple[int, ...]) -> Element:
        a, b = carry[0] + bits[0], carry[1]
        if a % 2:
            _, (c, d) = self.naf_digits[(self.residue(carry) + self.residue(self.value(bits))) % 2**NAF_WIDTH]
            a, b = a - c, b - d
        return self.shifted((a, b))

    def _naf_length(self, carry: Element) -> int:
        """A carry that never died out would exhaust the recursion."""
        if self.norm(carry) <= 1:
            return self.norm(carry)
        return 1 + self._naf_length(self._next_carry(carry, (0,)))

    def naf_overhang(self) -> int:
        """How many digits longer than its bits the non-adjacent form can be, whatever the bits are."""
        windows = list(itertools.product((0, 1), repeat=NAF_WIDTH))
        carries: set[Element] = set()
        new = {ZERO}
        while new:
            carries |= new
            new = {self._next_carry(carry, bits) for carry in new for bits in windows} - carries
        return max(map(self._naf_length, carries))
