"""The binary fields: the model against PARI/GP, and the kernels and their twins against the model."""

import functools
import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pbcdev.bench.binary_rows import msp430_sources
from pbctool.chips import CHIPS
from pbctool.curves.binary_field import FIELDS, poly_mul, poly_sqr
from pbctool.paths import LIBRARY
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.runner.machine import Machine
from support.builds import each
from support.host import Host
from support.jobs import behaviours
from support.oracles import gp

CHIP_BUILDS = [Config("msp430", "bn158", "fast"), Config("msp430x", "bn158", "fast", large=True)]
every_build = each([Config(HOST, "bn158"), *CHIP_BUILDS])
every_field = pytest.mark.parametrize("field", FIELDS.values(), ids=map(str, FIELDS))
ONES = (1 << 706) - 1
polynomials = st.binary(min_size=89, max_size=89).map(int.from_bytes)


@functools.cache
def machine_for(config):
    """With all five fields, which shows that their names differ."""
    if config.core == HOST:
        return Host(build.library(config, "gf2", ["%"], sorted(LIBRARY.glob("generated/gf2-*/*.c"))))
    image = build.library(config, "gf2", ["pbc_gf2_%", "pbc_slice_%"], msp430_sources(*FIELDS.values()))
    return Machine(CHIPS[config.core], image)


def result(machine, field, name, elements, *arguments):
    place = bytearray(b"\xa5" * 2 * field.words * elements)
    machine.call(field.function(name), place, *arguments)
    return int.from_bytes(place, "little")


def wide(field, value):
    return bytearray(value.to_bytes(4 * field.words, "little"))


@every_field
def test_the_model_agrees_with_pari(field):
    rng = random.Random(field.bits)
    a, b = rng.getrandbits(field.bits), rng.getrandbits(field.bits)
    [values] = gp(f"""
        f = Mod(1, 2) * Pol(binary({field.modulus})); z = ffgen(f);
        element = (n -> subst(Pol(binary(n)), 'x, z)); number = (e -> fromdigits(Vec(e.pol), 2));
        a = element({a}); b = element({b});
        mask = sum(j = 0, {field.bits - 1}, lift(trace(z^j)) << j);
        print(concat([polisirreducible(f), mask], apply(number, [a * b, a^2, sqrt(a), 1 / a])))""")
    assert values == [1, field.trace_mask, field.mul(a, b), field.sqr(a), field.sqrt(a), field.inv(a)]
    root = field.half_trace(a)
    assert field.sqr(root) ^ root == a ^ field.trace(a)


@every_build
@every_field
@settings(max_examples=20, deadline=None, derandomize=True)
@given(polynomials, polynomials)
@example(ONES, ONES)
@example(0, ONES)
@example(ONES, 1)
def test_kernels(config, field, first, second):
    machine, m = machine_for(config), field.bits
    run = functools.partial(result, machine, field)
    a, b, t = first % (1 << m), second % (1 << m), first % (1 << 2 * m - 1)
    x, y = field.stored(a), field.stored(b)
    assert run("add", 1, x, y) == a ^ b
    assert run("poly_mul", 2, x, y) == poly_mul(a, b)
    assert run("poly_mul_pair", 4, x + y, y) == poly_mul(a, b) | poly_sqr(b) << 32 * field.words
    assert run("poly_sqr", 2, x) == poly_sqr(a)
    assert run("reduce", 1, wide(field, t)) == field.reduce(t)
    assert run("sqrt", 1, x) == field.sqrt(a)
    assert machine.call(field.function("trace"), x) == 0xFFFF * field.trace(a)


@every_build
@every_field
def test_a_result_may_be_an_input(config, field):
    machine, rng = machine_for(config), random.Random(field.bits)
    b = rng.getrandbits(field.bits)
    unary = {"sqr": field.sqr, "sqrt": field.sqrt, "inv": field.inv, "half_trace": field.half_trace}
    for a in 0, 1, (1 << field.bits) - 1, rng.getrandbits(field.bits):
        for name, model in unary.items():
            x = field.stored(a)
            machine.call(field.function(name), x, x)
            assert x == field.stored(model(a)), name
        for name, expected in ("add", a ^ b), ("mul", field.mul(a, b)):
            for place in 0, 1:
                operands = field.stored(a), field.stored(b)
                machine.call(field.function(name), operands[place], *operands)
                assert operands[place] == field.stored(expected), name


@every_build
@every_field
def test_bytes(config, field):
    machine, a = machine_for(config), random.Random(field.bits).getrandbits(field.bits) | 1 << field.bits - 1
    encoding, x = bytearray(field.size), field.stored(1)
    machine.call(field.function("to_bytes"), encoding, field.stored(a))
    assert encoding == a.to_bytes(field.size)
    for excess in 0, *(1 << bit for bit in range(field.bits, 8 * field.size)):
        is_valid = machine.call(field.function("from_bytes"), x, (a | excess).to_bytes(field.size))
        assert (is_valid, x) == (0 if excess else 0xFFFF, field.stored(a))


@each(CHIP_BUILDS)
@every_field
def test_time_depends_on_no_element(config, field):
    machine, rng = machine_for(config), random.Random(field.bits)
    values = 0, 1, (1 << field.bits) - 1, rng.getrandbits(field.bits)
    for name in "add", "mul", "sqrt", "inv", "trace", "half_trace", "from_bytes", "to_bytes":
        arguments = [[field.stored(a), field.stored(a), field.stored(a)] for a in values]
        assert len(behaviours(machine, field.function(name), arguments)) == 1, name


@each(CHIP_BUILDS[:1])
@every_field
def test_kernels_charge_what_they_take(config, field):
    machine = machine_for(config)

    def budget():
        return int.from_bytes(machine.read(machine.symbols["pbc_slice_budget"], 2), "little")

    for name in "add", "poly_mul", "poly_mul_pair", "poly_sqr", "reduce", "sqrt":
        machine.call("pbc_slice_refill")
        before = budget()
        result(machine, field, name, 4, field.stored(0, 0), field.stored(0))
        assert 0 <= 16 * (before - budget()) - machine.last.cycles <= 100, name
