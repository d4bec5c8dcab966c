"""One pairing field's MSP430 kernels. pbc-lib/arch/pbc-kernels.h gives their contracts."""

from pbcdev.generate import mac32, mac32_montgomery, montgomery
from pbcdev.generate.assembly import Code, macro_definitions
from pbcdev.generate.carry_chains import returning
from pbcdev.generate.products import with_multiplier
from pbcdev.generate.tower.sums import Sums


def _reductions(sums: Sums, body: Code, subroutines: list[str]) -> list[str]:
    sums.lines = []
    sums.local("fp_montgomery", returning(body), subroutines)
    sums.export("fp_redc", "call #fp_montgomery", *sums.add_p_if_negative("r11"))
    sums.export("fp_reduce", "call #fp_montgomery", *sums.fold())
    return sums.lines


def source(p: int, words: int, xi_real: int) -> list[str]:
    sums = Sums(p, words)
    sums.write(xi_real)
    lines = ['#include "arch/msp430/pbc-asm.h"', "", *macro_definitions(), *sums.lines]
    body, subroutines = montgomery.reduction(p, words)
    return lines + mac32.by_multiplier(
        _reductions(sums, mac32_montgomery.reduction(p, words), []),
        _reductions(sums, with_multiplier(body), subroutines),
    )
