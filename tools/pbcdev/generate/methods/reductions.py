"""The reductions that the papers compare. Each is called as pbc_fp_redc() is, on the same range."""

from pbctool.curves.tower.curves import CURVES

from pbcdev.generate import carry_chains, montgomery
from pbcdev.generate.assembly import Code, function, macro_definitions
from pbcdev.generate.methods import columns, steps
from pbcdev.generate.methods.products import CACHE
from pbcdev.generate.montgomery import words_of
from pbcdev.generate.products import with_multiplier

# As long as the BN primes, with no word that the generator could skip or share. Any odd modulus serves.
DENSE_MODULI = {160: 3**99, 256: 3**160}
BARRETT_PRIME = CURVES["bn254"].p


def _finished(name: str, code: Code, modulus: int, words: int, subroutines: list[str]) -> list[str]:
    """Adds the modulus to the result if the carry flag is clear, from a table as the library does."""
    code.emit("subc r15, r15", f"and #{2 * words}, r15", f"add #.L{name}, r15")
    code.append(carry_chains.returning(carry_chains.in_place("add", "addc", words, "r15")))
    code.lines += subroutines
    entry = ", ".join(f"0x{word:04X}" for word in words_of(modulus, words))
    table = [f'  .section .rodata.{name}, "a", @progbits', "  .balign 2", f".L{name}:"]
    return [*function(f"pbc_{name}", code), *table, f"  .skip {2 * words}", f"  .word {entry}"]


def _dense(bits: int) -> list[str]:
    """The library's own Montgomery reduction."""
    modulus, words = DENSE_MODULI[bits], bits // 16
    assert len(set(words_of(modulus, words)) - {0, 1}) == words
    body, subroutines = montgomery.reduction(modulus, words)
    code = with_multiplier(body)
    code.emit("mov #0x7FFF, r15", "cmp r11, r15")
    return _finished(f"redc_dense_{bits}", code, modulus, words, subroutines)


def _barrett(p: int, words: int) -> list[str]:
    """t mod p, from the upper columns of t (R^2 / p) and the lower ones of that quotient times p.

    Cutting R^2 / p short costs the quotient less than p / R, and the words of t and the columns that are
    left out far less. So it is at most 1 too small. It takes the place of t's upper half.
    """
    reciprocal, spare = words_of(4 ** (16 * words) // p, words + 1), [*CACHE, "r13"]
    upper, result = range(words, 2 * words), [f"{2 * n}(r12)" for n in range(words)]
    # The first two columns give only their carries, and the result's room is free to take their words.
    places = [result[0]] * 2 + [f"{2 * n}(r14)" for n in upper]
    quotient = columns.by_constant(
        reciprocal, range(words - 1, 2 * words), range(2 * words - 2, 3 * words), places
    )
    body = Code()
    body.emit("mov r13, r14")
    for product in quotient, columns.by_constant(words_of(p, words), upper, upper, result):
        body.append(columns.with_mac(product, spare))
    code = with_multiplier(body)
    code.emit("mov r14, r13", "mov r12, r14")
    code.combine("sub", "subc", words)
    carry_chains.subtract_p(code, p, words)
    return _finished(f"barrett_{16 * words}", code, p, words, [])


def source() -> list[str]:
    macros = [*macro_definitions(), *steps.definitions(["mac", "shift_mac"])]
    bodies = [*_dense(160), *_dense(256), *_barrett(BARRETT_PRIME, 16)]
    return ['#include "arch/msp430/pbc-asm.h"', "", *macros, *bodies]
