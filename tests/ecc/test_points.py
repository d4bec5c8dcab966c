"""Multiplication in its exceptional cases, and bad points."""

import itertools

from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.curves.lattice import Lattice
from support.arm import ARM_BUILDS
from support.builds import Status, each
from support.ecc import (
    ECC_BUILDS,
    HOST_BUILDS,
    KOBLITZ_BUILDS,
    KOBLITZ_ON_HOST,
    NANO_BUILDS,
    Ecc,
    ecc_host_builds,
    scalars,
)
from support.points import check_refusals, check_scalar, malformed_points, multiple_or_infinity


@each(ECC_BUILDS, KOBLITZ_BUILDS, NANO_BUILDS, ARM_BUILDS)
def test_scalars_at_the_edges(config):
    ecc = Ecc(config)
    n = ecc.curve.n
    for k in (0, 1, 2, n - 1, n, 256**ecc.curve.scalar_size - 1):
        check_scalar(ecc, k)


@ecc_host_builds
def test_scalars_whose_last_addition_is_exceptional(config):
    """Near 0 and n, and with GLV near the multiples of lambda, the sum meets a table entry."""
    ecc = Ecc(config)
    n = ecc.curve.n
    centres = [0] + ([Lattice(n).eigenvalue] if ecc.curve.a == 0 else [])
    for centre, offset in itertools.product(centres, range(-32, 33)):
        check_scalar(ecc, (centre + offset) % n)


@each(HOST_BUILDS, KOBLITZ_ON_HOST)
def test_any_scalars(config):
    ecc = Ecc(config)
    scalar = st.binary(min_size=ecc.curve.scalar_size, max_size=ecc.curve.scalar_size).map(int.from_bytes)

    @settings(max_examples=20)
    @given(scalar, scalar)
    def check(k, m):
        check_scalar(ecc, k)
        assert ecc.double_mul(k, m, ecc.curve.public_key(7)) == multiple_or_infinity(ecc.curve, k + 7 * m)

    check()


@each(ECC_BUILDS, KOBLITZ_BUILDS)
def test_sums_of_equal_and_opposite_points(config):
    ecc = Ecc(config)
    curve, n, stored, numbers = ecc.curve, ecc.curve.n, ecc.stored, ecc.numbers
    k, result = scalars(n)[-1], stored(0)
    # The first meets P + P in its first window, and the second is at infinity in every window but the last.
    for second, m in ((1, k), (-1, k - 2), (-1, k)):
        ecc.machine.call("pbc_ec_mul_two", result, stored(1, second), numbers(k, m))
        assert result == stored(k + second * m)
    for addend in (k, -k):
        ecc.machine.call("pbc_ec_mul_base", result, numbers(k), stored(addend))
        assert result == stored(k + addend)
    for a, b in ((k, n - k), (0, k), (k, 0), (1, 1)):
        assert ecc.double_mul(a, b, curve.public_key(1)) == multiple_or_infinity(curve, a + b)


@ecc_host_builds
def test_public_sums_that_meet_a_table_entry(config):
    """With a scalar of 1 the point is added once, just before the comb's last column."""
    ecc = Ecc(config)
    for k, multiple in itertools.product(range(1, 4), (*range(-3, 0), *range(1, 4))):
        assert ecc.double_mul(k, 1, ecc.curve.public_key(multiple)) == multiple_or_infinity(
            ecc.curve, k + multiple
        )
    for m in range(1, 64):
        assert ecc.mul(ecc.curve.n - m, ecc.curve.public_key(1), "_vartime") == ecc.curve.public_key(-m)


@each(ECC_BUILDS, KOBLITZ_BUILDS, NANO_BUILDS)
def test_both_encodings(config):
    ecc = Ecc(config)
    for k in (5, -5):
        point = ecc.curve.multiply(ecc.curve.generator, k)
        whole, short = ecc.curve.encode(point), ecc.curve.compress(point)
        assert ecc.decode(whole) == ecc.decode(short) == whole
        in_place = bytearray(whole)
        ecc.machine.call("pbc_ecc_compress", in_place, in_place)
        assert in_place[: len(short)] == short


def bad_points(curve):
    size, p = curve.field_size, curve.p
    no_point = next(v for v in itertools.count() if pow(v**3 + curve.a * v + curve.b, p // 2, p) == p - 1)
    small = next(v for v in itertools.count() if pow(v**3 + curve.a * v + curve.b, p // 2, p) == 1)
    return [
        *malformed_points(curve),
        (b"\2" + (p + small).to_bytes(size), Status.ENCODING),
        (b"\3" + no_point.to_bytes(size), Status.NOT_ON_CURVE),
    ]


@each(ECC_BUILDS, NANO_BUILDS)
def test_every_call_refuses_each_bad_point_with_its_own_error(config):
    ecc = Ecc(config)
    check_refusals(ecc, bad_points(ecc.curve))


@each(ECC_BUILDS, KOBLITZ_ON_HOST)
def test_bad_private_keys(config):
    ecc = Ecc(config)
    good = ecc.curve.public_key(5)
    for d in (0, ecc.curve.n, ecc.curve.n + 1):
        outcomes = [ecc.ecdh(d, good), ecc.ecmqv(d, 1, good, good), ecc.ecmqv(1, d, good, good)]
        assert {*outcomes, ecc.sign(d, b""), ecc.sign(d, b"", "ecss")} == {Status.SCALAR}


@each(ECC_BUILDS, KOBLITZ_ON_HOST)
def test_ecmqv_refuses_keys_that_cancel(config):
    ecc = Ecc(config)
    curve, half = ecc.curve, 2 ** ((ecc.curve.n.bit_length() + 1) // 2)
    cancelling = -9 * pow(curve.multiply(curve.generator, 9)[0] % half + half, -1, curve.n) % curve.n
    assert ecc.ecmqv(3, 4, curve.public_key(cancelling), curve.public_key(9)) == Status.INFINITY


@each(ECC_BUILDS, KOBLITZ_ON_HOST)
def test_key_generation(config):
    ecc = Ecc(config)
    size, drbg = ecc.curve.scalar_size, bytearray(80)
    assert ecc.call("pbc_ecc_generate", size + ecc.point_size, drbg) == Status.NO_SEED
    ecc.machine.call("pbc_drbg_seed", drbg, bytes(16), 16)
    for _ in range(2):
        drawn = bytearray(size + 8)
        ecc.machine.call("pbc_drbg_generate", bytearray(drbg), drawn, len(drawn))
        d = int.from_bytes(drawn) % ecc.curve.n
        assert ecc.call("pbc_ecc_generate", size + ecc.point_size, drbg) == ecc.scalar(
            d
        ) + ecc.curve.public_key(d)
