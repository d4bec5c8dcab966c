"""Montgomery reduction on the 32-bit multiplier. It computes what montgomery.py does, a digit at a time.

The prime is cut into digits wherever its zero words suggest. A digit that starts at an odd word meets digits
of m that do too, so that every product still lands on a column.
"""

import functools
import itertools

from pbcdev.generate.assembly import Code, Pointer
from pbcdev.generate.mac32_columns import RESULT_WORDS, Columns, Digit, Word, digit_at, maximum_of
from pbcdev.generate.montgomery import words_of

# Roughly, for one product, by the words in the prime's digit.
PRODUCT_CYCLES = {1: 13, 2: 18}


def _constant(value: int) -> Digit:
    return tuple(words_of(value, 2 if value >> 16 else 1))


def _upper_digits(prime: list[int]) -> dict[int, Digit]:
    """The cheapest digits that cover the nonzero words after the first two, by the word where each starts."""

    def cost(digits: dict[int, Digit]) -> int:
        return sum((len(prime) // 2 + at % 2) * PRODUCT_CYCLES[len(digit)] for at, digit in digits.items())

    @functools.cache
    def cover(at: int) -> dict[int, Digit]:
        if not any(prime[at:]):
            return {}
        options = [{at: tuple(prime[at : at + size]), **cover(at + size)} for size in (2, 1)]
        return min(options if prime[at] else [cover(at + 1), *options], key=cost)

    return cover(2)


def _with_fewest_carries(products: list[tuple[Digit, Digit]]) -> list[tuple[Digit, Digit]]:
    """Of the rotations, which all keep the pointer's jumps short, one whose sum overflows latest."""

    def carries(order: list[tuple[Digit, Digit]]) -> int:
        sums = itertools.accumulate(maximum_of(a) * maximum_of(b) for a, b in order)
        return sum(total >> 16 * RESULT_WORDS > 0 for total in sums)

    return min((products[n:] + products[:n] for n in range(len(products))), key=carries, default=[])


def _cancel_low_digit(total: Columns, p: int, places: list[Word]) -> None:
    m = low, high = total.register(0), total.register(1)
    total.start(_constant(-pow(p, -1, 2**32) % 2**32), m)
    total.rewind_results()
    # The low digit of m * p[0] cancels the sum's, and carries unless that is zero.
    total.emit("bis", low, high)
    total.emit("cmp", "#1", high)
    for register, place in zip(m, places, strict=True):
        total.emit("mov", total.next_result(), register)
        total.store(register, place)
    first_digit = _constant(p % 2**32)
    total.start(first_digit, m)
    total.add([total.next_result() for _ in first_digit], p % 2**32, at=2, with_carry="addc")


def reduction(p: int, words: int) -> Code:
    """From the double words at r13, which m overwrites, to r12. The sign is left in r11's top bit."""
    assert words % 2 == 0
    digits = sorted(_upper_digits(words_of(p, words)).items(), reverse=True)
    total, out, t, m = Columns(2 * words), Pointer("r12"), Pointer("r13"), Pointer("r14")
    total.emit("mov", t.register, m.register)
    for at in range(0, 2 * words, 2):
        products = [(digit, digit_at(m, at - j, words, "t")) for j, digit in digits if -1 <= at - j < words]
        for a, b in _with_fewest_carries(products):
            total.multiply(a, b)
        # Adds T's complement, plus 1 at first.
        complemented = total.operands(digit_at(t, at, 2 * words, "t"))
        total.emit("bic" if at else "bis", "#1", "r2")
        total.add(complemented, 2**32 - (at > 0), with_carry="subc")
        total.collect()
        if at < words:
            _cancel_low_digit(total, p, [Word(t, at + n, "t") for n in range(2)])
        else:
            total.store_digit(out, at - words)
        if at == 2 * words - 2:
            total.emit("mov", total.register(1), "r11")
        total.next_column()
    return total.finish()
