"""What NanoECC's prime needs of the generator: its reduction, and constants for its square root.

In words B, p = B^10 - B^7 + B^4 + 1, and B^10 / p is nearly 1 + B^-3 - B^-9. So three shifts of a number's
upper half give its quotient to within 2, and four shifts of that quotient give the remainder.
"""

import itertools

from pbctool.curves.koblitz.curves import NANO160

from pbcdev.generate import carry_chains
from pbcdev.generate.assembly import Code, Pointer, function
from pbcdev.generate.ecc import sources
from pbcdev.generate.folder import Folder

WORDS = 10
REGISTERS = [f"r{n}" for n in (*range(4, 12), 14, 15)]
# What the remainder can hold above its tenth word.
TOPS = range(-3, 3)
# As pbc-nano-sqrt.c has them.
TWO_ADICITY, BLOCK = 64, 7


def _reduction(p: int) -> Code:
    """From the double words at r13 to r12. It ends as in solinas.py."""
    code, wide = Code(), Pointer("r13")
    code.save(4)
    code.free("/* The quotient. Its eleventh word replaces word 11. */")
    wide.seek(code, WORDS)
    code.emit(*(f"mov {wide.advance()}, {register}" for register in REGISTERS))
    for shift, first, then in ((9, "sub", "subc"), (3, "add", "addc")):
        shifted = [*map(wide.at, range(WORDS + shift, 2 * WORDS)), *["#0"] * shift]
        code.chain(first, then, map(", ".join, zip(shifted, REGISTERS, strict=True)))
    quotient = [*REGISTERS, wide.at(WORDS + 1)]
    code.emit(f"mov #0, {quotient[-1]}", f"addc #0, {quotient[-1]}")

    code.free("/* The remainder, in eleven words. */")
    for shift, first, then in ((0, "sub", "subc"), (4, "sub", "subc"), (7, "add", "addc"), (10, "sub", "")):
        code.chain(first, then, (f"{quotient[n - shift]}, {wide.at(n)}" for n in range(shift, WORDS + 1)))
    wide.seek(code, 0)
    code.emit(*(f"mov {wide.advance()}, {register}" for register in REGISTERS))
    code.emit("mov @r13, r13", *["add r13, r13"] * (carry_chains.TABLE_STRIDE.bit_length() - 1))
    code.emit(f"add #.Lcorrections + {-TOPS.start * carry_chains.TABLE_STRIDE}, r13")
    code.chain("add @r13+,", "addc @r13+,", REGISTERS)
    code.emit(*(f"mov {register}, {2 * n}(r12)" for n, register in enumerate(REGISTERS)))
    code.restore(4)
    return carry_chains.add_p_if_borrow(code, p, WORDS)


def folders() -> list[Folder]:
    p = NANO160.p
    corrections = carry_chains.table("corrections", [(top + (top >= 0)) * -p for top in TOPS], WORDS)
    no_square = next(n for n in itertools.count(2) if pow(n, p // 2, p) != 1)
    for_roots = {
        "pbc_nano_root_of_one": pow(no_square, p >> TWO_ADICITY, p),
        "pbc_nano_block_root_of_one": pow(no_square, p >> BLOCK, p),
    }
    return [sources.folder(NANO160, [*corrections, *function("pbc_fq_reduce", _reduction(p))], for_roots)]
