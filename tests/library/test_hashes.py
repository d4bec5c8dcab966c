"""SHA-256, HMAC, HKDF and the generator against OpenSSL and RFC 6979."""

import hashlib
import hmac
import json

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from hypothesis import example, given
from hypothesis import strategies as st
from pbctool.runner.build import Config
from support.avr import AVR_K163
from support.builds import (
    CORE_BUILDS,
    Status,
    each,
    every_core,
    every_instruction_set,
    library_for,
    machine_for,
    pairwise_builds,
)
from support.samples import shared

DRBG_ROOM = 80


@every_core
def test_sha256_at_every_padding_boundary(config):
    machine, digest = machine_for(config), bytearray(32)
    for size in [*range(130), 1000]:
        message = hashlib.shake_128(bytes([size % 256])).digest(size)
        machine.call("pbc_sha256", digest, message, size)
        assert digest == hashlib.sha256(message).digest()


@each(CORE_BUILDS, [AVR_K163])
def test_sha256_in_pieces(config):
    machine = machine_for(config)

    @given(st.lists(st.binary(max_size=100), max_size=5))
    def check(pieces):
        state, digest = bytearray(100), bytearray(32)
        machine.call("pbc_sha256_init", state)
        for piece in pieces:
            machine.call("pbc_sha256_update", state, piece, len(piece))
        machine.call("pbc_sha256_final", state, digest)
        assert digest == hashlib.sha256(b"".join(pieces)).digest()
        assert not any(state)

    check()


@every_instruction_set
def test_hmac_and_hkdf(config):
    machine = machine_for(config)

    @given(st.binary(max_size=150), st.binary(max_size=150), st.binary(max_size=70), st.integers(1, 130))
    @example(b"k" * 64, b"", b"", 32)
    @example(b"k" * 65, b"\xff" * 64, b"i", 33)
    def check(key, message, info, size):
        mac, output = bytearray(32), bytearray(size)
        machine.call("pbc_hmac", mac, key, len(key), message, len(message))
        assert mac == hmac.digest(key, message, "sha256")
        assert (
            machine.call("pbc_hkdf", output, size, key, len(key), message, len(message), info, len(info)) == 0
        )
        assert output == HKDF(SHA256(), size, key or None, info).derive(message)

    check()


def test_hkdf_limit():
    machine = machine_for(Config("host"))
    longest, longer = bytearray(8160), bytearray(b"x" * 8161)
    assert machine.call("pbc_hkdf", longest, len(longest), 0, 0, b"s", 1, 0, 0) == Status.OK
    assert longest == HKDF(SHA256(), 8160, None, b"").derive(b"s")
    assert machine.call("pbc_hkdf", longer, len(longer), 0, 0, b"s", 1, 0, 0) == Status.LENGTH
    assert not any(longer)


@pytest.mark.msp430
def test_a_block_takes_under_20000_cycles():
    machine = machine_for(Config("msp430"))
    machine.call("pbc_sha256_compress", bytearray(32), bytes(64))
    assert machine.last.cycles < 20_000


@every_instruction_set
def test_drbg_gives_rfc_6979_nonces(config):
    """With P-256 and SHA-256, the RFC's nonce is HMAC_DRBG's first output."""
    machine = machine_for(config)
    cases = json.loads(shared("vectors/rfc6979.json").read_text())["curves"]["P-256"]
    assert cases
    for case in cases:
        seed = bytes.fromhex(case["d"]) + hashlib.sha256(bytes.fromhex(case["msg"])).digest()
        drbg, nonce = bytearray(DRBG_ROOM), bytearray(32)
        assert machine.call("pbc_drbg_seed", drbg, seed, len(seed)) == Status.OK
        assert machine.call("pbc_drbg_generate", drbg, nonce, 32) == Status.OK
        point = ec.derive_private_key(int.from_bytes(nonce), ec.SECP256R1()).public_key().public_numbers()
        assert point.x == int(case["r"], 16)


@every_instruction_set
def test_drbg_ratchets_and_reseeds_as_sp_800_90a(config):
    machine, drbg = machine_for(config), bytearray(DRBG_ROOM)
    key, value = bytes(32), b"\1" * 32

    def update(data):
        nonlocal key, value
        for separator in (b"\0", b"\1")[: 1 + bool(data)]:
            key = hmac.digest(key, value + separator + data, "sha256")
            value = hmac.digest(key, value, "sha256")

    for seed, size in ((b"sixteen byte key", 1), (b"", 32), (b"more", 70)):
        machine.call("pbc_drbg_seed", drbg, seed, len(seed))
        update(seed)
        expected, output = b"", bytearray(size)
        while len(expected) < size:
            expected += (value := hmac.digest(key, value, "sha256"))
        update(b"")
        machine.call("pbc_drbg_generate", drbg, output, size)
        assert output == expected[:size]
        assert drbg[:64] == key + value


@pairwise_builds
def test_random_scalars_need_a_seed_and_stay_in_range(config):
    library, drbg = library_for(config), bytearray(DRBG_ROOM)
    scalar = bytearray(b"\xff" * library.curve.scalar_size)
    assert library.machine.call("pbc_drbg_seed", drbg, bytes(15), 15) == Status.LENGTH
    assert library.machine.call("pbc_scalar_random", scalar, drbg) == Status.NO_SEED
    assert not any(scalar)
    library.machine.call("pbc_drbg_seed", drbg, bytes(16), 16)
    drawn = {int.from_bytes(library.result("pbc_scalar_random", 1, drbg)[: len(scalar)]) for _ in range(30)}
    assert len(drawn) == 30
    assert 0 < min(drawn) < library.curve.r / 4
    assert 3 * library.curve.r / 4 < max(drawn) < library.curve.r
