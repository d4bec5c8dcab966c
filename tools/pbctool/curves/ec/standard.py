"""ECDSA with SHA-256, and the standard encodings of keys and signatures.

python-ecdsa does the work on the curves over prime fields. It has no others.
Faults in the input raise ValueError, with words that can follow a file's name.
"""

import base64
import contextlib
import hashlib
import textwrap
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import ecdsa
from ecdsa import curves, der, ellipticcurve, util

from pbctool.curves.ec.curves import SECP160K1, EccCurve
from pbctool.curves.koblitz import containers
from pbctool.curves.koblitz.curves import NANO160, KoblitzCurve
from pbctool.curves.koblitz.signer import KoblitzSigner
from pbctool.curves.registry import ALL_ECC_CURVES


def _register(curve: EccCurve, oid: tuple[int, ...] | None) -> None:
    """The library finds a key's curve in this list. Without an OID, a key spells out the parameters."""
    equation = ellipticcurve.CurveFp(curve.p, curve.a, curve.b, 1)
    generator = ellipticcurve.PointJacobi(equation, *curve.generator, 1, curve.n, generator=True)
    curves.curves.append(curves.Curve(curve.name, equation, generator, oid, curve.openssl_name))


if all(known.openssl_name != SECP160K1.openssl_name for known in curves.curves):
    _register(SECP160K1, (1, 3, 132, 0, 9))
_register(NANO160, None)

_THEIRS = {
    curve: curves.curve_by_name(curve.openssl_name or curve.name)
    for curve in ALL_ECC_CURVES.values()
    if not isinstance(curve, KoblitzCurve)
}
_SUPPORTED = ", ".join(curve.name for curve in ALL_ECC_CURVES.values())
# The library reports some malformed input through assertions and indexing.
_MALFORMED = (der.UnexpectedDER, AssertionError, IndexError, ValueError, ecdsa.numbertheory.Error)


def _pem(label: str, content: bytes) -> bytes:
    """The library's own lines are longer than the 64 characters of RFC 7468."""
    lines = textwrap.fill(base64.b64encode(content).decode(), 64)
    return f"-----BEGIN {label}-----\n{lines}\n-----END {label}-----\n".encode()


def _ours(theirs: Any) -> EccCurve:
    for curve, candidate in _THEIRS.items():
        if theirs is candidate:
            return curve
    raise ValueError(f"holds a key on the curve {theirs.openssl_name or theirs.name}. Use {_SUPPORTED}")


@dataclass(frozen=True)
class _PrimeSigner:
    """Points are uncompressed, signatures are pairs, and digests are SHA-256's."""

    curve: EccCurve

    def _private(self, secret: int) -> Any:
        return ecdsa.SigningKey.from_secret_exponent(secret, _THEIRS[self.curve], hashlib.sha256)

    def _public(self, point: bytes) -> Any:
        try:
            return ecdsa.VerifyingKey.from_string(
                point, _THEIRS[self.curve], hashlib.sha256, valid_encodings={"uncompressed"}
            )
        except _MALFORMED:
            raise ValueError(f"holds a public key that is not on {self.curve.name}") from None

    def public_point(self, secret: int) -> bytes:
        return bytes(self._private(secret).verifying_key.to_string("uncompressed"))

    def sign(self, secret: int, digest: bytes) -> tuple[int, int]:
        r, s = self._private(secret).sign_digest_deterministic(
            digest, sigencode=lambda r, s, _: (r, s), allow_truncate=True
        )
        return r, s

    def verifies(self, point: bytes, signature: tuple[int, int], digest: bytes) -> bool:
        key = self._public(point)
        try:
            return bool(key.verify_digest(signature, digest, lambda given, _: given, allow_truncate=True))
        except (ecdsa.BadSignatureError, TypeError):  # The second is for a sum at infinity.
            return False

    def public_der(self, point: bytes) -> bytes:
        return bytes(self._public(point).to_der())

    def private_der(self, secret: int) -> bytes:
        return bytes(self._private(secret).to_der())


def _signer(curve: EccCurve) -> _PrimeSigner | KoblitzSigner:
    return KoblitzSigner(curve) if isinstance(curve, KoblitzCurve) else _PrimeSigner(curve)


