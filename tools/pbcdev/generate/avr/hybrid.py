"""Products of integers by the hybrid method of Gura et al. (2004), in digits of d = 4 bytes.

A column's carries are not passed along, but counted in registers of their own until it ends (Scott
and Szczechowiak, 2007). Two byte products at a time make one carry chain.
"""

from pbcdev.generate.avr.assembly import HEADER, Code, X, Y, Z, function, macro, subroutine

MACROS_FILE = "pbc-avr-hybrid.h"
INCLUDE = f'#include "generated/avr/{MACROS_FILE}"'
DIGIT = 4
# SUM has two digits. CATCHERS has the carries into its upper digit's bytes, and into the byte above.
HELD, SUM, CATCHERS, ZERO, A, B = 2, 4, 12, 17, 18, 22
BYTES = range(DIGIT)

_PAIR = Code().emit(rf"mul {A} + \a, {B} + \b", f"movw {HELD}, r0", rf"mul {A} + \c, {B} + \d")
_PAIR.emit(rf"add {SUM} + \a + \b, {HELD}")
_PAIR.emit(*(rf"adc {SUM + n} + \a + \b, {source}" for n, source in enumerate((HELD + 1, "r0", "r1"), 1)))
_PAIR.emit(rf"adc {CATCHERS} + \a + \b, {ZERO}")


def _pairs(*indices: tuple[int, int, int, int]) -> Code:
    code = Code()
    for four in indices:
        code.use(f"two_products {', '.join(map(str, four))}", _PAIR)
    return code


_BLOCK = _pairs(*((a, b, a + 2, b) for b in BYTES for a in (0, 1)))
# Of a digit's square, the products of two different bytes.
_TRIANGLE = _pairs((0, 1, 0, 3), (0, 2, 1, 3), (1, 2, 2, 3))
_LOAD = Code().each(BYTES, r"ldd \to + #, \pointer + \at + #")
_SET = Code().each(BYTES, r"ldi \to + #, (\value >> (8 * #)) & 0xFF")
_STORE = Code().each(BYTES, f"st X+, {SUM} + #")
_ZEROS = CATCHERS + 4
_CARRY = Code().emit(*(f"{'adc' if n else 'add'} {SUM + 4 + n}, {CATCHERS + n}" for n in BYTES))
_CARRY.emit(f"adc {_ZEROS}, {ZERO}", f"movw {SUM}, {SUM + 4}", f"movw {SUM + 2}, {SUM + 6}")
_CARRY.emit(f"movw {SUM + 4}, {_ZEROS}", f"clr {_ZEROS}").each(range(SUM + 6, _ZEROS, 2), f"movw #, {_ZEROS}")


def macros() -> list[str]:
    lines = macro("two_products a, b, c, d", _PAIR) + macro("load_digit to, pointer, at", _LOAD)
    lines += macro("set_digit to, value", _SET)
    lines += macro("store_digit", _STORE) + macro("next_column", _CARRY) + macro("triangle", _TRIANGLE)
    return [HEADER, *lines, *macro("inline_block", _BLOCK)]


class Columns:
    """Sums the products of digits A and B, and writes the sums at X."""

    def __init__(self, is_inline: bool) -> None:
        self.code = (
            Code().emit(f"clr {_ZEROS}", f"clr {ZERO}").each(range(SUM, _ZEROS, 2), f"movw #, {_ZEROS}")
        )
        self._block = "inline_block" if is_inline else "call pbc_avr_block"
        self._loaded: dict[int, tuple[str, int]] = {}

    def load(self, registers: int, pointer: str, digit: int) -> None:
        if self._loaded.get(registers) != (pointer, digit):
            self._loaded[registers] = pointer, digit
            self.code.use(f"load_digit {registers}, {pointer}, {DIGIT * digit}", _LOAD)

    def forget(self) -> None:
        """After other code has used A and B."""
        self._loaded.clear()

    def load_constant(self, registers: int, digit: int) -> None:
        if self._loaded.get(registers) != ("#", digit):
            self._loaded[registers] = "#", digit
            self.code.use(f"set_digit {registers}, {digit:#010x}", _SET)

    def multiply(self) -> None:
        self.code.use(self._block, _BLOCK)

    def store(self) -> None:
        self.code.use("store_digit", _STORE)

    def advance(self) -> None:
        self.code.use("next_column", _CARRY)


def column(index: int, digits: int) -> list[tuple[int, int]]:
    """Every other one runs backwards, and so begins with a digit that is loaded already."""
    pairs = [(i, index - i) for i in range(digits) if 0 <= index - i < digits]
    return pairs[:: 1 if index % 2 else -1]


def _product(digits: int, is_square: bool, is_inline: bool) -> Code:
    """Of the numbers at Y and Z. For a square it takes each product of two different bytes once."""
    columns = Columns(is_inline)
    for index in range(2 * digits - 1):
        for i, j in column(index, digits):
            if not is_square or i <= j:
                columns.load(A, "Y", i)
                columns.load(B, "Z", j)
                if is_square and i == j:
                    columns.code.use("triangle", _TRIANGLE)
                else:
                    columns.multiply()
        columns.store()
        columns.advance()
    columns.store()
    return columns.code


def _double_and_add_squares(digits: int) -> Code:
    """Each of the two carries waits in a register while the other's chain runs."""
    doubling, adding, squares = HELD, HELD + 1, A
    step = Code().each(range(8), f"ldd {SUM} + #, Z + #")
    step.each(range(0, 8, 2), "ld r0, Y+", "mul r0, r0", f"movw {squares} + #, r0")
    step.emit(f"lsr {doubling}").each(range(8), f"rol {SUM} + #").emit(f"rol {doubling}", f"lsr {adding}")
    step.each(range(8), f"adc {SUM} + #, {squares} + #", f"st Z+, {SUM} + #").emit(f"rol {adding}")
    code = Code().emit(f"movw {Z}, {X}", f"add_word {Z}, {-2 * DIGIT * digits}", f"movw {HELD}, {_ZEROS}")
    return code.repeat(digits, step)


def _functions(bits: int, is_inline: bool) -> list[str]:
    digits = bits // (8 * DIGIT)
    lines = []
    for name, second in (("mul", "r20"), ("sqr", "r22")):
        body = Code().emit(f"movw {X}, r24", f"movw {Y}, r22", f"movw {Z}, {second}")
        body.append(_product(digits, name == "sqr", is_inline))
        if name == "sqr":
            body.append(_double_and_add_squares(digits))
        lines += function(f"pbc_int_{name}_{bits}", Code().saving(2, body))
    return lines


def source() -> list[str]:
    """At 256 bits a block is a call, which saves 12 KB of flash."""
    block = subroutine("pbc_avr_block", Code().emit("inline_block"), ".global")
    return [INCLUDE, *block, *_functions(160, True), *_functions(256, False)]
