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


def _difference_of_products(p: int, words: int) -> list[str]:
    """If the subtraction borrows, p joins the upper half. Its charge comes late, to spare r15."""
    size, name, code = 2 * words, "pbc_fq_mul_sub", Code()
    code.emit(f"mov {2 * size}(r1), r13", "mov r1, r12", f"add #{size}, r12")
    code.chain("sub", "subc", (f"@r13+, {2 * n}(r1)" for n in range(2 * words)))
    code.emit("subc r15, r15")
    carry_chains.add_p_by_mask(code, p, words, "call")
    code.emit(
        f"mov {2 * size + 2}(r1), r12",
        "mov r1, r13",
        "call #pbc_fq_reduce",
        f"add #{2 * size + 4}, r1",
        "ret",
    )
    product = [
        "push r12",
        "push r15",
        f"sub #{2 * size}, r1",
        "mov r1, r12",
        f"call #pbc_int_mul_{16 * words}",
    ]
    _, first, *rest = function(name, code)
    return ["", "#if PBC_PROFILE_FAST", first, *(f"  {line}" for line in product), *rest, "#endif"]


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
        *_difference_of_products(p, words),
    ]
