"""The block comb of Shirase, Miyazaki, Takagi, Han and Choi (2009). It branches on every bit of b.

Blocks of six bytes are multiplied in registers, column by column. This form shifts the block of a,
which is shorter than the sum.
"""

from pbcdev.generate.avr.assembly import Code, X, Y, Z, function

BLOCK = 6
SUM, A, B, COUNT = 0, 12, 19, 25


def _column() -> Code:
    """Adds COUNT products of blocks, with X going up a and Z down b."""
    code = Code(["1:"]).each(range(BLOCK), f"ld {A} + #, X+", f"ld {B + BLOCK - 1} - #, -Z")
    code.emit(f"clr {A + BLOCK}")
    for bit in range(8):
        length = BLOCK + 1 if bit else BLOCK
        if bit:
            code.emit(f"lsl {A}").each(range(1, length), f"rol {A} + #")
        additions = (f"eor {SUM + n} + #, {A + n}" for n in range(length))
        code.each(range(BLOCK), f"sbrs {B} + #, {bit}", f"rjmp . + {2 * length}", *additions)
    return code.emit(f"dec {COUNT}", "breq . + 2", "rjmp 1b", "ret")


def source(name: str, size: int) -> list[str]:
    blocks, column = size // BLOCK, _column()
    assert size == blocks * BLOCK
    code = Code().emit(f"movw {Y}, r24", f"movw {X}, r22", f"movw {Z}, r20", "clr r0")
    code.each(range(2, 2 * BLOCK, 2), f"movw {SUM} + #, r0")
    at_a = at_b = 0
    for index in range(2 * blocks - 1):
        first, last = max(0, index - blocks + 1), min(index, blocks - 1)
        for pointer, distance in ((X, first - at_a), (Z, last + 1 - at_b)):
            if distance:
                code.emit(f"add_word {pointer}, {BLOCK * distance}")
        at_a, at_b, count = last + 1, first, last + 1 - first
        code.emit(f"ldi {COUNT}, {count}").use("rcall 2f", Code(cycles=count * column.cycles))
        code.each(range(BLOCK), f"st Y+, {SUM} + #")
        code.each(range(0, BLOCK, 2), f"movw {SUM} + #, {SUM + BLOCK} + #")
        code.each(range(BLOCK), f"clr {SUM + BLOCK} + #")
    *lines, end = function(name, Code().saving(2, code.each(range(BLOCK), f"st Y+, {SUM} + #")))
    return [*lines, "2:", *column.lines, end]
