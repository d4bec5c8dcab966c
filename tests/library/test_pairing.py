"""The pairing and the groups against published check values and PARI/GP."""

import functools
import math
import random

import pytest
from pbctool.curves.tower import groups, pairing
from pbctool.curves.tower.curves import CURVES
from pbctool.curves.tower.groups import Group
from pbctool.runner.build import HOST, Config
from support.arm import ARM_BUILDS
from support.builds import BLS, BN_CURVES, PAIRING_BUILDS, each, every_build, library_for, pairwise_builds
from support.oracles import gp

# The coefficient of w in the plain optimal Ate pairing of the generators, and in mcl's pairing.
OPTIMAL_ATE = {
    BLS: 0x1ECFCF31C86257AB00B4709C33F1C9C4E007659DD5FFC4A735192167CE197058CFB4C94225E7F1B6C26AD9BA68F63BC,
    "bn158": 0x1A24E464E29A8C16269C5B3F052A5B0B06E955F6,
    "bn254": 0x2984D9EB6E0FB0E6254C036C9F110C4EDA9D0B47873483634E36219EF6D3667,
}
MCL_BN254 = 0x182EAED0002C7AC3D7CA660DC42F9249DCBD137AE14EA25C17577F8129057A6

# The optimal Ate pairing is a known power of PARI's Tate pairing (Vercauteren 2010).
PARI = """
x = {c.x}; p = {c.p}; r = {c.r}; c = {c.xi_real};
w = ffgen(Mod(1, p) * (('t^6 - c)^2 + 1)); i = w^6 - c; E = ellinit([0, {c.b}], w);
t = if({c.is_bls:d}, 1 / w, w);
G = [{c.g1[0]}, {c.g1[1]}] * w^0;
H = [({c.g2[0]} + {c.g2[1]} * i) * t^2, ({c.g2[2]} + {c.g2[3]} * i) * t^3];
pair(f, k) = my(u = polcoef(f.pol, k), v = polcoef(f.pol, k + 6)); [(u + c * v) % p, v];
bn_ate() = (6*x + 2 + p - p^2 + p^3) / r - Mod(1 - 2*p + 3*p^2, r) * ((p^12 - 1) / r) / Mod(12 * p^11, r);
ate = if({c.is_bls:d}, (x - p) / r + ((p^12 - 1) / r) / Mod(12 * p^11, r), bn_ate());
power = if({c.is_bls:d}, 3, 2*x * (6*x^2 + 3*x + 1));
e(P, Q) = (elltatepairing(E, Q, P, r)^((p^12 - 1) / r))^lift(ate * power);
show(a, b) = {{
  my(P = ellmul(E, G, a), Q = ellmul(E, H, b), f = e(P, Q));
  print([pair(P[1], 0)[1], pair(P[2], 0)[1]]);
  print(concat([vecextract(pair(Q[k] / t^(k + 1), 0), if({c.is_bls:d}, [2, 1], [1, 2])) | k <- [1, 2]]));
  print(concat([pair(f, k) | k <- [0, 2, 4, 1, 3, 5]]));
}}
"""


@functools.cache
def pari_cases(key):
    """Scalars a and b, with the encodings of aG, bH and their pairing."""
    curve, rng = CURVES[key], random.Random(key)
    scalars = [
        (rng.randrange(1, curve.r), rng.randrange(1, curve.r)) for _ in range(1 if curve.is_bls else 3)
    ]
    lines = gp(PARI.format(c=curve) + "".join(f"show({a}, {b})\n" for a, b in scalars))
    encoded = [b"".join(v.to_bytes(curve.field_size) for v in line) for line in lines]
    return [(*pair, *encoded[3 * n : 3 * n + 3]) for n, pair in enumerate(scalars)]


def generators(library):
    return library.result("pbc_g1_generator", 2), library.result("pbc_g2_generator", 4)


@each(PAIRING_BUILDS, ARM_BUILDS)
def test_check_values(config):
    library = library_for(config)
    curve, size = library.curve, library.size
    value = library.result("pbc_pairing", 12, *generators(library))
    undo = pow(curve.pairing_power, -1, curve.r)
    plain = library.result("pbc_gt_pow", 12, value, library.scalar(undo))
    assert (
        int.from_bytes(library.result("pbc_gt_encode", 12, plain)[6 * size : 7 * size])
        == OPTIMAL_ATE[curve.key]
    )
    if curve.key == "bn254":
        assert int.from_bytes(library.result("pbc_gt_encode", 12, value)[6 * size : 7 * size]) == MCL_BN254


@every_build
def test_multiples_and_pairings_agree_with_pari(config):
    library = library_for(config)
    (g, h), cases = generators(library), pari_cases(config.curve)
    # On a chip, every case would run the same instructions.
    for a, b, p_bytes, q_bytes, e_bytes in cases if config.core == HOST else cases[:1]:
        p = library.result("pbc_g1_mul", 2, g, library.scalar(a))
        q = library.result("pbc_g2_mul", 4, h, library.scalar(b))
        assert library.result("pbc_g1_encode", 2, p) == p_bytes
        assert library.result("pbc_g2_encode", 4, q) == q_bytes
        assert library.result("pbc_gt_encode", 12, library.result("pbc_pairing", 12, p, q)) == e_bytes


