"""The weak spots of K-163 and K-283. The tests that they share with the main curves are in tests/ecc."""

import hashlib
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbcdev.generate.koblitz.tau import Ring
from pbctool.curves.koblitz.curves import K163, K283
from support.builds import Status, each
from support.ecc import KOBLITZ_ON_CHIPS, KOBLITZ_ON_HOST, Ecc, nonce_of, scalars
from support.ecmqv import Peer, alone
from support.jobs import behaviours, check_one_path_and_no_residue
from support.points import check_refusals, check_scalar, malformed_points, multiple_or_infinity
from support.secrecy import check_32_private_keys

on_host, on_chips, everywhere = map(
    each, (KOBLITZ_ON_HOST, KOBLITZ_ON_CHIPS, KOBLITZ_ON_HOST + KOBLITZ_ON_CHIPS)
)


def eigenvalue(curve):
    """The scalar that acts as tau does."""
    a, b = Ring(1 if curve.a else -1).value([1] * curve.field.bits)
    return -a * pow(b, -1, curve.n) % curve.n


def points_of_small_order(curve):
    return [(0, 1)] + ([] if curve.a else [(1, 0), (1, 1)])


def points_outside_the_group(curve, multiple=5):
    inside = curve.multiply(curve.generator, multiple)
    return [curve.add(start, small) for start in (None, inside) for small in points_of_small_order(curve)]


@each(KOBLITZ_ON_CHIPS[:1])
@pytest.mark.parametrize("function", ["pbc_ecc_public_key", "pbc_ecmqv"])
def test_32_private_keys(config, function):
    check_32_private_keys(Ecc(config), function)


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
        *malformed_points(curve),
        (b"\2" + (1 << curve.field.bits | curve.generator[0]).to_bytes(size), Status.ENCODING),
        (b"\3" + no_point.to_bytes(size), Status.NOT_ON_CURVE),
        *((curve.encode(point), Status.SUBGROUP) for point in outside),
        *((curve.compress(point), Status.SUBGROUP) for point in outside[:: len(outside) - 1]),
    ]
    check_refusals(ecc, cases)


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
    air = alone(config)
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
        check_scalar(ecc, k)
        assert ecc.double_mul(k, m, curve.public_key(1)) == multiple_or_infinity(curve, k + m)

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
