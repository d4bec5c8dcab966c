"""NanoECC's curve passes the main curves' tests, and those of its own reduction and square root."""

import itertools

from ecc import test_ecc_jobs, test_ecc_secrets, test_fields, test_points
from handshake import test_certificates
from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.koblitz.curves import NANO160
from support.builds import each
from support.ecc import NANO_ON_CHIP, NANO_ON_HOST, Ecc, checks, scalars
from support.oracles import gp

everywhere = each([NANO_ON_HOST, NANO_ON_CHIP])


@everywhere
@checks(
    test_fields.test_field_arithmetic,
    test_fields.test_reduction_of_any_double_length_number,
    test_fields.test_inversion_and_square_roots,
    test_fields.test_self_test_passes,
    test_points.test_scalars_at_the_edges,
    test_points.test_both_encodings,
    test_points.test_every_call_refuses_each_bad_point_with_its_own_error,
    test_certificates.test_a_peer_written_from_the_manual_gets_the_same_key,
)
def test_results(config, check):
    check(config)


@each([NANO_ON_CHIP])
@checks(
    test_ecc_secrets.test_every_call_takes_one_path_and_leaves_no_secret,
    test_ecc_jobs.test_each_long_call_gives_the_blocking_result_within_the_slice_limit,
)
def test_on_a_chip(config, check):
    check(config)


@each([NANO_ON_CHIP])
def test_reduction_where_the_quotient_is_furthest_off(config):
    """The quotient drops the upper half's words below the fourth and below the tenth."""
    ecc = Ecc(config)
    for pieces in itertools.product(*((0, 1, 2**bits - 1) for bits in (160, 48, 96, 16))):
        test_fields.check_reduction(ecc, sum(map(int.__lshift__, pieces, (0, 160, 208, 304))))


@each([NANO_ON_HOST])
def test_square_roots_of_every_even_order(config):
    ecc, p = Ecc(config), NANO160.p
    root = next(pow(n, p >> 64, p) for n in itertools.count(2) if pow(n, p // 2, p) != 1)
    for _ in range(64):
        assert test_fields.field_call(ecc, "pbc_fq_sqrt", root * root % p) in (root, p - root)
        root = root * root % p


@everywhere
def test_multiples_as_pari_and_signatures_as_python_ecdsa(config):
    ecc, curve, keys = Ecc(config), NANO160, scalars(NANO160.n)[-3:]
    script = f"E = ellinit([{curve.a}, {curve.b}], {curve.p}); G = {list(curve.generator)};\n"
    points = gp(script + "".join(f"print(lift(ellmul(E, G, {d})))\n" for d in keys))
    for d, point in zip(keys, points, strict=True):
        assert ecc.public_key(d) == curve.encode(point)
        assert ecc.sign(d, b"a reading") == PrivateKey(curve, d).sign(b"a reading").raw(curve)
