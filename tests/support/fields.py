"""Operands that make carries, and checks of the ECC curves' prime fields against Python's integers."""

import itertools

from hypothesis import given
from hypothesis import strategies as st


def numbers(words):
    """Runs of extreme words find the carries that uniform numbers miss."""
    word = st.sampled_from([0, 0, 1, 0x7FFF, 0x8000, 0xFFFE, 0xFFFF, 0xFFFF]) | st.integers(0, 0xFFFF)
    return st.lists(word, min_size=words, max_size=words).map(
        lambda ws: sum(w << 16 * n for n, w in enumerate(ws))
    )


def edges(modulus):
    top = 2 ** (16 * (modulus.bit_length() // 16))
    near = [
        0,
        1,
        2,
        modulus - 1,
        modulus - 2,
        modulus // 2,
        modulus // 2 + 1,
        top - modulus,
        top // 2,
        2**96 - 1,
    ]
    return [value % modulus for value in near]


def field_call(ecc, function, *values, width=1):
    size = ecc.curve.field_size
    result = bytearray(b"\xa5" * size)
    ecc.machine.call(function, result, *(bytearray(v.to_bytes(width * size, "little")) for v in values))
    return int.from_bytes(result, "little")


def _in_place(ecc, function, value, *others):
    size = ecc.curve.field_size
    result = bytearray(value.to_bytes(size, "little"))
    ecc.machine.call(
        function, result, *[result][: len(others)], *(v.to_bytes(size, "little") for v in others)
    )
    return int.from_bytes(result, "little")


def check_field(ecc, a, b):
    p = ecc.curve.p
    for function, expected in (("pbc_fq_add", a + b), ("pbc_fq_sub", a - b), ("pbc_fq_mul", a * b)):
        assert field_call(ecc, function, a, b) == _in_place(ecc, function, a, b) == expected % p
    assert field_call(ecc, "pbc_fq_sqr", a) == a * a % p
    assert _in_place(ecc, "pbc_fq_halve", a) * 2 % p == a


def check_fq_reduction(ecc, wide):
    assert field_call(ecc, "pbc_fq_reduce", wide, width=2) == wide % ecc.curve.p


def check_any_fq_reduction(ecc):
    p, bits = ecc.curve.p, 8 * ecc.curve.field_size
    # Each choice of full and empty limbs in the upper half gives an extreme of some partial sum.
    for limbs in itertools.product((0, 2**32 - 1), repeat=bits // 32):
        high = sum(limb << 32 * n for n, limb in enumerate(limbs)) << bits
        for low in (0, 2**bits - 1, -high % p, (-high - 1) % p):
            check_fq_reduction(ecc, high + low)
    given(numbers(bits // 8))(lambda wide: check_fq_reduction(ecc, wide))()
