"""R-ate and Xate against their check values and PARI/GP."""

import functools
import random

import pytest
from pbcdev.bench import ate_variants as ate
from pbcdev.bench.methods_rows import ATE_VARIANTS
from pbcdev.library import Library
from pbctool.curves.tower import pairing
from pbctool.curves.tower.curves import CURVES
from pbctool.curves.tower.groups import Group, multiply
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from support.builds import each, machine_of
from support.jobs import check_as_job, check_one_path_and_no_residue, check_wipe_depth
from support.oracles import gp

# The coefficient of w in the plain pairing of the generators.
CHECK_VALUES = {
    ("bn158", "rate"): 0x14F6E9922DE57A340374797322FFDBCA0588C401,
    ("bn158", "xate"): 0x204C530ED515B317783FF402E86C66F29169347,
    ("bn254", "rate"): 0x14870A4F3D6AD7236702C0BE2234F5B7544EC65180E411878A8842EC132D13BE,
    ("bn254", "xate"): 0x7638547DA0A334DCA55B48DA7EDD4866A7747EF0A0B25F358CC6F72582BD169,
}

# Each is a power of PARI's Tate pairing, which its relation in the powers of p decides.
ORACLE = """
x = {c.x}; p = {c.p}; r = {c.r}; c = {c.xi_real};
w = ffgen(Mod(1, p) * (('t^6 - c)^2 + 1)); E = ellinit([0, {c.b}], w);
twisted(u, v, k) = (u + v * (w^6 - c)) * w^k;
P = ellmul(E, [{c.g1[0]}, {c.g1[1]}] * w^0, {a});
Q = ellmul(E, [twisted({c.g2[0]}, {c.g2[1]}, 2), twisted({c.g2[2]}, {c.g2[3]}, 3)], {b});
base = elltatepairing(E, Q, P, r)^((p^12 - 1) / r * 2*x * (6*x^2 + 3*x + 1));
power(h) = lift(subst(h, 'X, p) / r - Mod(subst(h', 'X, p) * (p^12 - 1) / r, r) / Mod(12 * p^11, r));
part(f, k) = [(polcoef(f, k) + c * polcoef(f, k + 6)) % p, polcoef(f, k + 6)];
parts(f) = concat([part(f, k) | k <- [0, 2, 4, 1, 3, 5]]);
print(parts((base^power(6*x + 2 + (6*x + 3) * 'X - 'X^10)).pol));
print(parts((base^power(-x * (1 + 'X + 'X^3 + 'X^10) - 'X)).pol));
"""

ON_CHIPS = [
    Config("msp430", "bn254", "fast"),
    Config("msp430x", "bn158", "small"),
    Config("mpy32", "bn254", "small", large=True),
]
every_core = each([Config(HOST, "bn254", "fast"), Config(HOST, "bn158", ecc="secp160k1"), *ON_CHIPS])
both_variants = pytest.mark.parametrize("variant", ate.VARIANTS)


@functools.cache
def image(config):
    roots = ("pbc_pairing_rate%", "pbc_pairing_xate%", "pbc_job_%", "pbc_slice_%")
    return build.library(config, "tests-ate-variants", roots, ATE_VARIANTS)


def machine_for(config):
    return machine_of(config, image(config))


def points(library, p, q):
    return bytes(library.point(library.g1, p)), bytes(library.point(library.g2, q))


def generators(library):
    return points(library, library.g1.generator, library.g2.generator)


@functools.cache
def pari_case(key):
    """Two points, and the encoding of each variant's value."""
    curve, rng = CURVES[key], random.Random(key)
    a, b = rng.randrange(1, curve.r), rng.randrange(1, curve.r)
    lines = gp(ORACLE.format(c=curve, a=a, b=b))
    values = [b"".join(v.to_bytes(curve.field_size) for v in line) for line in lines]
    p, q = (multiply(Group(curve, degree).generator, k) for degree, k in ((1, a), (2, b)))
    return p, q, dict(zip(ate.VARIANTS, values, strict=True))


@functools.cache
def checked_value(key, variant):
    """The model's pairing of the generators, once it has given the check value."""
    curve = CURVES[key]
    value = ate.value(curve, variant, Group(curve, 1).generator, Group(curve, 2).generator)
    undo = pow(2 * curve.x * (6 * curve.x**2 + 3 * curve.x + 1), -1, curve.r)
    assert pairing.power(curve, value, undo)[1].c0 == CHECK_VALUES[key, variant]
    return value


@every_core
@both_variants
def test_check_value_pari_and_infinity(config, variant):
    library = Library(machine_for(config), CURVES[config.curve])
    pair = functools.partial(library.result, f"pbc_pairing_{variant}", 12)
    assert pair(*generators(library)) == library.gt(checked_value(config.curve, variant))
    p, q, values = pari_case(config.curve)
    assert pair(*points(library, p, q)) == library.stored(values[variant])
    for arguments in ((None, q), (p, None), (None, None)) if config.core == HOST else ():
        assert pair(*points(library, *arguments)) == library.gt(pairing.one(library.curve))


@every_core
@both_variants
def test_a_job_keeps_the_slice_limit(config, variant):
    library = Library(None, CURVES[config.curve])
    function = f"pbc_pairing_{variant}"
    check_as_job(lambda: machine_for(config), function, 12 * library.size, *generators(library))


@each(ON_CHIPS)
@both_variants
def test_the_points_leave_no_trace(config, variant):
    library, function = Library(machine_for(config), CURVES[config.curve]), f"pbc_pairing_{variant}"
    p, q, _ = pari_case(config.curve)
    calls = [(bytearray(12 * library.size), *points(library, *each)) for each in ((p, q), (p, None))]
    check_one_path_and_no_residue(library.machine, function, calls)
    check_wipe_depth(library.machine, function, *calls[0])