@pytest.mark.parametrize("key", CURVES)
def test_the_host_model_agrees_with_pari(key):
    curve = CURVES[key]
    g1, g2 = Group(curve, 1), Group(curve, 2)
    for a, b, p_bytes, q_bytes, e_bytes in pari_cases(key):
        p, q = groups.multiply(g1.generator, a), groups.multiply(g2.generator, b)
        assert (g1.encode(p), g2.encode(q)) == (p_bytes, q_bytes)
        assert pairing.encode(curve, pairing.pairing(curve, p, q)) == e_bytes


@pytest.mark.parametrize("key", BN_CURVES)
def test_the_ate_relation_holds_in_g2_alone(key):
    """The subgroup test is sound if its endomorphism's degree shares no factor with the cofactor."""
    c = CURVES[key]
    [degree] = gp(f"print(polresultant({6 * c.x + 2} + X - X^2 + X^3, X^2 - {6 * c.x**2 + 1} * X + {c.p}))")
    assert degree % c.r == 0
    assert math.gcd(degree, 2 * c.p - c.r) == 1


@pairwise_builds
def test_infinity_pairs_to_one(config):
    library = library_for(config)
    g, h = generators(library)
    for p, q in ((bytes(len(g)), h), (g, bytes(len(h))), (bytes(len(g)), bytes(len(h)))):
        assert library.result("pbc_pairing", 12, p, q) == library.gt(pairing.one(library.curve))


@pairwise_builds
@pytest.mark.parametrize("degree", [1, 2])
def test_exceptional_scalars_and_sums(config, degree):
    library = library_for(config)
    group, r, name = Group(library.curve, degree), library.curve.r, f"pbc_g{degree}"
    point = groups.multiply(group.generator, 5)
    for k in (0, 1, 2, r - 1, r, r + 1, 256**library.curve.scalar_size - 1):
        result = library.point(group, point)
        library.machine.call(f"{name}_mul", result, result, library.scalar(k))
        assert result == library.point(group, groups.multiply(point, k))
    for a, b in (
        (point, point),
        (point, groups.negate(point)),
        (point, None),
        (None, None),
        (group.generator, point),
    ):
        stored = library.point(group, a), library.point(group, b)
        assert library.result(f"{name}_add", 2 * degree, *stored) == library.point(group, groups.add(a, b))
        assert library.result(f"{name}_negate", 2 * degree, stored[0]) == library.point(
            group, groups.negate(a)
        )
        assert library.machine.call(f"{name}_equal", *stored) & 0xFF == (a == b)


@each([Config(HOST, curve, "fast") for curve in CURVES])
def test_infinity_survives_the_change_to_jacobian_coordinates(config):
    library = library_for(config)
    size = 2 * library.size
    result = library.result("pbc_e2_mul_x", 6, library.result("pbc_e2_from_affine", 6, bytes(2 * size)))
    assert [any(result[at : at + size]) for at in range(0, 3 * size, size)] == [False, True, False]


@pairwise_builds
def test_gt_is_a_group(config):
    library = library_for(config)
    curve = library.curve
    base = pairing.pairing(curve, library.g1.generator, library.g2.generator)
    stored, one = library.gt(base), library.gt(pairing.one(curve))
    for k in (0, curve.r - 1, 256**library.curve.scalar_size - 2):
        assert library.result("pbc_gt_pow", 12, stored, library.scalar(k)) == library.gt(
            pairing.power(curve, base, k)
        )
    inverse = library.result("pbc_gt_invert", 12, stored)
    assert library.result("pbc_gt_mul", 12, stored, inverse) == one
    assert [library.machine.call("pbc_gt_equal", stored, other) & 0xFF for other in (stored, inverse)] == [
        1,
        0,
    ]


def in_place(library, function, value):
    stored = library.gt(value)
    library.machine.call(function, stored)
    return stored


def tripled_square(curve, f):
    """The formula of Granger and Scott (2010) without its factors 3, on any element."""
    result = list(f)
    for k in range(3):
        part = [c if n % 3 == k else curve.element(0) for n, c in enumerate(f)]
        for n, c in enumerate(pairing.product(curve, part, part)):
            if n % 3 == 2 * k % 3:
                result[n] = c + f[n] * (2 if n % 2 else -2)
    return result


@pairwise_builds
def test_lazy_sums_hold_extreme_coefficients(config):
    """Random operands never come near the bounds on unreduced sums."""
    library, rng = library_for(config), random.Random(1)
    curve = library.curve
    largest = (curve.p - 1) * pow(library.factor, -1, curve.p)

    def extreme():
        return curve.element(*(rng.choice((0, largest, largest)) for _ in range(2)))

    for _ in range(150):
        a, b = ([extreme() for _ in range(6)] for _ in range(2))
        assert library.result("pbc_fp12_mul", 12, library.gt(a), library.gt(b)) == library.gt(
            pairing.product(curve, a, b)
        )
        f, zero = library.gt(a), curve.element(0)
        line = library.gt([b[0], zero, b[1], zero, b[3], zero])[: 6 * library.size]
        library.machine.call("pbc_fp12_mul_sparse", f, line)
        dense = [b[1], b[0], zero, zero, b[3], zero] if curve.is_bls else [b[0], b[1], zero, b[3], zero, zero]
        assert f == library.gt(pairing.product(curve, a, dense))
        assert in_place(library, "pbc_fp12_sqr", a) == library.gt(pairing.product(curve, a, a))
        assert in_place(library, "pbc_cyclotomic_sqr", a) == library.gt(tripled_square(curve, a))
