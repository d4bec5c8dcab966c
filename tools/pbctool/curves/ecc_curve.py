"""What every curve without a pairing offers, with the arithmetic of those over prime fields."""

from dataclasses import dataclass

from pbctool.curves.binary_method import repeat
from pbctool.curves.tiers import Tier

Affine = tuple[int, int]
Point = Affine | None  # None is the point at infinity


@dataclass(frozen=True)
class EccCurve:
    """y^2 = x^3 + a x + b, of prime order n. The arithmetic is affine, and not constant-time."""

    key: str  # as in PBC_ECC_CURVE
    name: str
    id: int  # in key files and frames; shares its numbering with the pairing curves
    family: str  # the curves of a family share their C code
    openssl_name: str  # empty if no standard names the curve
    oid: tuple[int, ...]  # empty likewise, and keys then spell out the parameters
    p: int
    a: int
    b: int
    n: int
    generator: Affine
    tier: Tier
    cofactor: int = 1

    @property
    def macro(self) -> str:
        """Defining it selects the curve in C."""
        return "PBC_ECC_" + self.key.upper().replace("-", "_")

    @property
    def field_size(self) -> int:
        return (self.p.bit_length() + 7) // 8

    @property
    def scalar_size(self) -> int:
        return (self.n.bit_length() + 7) // 8

    def add(self, one: Point, other: Point) -> Point:
        if one is None or other is None:
            return one or other
        (x1, y1), (x2, y2), p = one, other, self.p
        if x1 == x2 and y1 != y2:
            return None
        rise, run = (3 * x1 * x1 + self.a, 2 * y1) if one == other else (y2 - y1, x2 - x1)
        slope = rise * pow(run, -1, p) % p
        x = (slope * slope - x1 - x2) % p
        return x, (slope * (x1 - x) - y1) % p

    def multiply(self, point: Point, scalar: int) -> Point:
        return repeat(self.add, None, point, scalar % self.n)

    def encode(self, point: Point) -> bytes:
        """As SEC 1 does without compression."""
        return b"\4" + b"".join(value.to_bytes(self.field_size) for value in point) if point else b"\0"

    def compress(self, point: Point) -> bytes:
        return bytes([2 + point[1] % 2]) + point[0].to_bytes(self.field_size) if point else b"\0"

    def public_key(self, scalar: int) -> bytes:
        return self.encode(self.multiply(self.generator, scalar))
