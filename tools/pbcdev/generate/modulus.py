"""The pbc_modulus_t of pbc-lib/field/pbc-modular.h."""

import math

from pbcdev.generate.c_text import braced, integer
from pbcdev.generate.montgomery import quotient_factor

DIVSTEPS_PER_BATCH = 14


def word_count(modulus: int) -> int:
    return math.ceil(modulus.bit_length() / 16)


def inversion_batches(modulus: int) -> int:
    """Wuille's bound on the divsteps that start from delta = 1/2 (safegcd-bounds, 2021)."""
    steps = (45907 * modulus.bit_length() + 26313) // 19929
    return math.ceil(steps / DIVSTEPS_PER_BATCH)


def describe(modulus: int, inverse_factor: int = 1) -> str:
    """Inversion then gives inverse_factor / a."""
    words, batches = word_count(modulus), inversion_batches(modulus)
    numbers = (
        modulus,
        4 ** (16 * words) % modulus,
        (inverse_factor << (16 - DIVSTEPS_PER_BATCH) * batches) % modulus,
    )
    long_words = math.ceil((modulus.bit_length() + 18) / 16)
    return braced(
        *(braced(integer(number, words)) for number in numbers),
        *(f"0x{quotient_factor(modulus):04X}", str(words), str(long_words), str(batches)),
    )