@dataclass(frozen=True)
class Signature:
    r: int
    s: int

    @classmethod
    def from_raw(cls, raw: bytes) -> "Signature":
        return cls(int.from_bytes(raw[: len(raw) // 2]), int.from_bytes(raw[len(raw) // 2 :]))

    @classmethod
    def from_der(cls, data: bytes) -> "Signature":
        try:
            return cls(*util.sigdecode_der(data, None))
        except _MALFORMED:
            raise ValueError("is no DER signature") from None

    def check_range(self, curve: EccCurve) -> None:
        if not (0 < self.r < curve.n and 0 < self.s < curve.n):
            raise ValueError(f"is no signature on {curve.name}: r or s is 0, or the group's order or more")

    def raw(self, curve: EccCurve) -> bytes:
        return self.r.to_bytes(curve.scalar_size) + self.s.to_bytes(curve.scalar_size)

    def der(self) -> bytes:
        return bytes(util.sigencode_der(self.r, self.s, None))


@dataclass(frozen=True)
class PublicKey:
    curve: EccCurve
    point: bytes  # uncompressed

    @classmethod
    def from_raw(cls, curve: EccCurve, raw: bytes) -> "PublicKey | None":
        """From x and y as micro-ecc has them, or either of SEC 1's forms. None unless it is on the curve."""
        encoded = b"\4" + raw if len(raw) == 2 * curve.field_size else raw
        with contextlib.suppress(*_MALFORMED):
            if isinstance(curve, KoblitzCurve):
                return cls(curve, curve.encode(curve.decode(encoded)))
            forms = {"uncompressed", "compressed"}
            key = ecdsa.VerifyingKey.from_string(encoded, _THEIRS[curve], valid_encodings=forms)
            return cls(curve, key.to_string("uncompressed"))
        return None

    def verifies(self, signature: Signature, message: bytes) -> bool:
        return self.verifies_digest(signature, hashlib.sha256(message).digest())

    def verifies_digest(self, signature: Signature, digest: bytes) -> bool:
        return _signer(self.curve).verifies(self.point, (signature.r, signature.s), digest)

    def pem(self) -> bytes:
        return _pem("PUBLIC KEY", _signer(self.curve).public_der(self.point))


@dataclass(frozen=True)
class PrivateKey:
    curve: EccCurve
    secret: int

    @classmethod
    def from_random(cls, curve: EccCurve, noise: bytes) -> "PrivateKey":
        """From twice a scalar's size, so that the remainder has no bias worth the name."""
        return cls(curve, 1 + int.from_bytes(noise) % (curve.n - 1))

    def __post_init__(self) -> None:
        if not 0 < self.secret < self.curve.n:
            raise ValueError("holds a private key of 0, or of the group's order or more")

    def __bytes__(self) -> bytes:
        return self.secret.to_bytes(self.curve.scalar_size)

    @cached_property
    def public(self) -> PublicKey:
        return PublicKey(self.curve, _signer(self.curve).public_point(self.secret))

    def sign(self, message: bytes) -> Signature:
        return self.sign_digest(hashlib.sha256(message).digest())

    def sign_digest(self, digest: bytes) -> Signature:
        """With the nonce of RFC 6979, so a mote gives the same bytes."""
        return Signature(*_signer(self.curve).sign(self.secret, digest))

    def pem(self) -> bytes:
        return _pem("EC PRIVATE KEY", _signer(self.curve).private_der(self.secret))


def key_from_der(data: bytes) -> PrivateKey | PublicKey:
    """Takes SEC 1's or PKCS #8's form of a private key, or a SubjectPublicKeyInfo."""
    match containers.find_key(data):
        case binary, int(secret):
            return PrivateKey(binary, secret)
        case binary, bytes(point):
            return PublicKey(binary, binary.encode(binary.decode(point)))
    try:
        is_public = der.is_sequence(der.remove_sequence(data)[0])
        key = (ecdsa.VerifyingKey if is_public else ecdsa.SigningKey).from_der(data)
    except curves.UnknownCurveError:
        raise ValueError(f"holds a key on another curve. Use {_SUPPORTED}") from None
    except ecdsa.MalformedPointError:
        raise ValueError("is damaged: its key is out of range, or not on its curve") from None
    except _MALFORMED:
        raise ValueError("is damaged, or holds no unencrypted elliptic-curve key") from None
    curve = _ours(key.curve)
    if is_public:
        return PublicKey(curve, key.to_string("uncompressed"))
    return PrivateKey(curve, int(key.privkey.secret_multiplier))
