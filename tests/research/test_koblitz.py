"""K-163 and K-283 pass the main curves' tests, and those of their own weak spots."""

import hashlib
import itertools

import pytest
from ecc import (
    test_ecc_jobs,
    test_ecc_secrets,
    test_fields,
    test_other_libraries,
    test_points,
    test_signatures,
    test_vectors,
)
from handshake import test_certificates
from hypothesis import given, settings
from hypothesis import strategies as st
from pbcdev.generate.koblitz.tau import Ring
from pbctool.curves.koblitz.curves import K163, K283
from support.builds import Status, each
from support.ecc import KOBLITZ_ON_CHIPS, KOBLITZ_ON_HOST, Ecc, checks, nonce_of, scalars
from support.ecmqv import Peer
from support.jobs import behaviours, check_one_path_and_no_residue

on_host, on_chips, everywhere = map(
    each, (KOBLITZ_ON_HOST, KOBLITZ_ON_CHIPS, KOBLITZ_ON_HOST + KOBLITZ_ON_CHIPS)
)
# Each curve on the host and on a chip.
BOTH_WAYS = KOBLITZ_ON_HOST + KOBLITZ_ON_CHIPS[:2]


def eigenvalue(curve):
    """The scalar that acts as tau does."""
    a, b = Ring(1 if curve.a else -1).value([1] * curve.field.bits)
    return -a * pow(b, -1, curve.n) % curve.n


def points_of_small_order(curve):
    return [(0, 1)] + ([] if curve.a else [(1, 0), (1, 1)])


def points_outside_the_group(curve, multiple=5):
    inside = curve.multiply(curve.generator, multiple)
    return [curve.add(start, small) for start in (None, inside) for small in points_of_small_order(curve)]


@each(BOTH_WAYS)
@checks(
    test_vectors.test_nist_key_pairs,
    test_vectors.test_nist_public_key_validation,
    test_vectors.test_nist_diffie_hellman,
    test_vectors.test_nist_signing,
    test_vectors.test_nist_verification,
    test_vectors.test_rfc_6979,
    test_other_libraries.test_ecmqv_and_deterministic_signatures_as_bouncy_castle,
    test_points.test_scalars_at_the_edges,
    test_points.test_sums_of_equal_and_opposite_points,
    test_points.test_both_encodings,
    test_fields.test_self_test_passes,
)
def test_results(config, check):
    check(config)


@each([config for config in BOTH_WAYS if config.ecc == K163.key])
def test_gec_2(config):
    test_vectors.test_gec_2(config)


@each(BOTH_WAYS)
def test_openssl_both_ways(config, tmp_path):
    test_other_libraries.test_openssl_both_ways(config, tmp_path)


@on_host
@checks(
    test_fields.test_arithmetic_modulo_the_order,
    test_points.test_any_scalars,
    test_points.test_bad_private_keys,
    test_points.test_ecmqv_refuses_keys_that_cancel,
    test_points.test_key_generation,
    test_signatures.test_a_signature_whose_point_is_at_infinity,
    test_signatures.test_a_result_may_replace_its_input,
    test_certificates.test_a_peer_written_from_the_manual_gets_the_same_key,
)
def test_on_the_host(config, check):
    check(config)


@on_chips
@checks(
    test_ecc_secrets.test_every_call_takes_one_path_and_leaves_no_secret,
    test_ecc_secrets.test_exceptional_sums_take_the_ordinary_path,
    test_ecc_jobs.test_each_long_call_gives_the_blocking_result_within_the_slice_limit,
    test_fields.test_self_test_catches_a_disturbed_multiplier,
)
def test_on_a_chip(config, check):
    check(config)


# It needs RAM for the workspace and as much stack again, which K-283's fast profile does not leave.
@each(KOBLITZ_ON_CHIPS[::2])
def test_the_tasks_leave_room_for_interrupts_in_the_workspace(config):
    test_certificates.test_the_tasks_leave_room_for_interrupts_in_the_workspace(config)


@each(KOBLITZ_ON_CHIPS[:1])
@pytest.mark.parametrize("function", ["pbc_ecc_public_key", "pbc_ecmqv"])
def test_32_private_keys(config, function):
    test_ecc_secrets.test_32_private_keys(config, function)


@on_host
@pytest.mark.parametrize("scheme", ["ecdsa", "ecss"])
@checks(test_signatures.test_r_and_s_out_of_range, test_signatures.test_any_change_is_refused)
def test_bad_signatures(config, scheme, check):
    check(config, scheme)


@everywhere
def test_schnorr_signatures_meet_their_definition(config):
    ecc, message = Ecc(config), b"a reading"
    curve, d = ecc.curve, ecc.curve.n // 3
    k, _ = nonce_of(curve, "ecss", d, message)
    r = hashlib.sha256(curve.public_key(k)[1:] + message).digest()
    assert ecc.sign(d, message, "ecss") == r + ecc.scalar((k + int.from_bytes(r) * d) % curve.n)


