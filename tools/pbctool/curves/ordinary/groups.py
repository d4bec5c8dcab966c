"""G1 and G2 in affine coordinates, with the encodings and hashes of docs/research/ordinary.md."""

import hashlib
import itertools
from dataclasses import dataclass
from functools import cached_property

from pbctool.curves.binary_method import repeat
from pbctool.curves.ordinary.fields import Element, frobenius_factors
from pbctool.curves.ordinary.parameters import Parameters

Affine = tuple[Element, Element]
Point = Affine | None  # None is the point at infinity
Multiplier = tuple[int, int]  # (a, b) stands for a + b psi, with the twist's Frobenius map psi


def short_relations(curve: Parameters) -> tuple[Multiplier, Multiplier]:
    """A short basis of the multipliers that kill G2, by Euclid's algorithm stopped halfway."""
    larger, smaller = (curve.r, 0), (curve.ate_loop, -1)
    while larger[0] ** 2 > curve.r:
        quotient = larger[0] // smaller[0]
        larger, smaller = smaller, (larger[0] - quotient * smaller[0], larger[1] - quotient * smaller[1])
    return larger, smaller


def _gaussian_cofactor(curve: Parameters) -> Multiplier:
    """With k = 4, psi^2 is -1, and p - 1 - t psi kills the twist. This is that over a factor of norm r."""
    a, b = short_relations(curve)[0]
    a, b = next(pair for pair in ((a, b), (-b, a), (-a, -b), (b, -a)) if min(pair) > 0)
    assert a * a + b * b == curve.r
    real, imaginary = curve.p - 1, -curve.trace
    return (real * a + imaginary * b) // curve.r, (imaginary * a - real * b) // curve.r


@dataclass(frozen=True)
class Group:
    curve: Parameters
    number: int  # 1 or 2

    @property
    def degree(self) -> int:
        return 1 if self.number == 1 else self.curve.d

    @property
    def size(self) -> int:
        return 2 * self.degree * self.curve.field_size

    @property
    def cofactor(self) -> int:
        return self.curve.h if self.number == 1 else self.curve.h2

    @property
    def generator(self) -> Affine:
        return self._pair(self.curve.g1 if self.number == 1 else self.curve.g2)

    @cached_property
    def equation(self) -> tuple[Element, Element]:
        """a and b of y^2 = x^3 + a x + b."""
        u = self.element(1) if self.number == 1 else self.element(0, 1)
        return u * u * -3, u * u * u * self.curve.b

    @cached_property
    def clearing(self) -> Multiplier:
        """What takes a hashed point into the group.

        Miller's loop runs over one group. For the other this is the projection, which the pairing does not
        notice, so that SOK can leave it out.
        """
        if self.curve.uses_ate != (self.number == 2):
            return self.cofactor * pow(self.cofactor, -1, self.curve.r), 0
        return (self.cofactor, 0) if self.number == 1 else _gaussian_cofactor(self.curve)

    def element(self, *coefficients: int) -> Element:
        return self.curve.element(self.degree, *coefficients)

    def _pair(self, values: tuple[int, ...]) -> Affine:
        return self.element(*values[: self.degree]), self.element(*values[self.degree :])

    def _y_squared(self, x: Element) -> Element:
        a, b = self.equation
        return (x * x + a) * x + b

    def slope(self, one: Affine, other: Affine) -> Element | None:
        """None for a vertical line."""
        (x, y), (other_x, other_y) = one, other
        if x != other_x:
            return (other_y - y) / (other_x - x)
        return (x * x * 3 + self.equation[0]) / (y * 2) if y + other_y else None

    def add(self, one: Point, other: Point) -> Point:
        if not (one and other):
            return one or other
        if (slope := self.slope(one, other)) is None:
            return None
        x = slope * slope - one[0] - other[0]
        return x, slope * (one[0] - x) - one[1]

    def multiply(self, point: Point, scalar: int) -> Point:
        if point and scalar < 0:
            point = point[0], -point[1]
        return repeat(self.add, None, point, abs(scalar))

    def psi(self, point: Affine) -> Affine:
        factors = frobenius_factors(self.curve.p, self.curve.c, self.curve.k)
        return point[0].frobenius() * factors[-2], point[1].frobenius() * factors[-3]

    def lift(self, x: Element, parity: int = 0) -> Point:
        """The curve's point with this x, in the group or not; None if there is none."""
        y = self._y_squared(x).sqrt()
        return None if y is None else (x, y if y.coefficients[0] % 2 == parity else -y)

    def encode(self, point: Point) -> bytes:
        return b"".join(map(bytes, point)) if point else bytes(self.size)

    def decode(self, data: bytes) -> Point:
        """Raises ValueError, naming the fault."""
        name, step = f"G{self.number} point", self.curve.field_size
        if len(data) != self.size:
            raise ValueError(f"a {name} has {self.size} bytes, not {len(data)}")
        if not any(data):
            return None
        point = x, y = self._pair(
            tuple(int.from_bytes(data[n : n + step]) for n in range(0, self.size, step))
        )
        if self.encode(point) != data:
            raise ValueError(f"the {name}'s encoding is not canonical")
        if y * y != self._y_squared(x):
            raise ValueError(f"the {name} is not on the curve")
        if self.multiply(point, self.curve.r):
            raise ValueError(f"the {name} is in the wrong subgroup")
        return point

    def hash(self, tag: bytes, message: bytes) -> Point:
        curve = self.curve
        seed = hashlib.sha256(f"pbc1 {curve.key} G{self.number}\0".encode() + tag + b"\0" + message).digest()
        blocks = (hashlib.sha256(seed + n.to_bytes(2)).digest() for n in itertools.count())
        numbers = (int.from_bytes(block[: curve.field_size]) % 2 ** curve.p.bit_length() for block in blocks)
        draws = (number for number in numbers if number < curve.p)
        while not (point := self.lift(self.element(*itertools.islice(draws, self.degree)), seed[0] % 2)):
            pass
        plain, mapped = self.clearing
        return self.add(self.multiply(point, plain), self.multiply(self.psi(point), mapped))
