"""Sums and reductions modulo a prime that fills its bytes."""

from collections import Counter

from pbcdev.generate.avr import hybrid
from pbcdev.generate.avr.assembly import HEADER, Code, X, Y, Z, function, macro, subroutine
from pbcdev.generate.avr.hybrid import BYTES, DIGIT, SUM, ZERO, A, B, Columns

MASK = 19
_BORROWS = "subi", "sbci", "sbci"
_TAKE = Code().emit(
    r"ldd r0, Z + \at", r"\first r18, r0", r"ldd r0, Z + \at + 1", r"\then r19, r0", r"\then r20, r1"
)
_NEXT = Code().emit("st X+, r18", "st X+, r19", "mov r18, r20", "lsl r20", "sbc r19, r19", "mov r20, r19")


class _Sums:
    """Its subroutines work on the element that r25:r24 points to."""

    def __init__(self, p: int, prefix: str) -> None:
        self.size, self._prefix = p.bit_length() // 8, prefix
        prime = p.to_bytes(self.size, "little")
        self._add_p = Code().emit(f"movw {Z}, r24", "clc")
        self._add_p.each(prime, "ldi r18, #", f"and r18, {MASK}", "ld r0, Z", "adc r0, r18", "st Z+, r0")
        # With the carry flag as its top bit, the element is below 2 p.
        self._trim = Code().emit(f"sbc {MASK}, {MASK}", f"movw {Z}, r24", "clc")
        self._trim.each(prime, "ld r18, Z", "sbci r18, #", "st Z+, r18").emit("sbc r0, r0", f"eor {MASK}, r0")
        self._trim.append(self.add_p_if_mask())

    def add_p_if_mask(self) -> Code:
        return Code().use(f"call {self._prefix}_add_p", self._add_p)

    def combine(self, operation: str, elements: int = 1) -> Code:
        """Leaves the carry flag. A wide number is its own first operand."""
        first, second = ("r22", "r20") if elements == 1 else ("r24", "r22")
        code = Code().emit(f"movw {Z}, r24", f"movw {X}, {first}", f"movw r18, {Y}", f"movw {Y}, {second}")
        code.emit(*[f"adiw r24, {self.size}"] * (elements - 1), "clc")
        code.repeat(
            elements * self.size, Code().emit("ld r0, X+", "ld r1, Y+", f"{operation} r0, r1", "st Z+, r0")
        )
        return code.emit(f"movw {Y}, r18")

    def addition(self, elements: int = 1) -> Code:
        return self.combine("adc", elements).use(f"call {self._prefix}_trim", self._trim)

    def subtraction(self, elements: int = 1) -> Code:
        return self.combine("sbc", elements).emit(f"sbc {MASK}, {MASK}").append(self.add_p_if_mask())

    def common(self) -> list[str]:
        halving = Code().emit(f"movw {Z}, r24", "ld r0, Z", "lsr r0", f"sbc {MASK}, {MASK}")
        halving.append(self.add_p_if_mask()).repeat(self.size, Code().emit("ld r0, -Z", "ror r0", "st Z, r0"))
        lines = subroutine(f"{self._prefix}_add_p", self._add_p) + subroutine(
            f"{self._prefix}_trim", self._trim
        )
        for name, body in (("add", self.addition()), ("sub", self.subtraction()), ("halve", halving)):
            lines += function(f"pbc_{self._prefix}_{name}", body)
        return lines


def _quotient_digit(factor: int) -> Code:
    """A = (B - SUM) factor, modulo one digit."""
    code = (
        Code()
        .emit(*(f"{'sbc' if n else 'sub'} {B + n}, {SUM + n}" for n in BYTES))
        .each(BYTES, f"clr {A} + #")
    )
    for j, byte in enumerate(factor.to_bytes(DIGIT, "little")):
        code.emit(f"ldi {Z}, {byte}")
        for at in BYTES[j:]:
            parts = zip(("add", "adc", "adc", "adc"), BYTES[at:], ("r0", "r1", ZERO, ZERO), strict=False)
            code.emit(f"mul {B + at - j}, {Z}", *(f"{op} {A + n}, {part}" for op, n, part in parts))
    return code


