"""Multiplication and squaring on the 32-bit multiplier, of any number of words.

Each function gives a whole kernel but for its return. Karatsuba's method does not pay here at 256 bits.
"""

from pbcdev.generate.assembly import Code, Pointer
from pbcdev.generate.mac32_columns import Columns, digit_at


def by_multiplier(with_mpy32: list[str], without: list[str]) -> list[str]:
    """Two versions of a function, of which the target MCU chooses one."""
    return ["", "#if PBC_HAS_MPY32", *filter(None, with_mpy32), "#else", *filter(None, without), "#endif"]


def _pairs(column: int, words: int) -> list[tuple[int, int]]:
    """Where the digits of each product start. Each column begins beside the end of the last."""
    pairs = [(2 * column - j, j) for j in range(0, words, 2) if 0 <= 2 * column - j < words]
    return pairs[::-1] if column % 2 else pairs


def product(words: int) -> Code:
    """The words at r13 times those at r14, to r12."""
    total, out, a, b = Columns(2 * words), Pointer("r12"), Pointer("r13"), Pointer("r14")
    for column in range(words):
        for i, j in _pairs(column, words):
            total.multiply(digit_at(a, i, words), digit_at(b, j, words))
        total.collect()
        total.store_digit(out, 2 * column)
        total.next_column()
    return total.finish()


def square(words: int) -> Code:
    """The words at r13 squared, to r12. A column's sum is collected before and after its square joins it."""
    total, out, a, b = Columns(2 * words), Pointer("r12"), Pointer("r13"), Pointer("r14")
    total.emit("mov", a.register, b.register)
    for column in range(words):
        pairs = _pairs(column, words)
        for i, j in pairs:
            if i > j:
                total.multiply(digit_at(a, i, words), digit_at(b, j, words))
        total.double_carries()
        total.collect()
        if (column, column) in pairs:
            total.multiply(digit_at(a, column, words), digit_at(b, column, words))
        total.collect()
        total.store_digit(out, 2 * column)
        total.next_column()
    return total.finish()
