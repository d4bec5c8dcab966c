"""ECDSA on a Koblitz curve, with python-ecdsa's nonces. ec.standard is its interface."""

import hashlib
import itertools
from dataclasses import dataclass

from ecdsa import rfc6979

from pbctool.curves.koblitz import containers
from pbctool.curves.koblitz.curves import KoblitzCurve


@dataclass(frozen=True)
class KoblitzSigner:
    curve: KoblitzCurve

    def _number(self, digest: bytes) -> int:
        return int(rfc6979.bits2int(digest, self.curve.n.bit_length()))

    def public_point(self, secret: int) -> bytes:
        return self.curve.public_key(secret)

    def sign(self, secret: int, digest: bytes) -> tuple[int, int]:
        curve, n = self.curve, self.curve.n

        def attempt(retries: int) -> tuple[int, int]:
            k = rfc6979.generate_k(n, secret, hashlib.sha256, digest, retries)
            r = (curve.multiply(curve.generator, k) or (0, 0))[0] % n
            return r, (self._number(digest) + r * secret) * pow(k, -1, n) % n

        return next(filter(all, map(attempt, itertools.count())))

    def verifies(self, point: bytes, signature: tuple[int, int], digest: bytes) -> bool:
        curve, n, (r, s) = self.curve, self.curve.n, signature
        key = curve.decode(point)
        if not (0 < r < n and 0 < s < n):
            return False
        e, inverse = self._number(digest), pow(s, -1, n)
        total = curve.add(curve.multiply(curve.generator, e * inverse), curve.multiply(key, r * inverse))
        return total is not None and total[0] % n == r

    def public_der(self, point: bytes) -> bytes:
        return containers.public_der(self.curve, self.curve.encode(self.curve.decode(point)))

    def private_der(self, secret: int) -> bytes:
        return containers.private_der(self.curve, secret)
