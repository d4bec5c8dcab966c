"""The one description of each curve of SEC 2 over a prime field. The generator derives all else from it."""

from pbctool.curves.ecc_curve import EccCurve
from pbctool.curves.tiers import Tier

__all__ = ["ECC_CURVES", "P256", "SECP160K1", "SECP160R1", "SECP256K1", "EccCurve"]

P256 = EccCurve(
    key="p256",
    name="P-256",
    id=3,
    family="secp",
    openssl_name="prime256v1",
    oid=(1, 2, 840, 10045, 3, 1, 7),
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
    family="secp",
    openssl_name="secp256k1",
    oid=(1, 3, 132, 0, 10),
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
    family="secp",
    openssl_name="secp160r1",
    oid=(1, 3, 132, 0, 8),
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
    family="secp",
    openssl_name="secp160k1",
    oid=(1, 3, 132, 0, 9),
    p=2**160 - 2**32 - 21389,
    a=0,
    b=7,
    n=0x100000000000000000001B8FA16DFAB9ACA16B6B3,
    generator=(0x3B4C382CE37AA192A4019E763036F4F5DD4D7EBB, 0x938CF935318FDCED6BC28286531733C3F03C4FEE),
    tier=Tier.LEGACY,
)

# The main path's. The registry adds those of the papers.
ECC_CURVES = {curve.key: curve for curve in (P256, SECP256K1, SECP160R1, SECP160K1)}
