"""The ECC curves' fields and orders against Python's integers."""

import itertools

from hypothesis import given
from hypothesis import strategies as st
from support.builds import Status
from support.ecc import Ecc, ecc_chip_builds, every_ecc_build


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


def in_place(ecc, function, value, *others):
    size = ecc.curve.field_size
    result = bytearray(value.to_bytes(size, "little"))
    ecc.machine.call(
        function, result, *[result][: len(others)], *(v.to_bytes(size, "little") for v in others)
    )
    return int.from_bytes(result, "little")


def check_field(ecc, a, b):
    p = ecc.curve.p
    for function, expected in (("pbc_fq_add", a + b), ("pbc_fq_sub", a - b), ("pbc_fq_mul", a * b)):
        assert field_call(ecc, function, a, b) == in_place(ecc, function, a, b) == expected % p
    assert field_call(ecc, "pbc_fq_sqr", a) == a * a % p
    assert in_place(ecc, "pbc_fq_halve", a) * 2 % p == a


def check_reduction(ecc, wide):
    assert field_call(ecc, "pbc_fq_reduce", wide, width=2) == wide % ecc.curve.p


@every_ecc_build
def test_field_arithmetic(config):
    ecc = Ecc(config)
    p, words = ecc.curve.p, ecc.curve.field_size // 2
    for a, b in itertools.product(edges(p), repeat=2):
        check_field(ecc, a, b)
    given(numbers(words), numbers(words))(lambda a, b: check_field(ecc, a % p, b % p))()


@every_ecc_build
def test_reduction_of_any_double_length_number(config):
    ecc = Ecc(config)
    p, bits = ecc.curve.p, 8 * ecc.curve.field_size
    # Each choice of full and empty limbs in the upper half gives an extreme of some partial sum.
    for limbs in itertools.product((0, 2**32 - 1), repeat=bits // 32):
        high = sum(limb << 32 * n for n, limb in enumerate(limbs)) << bits
        for low in (0, 2**bits - 1, -high % p, (-high - 1) % p):
            check_reduction(ecc, high + low)
    given(numbers(bits // 8))(lambda wide: check_reduction(ecc, wide))()


@every_ecc_build
def test_inversion_and_square_roots(config):
    ecc = Ecc(config)
    p = ecc.curve.p

    def check(a):
        assert field_call(ecc, "pbc_fq_inv", a % p) == pow(a, p - 2, p)

    for a in edges(p) + [2**n for n in range(0, p.bit_length(), 13)]:
        check(a)
    given(numbers(ecc.curve.field_size // 2))(check)()
    for a in edges(p):
        assert field_call(ecc, "pbc_fq_sqrt", a * a % p) in (a, p - a)


@every_ecc_build
def test_arithmetic_modulo_the_order(config):
    ecc = Ecc(config)
    n, order = ecc.curve.n, ecc.machine.symbols["pbc_ec_order"]

    def result(function, *arguments, initial=2**288 - 1):
        number = ecc.numbers(initial)
        ecc.machine.call(function, order, number, *arguments)
        return int.from_bytes(number, "little")

    def check(a, b, text):
        operands = [ecc.numbers(value % n) for value in (a, b)]
        assert result("pbc_mod_add", *operands) == (a + b) % n
        assert result("pbc_mod_mul", *operands) == a * b % n
        assert result("pbc_mod_invert", initial=a % n) == pow(a, n - 2, n)
        assert result("pbc_mod_from_bytes", text, len(text)) == int.from_bytes(text) % n

    for size, a in enumerate(edges(n)):
        check(a, n - 1, b"\xff" * 11 * size)
    given(numbers(16), numbers(16), st.binary(max_size=70))(check)()


@every_ecc_build
def test_self_test_passes(config):
    assert Ecc(config).machine.call("pbc_ecc_self_test") == Status.OK


@ecc_chip_builds
def test_self_test_catches_a_disturbed_multiplier(config):
    machine = Ecc(config).machine
    machine.interrupt_every(1000, "probe_multiplying_handler")
    assert machine.call("pbc_ecc_self_test") == Status.SELF_TEST


@ecc_chip_builds
def test_interrupts_inside_the_kernels(config):
    ecc = Ecc(config)
    p = ecc.curve.p
    for period in range(41, 400, 23):
        ecc.machine.interrupt_every(period, "probe_counting_handler")
        check_field(ecc, p - period, p // period)
        assert field_call(ecc, "pbc_fq_inv", period) == pow(period, -1, p)
    assert any(ecc.machine.read(ecc.machine.symbols["probe_interrupts"], 2))
