"""The reduction and the square root of NanoECC's curve. Its other tests are in tests/ecc."""

import itertools

from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.koblitz.curves import NANO160
from support.builds import each
from support.ecc import NANO_BUILDS, NANO_ON_CHIP, NANO_ON_HOST, Ecc, scalars
from support.fields import check_fq_reduction, field_call
from support.oracles import gp


@each([NANO_ON_CHIP])
def test_reduction_where_the_quotient_is_furthest_off(config):
    """The quotient drops the upper half's words below the fourth and below the tenth."""
    ecc = Ecc(config)
    for pieces in itertools.product(*((0, 1, 2**bits - 1) for bits in (160, 48, 96, 16))):
        check_fq_reduction(ecc, sum(map(int.__lshift__, pieces, (0, 160, 208, 304))))


@each([NANO_ON_HOST])
def test_square_roots_of_every_even_order(config):
    ecc, p = Ecc(config), NANO160.p
    root = next(pow(n, p >> 64, p) for n in itertools.count(2) if pow(n, p // 2, p) != 1)
    for _ in range(64):
        assert field_call(ecc, "pbc_fq_sqrt", root * root % p) in (root, p - root)
        root = root * root % p


@each(NANO_BUILDS)
def test_multiples_as_pari_and_signatures_as_python_ecdsa(config):
    ecc, curve, keys = Ecc(config), NANO160, scalars(NANO160.n)[-3:]
    script = f"E = ellinit([{curve.a}, {curve.b}], {curve.p}); G = {list(curve.generator)};\n"
    points = gp(script + "".join(f"print(lift(ellmul(E, G, {d})))\n" for d in keys))
    for d, point in zip(keys, points, strict=True):
        assert ecc.public_key(d) == curve.encode(point)
        assert ecc.sign(d, b"a reading") == PrivateKey(curve, d).sign(b"a reading").raw(curve)
