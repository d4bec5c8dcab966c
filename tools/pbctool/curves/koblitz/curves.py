"""The Koblitz curves of SEC 2, and the curve of Szczechowiak and others (2008)."""

import functools
from dataclasses import dataclass

from pbctool.curves.binary_field import FIELDS, BinaryField
from pbctool.curves.ecc_curve import Affine, EccCurve, Point
from pbctool.curves.tiers import Tier


@dataclass(frozen=True)
class KoblitzCurve(EccCurve):
    """y^2 + x y = x^3 + a x^2 + 1 over a binary field, whose modulus is the polynomial p."""

    @functools.cached_property
    def field(self) -> BinaryField:
        return FIELDS[self.p.bit_length() - 1]

    def negate(self, point: Point) -> Point:
        return point and (point[0], point[0] ^ point[1])

    def frobenius(self, point: Point, power: int) -> Point:
        return point and (self.field.sqr(point[0], power), self.field.sqr(point[1], power))

    def add(self, one: Point, other: Point) -> Point:
        if one is None or other is None:
            return one or other
        if one == self.negate(other):
            return None
        (x1, y1), (x2, y2), field = one, other, self.field
        rise, run = (field.sqr(x1) ^ y1, x1) if one == other else (y1 ^ y2, x1 ^ x2)
        slope = field.mul(rise, field.inv(run))
        x = field.sqr(slope) ^ slope ^ x1 ^ x2 ^ self.a
        return x, field.mul(slope, x ^ x1) ^ x ^ y1

    def multiply(self, point: Point, scalar: int) -> Point:
        if point != self.generator:
            return super().multiply(point, scalar)
        scalar %= self.n
        terms = (term for bit, term in enumerate(self._doubled_generators) if scalar >> bit & 1)
        return functools.reduce(self.add, terms, None)

    @functools.cached_property
    def _doubled_generators(self) -> list[Point]:
        points: list[Point] = [self.generator]
        for _ in range(self.n.bit_length() - 1):
            points.append(self.add(points[-1], points[-1]))
        return points

    def compress(self, point: Point) -> bytes:
        """The bit that picks y is the lowest of y / x."""
        return super().compress(point and (point[0], self.field.mul(point[1], self.field.inv(point[0]))))

    def lift(self, x: int, y_bit: int = 0) -> Affine:
        """Off the curve if no point has this x."""
        field = self.field
        ratio = field.half_trace(x ^ self.a ^ field.sqr(field.inv(x)))
        return x, field.mul(x, ratio & ~1 | y_bit) if x else 1

    def contains(self, point: Affine) -> bool:
        (x, y), field = point, self.field
        return field.mul(y, x ^ y) == field.mul(field.sqr(x), x ^ self.a) ^ self.b

    def decode(self, data: bytes) -> Affine:
        """Either of SEC 1's forms. Raises ValueError, with words that can follow a file's name."""
        size = self.field_size
        x, y = int.from_bytes(data[1 : 1 + size]), int.from_bytes(data[1 + size :])
        forms = (b"\2", 1 + size), (b"\3", 1 + size), (b"\4", 1 + 2 * size)
        if (data[:1], len(data)) not in forms or (x | y) >> self.field.bits:
            raise ValueError(f"is damaged: its public key is no encoding of a point on {self.name}")
        point = (x, y) if data[0] == 4 else self.lift(x, data[0] & 1)
        if not self.contains(point):
            raise ValueError(f"holds a public key that is not on {self.name}")
        if self.multiply(point, -1) != self.negate(point):
            raise ValueError(f"holds a public key that is outside the subgroup of {self.name}")
        return point


K163 = KoblitzCurve(
    key="k163",
    name="K-163",
    id=9,
    family="koblitz",
    openssl_name="sect163k1",
    oid=(1, 3, 132, 0, 1),
    p=FIELDS[163].modulus,
    a=1,
    b=1,
    n=0x4000000000000000000020108A2E0CC0D99F8A5EF,
    cofactor=2,
    generator=(0x2FE13C0537BBC11ACAA07D793DE4E6D5E5C94EEE8, 0x289070FB05D38FF58321F2E800536D538CCDAA3D9),
    tier=Tier.LEGACY,
)

K283 = KoblitzCurve(
    key="k283",
    name="K-283",
    id=8,
    family="koblitz",
    openssl_name="sect283k1",
    oid=(1, 3, 132, 0, 16),
    p=FIELDS[283].modulus,
    a=0,
    b=1,
    n=0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE9AE2ED07577265DFF7F94451E061E163C61,
    cofactor=4,
    generator=(
        0x503213F78CA44883F1A3B8162F188E553CD265F23C1567A16876913B0C2AC2458492836,
        0x1CCDA380F1C9E318D90F95D07E5426FE87E45C0E8184698E45962364E34116177DD2259,
    ),
    tier=Tier.CURRENT,
)

NANO160 = EccCurve(
    key="nano160",
    name="nano160",
    id=10,
    family="nano",
    openssl_name="",
    oid=(),
    p=2**160 - 2**112 + 2**64 + 1,
    a=-3,
    b=157,
    n=0xFFFFFFFFFFFEFFFFFFFE593A36C9A36FC73935C3,
    generator=(0xE1160583EF68E14CAC6787AD373E6AAD4E35A11E, 0x570775746D02E48A761E5E8B63F0CE44F29E8460),
    tier=Tier.LEGACY,
)

KOBLITZ_CURVES = K283, K163
RESEARCH_ECC_CURVES = {curve.key: curve for curve in (*KOBLITZ_CURVES, NANO160)}
