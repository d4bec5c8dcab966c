"""Keys and nonces show neither in the executed addresses nor in what a call leaves on the stack."""

import itertools

import pytest
from support.ecc import Ecc, ecc_chip_builds, nonce_of, pairwise_ecc_builds, scalars
from support.jobs import behaviours, check_one_path_and_no_residue, check_wipe_depth


def message_for(curve, scheme, d):
    """One for which RFC 6979 takes its first candidate."""
    messages = (n.to_bytes(4) for n in itertools.count())
    return next(message for message in messages if nonce_of(curve, scheme, d, message)[1] == 0)


def seeded_generator(ecc, d):
    drbg = bytearray(80)
    ecc.machine.call("pbc_drbg_seed", drbg, ecc.scalar(d), ecc.curve.scalar_size)
    return drbg


def arguments_for(ecc, function, d):
    curve, key = ecc.curve, ecc.scalar(d)
    peer = curve.public_key(77), ecc.point_size
    match function:
        case "pbc_ecc_generate":
            return (seeded_generator(ecc, d),)
        case "pbc_ecc_public_key":
            return (key,)
        case "pbc_ecdsa_sign" | "pbc_ecss_sign":
            return key, message_for(curve, function.split("_")[1], d), 4
        case "pbc_ecc_decode":
            return curve.compress(curve.multiply(curve.generator, d)), 1 + curve.field_size
        case "pbc_ecc_mul":
            return key, curve.public_key(d + d), ecc.point_size
        case "pbc_ecdh":
            return key, *peer
        case "pbc_ecmqv":
            ephemeral = pow(d, 3, curve.n)
            return key, ecc.scalar(ephemeral) + curve.public_key(ephemeral), *peer, *peer


SECRET_CALLS = ["pbc_ecc_generate", "pbc_ecdsa_sign", "pbc_ecss_sign", "pbc_ecdh", "pbc_ecmqv"]


@pairwise_ecc_builds
@pytest.mark.parametrize("function", [*SECRET_CALLS, "pbc_ecc_public_key"])
def test_32_private_keys(config, function):
    ecc = Ecc(config)
    calls = [(bytearray(120), *arguments_for(ecc, function, d)) for d in scalars(ecc.curve.n)]
    assert len(behaviours(ecc.machine, function, calls)) == 1
    # A key and its negative share an x.
    assert len({bytes(call[0]) for call in calls}) >= 30


@ecc_chip_builds
def test_every_call_takes_one_path_and_leaves_no_secret(config):
    ecc = Ecc(config)
    keys = 1, ecc.curve.n - 1, scalars(ecc.curve.n)[-1]
    for function in [*SECRET_CALLS, "pbc_ecc_public_key", "pbc_ecc_decode", "pbc_ecc_mul"]:
        calls = [(bytearray(120), *arguments_for(ecc, function, d)) for d in keys]
        check_one_path_and_no_residue(ecc.machine, function, calls)
        check_wipe_depth(Ecc(config).machine, function, *calls[0])


@ecc_chip_builds
def test_exceptional_sums_take_the_ordinary_path(config):
    ecc = Ecc(config)
    k = scalars(ecc.curve.n)[-1]
    calls = [(ecc.stored(0), ecc.stored(1, second), ecc.numbers(k, k)) for second in (1, -1, 77)]
    assert len(behaviours(ecc.machine, "pbc_ec_mul_two", calls)) == 1


@pairwise_ecc_builds
def test_the_check_notices_variable_time(config):
    ecc = Ecc(config)
    calls = [(bytearray(120), *arguments_for(ecc, "pbc_ecdh", d)) for d in scalars(ecc.curve.n)[-2:]]
    assert len(behaviours(ecc.machine, "pbc_ecc_mul_vartime", calls)) == 2
