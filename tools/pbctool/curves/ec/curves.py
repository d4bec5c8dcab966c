"""The one description of each curve, from SEC 2. The generator derives all else from it."""

from dataclasses import dataclass

from pbctool.curves.tiers import Tier

Affine = tuple[int, int]
Point = Affine | None  # None is the point at infinity


@dataclass(frozen=True)
class EccCurve:
    """y^2 = x^3 + a x + b, of prime order n. The arithmetic is affine, and not constant-time."""

    key: str  # as in PBC_ECC_CURVE
    name: str
    id: int  # shares its numbering with the pairing curves
    openssl_name: str  # empty if no standard names the curve
    p: int
    a: int
    b: int
    n: int
    generator: Affine
    tier: Tier
    cofactor: int = 1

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
        result: Point = None
        for bit in f"{scalar % self.n:b}":
            result = self.add(self.add(result, result), point if bit == "1" else None)
        return result

    def encode(self, point: Point) -> bytes:
        """As SEC 1 does without compression."""
        return b"\4" + b"".join(value.to_bytes(self.field_size) for value in point) if point else b"\0"

    def compress(self, point: Point) -> bytes:
        return bytes([2 + point[1] % 2]) + point[0].to_bytes(self.field_size) if point else b"\0"

    def public_key(self, scalar: int) -> bytes:
        return self.encode(self.multiply(self.generator, scalar))


P256 = EccCurve(
    key="p256",
    name="P-256",
    id=3,
    openssl_name="prime256v1",
    p=2**256 - 2**224 + 2**192 + 2**96 - 1,
    a=-3,
    b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
    n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
    generator=(
        0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
        0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    ),
    tier=Tier.CURRENT,
)

SECP256K1 = EccCurve(
    key="secp256k1",
    name="secp256k1",
    id=4,
    openssl_name="secp256k1",
    p=2**256 - 2**32 - 977,
    a=0,
    b=7,
    n=0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141,
    generator=(
        0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
        0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
    ),
    tier=Tier.CURRENT,
)

SECP160R1 = EccCurve(
    key="secp160r1",
    name="secp160r1",
    id=5,
    openssl_name="secp160r1",
    p=2**160 - 2**31 - 1,
    a=-3,
    b=0x1C97BEFC54BD7A8B65ACF89F81D4D4ADC565FA45,
    n=0x100000000000000000001F4C8F927AED3CA752257,
    generator=(0x4A96B5688EF573284664698968C38BB913CBFC82, 0x23A628553168947D59DCC912042351377AC5FB32),
    tier=Tier.LEGACY,
)

SECP160K1 = EccCurve(
    key="secp160k1",
    name="secp160k1",
    id=6,
    openssl_name="secp160k1",
    p=2**160 - 2**32 - 21389,
    a=0,
    b=7,
    n=0x100000000000000000001B8FA16DFAB9ACA16B6B3,
    generator=(0x3B4C382CE37AA192A4019E763036F4F5DD4D7EBB, 0x938CF935318FDCED6BC28286531733C3F03C4FEE),
    tier=Tier.LEGACY,
)

# The main path's. The registry adds those of the papers.
ECC_CURVES = {curve.key: curve for curve in (P256, SECP256K1, SECP160R1, SECP160K1)}
