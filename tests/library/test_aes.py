"""The MSP430's AES, which the keying service uses, against OpenSSL's."""

import random

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from pbctool.paths import ROOT
from support.runner import run

pytestmark = pytest.mark.msp430

SOURCE = ROOT / "os-extensions/platform/msp430/pbc-aes.S"


@pytest.mark.parametrize(("is_fast", "most_cycles"), [(0, 6700), (1, 5450)], ids=["small", "fast"])
@pytest.mark.parametrize(("core", "large"), [("msp430", False), ("msp430x", True), ("mpy32", True)])
def test_blocks_are_right_and_keys_leave_no_trace(tmp_path, core, large, is_fast, most_cycles):
    program = f'#define PBC_PROFILE_FAST {is_fast};#include "{SOURCE}";.text;br #pbc_aes_encrypt'
    _, machine, _ = run(tmp_path, core, program, bytearray(16), bytes(16), large=large)

    rng = random.Random(1)
    pairs = [(bytes([n] * 16), bytes([m] * 16)) for n in (0, 255) for m in (0, 255)]
    pairs += [(rng.randbytes(16), rng.randbytes(16)) for _ in range(100)]
    paths, residues = set(), set()
    for block, key in pairs:
        result = bytearray(block)
        machine.call("pbc_aes_encrypt", result, key)
        assert result == Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(block)
        paths.add((machine.last.cycles, machine.last.trace))
        residues.add(bytes(machine.read(machine.chip.ram.stop - 128, 128)))
    print(machine.last.cycles, "cycles")
    assert len(paths) == len(residues) == 1 and machine.last.cycles <= most_cycles
