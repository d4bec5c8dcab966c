"""Keys on the Koblitz curves in DER: RFC 5480's public ones, and SEC 1's and PKCS #8's private ones."""

import functools

from ecdsa import der
from ecdsa.util import oid_ecPublicKey

from pbctool.curves.koblitz.curves import K163, K283, KoblitzCurve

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
def _curves_by_parameters() -> dict[bytes, KoblitzCurve]:
    return {
        parameters: curve
        for curve in (K163, K283)
        for parameters in (
            der.encode_oid(*curve.oid),
            _explicit_parameters(curve, curve.encode(curve.generator)),
            _explicit_parameters(curve, curve.compress(curve.generator)),
        )
    }


def _whole(parsed: tuple[bytes, bytes]) -> bytes:
    content, rest = parsed
    if rest:
        raise ValueError("bytes follow the end")
    return content


def _curve_of_algorithm(algorithm: bytes) -> KoblitzCurve:
    oid, parameters = der.remove_object(algorithm)
    if oid != oid_ecPublicKey:
        raise ValueError("no elliptic-curve key")
    return _curves_by_parameters()[parameters]


def _parse(data: bytes, curve: KoblitzCurve | None = None) -> tuple[KoblitzCurve, int | bytes]:
    fields = _whole(der.remove_sequence(data))
    if der.is_sequence(fields):
        algorithm, rest = der.remove_sequence(fields)
        return _curve_of_algorithm(algorithm), _whole(der.remove_bitstring(rest, 0))
    version, rest = der.remove_integer(fields)
    if der.is_sequence(rest) and version in (0, 1) and not curve:
        algorithm, rest = der.remove_sequence(rest)
        return _parse(der.remove_octet_string(rest)[0], _curve_of_algorithm(algorithm))
    if version != 1:
        raise ValueError("an unknown version")
    secret, rest = der.remove_octet_string(rest)
    return curve or _curves_by_parameters()[der.remove_constructed(rest)[1]], int.from_bytes(secret)


def find_key(data: bytes) -> tuple[KoblitzCurve, int | bytes] | None:
    """The curve with a private key or an encoded point, both unchecked. None for any other data."""
    try:
        return _parse(data)
    except (der.UnexpectedDER, LookupError, ValueError):
        return None
