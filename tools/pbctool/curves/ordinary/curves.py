"""The curves of parameters.py, as the registry lists them."""

from pbctool.curves.ordinary.groups import Group
from pbctool.curves.ordinary.pairings import encode, pairing
from pbctool.curves.ordinary.parameters import PARAMETERS, Parameters
from pbctool.curves.pairing_curve import PairingCurve
from pbctool.curves.tiers import Tier

TAG = b"sok"


class OrdinaryCurve(PairingCurve):
    family = "ordinary"
    tier = Tier.WEAK

    def __init__(self, parameters: Parameters) -> None:
        self.key = self.name = parameters.key
        self.id, self.r = parameters.id, parameters.r
        self.embedding_degree, self.g2_degree = parameters.k, parameters.d
        self._parameters = parameters
        self._groups = Group(parameters, 1), Group(parameters, 2)

    @property
    def field_size(self) -> int:
        return self._parameters.field_size

    def sok_key(self, master: int, identity: bytes) -> bytes:
        return b"".join(g.encode(g.multiply(g.hash(TAG, identity), master)) for g in self._groups)

    def check_sok_key(self, key: bytes, identity: bytes) -> None:
        curve, (g1, g2) = self._parameters, self._groups
        p, q = g1.decode(key[: g1.size]), g2.decode(key[g1.size :])
        if not (p and q):
            raise ValueError("the key is the point at infinity")
        if pairing(curve, p, g2.hash(TAG, identity)) != pairing(curve, g1.hash(TAG, identity), q):
            raise ValueError("the key was not issued for this identity")

    def sok_value(self, master: int, low: bytes, high: bytes) -> bytes:
        g1, g2 = self._groups
        return encode(pairing(self._parameters, g1.hash(TAG, low), g2.hash(TAG, high)) ** master)

    def sok_value_by_key(self, key: bytes, peer: bytes, is_low: bool) -> bytes:
        g1, g2 = self._groups
        p = g1.decode(key[: g1.size]) if is_low else g1.hash(TAG, peer)
        q = g2.hash(TAG, peer) if is_low else g2.decode(key[g1.size :])
        return encode(pairing(self._parameters, p, q))


CURVES: dict[str, PairingCurve] = {key: OrdinaryCurve(curve) for key, curve in PARAMETERS.items()}
