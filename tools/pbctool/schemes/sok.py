"""SOK on every pairing curve, as the key generation centre sees it."""

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbctool.curves.ordinary import curves as ordinary
from pbctool.curves.research import ResearchCurve
from pbctool.curves.supersingular import curves as supersingular
from pbctool.curves.tower import sok as tower
from pbctool.curves.tower.curves import CURVES, Curve

PairingCurve = Curve | ResearchCurve
PAIRING_CURVES: dict[str, PairingCurve] = {**CURVES, **supersingular.CURVES, **ordinary.CURVES}


def private_key(curve: PairingCurve, master: int, identity: bytes) -> bytes:
    return tower.key(curve, master, identity) if isinstance(curve, Curve) else curve.sok_key(master, identity)


def check_private_key(curve: PairingCurve, key: bytes, identity: bytes) -> None:
    """Raises ValueError, naming the fault."""
    if isinstance(curve, Curve):
        tower.check_key(curve, key, identity)
    else:
        curve.check_sok_key(key, identity)


def pair_secret(curve: PairingCurve, master: int, one: bytes, other: bytes) -> bytes:
    """What both nodes must derive, computed from the master secret and neither's key."""
    pair = sorted((one, other))
    value = tower.value(curve, master, *pair) if isinstance(curve, Curve) else curve.sok_value(master, *pair)
    info = b"".join(len(identity).to_bytes(2) + identity for identity in pair)
    return HKDF(SHA256(), 32, f"pbc1 {curve.name} sok".encode(), info).derive(value)
