"""Secrets show neither in the executed addresses nor in what a call leaves on the stack."""

import functools
import random

import pytest
from pbctool.curves.tower import pairing
from pbctool.curves.tower.curves import CURVES
from pbctool.runner.build import Config
from pbctool.schemes import sok
from support.builds import (
    BLS,
    each,
    every_chip_build,
    library_for,
    pairwise_and_benchmarked_builds,
    pairwise_chip_builds,
)
from support.jobs import behaviours, check_one_path_and_no_residue, check_wipe_depth
from support.secrecy import pairing_secret_calls


def scalars(curve):
    """32, but only 4 on BLS12-381, which shares nearly all its code and takes three times as long."""
    rng, bits = random.Random(5), curve.r.bit_length()
    special = [
        1,
        2,
        3,
        curve.r - 1,
        curve.r - 2,
        2**16,
        2**64 + 1,
        2 ** (bits - 1),
        2 ** (bits - 1) - 1,
        curve.r // 2,
    ]
    chosen = special + [rng.randrange(curve.r) for _ in range(32 - len(special))]
    return chosen[::3][:2] + chosen[8::12] if curve.is_bls else chosen


@functools.cache
def private_keys(key):
    return [sok.private_key(CURVES[key], master, b"m") for master in scalars(CURVES[key])]


@pairwise_and_benchmarked_builds
@pytest.mark.parametrize("peer", [b"a", b"z"], ids=["own-key-in-g2", "own-key-in-g1"])
def test_sok_over_many_keys(config, peer):
    calls = [(bytearray(32), key, b"m", 1, peer, 1) for key in private_keys(config.curve)]
    assert len(behaviours(library_for(config).machine, "pbc_sok_derive", calls)) == 1
    assert len({bytes(call[0]) for call in calls}) == (4 if config.curve == BLS else 32)


@pairwise_chip_builds
@pytest.mark.parametrize("function", ["pbc_g1_mul", "pbc_g2_mul", "pbc_gt_pow"])
def test_many_secret_scalars(config, function):
    library = library_for(config)
    g1, g2 = library.g1, library.g2
    base = {
        "pbc_g1_mul": library.point(g1, g1.generator),
        "pbc_g2_mul": library.point(g2, g2.generator),
        "pbc_gt_pow": library.gt(pairing.pairing(library.curve, g1.generator, g2.generator)),
    }[function]
    calls = [(bytearray(len(base)), base, library.scalar(k)) for k in [0, *scalars(library.curve)]]
    assert len(behaviours(library.machine, function, calls)) == 1
    assert len({bytes(call[0]) for call in calls}) == (5 if config.curve == BLS else 33)


@pairwise_chip_builds
def test_every_call_takes_one_path_and_leaves_no_secret(config):
    library = library_for(config)
    machine = library.machine
    cases = [pairing_secret_calls(library, k) for k in (1, library.curve.r - 1, scalars(library.curve)[-1])]
    for function in cases[0]:
        calls = [(bytearray(12 * library.size), *case[function]) for case in cases]
        check_one_path_and_no_residue(machine, function, calls)


@every_chip_build
def test_each_wipe_covers_the_stack_that_its_call_used(config):
    check_wipes(config)


@each([Config("msp430", "bn158", ecc="k283")])
def test_the_wipes_allow_for_a_longer_ecc_curves_numbers(config):
    check_wipes(config)


def check_wipes(config):
    library = library_for(config)
    calls = pairing_secret_calls(library, 5)
    for function in calls.keys() - {"pbc_hmac", "pbc_hkdf", "pbc_g1_negate", "pbc_g2_negate"}:
        check_wipe_depth(library.machine, function, bytearray(12 * library.size), *calls[function])


@pairwise_chip_builds
def test_the_check_notices_variable_time(config):
    library = library_for(config)
    calls = [(library.words(a),) for a in (3, 5)]
    assert len(behaviours(library.machine, "pbc_fp_is_square_vartime", calls)) == 2
