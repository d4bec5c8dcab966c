"""ECDSA on a curve over a prime field, by python-ecdsa. standard.py is its interface."""

import functools
import hashlib
from dataclasses import dataclass
from typing import Any

import ecdsa
from ecdsa import curves, der, ellipticcurve

from pbctool.curves.ecc_curve import EccCurve

# python-ecdsa reports some malformed input through assertions and indexing.
MALFORMED = (der.UnexpectedDER, AssertionError, IndexError, ValueError, ecdsa.numbertheory.Error)


@functools.cache
def their_curve(curve: EccCurve) -> Any:
    """The curve as python-ecdsa takes it. It joins none of that library's lists."""
    equation = ellipticcurve.CurveFp(curve.p, curve.a, curve.b, curve.cofactor)
    generator = ellipticcurve.PointJacobi(equation, *curve.generator, 1, curve.n, generator=True)
    return curves.Curve(curve.name, equation, generator, curve.oid, curve.openssl_name)


@dataclass(frozen=True)
class PrimeSigner:
    """Points are uncompressed, signatures are pairs, and digests are SHA-256's."""

    curve: EccCurve

    def _private(self, secret: int) -> Any:
        return ecdsa.SigningKey.from_secret_exponent(secret, their_curve(self.curve), hashlib.sha256)

    def _public(self, point: bytes) -> Any:
        try:
            return ecdsa.VerifyingKey.from_string(
                point, their_curve(self.curve), hashlib.sha256, valid_encodings={"uncompressed"}
            )
        except MALFORMED:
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
