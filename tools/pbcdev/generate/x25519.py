"""The field of X25519. pbc-lib/arch/pbc-25519-kernels.h gives its kernels' contracts."""

from collections.abc import Iterator

from pbcdev.generate import c_text, carry_chains, modulus
from pbcdev.generate.assembly import Code, function, immediate, macro_definitions
from pbcdev.generate.folder import Folder

WORDS = 16
SIZE = 2 * WORDS
PRIME = 2**255 - 19
A24 = 121665
# What 2^255 and 2^256 are, modulo the prime.
TOP_BIT_VALUE, CARRY_VALUE = 2**255 % PRIME, 2**256 % PRIME
RESULT = [f"{2 * n}(r12)" for n in range(WORDS)]
# A column's sum and what it carries into the next take turns in these.
COLUMN_REGISTERS = "r11", "r15"


def _addition() -> Code:
    code = carry_chains.combination_in_place_or_not("add", "addc", WORDS)
    code.emit("subc r15, r15", "xor #-1, r15", f"and #{CARRY_VALUE}, r15")
    code.chain("add r15,", "addc #0,", RESULT)
    return carry_chains.returning(code)


def _subtraction() -> Code:
    code = carry_chains.combination_in_place_or_not("sub", "subc", WORDS)
    code.emit("subc r15, r15", f"and #{CARRY_VALUE}, r15")
    code.chain("sub r15,", "subc #0,", RESULT)
    return carry_chains.returning(code)


def _reduction() -> Code:
    """Adds 38 times the upper half of the product on the stack to its lower half, and pops both.

    The top column comes first, so that its bits from 2^255 up can join the lowest column. That spares a
    second pass. The carry that reaches the top column afterwards is at most 38, which keeps it tight.
    """
    code, (low, high) = Code(), COLUMN_REGISTERS
    code.emit("mov r1, r13", "mov r1, r14", f"add #{SIZE}, r14", f"mov {2 * SIZE}(r1), r12")
    code.save(9)
    code.free("claim_multiplier")
    code.emit("mov #RESLO, r9", "mov #RESHI, r10", f"mpy #{CARRY_VALUE}, {SIZE - 2}(r14)")
    code.emit(f"mov {SIZE - 2}(r13), {low}", f"mov @r10, {high}", f"add @r9, {low}", f"addc #0, {high}")
    code.emit(f"add {low}, {low}", f"addc {high}, {high}", f"rrc {low}", f"mov {low}, {RESULT[-1]}")
    code.free("/* Half of the product with 38 is that with 19. */")
    code.emit(f"mov {high}, &OP2", f"mov &RESLO, {low}", f"rra {low}")
    for place in RESULT[:-1]:
        code.emit("mov @r14+, &OP2", f"addc @r13+, {low}", f"mov @r10, {high}", f"addc #0, {high}")
        code.emit(f"add @r9, {low}", f"mov {low}, {place}")
        low, high = high, low
    code.emit(f"addc {low}, {RESULT[-1]}")
    code.free("release_multiplier")
    code.restore(9)
    code.emit(f"add #{2 * SIZE + 2}, r1")
    return carry_chains.returning(code)


def _product(name: str, reduction: Code) -> list[str]:
    code = Code()
    code.emit("push r12", f"sub #{2 * SIZE}, r1", "mov r1, r12", f"call #pbc_int_{name}_{16 * WORDS}")
    code.emit("br #reduce_from_stack")
    code.cycles += reduction.cycles
    return function(f"pbc_f25519_{name}", code)


def _a24_times() -> Code:
    """A24 is 2^16 and a word, so a column takes a product and the word below."""
    code, (low, high) = Code(), COLUMN_REGISTERS
    code.free("claim_multiplier")
    code.emit(f"mov {immediate(A24 - 2**16)}, &MPY", "mov #RESLO, r14", f"mov #0, {low}", "clrc")
    for n, place in enumerate(RESULT):
        code.emit("mov @r13+, &OP2", f"mov &RESHI, {high}", f"addc @r14, {low}", f"addc #0, {high}")
        code.emit(*[f"add -4(r13), {low}", f"addc #0, {high}"] * (n > 0), f"add {low}, {place}")
        low, high = high, low
    code.free("/* The 18 bits from 2^255 up, in two words, times 19. */")
    code.emit(f"addc -2(r13), {low}", f"mov #0, {high}", f"addc #0, {high}")
    code.emit(f"add {RESULT[-1]}, {RESULT[-1]}", f"addc {low}, {low}", f"addc {high}, {high}")
    code.emit(f"rrc {RESULT[-1]}", f"mpy #{TOP_BIT_VALUE}, {high}", f"mov &RESLO, {high}", f"mov {low}, &OP2")
    code.emit(f"add &RESHI, {high}", f"add @r14, {RESULT[0]}")
    code.chain(f"addc {high},", "addc #0,", RESULT[1:])
    code.free("release_multiplier")
    return carry_chains.returning(code)


def _kernels() -> list[str]:
    reduction = _reduction()
    return [
        '#include "arch/msp430/pbc-asm.h"',
        "",
        *macro_definitions(),
        *["", "function reduce_from_stack, .local", *reduction.lines, "end_function reduce_from_stack"],
        *_product("mul", reduction),
        *_product("sqr", reduction),
        *function("pbc_f25519_add", _addition()),
        *function("pbc_f25519_sub", _subtraction()),
        *function("pbc_f25519_add_a24_times", _a24_times()),
    ]


def folders() -> Iterator[Folder]:
    constants = c_text.definitions({"pbc_modulus_t pbc_f25519_modulus": modulus.describe(PRIME)})
    files = {
        "pbc-25519-constants.c": ['#include "field/pbc-f25519.h"', *constants],
        "pbc-25519-kernels.S": _kernels(),
    }
    yield Folder("x25519", "X25519", files)
