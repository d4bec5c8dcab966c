"""The Koblitz curves and their keys, written in DER: RFC 5480's public keys and SEC 1's private ones."""

import functools

from ecdsa import der
from ecdsa.util import oid_ecPublicKey

from pbctool.curves.koblitz.curves import KoblitzCurve

CHARACTERISTIC_TWO_FIELD_OID = 1, 2, 840, 10045, 1, 2
PENTANOMIAL_BASIS = (*CHARACTERISTIC_TWO_FIELD_OID, 3, 3)


def public_der(curve: KoblitzCurve, point: bytes) -> bytes:
    algorithm = der.encode_sequence(der.encode_oid(*oid_ecPublicKey), der.encode_oid(*curve.oid))
    return bytes(der.encode_sequence(algorithm, der.encode_bitstring(point, 0)))


def private_der(curve: KoblitzCurve, secret: int) -> bytes:
    fields = (
        der.encode_integer(1),
        der.encode_octet_string(secret.to_bytes(curve.scalar_size)),
        der.encode_constructed(0, der.encode_oid(*curve.oid)),
        der.encode_constructed(1, der.encode_bitstring(curve.public_key(secret), 0)),
    )
    return bytes(der.encode_sequence(*fields))


def _explicit_parameters(curve: KoblitzCurve, generator: bytes) -> bytes:
    degree, *middle_terms = map(der.encode_integer, (curve.field.bits, *curve.field.exponents[1:]))
    basis = der.encode_sequence(
        degree, der.encode_oid(*PENTANOMIAL_BASIS), der.encode_sequence(*middle_terms)
    )
    coefficients = (der.encode_octet_string(value.to_bytes(curve.field_size)) for value in (curve.a, curve.b))
    fields = (
        der.encode_integer(1),
        der.encode_sequence(der.encode_oid(*CHARACTERISTIC_TWO_FIELD_OID), basis),
        der.encode_sequence(*coefficients),
        der.encode_octet_string(generator),
        *map(der.encode_integer, (curve.n, curve.cofactor)),
    )
    return bytes(der.encode_sequence(*fields))


@functools.cache
def explicit_parameters(curve: KoblitzCurve) -> list[bytes]:
    """The curve spelt out in DER, with its generator in either form."""
    return [_explicit_parameters(curve, form(curve.generator)) for form in (curve.encode, curve.compress)]
