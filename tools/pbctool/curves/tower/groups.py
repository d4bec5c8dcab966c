"""G1 and G2 in affine coordinates, with the encodings and hashes of docs/formats.md."""

import hashlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from pbctool.curves.tower import jacobian, rfc9380
from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.parameters import Parameters

Affine = tuple[Fp2, Fp2]
Point = Affine | None  # None is the point at infinity

SIGN_FLAG = 0x80
BLS_COMPRESSED_FLAG, BLS_LARGER_FLAG = 0x80, 0x20
INFINITY_FLAG = 0x40


def slope(a: Affine, b: Affine) -> Fp2:
    return a[0] * a[0] * 3 / (a[1] * 2) if a == b else (b[1] - a[1]) / (b[0] - a[0])


def negate(a: Point) -> Point:
    return a and (a[0], -a[1])


def add(a: Point, b: Point) -> Point:
    if a is None or b is None:
        return a or b
    if a == negate(b):
        return None
    m = slope(a, b)
    x = m * m - a[0] - b[0]
    return x, m * (a[0] - x) - a[1]


def multiply(a: Point, scalar: int) -> Point:
    return a and jacobian.multiple(a[0], -a[1] if scalar < 0 else a[1], abs(scalar))


def frobenius(curve: Parameters, a: Point) -> Point:
    if curve.is_bls:
        return a and (a[0].conjugate() / curve.frobenius[2], a[1].conjugate() / curve.frobenius[3])
    return a and (a[0].conjugate() * curve.frobenius[2], a[1].conjugate() * curve.frobenius[3])


@dataclass(frozen=True)
class Group:
    curve: Parameters
    degree: int  # 1 for G1, 2 for G2

    @property
    def generator(self) -> Affine:
        return self._point(list(self.curve.g1 if self.degree == 1 else self.curve.g2))

    @property
    def size(self) -> int:
        """Of an uncompressed encoding."""
        return 2 * self.degree * self.curve.field_size

    def _point(self, values: list[int]) -> Affine:
        return self.curve.element(*values[: self.degree]), self.curve.element(*values[self.degree :])

    def _y_squared(self, x: Fp2) -> Fp2:
        b = self.curve.element(self.curve.b)
        if self.degree == 2:
            b = b * self.curve.xi if self.curve.is_bls else b / self.curve.xi
        return x * x * x + b

    def _parts(self, value: Fp2) -> list[int]:
        """In the order of the encoding."""
        return [value.c0, value.c1][: self.degree][:: -1 if self.curve.is_bls else 1]

    def lift(self, x: Fp2, sign: int) -> Point:
        """The curve's point with this x and sign of y, in the subgroup or not; None if there is none."""
        y = self._y_squared(x).sqrt()
        if y is None or (self.degree == 1 and y.c1):
            return None
        return x, y if y.sign == sign else -y

    def encode(self, a: Point) -> bytes:
        if a is None:
            return bytes([INFINITY_FLAG]).ljust(self.size, b"\0")
        return b"".join(v.to_bytes(self.curve.field_size) for c in a for v in self._parts(c))

    def compress(self, a: Point) -> bytes:
        x = self.encode(a)[: self.size // 2]
        if self.curve.is_bls:
            is_larger = a is not None and self._parts(a[1]) > self._parts(-a[1])
            flags = BLS_COMPRESSED_FLAG | BLS_LARGER_FLAG * is_larger
        else:
            flags = SIGN_FLAG if a and a[1].sign else 0
        return bytes([x[0] | flags]) + x[1:]

    def decode(self, data: bytes) -> Point:
        """Reads an uncompressed encoding. Raises ValueError, naming the fault."""
        if len(data) != self.size:
            raise ValueError(f"a G{self.degree} point has {self.size} bytes, not {len(data)}")
        if data == self.encode(None):
            return None
        step = self.curve.field_size
        values = [int.from_bytes(data[at : at + step]) for at in range(0, self.size, step)]
        if max(values) >= self.curve.p:
            raise ValueError(f"the G{self.degree} point's encoding is not canonical")
        if self.curve.is_bls and self.degree == 2:
            values = [values[n ^ 1] for n in range(4)]
        x, y = self._point(values)
        if y * y != self._y_squared(x):
            raise ValueError(f"the G{self.degree} point is not on the curve")
        if multiply((x, y), self.curve.r) is not None:
            raise ValueError(f"the G{self.degree} point is in the wrong subgroup")
        return x, y

    def _draws(self, tag: bytes, message: bytes) -> Iterator[tuple[int, int]]:
        prefix = f"pbc1 {self.curve.name} G{self.degree}\0".encode()
        seed = hashlib.sha256(prefix + tag + b"\0" + message).digest()
        for counter in itertools.count():
            block = hashlib.sha256(seed + counter.to_bytes(2)).digest()[: self.curve.field_size]
            value = int.from_bytes(block) % 2 ** self.curve.p.bit_length()
            if value < self.curve.p:
                yield value, block[0] >> 7

    def _hash_as_rfc9380(self, tag: bytes, message: bytes) -> Point:
        curve, x, mapping = self.curve, self.curve.x, rfc9380.MAPS[self.degree]
        point = add(*map(mapping.point, mapping.field_elements(tag, message)))
        if self.degree == 1:
            return multiply(point, 1 - x)
        inner = add(multiply(point, x - 1), frobenius(curve, add(point, point)))
        return add(multiply(point, x * x - x - 1), frobenius(curve, inner))

    def hash(self, tag: bytes, message: bytes) -> Point:
        if self.curve.is_bls:
            return self._hash_as_rfc9380(tag, message)
        draws = self._draws(tag, message)
        point: Point = None
        while point is None:
            values, signs = zip(*itertools.islice(draws, self.degree), strict=True)
            point = self.lift(self.curve.element(*values), signs[-1])
        if self.degree == 1:
            return point
        times_x = multiply(point, self.curve.x)
        for term in (times_x, multiply(times_x, 3), times_x):
            point = add(frobenius(self.curve, point), term)
        return point