@everywhere
def test_every_call_refuses_each_bad_point_with_its_own_error(config):
    ecc = Ecc(config)
    curve, size = ecc.curve, ecc.curve.field_size
    no_point = next(x for x in itertools.count() if not curve.contains(curve.lift(x)))
    outside = points_outside_the_group(curve)
    cases = [
        *test_points.malformed_points(curve),
        (b"\2" + (1 << curve.field.bits | curve.generator[0]).to_bytes(size), Status.ENCODING),
        (b"\3" + no_point.to_bytes(size), Status.NOT_ON_CURVE),
        *((curve.encode(point), Status.SUBGROUP) for point in outside),
        *((curve.compress(point), Status.SUBGROUP) for point in outside[:: len(outside) - 1]),
    ]
    test_points.check_refusals(ecc, cases)


@on_host
def test_the_traces_agree_with_multiplying_by_the_order(config):
    ecc, outcomes = Ecc(config), set()
    curve = ecc.curve

    @given(st.binary(min_size=curve.field_size, max_size=curve.field_size), st.integers(0, 1))
    def check(noise, y_bit):
        x = int.from_bytes(noise) % 2**curve.field.bits
        point, expected = curve.lift(x, y_bit), Status.NOT_ON_CURVE
        if curve.contains(point):
            is_inside = curve.add(curve.multiply(point, curve.n - 1), point) is None
            expected = curve.encode(point) if is_inside else Status.SUBGROUP
        assert ecc.decode(bytes([2 + y_bit]) + x.to_bytes(curve.field_size)) == expected
        outcomes.add(type(expected) if isinstance(expected, bytes) else expected)

    check()
    assert len(outcomes) == 3


@on_host
def test_a_handshake_refuses_an_ephemeral_key_outside_the_group(config):
    air = test_certificates.alone(config)
    peer = Peer(air, 1)
    peer.get_admitted()
    peer.deliver(peer.credentials.certificate + peer.curve.encode(points_outside_the_group(peer.curve)[-1]))
    assert air.motes[0].outcomes[-1] == Status.SUBGROUP
    peer.shake_hands()


small_elements = st.tuples(st.integers(-6, 6), st.integers(-6, 6))


@on_host
def test_scalars_that_are_small_in_base_tau(config):
    """Their sums keep meeting the table's entries, and their non-adjacent forms end in every way."""
    ecc = Ecc(config)
    curve, tau = ecc.curve, eigenvalue(ecc.curve)
    assert curve.multiply(curve.generator, tau) == curve.frobenius(curve.generator, 1)

    @settings(max_examples=25)
    @given(small_elements, small_elements)
    def check(one, other):
        k, m = ((a + b * tau) % curve.n for a, b in (one, other))
        test_points.check_scalar(ecc, k)
        assert ecc.double_mul(k, m, curve.public_key(1)) == test_points.expected(curve, k + m)

    check()


def related_multiples(curve):
    """With the generator, each makes a step of the joint table add equal and opposite points."""
    tau, n = eigenvalue(curve), curve.n
    ratios = (
        (1, 1),
        (1 + tau, 1 - tau),
        (1 + tau + tau**2, 1 + tau - tau**2),
        (tau**2 - 1 - tau, 1 + tau + tau**2),
    )
    return [sign * a * pow(b, -1, n) for a, b in ratios for sign in (1, -1)]


@everywhere
def test_related_points_in_the_joint_table(config):
    ecc = Ecc(config)
    (k, m), multiples = scalars(ecc.curve.n)[-2:], related_multiples(ecc.curve)
    calls = [(ecc.stored(0), ecc.stored(1, second), ecc.numbers(k, m)) for second in multiples]
    assert len(behaviours(ecc.machine, "pbc_ec_mul_two", calls)) == 1
    assert [call[0] for call in calls] == [ecc.stored(k + m * second) for second in multiples]


@on_chips
def test_compressing_takes_one_path_and_leaves_no_point(config):
    ecc = Ecc(config)
    calls = [(bytearray(ecc.point_size), ecc.curve.public_key(d)) for d in (5, -5, 77)]
    check_one_path_and_no_residue(ecc.machine, "pbc_ecc_compress", calls)


@pytest.mark.parametrize("curve", [K163, K283], ids=lambda curve: curve.key)
def test_the_bound_on_an_expansion_holds(curve):
    ring = Ring(1 if curve.a else -1)
    box = list(itertools.product(range(-100, 100), repeat=2))
    for norm in (600, 4000):
        longest = max(ring.bit_length(element) for element in box if ring.norm(element) <= norm)
        assert longest <= ring.longest_expansion(norm) <= longest + 2
