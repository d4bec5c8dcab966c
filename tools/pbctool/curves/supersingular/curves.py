"""The curves y^2 + y = x^3 + x + b, as docs/research/supersingular.md has them."""

import hashlib
import itertools
from dataclasses import dataclass

from pbctool.curves.binary_field import FIELDS, BinaryField
from pbctool.curves.binary_method import repeat
from pbctool.curves.pairing_curve import PairingCurve
from pbctool.curves.supersingular import eta
from pbctool.curves.tiers import Tier

TAG = b"sok"
Point = eta.Affine | None


@dataclass
class SupersingularCurve(PairingCurve):
    id: int
    field: BinaryField
    b: int
    cofactor: int
    r: int
    generator: eta.Affine

    family = "supersingular"
    tier = Tier.BROKEN
    embedding_degree = 4
    g2_degree = 1  # the pairing is symmetric: G2 is G1

    def __post_init__(self) -> None:
        self.key = self.name = f"ss{self.field.bits}"

    def __hash__(self) -> int:
        return self.id

    @property
    def field_size(self) -> int:
        return self.field.size

    def _cubic(self, x: int) -> int:
        return self.field.mul(self.field.sqr(x) ^ 1, x) ^ self.b

    def lift(self, x: int, sign: int) -> Point:
        """The point with this x and lowest bit of y, in the subgroup or not; None if there is none."""
        cubic = self._cubic(x)
        return None if self.field.trace(cubic) else (x, self.field.half_trace(cubic) & ~1 | sign)

    def add(self, p: Point, q: Point) -> Point:
        if p is None or q is None:
            return p or q
        if p == (q[0], q[1] ^ 1):
            return None
        field = self.field
        slope = field.sqr(p[0]) ^ 1 if p == q else field.mul(p[1] ^ q[1], field.inv(p[0] ^ q[0]))
        x = field.sqr(slope) ^ p[0] ^ q[0]
        return x, field.mul(slope, x ^ p[0]) ^ p[1] ^ 1

    def multiply(self, p: Point, k: int) -> Point:
        return repeat(self.add, None, p, k)

    def hash(self, tag: bytes, message: bytes) -> Point:
        start, size = f"pbc1 {self.name} G1\0".encode() + tag + b"\0" + message, self.field.size
        blocks = (hashlib.sha256(start + n.to_bytes(2)).digest() for n in itertools.count())
        point: Point = None
        while point is None:
            drawn = b"".join(itertools.islice(blocks, (size + 31) // 32))[:size]
            point = self.lift(int.from_bytes(drawn) % 2**self.field.bits, drawn[0] >> 7)
        return self.multiply(point, self.cofactor)

    def pairing(self, p: Point, q: Point) -> eta.Value:
        return eta.pairing(self.field, self.b, p, q) if p and q else eta.ONE

    def encode(self, value: Point | eta.Value) -> bytes:
        return b"".join(element.to_bytes(self.field.size) for element in value or (0, 0))

    def decode(self, data: bytes) -> Point:
        """Raises ValueError, naming the fault."""
        size = self.field.size
        if len(data) != 2 * size:
            raise ValueError(f"a point of {self.name} has {2 * size} bytes, not {len(data)}")
        x, y = int.from_bytes(data[:size]), int.from_bytes(data[size:])
        if not x | y:
            return None
        if (x | y) >> self.field.bits:
            raise ValueError("the point's encoding is not canonical")
        if self.field.sqr(y) ^ y != self._cubic(x):
            raise ValueError("the point is not on the curve")
        if self.cofactor > 1 and self.multiply((x, y), self.r):
            raise ValueError("the point is in the wrong subgroup")
        return x, y

    def sok_key(self, master: int, identity: bytes) -> bytes:
        return self.encode(self.multiply(self.hash(TAG, identity), master))

    def check_sok_key(self, key: bytes, identity: bytes) -> None:
        """Every point of the group is this identity's key under some master secret."""
        if self.decode(key) is None:
            raise ValueError("the key is the point at infinity")

    def sok_value(self, master: int, low: bytes, high: bytes) -> bytes:
        return self.encode(self.pairing(self.multiply(self.hash(TAG, low), master), self.hash(TAG, high)))

    def sok_value_by_key(self, key: bytes, peer: bytes, is_low: bool) -> bytes:
        own, other = self.decode(key), self.hash(TAG, peer)
        return self.encode(self.pairing(own, other) if is_low else self.pairing(other, own))


SS239 = SupersingularCurve(
    id=11,
    field=FIELDS[239],
    b=1,
    cofactor=1,
    r=2**239 - 2**120 + 1,
    generator=(
        0x800000000000000000000000000000000000000000000000000000,
        0xB600FD409D0C23E10931880C5116F183E1C864540B5B4662B8606167DFE,
    ),
)
SS271 = SupersingularCurve(
    id=12,
    field=FIELDS[271],
    b=0,
    cofactor=487805,
    r=(2**271 + 2**136 + 1) // 487805,
    generator=(
        0x46195B3D70E1F88013BDD687ABDA827E4AFB0B3FFEAF30C5F12BB98B55CAFEF8CE00,
        0x3B63A613734BDCAB0E655D79BB6F14A2AE93B16882782968BC2D136EE6B450DC2975,
    ),
)
SS353 = SupersingularCurve(
    id=13,
    field=FIELDS[353],
    b=1,
    cofactor=1,
    r=2**353 - 2**177 + 1,
    generator=(
        0x100000000000000000000000000000000000000000002,
        0x1195A1CDA741AD3DB75BCC11B76D96F8F79AC9E2E83C8185E29A9B2DA0DA3FE4FABB88D111B4C50D56B3E5B6,
    ),
)
CURVES = {curve.key: curve for curve in (SS239, SS271, SS353)}
