"""The rows of AES and CCM*, checked against OpenSSL."""

import random
from functools import partial

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench.row import Row

SCHEDULE_SIZE, MIC_SIZE = 176, 8
# Bytes of associated data and of message.
FRAMES = {"frame": (23, 94), "ack": (27, 0)}


def encrypted(block: bytes, key: bytes) -> bytes:
    return Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(block)


def _block(machine: Machine, rng: random.Random) -> bool:
    key, block, schedule = rng.randbytes(16), rng.randbytes(16), bytearray(SCHEDULE_SIZE)
    result = bytearray(block)
    machine.call("pbc_aes_expand", schedule, key)
    machine.call("pbc_aes_encrypt_expanded", result, schedule)
    return result == encrypted(block, key)


def _key_and_block(machine: Machine, rng: random.Random) -> bool:
    key, block = rng.randbytes(16), rng.randbytes(16)
    result = bytearray(block)
    machine.call("pbc_aes_encrypt", result, key)
    return result == encrypted(block, key)


def _ccm(associated_size: int, size: int, machine: Machine, rng: random.Random) -> bool:
    key, nonce, plain, associated = map(rng.randbytes, (16, 13, size, associated_size))
    message, mic = bytearray(plain), bytearray(MIC_SIZE)
    machine.call("pbc_ccm_star", key, nonce, message, size, associated, associated_size, mic, True)
    return message + mic == AESCCM(key, MIC_SIZE).encrypt(nonce, plain, associated)


def rows() -> list[Row]:
    fast, small = Config("", "bn254", "fast"), Config("", "bn254", "small")
    result = [Row("aes-128-block", fast, ("pbc_aes_encrypt_expanded",), _block, untimed=("pbc_aes_expand",))]
    for config, suffix in ((fast, ""), (small, "-small")):
        result.append(Row(f"aes-128-key-and-block{suffix}", config, ("pbc_aes_encrypt",), _key_and_block))
        result += [
            Row(f"aes-ccm-{name}{suffix}", config, ("pbc_ccm_star",), partial(_ccm, *sizes))
            for name, sizes in FRAMES.items()
        ]
    return result
