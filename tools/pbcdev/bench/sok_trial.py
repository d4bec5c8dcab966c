"""SOK's trial, on any pairing curve."""

import random

from pbctool.curves.registry import PairingCurve
from pbctool.runner.machine import Machine
from pbctool.schemes import prepared, sok

from pbcdev.bench.tables_in_flash import HALF_READER, LARGEST_TABLE, half_source_for, source_for

PREPARED = "pbc_sok_derive_from"


def trial(curve: PairingCurve, peer_group: int | None, machine: Machine, rng: random.Random) -> bool:
    """The peer is hashed to this group, which a symmetric pairing does not have to name.

    The key is prepared if the image has the call for that.
    """
    master, own, peer, secret = rng.randrange(1, curve.r), rng.randbytes(18), rng.randbytes(18), bytearray(32)
    if peer_group:
        own, peer = sorted((own, peer), reverse=peer_group == 1)
    function, key = "pbc_sok_derive", curve.sok_key(master, own)
    if PREPARED in machine.symbols:
        function, table = PREPARED, prepared.sok_table(curve, key, LARGEST_TABLE)
        key = (
            half_source_for(machine, table, own < peer)
            if HALF_READER in machine.symbols
            else source_for(machine, table)
        )
    machine.call(function, secret, key, own, len(own), peer, len(peer))
    return secret == sok.pair_secret(curve, master, own, peer)
