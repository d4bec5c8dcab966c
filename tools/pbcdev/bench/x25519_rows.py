"""The row of X25519."""

import random

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench.row import Row


def _agreement(machine: Machine, rng: random.Random) -> bool:
    own, peer = (X25519PrivateKey.from_private_bytes(rng.randbytes(32)) for _ in range(2))
    secret = bytearray(32)
    machine.call("pbc_x25519", secret, own.private_bytes_raw(), peer.public_key().public_bytes_raw())
    return secret == own.exchange(peer.public_key())


def rows() -> list[Row]:
    return [Row("x25519", Config("", profile="fast"), ("pbc_x25519",), _agreement)]
