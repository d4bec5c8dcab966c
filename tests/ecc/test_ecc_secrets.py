"""Keys and nonces show neither in the executed addresses nor in what a call leaves on the stack."""

import pytest
from support.builds import each
from support.ecc import CHIP_BUILDS, KOBLITZ_ON_CHIPS, NANO_ON_CHIP, Ecc, pairwise_ecc_builds, scalars
from support.jobs import behaviours, check_one_path_and_no_residue, check_wipe_depth
from support.secrecy import ECC_SECRET_CALLS, check_32_private_keys, ecc_arguments


@pairwise_ecc_builds
@pytest.mark.parametrize("function", [*ECC_SECRET_CALLS, "pbc_ecc_public_key"])
def test_32_private_keys(config, function):
    check_32_private_keys(Ecc(config), function)


@each(CHIP_BUILDS, KOBLITZ_ON_CHIPS, [NANO_ON_CHIP])
def test_every_call_takes_one_path_and_leaves_no_secret(config):
    ecc = Ecc(config)
    keys = 1, ecc.curve.n - 1, scalars(ecc.curve.n)[-1]
    for function in [*ECC_SECRET_CALLS, "pbc_ecc_public_key", "pbc_ecc_decode", "pbc_ecc_mul"]:
        calls = [(bytearray(120), *ecc_arguments(ecc, function, d)) for d in keys]
        check_one_path_and_no_residue(ecc.machine, function, calls)
        check_wipe_depth(Ecc(config).machine, function, *calls[0])


@each(CHIP_BUILDS, KOBLITZ_ON_CHIPS)
def test_exceptional_sums_take_the_ordinary_path(config):
    ecc = Ecc(config)
    k = scalars(ecc.curve.n)[-1]
    calls = [(ecc.stored(0), ecc.stored(1, second), ecc.numbers(k, k)) for second in (1, -1, 77)]
    assert len(behaviours(ecc.machine, "pbc_ec_mul_two", calls)) == 1


@pairwise_ecc_builds
def test_the_check_notices_variable_time(config):
    ecc = Ecc(config)
    calls = [(bytearray(120), *ecc_arguments(ecc, "pbc_ecdh", d)) for d in scalars(ecc.curve.n)[-2:]]
    assert len(behaviours(ecc.machine, "pbc_ecc_mul_vartime", calls)) == 2
