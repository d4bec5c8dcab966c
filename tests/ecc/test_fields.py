"""The ECC curves' fields and orders against Python's integers."""

import itertools

from hypothesis import given
from hypothesis import strategies as st
from pbctool.runner.build import HOST
from support.arm import ARM_BUILDS
from support.avr import AVR_K163, AVR_NANO160
from support.builds import Status, each
from support.ecc import (
    CHIP_BUILDS,
    ECC_BUILDS,
    KOBLITZ_BUILDS,
    KOBLITZ_ON_CHIPS,
    KOBLITZ_ON_HOST,
    NANO_BUILDS,
    Ecc,
    ecc_chip_builds,
)
from support.fields import check_any_fq_reduction, check_field, edges, field_call, numbers

# The host's fields are the same in both profiles.
FIELD_BUILDS = [config for config in ECC_BUILDS if (config.core, config.profile) != (HOST, "fast")]


@each(FIELD_BUILDS, NANO_BUILDS, [AVR_NANO160])
def test_field_arithmetic(config):
    ecc = Ecc(config)
    p, words = ecc.curve.p, ecc.curve.field_size // 2
    for a, b in itertools.product(edges(p), repeat=2):
        check_field(ecc, a, b)
    given(numbers(words), numbers(words))(lambda a, b: check_field(ecc, a % p, b % p))()


@each(FIELD_BUILDS, NANO_BUILDS, [AVR_NANO160])
def test_reduction_of_any_double_length_number(config):
    check_any_fq_reduction(Ecc(config))


@each(FIELD_BUILDS, NANO_BUILDS)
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


@each(FIELD_BUILDS, KOBLITZ_ON_HOST)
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


@each(ECC_BUILDS, KOBLITZ_BUILDS, NANO_BUILDS, ARM_BUILDS, [AVR_K163, AVR_NANO160])
def test_self_test_passes(config):
    assert Ecc(config).machine.call("pbc_ecc_self_test") == Status.OK


@each(CHIP_BUILDS, KOBLITZ_ON_CHIPS)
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
