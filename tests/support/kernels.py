"""Checks of the pairing curves' kernels against Python's integers."""

import itertools


def carry_heavy(library):
    top, p = 2 ** (8 * library.size), library.curve.p
    half = 2 ** (4 * library.size)
    stripes = int("ffff0000" * (library.size // 4), 16)
    return [
        0,
        1,
        2,
        p - 1,
        p - 2,
        p,
        top - 1,
        top - 2,
        half - 1,
        half,
        half + 1,
        top - half,
        stripes,
        stripes >> 16,
        *([2**128 - 1, 2**256 - 2**128, top - 2**256] if library.size == 48 else []),
    ]


def _in_place(library, function, target, *arguments):
    library.machine.call(function, target, *arguments)
    return target


def check_binary(library, a, b):
    words, result, p, top = library.words, library.result, library.curve.p, 2 ** (8 * library.size)
    assert result(f"pbc_int_mul_{8 * library.size}", 2, words(a), words(b)) == words(a * b, 2)
    assert result(f"pbc_int_sqr_{8 * library.size}", 2, words(a)) == words(a * a, 2)
    assert result("pbc_int_add", 1, words(a), words(b)) == words((a + b) % top)
    difference = words(a)
    assert library.machine.call("pbc_int_sub", difference, difference, words(b)) == (0xFFFF if a < b else 0)
    assert difference == words((a - b) % top)
    assert _in_place(library, "pbc_int_increase", words(a), words(b)) == words((a + b) % top)
    assert _in_place(library, "pbc_int_decrease", words(a), words(b)) == words((a - b) % top)
    a, b = a % p, b % p
    assert result("pbc_fp_add", 1, words(a), words(b)) == words((a + b) % p)
    assert result("pbc_fp_sub", 1, words(a), words(b)) == words((a - b) % p)
    assert _in_place(library, "pbc_fp_halve", words(a)) == words(a * (p + 1) // 2 % p)


def check_pairs(library, a, b, c, d):
    """The kernels that work on both parts of a + b i and c + d i, which may be wide."""
    p, top, xi = library.curve.p, 2 ** (8 * library.size), library.curve.xi_real

    def pair(real, imaginary, modulus=top * top):
        elements = 1 if modulus <= top else 2
        return library.words(real % modulus, elements) + library.words(imaginary % modulus, elements)

    for function, modulus, sign in (("int2_add", top, 1), ("fp2_add", p, 1), ("fp2_sub", p, -1)):
        result = library.result(f"pbc_{function}", 2, pair(a, b, modulus), pair(c, d, modulus))
        assert result == pair(a + sign * c, b + sign * d, modulus), function
    for function, expected in (
        ("wide_add", pair(a + c, b)),
        ("wide_sub", pair(a - c, b)),
        ("wide2_add", pair(a + c, b + d)),
        ("wide2_sub", pair(a - c, b - d)),
        ("wide2_add_i", pair(a - d, b + c)),
        ("wide2_add_xi", pair(a + xi * c - d, b + xi * d + c)),
    ):
        assert _in_place(library, f"pbc_{function}", pair(a, b), pair(c, d)) == expected, function


def check_reduction(library, wide):
    words, p, top = library.words, library.curve.p, 2 ** (8 * library.size)
    inverse = pow(library.factor, -1, p)
    signed = wide - top * top * (2 * wide >= top * top)
    signed = max(signed, p * top - top * top // 2)
    assert library.result("pbc_fp_reduce", 1, words(signed % top**2, 2)) == words(signed * inverse % p)
    wide %= p * top
    assert library.result("pbc_fp_redc", 1, words(wide, 2)) == words(wide * inverse % p)


def check_folding(library):
    """At the edges of each table entry."""
    bits = 8 * library.size
    for sixteenth, offset in itertools.product(range(16), (-1, 0, 1)):
        # With a lower half of zero, what is folded is just the upper half negated.
        check_reduction(library, (((sixteenth << bits - 4) + offset) << bits) % 4**bits)
        check_reduction(library, ((sixteenth << 2 * bits - 4) + offset) % 4**bits)
