"""One prime curve's MSP430 kernels. pbc-lib/arch/pbc-ecc-kernels.h gives their contracts."""

from pbcdev.generate import carry_chains
from pbcdev.generate.assembly import Code, function, macro_definitions
from pbcdev.generate.ecc import pseudo_mersenne, solinas


def _addition(p: int, words: int) -> Code:
    code = carry_chains.combination_in_place_or_not("add", "addc", words)
    code.emit("mov #0, r14", "addc #0, r14")
    carry_chains.subtract_p(code, p, words)
    code.emit("subc #0, r14")
    return carry_chains.add_p_if_borrow(code, p, words)


def _subtraction(p: int, words: int) -> Code:
    code = carry_chains.combination_in_place_or_not("sub", "subc", words)
    return carry_chains.add_p_if_borrow(code, p, words)


def secg_reduction(p: int, words: int) -> list[str]:
    if pseudo_mersenne.suits(p, words):
        code = Code()
        code.free("claim_multiplier")
        code.append(pseudo_mersenne.reduction(p, words))
        code.emit("subc r15, r15")
        code.free("release_multiplier")
        return function("pbc_fq_reduce", carry_chains.add_p_by_mask(code, p, words))
    return [
        *carry_chains.table("corrections", list(solinas.corrections(p, words).values()), words),
        *function("pbc_fq_reduce", solinas.reduction(p, words)),
    ]


def source(p: int, words: int, reduction: list[str]) -> list[str]:
    return [
        '#include "arch/msp430/pbc-asm.h"',
        "",
        *macro_definitions(),
        *carry_chains.prelude(p, words),
        *function("pbc_fq_add", _addition(p, words)),
        *function("pbc_fq_sub", _subtraction(p, words)),
        *function("pbc_fq_halve", carry_chains.halving(p, words)),
        *reduction,
    ]