def _montgomery(p: int, size: int) -> Code:
    """Finds the multiple of p that has t's lower half, whose place the quotient takes, and subtracts t."""
    digits, columns, base = size // DIGIT, Columns(is_inline=False), 1 << 8 * DIGIT
    code, quotient = columns.code, _quotient_digit(pow(p, -1, base))
    for index in range(2 * digits - 1):
        for i, j in sorted(hybrid.column(index, digits)):
            if i == index:
                columns.load(B, "Y", i)
                code.use("call quotient_digit", quotient).each(BYTES, f"std Y + {DIGIT * i} + #, {A} + #")
                columns.forget()
            else:
                columns.load(A, "Y", i)
            columns.load_constant(B, p // base**j % base)
            columns.multiply()
        if index >= digits:
            columns.store()
        columns.advance()
    columns.store()
    code.emit(f"sbiw {X}, {size}", f"movw r24, {X}", f"movw r22, {X}", f"adiw {Y}, {size}", f"movw r20, {Y}")
    body = Code().emit(f"movw {X}, r24", f"movw {Y}, r22").append(code)
    return Code().saving(2, body).emit("clr r1", "call pbc_fp_sub")


def pairing_source(p: int) -> list[str]:
    """The kernels of research/ordinary/pbc-dense-kernels.h."""
    sums = _Sums(p, "fp")
    lines = [hybrid.INCLUDE, *sums.common()]
    lines += function("pbc_int_sub", sums.combine("sbc").emit("sbc r24, r24", "sbc r25, r25"))
    lines += function("pbc_wide_add_mod", sums.addition(2)) + function(
        "pbc_wide_sub_mod", sums.subtraction(2)
    )
    lines += subroutine("quotient_digit", _quotient_digit(pow(p, -1, 1 << 8 * DIGIT)))
    return lines + function("pbc_fp_redc", _montgomery(p, sums.size))


def _solinas(p: int, sums: _Sums) -> Code:
    """For p = 2^n - c, where c's 16-bit digits are 0, 1 or -1. It sums each word's column, in r20:r18."""
    words, c = sums.size // 2, (1 << 8 * sums.size) - p
    halves = int("8000" * words, 16)
    digits = [((c + halves) >> 16 * n & 0xFFFF) - 0x8000 for n in range(words)]
    # How often each word of t counts in each word of the sum.
    columns = [Counter({n: 1}) for n in range(2 * words)]
    while len(columns) > words:
        for source, times in columns.pop().items():
            for n, digit in enumerate(digits, len(columns) - words):
                columns[n][source] += digit * times
    # This multiple of p keeps the sum positive.
    bias = 1 + max(-sum(times for times in column.values() if times < 0) for column in columns)
    code = Code().emit(f"movw {X}, r24", f"movw {Z}, r22").each((18, 19, 20), "clr #")
    for digit, column in zip(digits, columns, strict=True):
        if digit:
            code.emit(*(f"{op} {18 + n}, {bias * digit >> 8 * n & 0xFF}" for n, op in enumerate(_BORROWS)))
        for source, times in sorted(column.items()):
            for _ in range(abs(times)):
                code.use(f"take_word {'add, adc' if times > 0 else 'sub, sbc'}, {2 * source}", _TAKE)
        code.use("next_word", _NEXT)
    # Adding c once too often carries exactly if the sum has reached p.
    code.emit(f"subi r18, {-(bias + 1) & 0xFF}", f"movw {Z}, r24", f"clr {MASK}", "clr r20")
    step = "ldi r21, #", "mul r21, r18", "ld r21, Z", f"add r21, {MASK}", "adc r1, r20", "add r21, r0"
    code.each(c.to_bytes(sums.size, "little"), *step, "adc r1, r20", "st Z+, r21", f"mov {MASK}, r1")
    return code.emit(f"dec {MASK}").append(sums.add_p_if_mask())


def ecc_source(p: int) -> list[str]:
    """The kernels of arch/pbc-ecc-kernels.h."""
    sums = _Sums(p, "fq")
    lines = [HEADER, *macro("take_word first, then, at", _TAKE), *macro("next_word", _NEXT), *sums.common()]
    return lines + function("pbc_fq_reduce", _solinas(p, sums))
