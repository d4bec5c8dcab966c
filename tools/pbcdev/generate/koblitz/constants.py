"""A Koblitz curve's constants, as C. pbc-lib/research/koblitz/pbc-tau.h says how each is used."""

import math
from functools import cached_property

from pbctool.curves.ecc_curve import Point
from pbctool.curves.koblitz.curves import KoblitzCurve

from pbcdev.generate import c_text, modulus
from pbcdev.generate.assembly import by_profile
from pbcdev.generate.c_text import braced, integer
from pbcdev.generate.folder import Folder
from pbcdev.generate.koblitz.tau import Ring

FAST_TEETH, SMALL_TEETH = 8, 6
# Of the combs' teeth and the windows' widths.
COMMON_MULTIPLE = 24


class Constants:
    def __init__(self, curve: KoblitzCurve) -> None:
        self._curve, self._ring = curve, Ring(1 if curve.a else -1)
        self._delta = self._ring.value([1] * curve.field.bits)
        assert self._ring.norm(self._delta) == curve.n
        # Each quotient is off by a half at most, and by the error of its reciprocal.
        longest = self._ring.longest_expansion(curve.n + (curve.n >> 12))
        self._length = math.ceil(longest / COMMON_MULTIPLE) * COMMON_MULTIPLE

    @cached_property
    def _vectors(self) -> list[tuple[int, tuple[int, int]]]:
        """1 is conjugate(delta) / n times delta, which gives the shares of delta and of tau delta."""
        n, ring = self._curve.n, self._ring
        shift = 16 * (modulus.word_count(n) + 1)
        return [
            (((abs(share) << shift) + n // 2) // n, ring.product(self._delta, unit if share < 0 else negated))
            for share, unit, negated in zip(
                ring.conjugate(self._delta), ((1, 0), (0, 1)), ((-1, 0), (0, -1)), strict=True
            )
        ]

    @property
    def _quotient_words(self) -> int:
        return max(modulus.word_count(reciprocal) for reciprocal, _ in self._vectors)

    def _header(self) -> list[str]:
        curve, ring = self._curve, self._ring
        shift_a, shift_b = ring.conjugate(ring.value([0] * 16 + [1]))
        macros = {
            "PBC_FQ_BITS": curve.field.bits,
            "PBC_EC_IS_KOBLITZ": 1,
            "PBC_EC_A": curve.a,
            "PBC_EC_ORDER_BITS": curve.n.bit_length(),
            "PBC_EC_COMB_TEETH": f"(PBC_PROFILE_FAST ? {FAST_TEETH} : {SMALL_TEETH})",
            "PBC_TAU_LENGTH": self._length,
            "PBC_TAU_NAF_LENGTH": self._length + ring.naf_overhang(),
            "PBC_TAU_QUOTIENT_WORDS": self._quotient_words,
            "PBC_TAU_RESIDUE": f"{ring.tau_residue}u",
            "PBC_TAU_SHIFT_A": f"({shift_a})",
            "PBC_TAU_SHIFT_B": f"({shift_b})",
        }
        return c_text.header("PBC_ECC_PARAMETERS_H_", macros)

    def _fq(self, value: int) -> str:
        return braced(integer(value, self._curve.field.words))

    def _comb(self, teeth: int) -> list[str]:
        curve = self._curve
        table: list[Point] = [curve.generator]
        tooth = table[0]
        for _ in range(teeth - 1):
            tooth = curve.frobenius(tooth, self._length // teeth)
            table = [curve.add(tooth, entry) for entry in (*map(curve.negate, reversed(table)), *table)]
        entries = (braced(*map(self._fq, entry or (0, 0))) for entry in table)
        return c_text.definitions({"pbc_ec_affine_t pbc_ec_comb[]": braced(*entries)})[1:]

    def _source(self) -> list[str]:
        curve, ring = self._curve, self._ring
        eigenvalue = -self._delta[0] * pow(self._delta[1], -1, curve.n)
        a, b = ring.value([1] * self._length)
        vectors = (
            braced(
                integer(reciprocal, self._quotient_words),
                braced(*(integer(part, -(-self._length // 16)) for part in negated)),
            )
            for reciprocal, negated in self._vectors
        )
        digits = (braced(*map(str, (name, *value))) for name, value in ring.naf_digits.values())
        values = {
            "pbc_modulus_t pbc_ec_order": modulus.describe(curve.n),
            "pbc_fq_t pbc_fq_zero": self._fq(0),
            "pbc_fq_t pbc_fq_one": self._fq(1),
            "pbc_tau_vector_t pbc_tau_vectors[]": braced(*vectors),
            "pbc_number_t pbc_tau_all_ones": self._fq((a + b * eigenvalue) % curve.n),
            "pbc_tau_digit_t pbc_tau_digits[]": braced(*digits),
        }
        return [
            '#include "curve/pbc-ec.h"',
            '#include "research/koblitz/pbc-tau.h"',
            *c_text.definitions(values),
            "",
            *by_profile(self._comb(FAST_TEETH), self._comb(SMALL_TEETH)),
        ]

    def folder(self) -> Folder:
        files = {"pbc-ecc-parameters.h": self._header(), "pbc-ecc-constants.c": self._source()}
        return Folder(self._curve.key, self._curve.name, files)
