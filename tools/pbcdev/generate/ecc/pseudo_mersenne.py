"""Reduction modulo primes just below R = 2^(16 words), from the double words at r13 to r12.

With c = R - p, the upper half times c joins the lower half. That leaves L + top R for a small top.
Adding (top + 1) c to L then gives a number from -p to p - 1, which is negative unless that addition
carries.
"""

from collections.abc import Callable

from pbcdev.generate.assembly import Code, Pointer, immediate
from pbcdev.generate.montgomery import words_of


def suits(p: int, words: int) -> bool:
    return ((1 << 16 * words) - p).bit_length() <= 48


class _Columns:
    """A running sum in two registers. The carry of a column's last addition waits in the flag."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._low, self._high = "r11", "r15"
        self._is_empty = True

    def add(self, factor: str | None, addends: list[str], target: str, adds_to_target: bool = False) -> None:
        """factor is multiplied by the latched operand. r14 points at RESLO."""
        code, low, high = self._code, self._low, self._high
        if factor:
            code.emit(f"mov {factor}, &OP2", f"mov &RESHI, {high}")
        else:
            code.emit(f"mov #0, {high}")
        steps = [f"{addend}, {low}" for addend in ["@r14"] * bool(factor) + addends or ["#0"]]
        steps += [f"{low}, {target}"] * adds_to_target
        if self._is_empty:
            code.emit(f"mov {steps.pop(0)}")
        for index, step in enumerate(steps):
            if index:
                code.emit(f"addc #0, {high}")
            code.emit(f"{'add' if index or self._is_empty else 'addc'} {step}")
        if not adds_to_target:
            code.emit(f"mov {low}, {target}")
        self._low, self._high, self._is_empty = high, low, False

    def ripple(self, targets: list[str]) -> None:
        self._code.chain(f"addc {self._low},", "addc #0,", targets)


def reduction(p: int, words: int) -> Code:
    """For a c with one word of 1, and one other word. The multiplier keeps that one latched."""
    c = 2 ** (16 * words) - p
    (_, unit_at), (factor, factor_at) = sorted((word, n) for n, word in enumerate(words_of(c, 3)) if word)
    assert c == (1 << 16 * unit_at) + (factor << 16 * factor_at) and factor <= 0x8000
    top_words = -(-(c + 1).bit_length() // 16)
    code, source = Code(), Pointer("r13")

    def high_half(count: int) -> Callable[[int], list[str]]:
        return lambda n: [source.at(words + n)] if 0 <= n < count else []

    code.emit(f"mov {immediate(factor)}, &MPY", "mov #RESLO, r14")
    total, upper = _Columns(code), high_half(words)
    for column in range(words + top_words):
        code.free(f"/* Column {column} */")
        operand = next(iter(upper(column - factor_at)), None)
        addends = upper(column - unit_at) + ["#1"] * (column == words)
        if column < words:
            total.add(operand, [*addends, source.advance()], f"{2 * column}(r12)")
        else:
            total.add(operand, addends, source.at(column))

    code.free("/* top + 1 now lies where the upper half did. */")
    total, upper = _Columns(code), high_half(top_words)
    busy = top_words + max(unit_at, factor_at)
    for column in range(busy):
        operand = next(iter(upper(column - factor_at)), None)
        total.add(operand, upper(column - unit_at), f"{2 * column}(r12)", adds_to_target=True)
    total.ripple([f"{2 * column}(r12)" for column in range(busy, words)])
    return code
