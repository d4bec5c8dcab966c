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

import ecdsa
from ecdsa import curves, der, util

from pbctool.curves.ec import key_der
from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.ec.signer import MALFORMED, PrimeSigner, their_curve
from pbctool.curves.ecc_curve import EccCurve
from pbctool.curves.koblitz import containers
from pbctool.curves.koblitz.curves import RESEARCH_ECC_CURVES, KoblitzCurve
from pbctool.curves.koblitz.signer import KoblitzSigner

_CURVES = *ECC_CURVES.values(), *RESEARCH_ECC_CURVES.values()
_ADVICE = "Use " + ", ".join(curve.name for curve in _CURVES)
_NO_KEY = "is damaged, or holds no unencrypted elliptic-curve key"


def _pem(label: str, content: bytes) -> bytes:
    """python-ecdsa's own lines are longer than the 64 characters of RFC 7468."""
    lines = textwrap.fill(base64.b64encode(content).decode(), 64)
    return f"-----BEGIN {label}-----\n{lines}\n-----END {label}-----\n".encode()


def _signer(curve: EccCurve) -> PrimeSigner | KoblitzSigner:
    return KoblitzSigner(curve) if isinstance(curve, KoblitzCurve) else PrimeSigner(curve)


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
        except MALFORMED:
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
        with contextlib.suppress(*MALFORMED):
            if isinstance(curve, KoblitzCurve):
                return cls(curve, curve.encode(curve.decode(encoded)))
            forms = {"uncompressed", "compressed"}
            key = ecdsa.VerifyingKey.from_string(encoded, their_curve(curve), valid_encodings=forms)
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


def _curve_of(parameters: bytes) -> EccCurve:
    for curve in _CURVES:
        if curve.oid and parameters == der.encode_oid(*curve.oid):
            return curve
        if isinstance(curve, KoblitzCurve) and parameters in containers.explicit_parameters(curve):
            return curve
    try:
        theirs = curves.Curve.from_der(parameters)
    except curves.UnknownCurveError:
        raise ValueError(f"holds a key on another curve. {_ADVICE}") from None
    except MALFORMED:
        raise ValueError(_NO_KEY) from None
    for curve in _CURVES:
        if not isinstance(curve, KoblitzCurve) and theirs == their_curve(curve):
            return curve
    if not theirs.oid:
        raise ValueError(f"is damaged, or holds a key on another curve. {_ADVICE}")
    raise ValueError(f"holds a key on the curve {theirs.openssl_name or theirs.name}. {_ADVICE}")


def _prime_key(curve: EccCurve, parts: key_der.KeyParts) -> PrivateKey | PublicKey:
    try:
        if parts.is_private:
            key = ecdsa.SigningKey.from_string(
                parts.value.rjust(curve.scalar_size, b"\0"), their_curve(curve)
            )
            return PrivateKey(curve, int(key.privkey.secret_multiplier))
        forms = {"uncompressed", "compressed", "hybrid"}
        key = ecdsa.VerifyingKey.from_string(parts.value, their_curve(curve), valid_encodings=forms)
        return PublicKey(curve, key.to_string("uncompressed"))
    except MALFORMED:
        raise ValueError("is damaged: its key is out of range, or not on its curve") from None


def key_from_der(data: bytes) -> PrivateKey | PublicKey:
    """Takes SEC 1's or PKCS #8's form of a private key, or a SubjectPublicKeyInfo."""
    try:
        parts = key_der.split(data)
    except key_der.EdwardsKeyError as error:
        raise ValueError(f"holds a key on the curve {error}. {_ADVICE}") from None
    except MALFORMED:
        raise ValueError(_NO_KEY) from None
    curve = _curve_of(parts.parameters)
    if not isinstance(curve, KoblitzCurve):
        return _prime_key(curve, parts)
    if parts.is_private:
        return PrivateKey(curve, int.from_bytes(parts.value))
    return PublicKey(curve, curve.encode(curve.decode(parts.value)))
