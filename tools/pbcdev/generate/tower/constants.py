"""One BN or BLS12 curve's constants, as C."""

import functools

from pbctool.curves.lattice import Lattice, cube_roots_of_one
from pbctool.curves.tower import lines, pairing
from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.groups import Group, multiply
from pbctool.curves.tower.parameters import Parameters

from pbcdev.generate import c_text, modulus
from pbcdev.generate.c_text import braced, integer
from pbcdev.generate.montgomery import quotient_factor
from pbcdev.generate.multiples import Comb, describe_lattice
from pbcdev.generate.tower.sums import fold_bits, fold_multiples

COMB_TEETH = {1: (5, 7), 2: (4, 6)}


def word_count(curve: Parameters) -> int:
    return curve.field_size // 2


def _comb(curve: Parameters, degree: int) -> Comb:
    return Comb(f"pbc_e{degree}", curve.r, has_lattice=True, teeth=COMB_TEETH[degree])


def header(curve: Parameters) -> list[str]:
    macros = {
        "PBC_FP_WORDS": word_count(curve),
        "PBC_FP_BITS": curve.p.bit_length(),
        "PBC_FP_PRODUCT_BITS": 16 * word_count(curve),
        "PBC_QUOTIENT_FACTOR": f"0x{quotient_factor(curve.p):04X}",
        "PBC_FOLD_BITS": fold_bits(curve.p, word_count(curve)),
        "PBC_ORDER_BITS": curve.r.bit_length(),
        "PBC_IS_BLS12": int(curve.is_bls),
        "PBC_CURVE_B": curve.b,
        "PBC_XI_REAL": curve.xi_real,
        "PBC_X_IS_NEGATIVE": int(curve.x < 0),
        "PBC_X_IS_EVEN": 1 - curve.x % 2,
        "PBC_X_BITS": curve.x.bit_length(),
        "PBC_ATE_LOOP_BITS": curve.ate_loop.bit_length(),
        "PBC_ATE_LINES": lines.line_count(curve),
        "PBC_TWISTED_LOOP_BITS": lines.twisted_loop(curve).bit_length(),
        "PBC_TWISTED_LINES": lines.twisted_line_count(curve),
        **_comb(curve, 1).macros(),
        **_comb(curve, 2).macros(),
    }
    return c_text.header("PBC_PARAMETERS_H_", macros)


def _fp(curve: Parameters, value: int) -> str:
    return braced(integer(value * curve.montgomery_factor % curve.p, word_count(curve)))


def _fp2(curve: Parameters, value: Fp2) -> str:
    return braced(braced(_fp(curve, value.c0), _fp(curve, value.c1)))


def element(group: Group, value: Fp2) -> str:
    """Of the field that holds the group's coordinates."""
    return _fp(group.curve, value.c0) if group.degree == 1 else _fp2(group.curve, value)


def _multiple(group: Group, scalar: int) -> str:
    point = multiply(group.generator, scalar)
    assert point is not None
    return braced(*(element(group, value) for value in point))


def source(curve: Parameters) -> list[str]:
    words, p, factor = word_count(curve), curve.p, curve.montgomery_factor
    g1, g2 = Group(curve, 1), Group(curve, 2)
    value = pairing.pairing(curve, g1.generator, g2.generator)
    values = {
        "pbc_long_t pbc_prime": braced(integer(p, words)),
        "pbc_modulus_t pbc_fp_modulus": modulus.describe(p, factor**2),
        "pbc_modulus_t pbc_order": modulus.describe(curve.r),
        "int8_t pbc_fold_multiples[1 << PBC_FOLD_BITS]": braced(*map(str, fold_multiples(p, words))),
        "pbc_fp_t pbc_fp_zero": _fp(curve, 0),
        "pbc_fp_t pbc_fp_one": _fp(curve, 1),
        "pbc_fp_t pbc_fp_half": _fp(curve, (p + 1) // 2),
        "pbc_fp_t pbc_fp_third": _fp(curve, pow(3, -1, p)),
        "pbc_fp_t pbc_fp_to_montgomery": _fp(curve, factor),
        "pbc_fp2_t pbc_fp2_zero": _fp2(curve, curve.element(0)),
        "pbc_fp2_t pbc_fp2_one": _fp2(curve, curve.element(1)),
        "pbc_fp2_t pbc_frobenius_factors[5]": braced(*(_fp2(curve, f) for f in curve.frobenius[1:])),
        "pbc_word_t pbc_x[]": integer(abs(curve.x), words),
        "pbc_word_t pbc_ate_loop[]": integer(abs(curve.ate_loop), words),
        "pbc_fp_t pbc_g1_generator_xy[2]": _multiple(g1, 1),
        "pbc_fp2_t pbc_g2_generator_xy[2]": _multiple(g2, 1),
        "pbc_fp2_t pbc_gt_generator[6]": braced(*(_fp2(curve, c) for c in value[0::2] + value[1::2])),
    }
    return ['#include "field/pbc-constants.h"', *c_text.definitions(values)]


def lines_source(curve: Parameters) -> list[str]:
    one, words = curve.element(1), modulus.word_count(curve.r)
    by_x, by_y = (one / factor if curve.is_bls else factor for factor in curve.frobenius[2:4])
    is_negated = (lines.twisted_scalar(curve) - curve.p) % curve.r
    values = {
        "pbc_word_t pbc_twisted_loop[]": integer(lines.twisted_loop(curve), 4),
        "pbc_number_t pbc_lines_g1_factor": braced(integer(lines.g1_factor(curve), words)),
        "pbc_fp2_t pbc_lines_frobenius[2]": braced(
            _fp2(curve, by_x), _fp2(curve, -by_y if is_negated else by_y)
        ),
    }
    if curve.is_bls:
        values["pbc_number_t pbc_lines_g2_factor"] = braced(integer(lines.g2_factor(curve), words))
    else:
        point = Group(curve, 1).generator
        turned = multiply(point, lines.sixth_root(curve) % curve.r)
        assert turned is not None
        values["pbc_fp_t pbc_lines_beta"] = _fp(curve, (turned[0] / point[0]).c0)
    return ['#include "pairing/pbc-lines.h"', *c_text.definitions(values)]


def multiples_source(curve: Parameters) -> list[str]:
    lattice = Lattice(curve.r)
    text = ['#include "curve/pbc-points.h"']
    text += c_text.definitions({"pbc_lattice_t pbc_lattice": describe_lattice(lattice)})
    for group in (Group(curve, 1), Group(curve, 2)):
        (x, y), image = group.generator, multiply(group.generator, lattice.eigenvalue)
        beta = next(root for root in cube_roots_of_one(curve.p) if (x * root, y) == image)
        text += c_text.definitions({f"pbc_fp_t pbc_e{group.degree}_beta": _fp(curve, beta)})
        text += _comb(curve, group.degree).tables(functools.partial(_multiple, group))
    return text
