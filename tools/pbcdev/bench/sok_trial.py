"""SOK's trial, on any pairing curve."""

import random

from pbctool.curves.registry import PairingCurve
from pbctool.runner.machine import Machine
from pbctool.schemes import sok


def trial(curve: PairingCurve, peer_group: int | None, machine: Machine, rng: random.Random) -> bool:
    """The peer is hashed to this group, which a symmetric pairing does not have to name."""
    master, own, peer, secret = rng.randrange(1, curve.r), rng.randbytes(18), rng.randbytes(18), bytearray(32)
    if peer_group:
        own, peer = sorted((own, peer), reverse=peer_group == 1)
    machine.call("pbc_sok_derive", secret, curve.sok_key(master, own), own, len(own), peer, len(peer))
    return secret == sok.pair_secret(curve, master, own, peer)
