"""Takes keys in DER apart: RFC 5480's public ones, and SEC 1's and PKCS #8's private ones.

python-ecdsa's own readers know only the curves of its global list, which belongs to the program.
"""

from dataclasses import dataclass

from ecdsa import curves, der, util

_PRIVATE_ALGORITHMS = util.oid_ecPublicKey, util.oid_ecDH, util.oid_ecMQV


@dataclass(frozen=True)
class KeyParts:
    """None of them is checked yet."""

    parameters: bytes  # the curve in DER: its OID, or its numbers
    is_private: bool
    value: bytes  # the scalar, or the encoded point


class EdwardsKeyError(Exception):
    """The key is EdDSA's, whose algorithm implies its curve. The argument is that curve's name."""


def _whole(parsed: tuple[bytes, bytes]) -> bytes:
    content, rest = parsed
    if rest:
        raise ValueError("bytes follow the end")
    return content


def _split_algorithm(fields: bytes, *allowed: tuple[int, ...]) -> tuple[bytes, bytes]:
    """The curve's parameters from the AlgorithmIdentifier that comes first, and the other fields."""
    algorithm, rest = der.remove_sequence(fields)
    oid, parameters = der.remove_object(algorithm)
    for edwards in (curves.Ed25519, curves.Ed448):
        if oid == edwards.oid:
            raise EdwardsKeyError(edwards.name)
    if oid not in allowed:
        raise ValueError("no elliptic-curve key")
    return parameters, rest


def _sec1(data: bytes, parameters: bytes | None = None) -> KeyParts:
    """Inside PKCS #8 the parameters are known, and the key need not repeat them."""
    version, rest = der.remove_integer(_whole(der.remove_sequence(data)))
    if version != 1:
        raise ValueError("an unknown version")
    secret, rest = der.remove_octet_string(rest)
    if parameters is None:
        tag, parameters, _ = der.remove_constructed(rest)
        if tag != 0:
            raise ValueError("no curve")
    return KeyParts(parameters, True, secret)


def split(data: bytes) -> KeyParts:
    """Raises ValueError or one of python-ecdsa's errors if the data are malformed."""
    fields = _whole(der.remove_sequence(data))
    if der.is_sequence(fields):
        parameters, rest = _split_algorithm(fields, util.oid_ecPublicKey)
        return KeyParts(parameters, False, _whole(der.remove_bitstring(rest, 0)))
    version, rest = der.remove_integer(fields)
    if der.is_sequence(rest) and version in (0, 1):
        parameters, rest = _split_algorithm(rest, *_PRIVATE_ALGORITHMS)
        return _sec1(der.remove_octet_string(rest)[0], parameters)
    return _sec1(data)
