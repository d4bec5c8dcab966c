"""The MSP430 kernels of pbc-lib/research/ordinary/pbc-dense-kernels.h."""

from pbcdev.generate import carry_chains, mac32, mac32_montgomery, montgomery
from pbcdev.generate.assembly import Code, function, immediate, macro_definitions
from pbcdev.generate.carry_chains import TABLE_STRIDE, returning
from pbcdev.generate.montgomery import quotient_factor, words_of
from pbcdev.generate.operand_scanning import SUM_REGISTERS, Row, Term, rotated
from pbcdev.generate.products import with_multiplier

HALF = len(SUM_REGISTERS)


def _half_rows(p: int, cancels: bool) -> Code:
    """Adds half of p times half of m to the registers. Cancelling rows find m, and leave it at r13."""
    code, words = Code(), words_of(p if cancels else p >> 16 * HALF, HALF)
    code.emit("mov #RESLO, r14", "mov #RESHI, r15")
    for i, low in enumerate(SUM_REGISTERS):
        code.free(f"/* Row {i} */")
        if cancels:
            code.emit(f"mpy {low}, {immediate(quotient_factor(p))}", f"cmp #1, {low}", f"mov @r14, {low}")
        code.emit(f"mov {low if cancels else f'{2 * i}(r13)'}, &MPY")
        row = Row(rotated(SUM_REGISTERS, i), [f"mov {low}, {2 * i}({'r13' if cancels else 'r12'})"], "r14")
        for first in range(2):
            row.add_chain([Term(j, immediate(words[j])) for j in range(first, HALF, 2)], cancels)
        code.append(row.code)
    return returning(code)


def _reduction_by_halves(p: int) -> tuple[Code, list[str]]:
    """As montgomery.reduction, for a prime whose halves sum to more than the registers hold."""
    code, rows = Code(), {".Llower": _half_rows(p, True), ".Lupper": _half_rows(p, False)}

    def each(pattern: str, first_word: int = 0) -> None:
        code.emit(*(pattern.format(at=2 * (first_word + n), sum=r) for n, r in enumerate(SUM_REGISTERS)))

    def subtract_quarter_and_multiply(quarter: int, label: str) -> None:
        each("subc {at}(r13), {sum}", quarter * HALF)
        code.emit("push r2")
        code.call(label, rows[label])

    each("mov #0, {sum}")
    code.emit("setc")
    subtract_quarter_and_multiply(0, ".Llower")
    code.emit("pop r15", "rra r15")
    subtract_quarter_and_multiply(1, ".Lupper")
    each("mov {sum}, {at}(r12)", HALF)
    each("mov {at}(r12), {sum}")
    code.call(".Llower", rows[".Llower"])
    code.emit("clrc")
    each("addc {at}(r12), {sum}", HALF)
    # This carry waits on the stack for the last quarter, as the borrows do.
    code.emit("pop r15", "push r2", "rra r15")
    subtract_quarter_and_multiply(2, ".Lupper")
    for last in ("subc {at}(r13), {sum}", "addc #0, {sum}"):
        code.emit("pop r15", "rra r15")
        each(last, 3 * HALF)
    each("mov {sum}, {at}(r12)", HALF)
    return code, [line for label, body in rows.items() for line in (f"{label}:", *body.lines)]


class _Kernels:
    """A correction adds or subtracts a table's entry, 0 or p. Without a cache, its address may be secret."""

    def __init__(self, p: int, words: int) -> None:
        self.p, self.words = p, words
        self.corrections = {"lift": self._correction("add"), "trim": self._trim()}

    def _correction(self, operation: str) -> Code:
        """By p if the mask in r15 is set. Leaves the carry."""
        code = Code()
        code.emit(f"and #{TABLE_STRIDE}, r15", "add #.Lzero_and_p, r15")
        code.append(carry_chains.in_place(operation, f"{operation}c", self.words, "r15"))
        return returning(code)

    def _trim(self) -> Code:
        """Subtracts p if the sum at r12 has just carried, or is no less than p."""
        code = Code()
        code.emit("subc r14, r14", "mov r12, r15")
        for n, word in enumerate(words_of(self.p, self.words)):
            code.emit("mov @r15+, r11", f"{'subc' if n else 'sub'} {immediate(word)}, r11")
        code.emit("subc r15, r15", "and r14, r15", "inv r15")
        code.append(self._correction("sub"))
        return code

    def corrected(self, code: Code, correction: str, *first: str, transfer: str = "br") -> Code:
        code.emit(*first, f"{transfer} #{correction}")
        code.cycles += self.corrections[correction].cycles
        return code

    def wide(self, operation: str) -> Code:
        """Leaves r12 at the upper half."""
        code = Code()
        code.emit(f"add #{2 * self.words}, r12")
        code.chain(
            operation, f"{operation}c", (f"@r13+, {2 * n}(r12)" for n in range(-self.words, self.words))
        )
        return code

    def halving(self) -> Code:
        code = self.corrected(
            Code(), "lift", "mov @r12, r15", "inv r15", "rra r15", "subc r15, r15", transfer="call"
        )
        code.emit(*(f"rrc {2 * n}(r12)" for n in reversed(range(self.words))))
        return returning(code)

    def reduction(self, body: Code, subroutines: list[str]) -> list[str]:
        """The body gives A - B modulo R, for an A below p and the input's upper half B.

        Adding B back carries just if that is negative. The top words can tell, since p's is not all ones.
        """
        assert words_of(self.p, self.words)[-1] < 0xFFFF
        code = Code()
        code.emit(f"push {4 * self.words - 2}(r13)")
        code.append(body)
        self.corrected(code, "lift", "pop r15", "setc", "addc r15, r11", "subc r15, r15", "inv r15")
        code.lines += subroutines
        return function("pbc_fp_redc", code)


def source(p: int, words: int) -> list[str]:
    kernels = _Kernels(p, words)
    lines = ['#include "arch/msp430/pbc-asm.h"', "", *macro_definitions()]
    lines += carry_chains.table("zero_and_p", [0, p], words)
    for name, code in kernels.corrections.items():
        lines += ["", f"function {name}, .local", *code.lines, f"end_function {name}"]
    difference = carry_chains.combination("sub", "subc", words)
    difference.emit("subc r12, r12")
    for name, code in {
        "pbc_int_sub": returning(difference),
        "pbc_fp_add": kernels.corrected(carry_chains.combination("add", "addc", words), "trim"),
        "pbc_fp_sub": kernels.corrected(
            carry_chains.combination("sub", "subc", words), "lift", "subc r15, r15"
        ),
        "pbc_fp_halve": kernels.halving(),
        "pbc_wide_add_mod": kernels.corrected(kernels.wide("add"), "trim"),
        "pbc_wide_sub_mod": kernels.corrected(kernels.wide("sub"), "lift", "subc r15, r15"),
    }.items():
        lines += function(name, code)
    body, subroutines = _reduction_by_halves(p) if words == 2 * HALF else montgomery.reduction(p, words)
    return lines + mac32.by_multiplier(
        kernels.reduction(mac32_montgomery.reduction(p, words), []),
        kernels.reduction(with_multiplier(body), subroutines),
    )
