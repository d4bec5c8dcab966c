"""The generated files of each curve."""

from pbctool.curves.ordinary.fields import Element, frobenius_factors
from pbctool.curves.ordinary.groups import Group
from pbctool.curves.ordinary.parameters import PARAMETERS, Parameters

from pbcdev.generate import c_text, modulus
from pbcdev.generate.c_text import braced, integer
from pbcdev.generate.folder import Folder
from pbcdev.generate.montgomery import quotient_factor
from pbcdev.generate.ordinary import chains, kernels


def stored_factor(curve: Parameters) -> int:
    """The library keeps an element multiplied by this."""
    return -(1 << 8 * curve.field_size) % curve.p


def _header(curve: Parameters) -> list[str]:
    macros = {
        "PBC_FP_WORDS": modulus.word_count(curve.p),
        "PBC_FP_BITS": curve.p.bit_length(),
        "PBC_FP_PRODUCT_BITS": 8 * curve.field_size,
        "PBC_QUOTIENT_FACTOR": f"0x{quotient_factor(curve.p):04X}",
        "PBC_ORDER_BITS": curve.r.bit_length(),
        "PBC_PAIRING_IS_ATE": int(curve.uses_ate),
        # The shared headers of Fp ask for these two.
        "PBC_IS_BLS12": 0,
        "PBC_FOLD_BITS": 0,
    }
    return c_text.header("PBC_PARAMETERS_H_", macros)


def _constants(curve: Parameters) -> list[str]:
    p, words, factor = curve.p, modulus.word_count(curve.p), stored_factor(curve)
    # The C code chooses its formulas by the degree.
    assert (curve.d, curve.c, p % 8) in ((2, -2, 5), (3, 2, 3))

    def fp(value: int) -> str:
        return braced(integer(value * factor % p, words))

    def field(a: Element) -> str:
        values = list(map(fp, a.coefficients))
        return values[0] if len(values) == 1 else braced(braced(*values))

    zero, one = field(curve.element(curve.d)), field(curve.element(curve.d, 1))
    values = {
        "pbc_long_t pbc_prime": braced(integer(p, words)),
        "pbc_modulus_t pbc_fp_modulus": modulus.describe(p, factor**2),
        "pbc_modulus_t pbc_order": modulus.describe(curve.r),
        "pbc_fp_t pbc_fp_zero": fp(0),
        "pbc_fp_t pbc_fp_one": fp(1),
        "pbc_fp_t pbc_fp_half": fp((p + 1) // 2),
        "pbc_fp_t pbc_fp_to_montgomery": fp(factor),
        "pbc_fpk_t pbc_fpk_one": braced(braced(one, zero)),
        f"pbc_fp_t pbc_roots_of_one[{curve.k - 1}]": braced(
            *map(fp, frobenius_factors(p, curve.c, curve.k)[1:])
        ),
        "pbc_step_t pbc_hard_exponent[]": chains.describe(chains.hard_exponent(curve)),
    }
    if curve.uses_ate:
        values["pbc_step_t pbc_ate_chain[]"] = chains.describe((curve.ate_loop, 0), entries=1)
    for number, membership in ((1, (curve.r + 1, 0)), (2, chains.g2_membership(curve))):
        group, name = Group(curve, number), f"pbc_e{number}"
        assert chains.is_regular(curve, membership) and chains.is_regular(curve, group.clearing)
        values |= {
            f"{'pbc_fp_t' if number == 1 else 'pbc_fpd_t'} {name}_b": field(group.equation[1]),
            f"{name}_affine_t {name}_generator": braced(*map(field, group.generator)),
            f"pbc_step_t {name}_membership[]": chains.describe(membership),
            f"pbc_step_t {name}_clearing[]": chains.describe(group.clearing),
        }
    includes = ("field/pbc-constants.h", "research/ordinary/pbc-ordinary-pairing.h")
    return [*(f'#include "{name}"' for name in includes), *c_text.definitions(values)]


def folders() -> list[Folder]:
    return [
        Folder(
            key,
            key,
            {
                "pbc-parameters.h": _header(curve),
                "pbc-constants.c": _constants(curve),
                "pbc-kernels.S": kernels.source(curve.p, modulus.word_count(curve.p)),
            },
        )
        for key, curve in PARAMETERS.items()
    ]
