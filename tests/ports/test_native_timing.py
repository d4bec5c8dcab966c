"""What a native mote takes its work to cost, against the cycle runner and the runner engine's model."""

import ctypes
import re
import subprocess

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.paths import BUILD, ROOT
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.sim.embedded import costs
from pbctool.sim.embedded.clock import MICROSECOND
from support.builds import machine_for
from support.host import Host
from support.runner import run

PLATFORM = ROOT / "os-extensions/platform"
RECIPE = ROOT / "tests/ports/native/timed.mk"
SCALAR = bytes(range(1, 33))
TOLERANCE = 0.07


def figure(board, name, is_fast=0):
    """One of pbc-cooja-board.h's."""
    macros = [f"-DPBC_TIMED_AS_{board}", "-DPBC_CLOCK_MHZ=16", f"-DPBC_PROFILE_FAST={is_fast}"]
    command = ["gcc", "-E", "-P", *macros, "-imacros", PLATFORM / "cooja/pbc-cooja-board.h", "-"]
    text = subprocess.run(command, input=name, capture_output=True, text=True, check=True).stdout
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if "?" in text:
        return numbers[1] if numbers[0] else numbers[2]
    return numbers[0] * numbers[1] if "*" in text else numbers[0]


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
@pytest.mark.parametrize("is_fast", [0, 1])
@pytest.mark.parametrize("board", PLATFORMS)
def test_aes_takes_the_boards_cycles(tmp_path, board, is_fast):
    source = PLATFORM / "msp430/pbc-aes.S"
    program = f'#define PBC_PROFILE_FAST {is_fast};#include "{source}";.text;br #pbc_aes_encrypt'
    _, machine, _ = run(tmp_path, PLATFORMS[board].core, program, bytearray(16), bytes(16))
    assert figure(board, "PBC_AES_CYCLES", is_fast) == pytest.approx(machine.last.cycles, rel=0.01)


@pytest.mark.parametrize("board", PLATFORMS)
def test_the_system_costs_what_it_does_on_the_runner_engine(board):
    times = {
        "PBC_CLOCK_START_US": costs.BOARDS[board].clock_start_time,
        "PBC_SYSTEM_START_US": costs.BOARDS[board].system_start_time,
        "PBC_CHARACTER_US": costs.CHARACTER_TIME,
        "PBC_ERASE_US": costs.ERASE_TIME,
        "PBC_WORD_WRITE_US": costs.WORD_WRITE_TIME,
    }
    assert {name: figure(board, name) * MICROSECOND for name in times} == times
    assert figure(board, "PBC_TURN_CYCLES") == costs.TURN_CYCLES
    assert figure(board, "PBC_BOARD_HZ") == PLATFORMS[board].clock_hz
