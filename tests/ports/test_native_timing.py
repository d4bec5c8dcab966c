"""What a native mote takes its work to cost, against the cycle runner and the runner engine's model."""

import ctypes
import subprocess

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.paths import BUILD, ROOT
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.sim.embedded import costs
from pbctool.sim.embedded.clock import MICROSECOND
from support.builds import machine_for
from support.cipher import CipherAlone
from support.host import Host

PLATFORM = ROOT / "os-extensions/platform"
RECIPE = ROOT / "tests/ports/native/timed.mk"
SCALAR = bytes(range(1, 33))
TOLERANCE = 0.07


def figures(folder, board, expressions, is_fast=False):
    """What expressions in pbc-cooja-board.h's macros come to."""
    macros = [f"-DPBC_TIMED_AS_{board}", "-DPBC_CLOCK_MHZ=16", f"-DPBC_AES_FAST={is_fast:d}"]
    prints = "".join(f'printf("%d\\n", {expression});' for expression in expressions)
    command = [
        "gcc",
        *macros,
        "-include",
        PLATFORM / "cooja/pbc-cooja-board.h",
        "-xc",
        "-",
        "-o",
        folder / "figures",
    ]
    subprocess.run(command, input=f"#include <stdio.h>\nint main(void) {{ {prints} }}", text=True, check=True)
    return dict(
        zip(expressions, map(int, subprocess.check_output([folder / "figures"]).split()), strict=True)
    )


def timed_library(board, profile):
    variables = [f"PBC_PROFILE={profile}", f"PBC_TIMED_AS={board}", "PBC_CLOCK_MHZ=16"]
    return build.make_in(
        BUILD / "lib" / str(Config(HOST, profile=profile)), f"{board}.timed", variables, RECIPE
    )


def pairing_calls():
    p, q, gt = bytearray(96), bytearray(192), bytearray(384)
    yield "pbc_g1_hash_vartime", p, b"tag\0", b"peer", 4
    yield "pbc_g2_hash_vartime", q, b"tag\0", b"peer", 4
    yield "pbc_pairing", gt, bytes(p), bytes(q)


def ecc_calls():
    point = bytearray(65)
    yield "pbc_ecc_public_key", point, SCALAR
    yield "pbc_ecdh", bytearray(32), SCALAR, bytes(point), len(point)
    yield "pbc_ecc_double_mul_vartime", bytearray(65), SCALAR, SCALAR[::-1], bytes(point), len(point)


@pytest.mark.msp430
@pytest.mark.parametrize(
    ("board", "profile", "large"),
    [("sky", "small", False), ("z1", "fast", False), ("exp5438", "small", True)],
)
def test_a_call_takes_the_boards_cycles(board, profile, large):
    path = timed_library(board, profile)
    native, take_cycles = Host(path), ctypes.CDLL(str(path)).pbc_cooja_take_cycles
    for family, calls in (("pairing", pairing_calls), ("ecc", ecc_calls)):
        chip = machine_for(Config(PLATFORMS[board].core, profile=profile, large=large), family)
        for ours, theirs in zip(calls(), calls(), strict=True):
            take_cycles()
            native.call(*ours)
            chip.call(*theirs)
            error = take_cycles() / chip.last.cycles - 1
            print(f"{board} {ours[0]}: {error:+.1%}")
            assert ours == theirs and any(ours[1])
            assert abs(error) < TOLERANCE, ours[0]


@pytest.mark.msp430
@pytest.mark.parametrize("version", ["small", "fast"])
@pytest.mark.parametrize("board", PLATFORMS)
def test_the_cipher_takes_the_boards_cycles(tmp_path, board, version):
    roots = "pbc_aes_encrypt", "pbc_aes_encrypt_expanded", "pbc_ccm_star"
    machine = CipherAlone(PLATFORMS[board].core, version).machine(*roots)

    def cycles(function, *arguments):
        machine.call(function, *arguments)
        return machine.last.cycles

    expected = {"PBC_AES_CYCLES": cycles("pbc_aes_encrypt", bytes(16), bytes(16))}
    block = "pbc_aes_encrypt_expanded" if version == "fast" else "pbc_aes_encrypt"
    expected["PBC_AES_BLOCK_CYCLES"] = cycles(block, bytes(16), bytes(176))
    for size, header in ((0, 0), (0, 27), (1, 14), (16, 15), (40, 5), (94, 23), (0, 119), (1000, 5)):
        arguments = bytes(16), bytes(13), bytes(size), size, bytes(header), header, bytes(8), True
        expected[f"PBC_CCM_CYCLES({size}, {header})"] = cycles("pbc_ccm_star", *arguments)
    charged = figures(tmp_path, board, expected, version == "fast")
    assert charged["PBC_AES_CYCLES"] == pytest.approx(expected["PBC_AES_CYCLES"], rel=0.01)
    assert charged == pytest.approx(expected, rel=0.03)


@pytest.mark.parametrize("board", PLATFORMS)
def test_the_system_costs_what_it_does_on_the_runner_engine(tmp_path, board):
    times = {
        "PBC_CLOCK_START_US": costs.BOARDS[board].clock_start_time,
        "PBC_SYSTEM_START_US": costs.BOARDS[board].system_start_time,
        "PBC_CHARACTER_US": costs.CHARACTER_TIME,
        "PBC_ERASE_US": costs.ERASE_TIME,
        "PBC_WORD_WRITE_US": costs.WORD_WRITE_TIME,
    }
    charged = figures(tmp_path, board, [*times, "PBC_TURN_CYCLES", "PBC_BOARD_HZ"])
    assert {name: charged[name] * MICROSECOND for name in times} == times
    assert charged["PBC_TURN_CYCLES"] == costs.TURN_CYCLES
    assert charged["PBC_BOARD_HZ"] == PLATFORMS[board].clock_hz
