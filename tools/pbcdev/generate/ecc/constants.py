"""One prime curve's constants, as C."""

from collections.abc import Mapping

from pbctool.curves.ecc_curve import EccCurve
from pbctool.curves.lattice import Lattice, cube_roots_of_one

from pbcdev.generate import c_text, modulus
from pbcdev.generate.c_text import braced, integer
from pbcdev.generate.multiples import Comb, describe_lattice


def _comb(curve: EccCurve) -> Comb:
    return Comb("pbc_ec", curve.n, has_lattice=curve.a == 0, teeth=(5, 7))


def header(curve: EccCurve) -> list[str]:
    assert curve.a in (0, -3)
    macros = {
        "PBC_FQ_WORDS": modulus.word_count(curve.p),
        "PBC_FQ_BITS": curve.p.bit_length(),
        "PBC_EC_A": f"({curve.a})",
        "PBC_EC_ORDER_BITS": curve.n.bit_length(),
        **_comb(curve).macros(),
    }
    return c_text.header("PBC_ECC_PARAMETERS_H_", macros)


def source(curve: EccCurve, for_roots: Mapping[str, int]) -> list[str]:
    """for_roots names the field elements that the square root needs."""
    p, words = curve.p, modulus.word_count(curve.p)

    def fq(value: int) -> str:
        return braced(integer(value, words))

    def multiple(scalar: int) -> str:
        point = curve.multiply(curve.generator, scalar)
        assert point is not None
        return braced(*map(fq, point))

    values = {
        "pbc_word_t pbc_fq_prime[PBC_FQ_WORDS + 1]": integer(p, words),
        "pbc_word_t pbc_fq_reciprocal[PBC_FQ_WORDS + 1]": integer(4 ** (16 * words) // p, words + 1),
        "pbc_modulus_t pbc_fq_modulus": modulus.describe(p),
        "pbc_modulus_t pbc_ec_order": modulus.describe(curve.n),
        "pbc_fq_t pbc_fq_zero": fq(0),
        "pbc_fq_t pbc_fq_one": fq(1),
        **{f"pbc_fq_t {name}": fq(value) for name, value in for_roots.items()},
        "pbc_fq_t pbc_ec_b": fq(curve.b),
    }
    if _comb(curve).has_lattice:
        lattice, (x, y) = Lattice(curve.n), curve.generator
        image = curve.multiply(curve.generator, lattice.eigenvalue)
        values["pbc_fq_t pbc_ec_beta"] = fq(next(b for b in cube_roots_of_one(p) if (b * x % p, y) == image))
        values["pbc_lattice_t pbc_ec_lattice"] = describe_lattice(lattice)
    return ['#include "curve/pbc-ec.h"', *c_text.definitions(values), *_comb(curve).tables(multiple)]
