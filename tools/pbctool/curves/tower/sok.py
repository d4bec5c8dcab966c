"""SOK's keys and shared value. The pairing is asymmetric, so a key has a half in each group."""

from pbctool.curves.tower import pairing
from pbctool.curves.tower.groups import Group, Point, multiply
from pbctool.curves.tower.parameters import Parameters


def _hash(curve: Parameters, degree: int, identity: bytes) -> Point:
    tag = f"PBC-SOK-V01-CS01-with-BLS12381G{degree}_XMD:SHA-256_SSWU_RO_" if curve.is_bls else "sok"
    return Group(curve, degree).hash(tag.encode(), identity)


def key(curve: Parameters, master: int, identity: bytes) -> bytes:
    return b"".join(Group(curve, n).encode(multiply(_hash(curve, n, identity), master)) for n in (1, 2))


def check_key(curve: Parameters, halves: bytes, identity: bytes) -> None:
    """Raises ValueError unless both halves are this identity's, under one master secret."""
    g1, g2 = Group(curve, 1), Group(curve, 2)
    first, second = g1.decode(halves[: g1.size]), g2.decode(halves[g1.size :])
    if first is None or second is None:
        raise ValueError("the key is the point at infinity")
    by_first = pairing.pairing(curve, first, _hash(curve, 2, identity))
    if by_first != pairing.pairing(curve, _hash(curve, 1, identity), second):
        raise ValueError("the key was not issued for this identity")


def value(curve: Parameters, master: int, low: bytes, high: bytes) -> bytes:
    p, q = multiply(_hash(curve, 1, low), master), _hash(curve, 2, high)
    return pairing.encode(curve, pairing.pairing(curve, p, q))


def value_by_key(curve: Parameters, halves: bytes, peer: bytes, is_low: bool) -> bytes:
    g1, g2 = Group(curve, 1), Group(curve, 2)
    p = g1.decode(halves[: g1.size]) if is_low else _hash(curve, 1, peer)
    q = _hash(curve, 2, peer) if is_low else g2.decode(halves[g1.size :])
    return pairing.encode(curve, pairing.pairing(curve, p, q))
