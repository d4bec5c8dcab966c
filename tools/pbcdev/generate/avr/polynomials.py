"""Products of binary polynomials by the comb of López and Dahab (2000), in constant time.

A table holds the 16 small multiples of one factor. A window of registers slides up the product and
adds an entry for each high nibble of the other factor. It then slides down again for the low
nibbles, so the upper half never leaves the registers in between. MUL does the shifts.
"""

from pbctool.curves.binary_field import BinaryField

from pbcdev.generate.avr.assembly import MAX_DISPLACEMENT, Code, X, Y, Z, macro, subroutine

TOP, STRIDE, TABLE = 22, 23, 24
WIDEST_WINDOW = 21
GROUP = 6

_ENTRY_BYTE = Code().emit(r".ifnb \gain", r"eor \held + .Ln, \gain + .Ln", ".endif")
_ENTRY_BYTE.emit(r"std Z + \at + .Ln, \held + .Ln", ".Ln = .Ln + 1")
MACROS = macro(
    "table_entry count, at, held, gain",
    Code().emit(".Ln = 0", r".rept \count").append(_ENTRY_BYTE).emit(".endr"),
)


def _table(size: int, width: int) -> Code:
    """From the factor at X, a group of bytes at a time. Each entry is one xor from the last."""
    one, two, four, eight = range(0, 4 * GROUP, GROUP)
    # The entry, the registers that hold it, and what those gain first.
    steps = [(8, eight, None), (9, eight, one), (11, eight, two), (10, eight, one), (14, eight, four)]
    steps += [(15, eight, one), (13, eight, two), (12, eight, one), (4, four, None), (5, four, one)]
    steps += [(7, four, two), (6, four, one), (2, two, None), (3, two, one), (1, one, None), (0, two, two)]
    code, position = Code().emit(f"movw {Z}, {TABLE}"), 0
    reach = 4 if 3 * width + GROUP - 1 <= MAX_DISPLACEMENT else 2
    for first in range(0, width, GROUP):
        group = range(min(GROUP, width - first))
        code.emit(f"mov {eight}, {one + GROUP - 1}" if first else f"clr {eight}")
        code.each(group[: size - first], f"ld {one} + #, X+").each(group[size - first :], f"clr {one} + #")
        for doubled in (two, four, eight):
            code.emit(f"lsl {eight}").each(group[::2], f"movw {doubled} + #, {doubled - GROUP} + #")
            code.each(group, f"rol {doubled} + #")
        for entry, held, gain in steps:
            if (start := entry // reach * reach * width + first) != position:
                code.emit(f"add_word {Z}, {start - position}")
                position = start
            operands = [len(group), entry % reach * width, held, *[gain] * (gain is not None)]
            cycles = len(group) * (2 if gain is None else 3) - 1
            code.use(f"table_entry {', '.join(map(str, operands))}", Code(cycles=cycles))
    return code


def _find_entry(*fetch: str) -> Code:
    code = Code().emit(*fetch, f"andi {Z}, 0x0F", f"mul {Z}, {STRIDE}", f"movw {Z}, r0")
    return code.emit(f"add {Z}, {TABLE}", f"adc {Z + 1}, {TABLE + 1}")


def _comb(size: int, width: int) -> Code:
    """Multiplies the table by the factor at X, into Y. Loading over the window is what moves it."""
    low, window = TOP + 1 - width, range(width)
    high_entry, low_entry = _find_entry(f"ld {Z}, X+", f"swap {Z}"), _find_entry(f"ld {Z}, -X")
    code = Code().emit(f"ldi {STRIDE}, {width}").append(high_entry).each(window, f"ld {low} + #, Z+")
    up = Code().emit(f"st Y+, {low}").append(high_entry)
    up.each(window[:-1], f"ld {low} + #, Z+", f"eor {low} + #, {low + 1} + #").emit(f"ld {TOP}, Z")
    code.repeat(size - 1, up)

    code.emit(f"ldi {Z}, 16", f"mul {TOP}, {Z}", f"mov {TOP}, r0")
    code.each(window[-2::-1], f"mul {low} + #, {Z}", f"eor {low + 1} + #, r1", f"mov {low} + #, r0")
    code.append(low_entry).each(window, "ld r0, Z+", f"eor {low} + #, r0")

    down = Code().emit(f"std Y + {width - 1}, {TOP}").append(low_entry)
    down.emit("ld r0, -Y", f"ldi {TOP}, 16", f"mul r0, {TOP}", f"eor {low}, r1")
    down.each(window[:0:-1], f"ldd {low} + #, Z + #", f"eor {low} + #, {low - 1} + #")
    down.emit(f"ld {low}, Z", f"eor {low}, r0")
    return code.repeat(size - 1, down).each(window, f"std Y + #, {low} + #")


def _point(pair: int, name: str, offset: int) -> Code:
    """Into an argument, whose address is on top of the stack, or into the table. Clobbers Z."""
    if name == "table":
        code = Code().emit(f"movw {pair}, {TABLE}")
    else:
        at = 1 + 2 * "bar".index(name)
        code = Code().emit(f"get_sp {Z}", f"ldd {pair}, Z + {at}", f"ldd {pair + 1}, Z + {at + 1}")
    return code.emit(f"add_word {pair}, {offset}") if offset else code


def _add_halves(half: int) -> Code:
    """Of the factor at Y, into X."""
    return Code().repeat(half, Code().emit(f"ldd r1, Y + {half}", "ld r0, Y+", "eor r0, r1", "st X+, r0"))


def _add_middle(half: int) -> Code:
    """Karatsuba's last step, with the outer products at X and the middle one at Y."""
    step = Code().emit(f"ldd r2, Z + {half}", f"ldd r3, Z + {2 * half}", "eor r2, r3")
    step.emit(f"ldd r3, Z + {3 * half}", f"ldd r4, Y + {half}", "eor r3, r4", "eor r3, r2")
    step.emit(f"std Z + {2 * half}, r3", "ld r3, Z+", "ld r4, Y+", "eor r3, r4", "eor r3, r2")
    return Code().emit(f"movw {Z}, {X}").repeat(half, step.emit(f"std Z + {half - 1}, r3"))


class Multiplier:
    """r[n] = a[n] b, as C passes them. What is too long for the window gets a level of Karatsuba's."""

    def __init__(self, field: BinaryField) -> None:
        self._element, width = 2 * field.words, (field.bits + 11) // 8
        self._splits = width > WIDEST_WINDOW
        self._size = field.words if self._splits else field.size
        self._width = self._size + 1 if self._splits else width
        assert self._width <= WIDEST_WINDOW
        self._parts = {"table": _table(self._size, self._width), "comb": _comb(self._size, self._width)}
        if self._splits:
            self._parts |= {"halves": _add_halves(self._size), "middle": _add_middle(self._size)}
        self._suffix = f"_{field.bits}"

    def subroutines(self) -> list[str]:
        return MACROS + [
            line for name, code in self._parts.items() for line in subroutine(name + self._suffix, code)
        ]

    def _call(self, code: Code, name: str, *places: tuple[str, int]) -> None:
        for pair, place in zip((X, Y), places, strict=False):
            code.append(_point(pair, *place))
        code.use(f"call {name}{self._suffix}", self._parts[name])

    def _products(self, code: Code, count: int, offset: int) -> None:
        self._call(code, "table", ("b", offset))
        for at in range(0, count * self._element, self._element):
            self._call(code, "comb", ("a", at + offset), ("r", 2 * (at + offset)))

    def _karatsuba(self, code: Code, count: int) -> None:
        """The sums wait where the lower products will go. The middle products follow the table."""
        starts = range(0, count * self._element, self._element)
        self._call(code, "halves", ("r", 0), ("b", 0))
        self._call(code, "table", ("r", 0))
        for at in starts:
            self._call(code, "halves", ("r", 0), ("a", at))
            self._call(code, "comb", ("r", 0), ("table", 16 * self._width + at))
        self._products(code, count, 0)
        self._products(code, count, self._size)
        for at in starts:
            self._call(code, "middle", ("r", 2 * at), ("table", 16 * self._width + at))

    def body(self, count: int) -> Code:
        frame = 16 * self._width + count * self._element * self._splits
        code = Code().emit(f"move_sp {Y}, {-frame}").each(range(25, 19, -1), "push #")
        if not self._splits:
            padding = range(self._size + self._width - 1, 2 * self._element)
            code.emit(f"movw {Z}, r24")
            code.repeat(count, Code().each(padding, "std Z + #, r1").emit(f"adiw {Z}, {2 * self._element}"))
        code.emit(f"movw {TABLE}, {Y}", f"adiw {TABLE}, 1")
        if self._splits:
            self._karatsuba(code, count)
        else:
            self._products(code, count, 0)
        return Code().saving(2, code.emit(f"move_sp {Y}, {frame + 6}"))
