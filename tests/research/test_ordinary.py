"""The library on mnt4, mnt6 and fst4."""

import functools
import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbcdev.bench.ordinary_rows import stored
from pbcdev.generate.ordinary.sources import stored_factor
from pbctool.curves.ordinary import pairings
from pbctool.curves.ordinary.curves import CURVES
from pbctool.curves.ordinary.groups import Group
from pbctool.curves.ordinary.parameters import PARAMETERS
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.schemes import sok
from support.builds import Lean, Status, each, machine_of
from support.jobs import check_as_job, check_one_path_and_no_residue, check_wipe_depth
from support.oracles import gp
from support.ordinary import CHECK_VALUES, FROZEN, groups_of, kept
from support.results import derive, outcome

# The primes that divide each group's cofactor, as far as they are small.
SMALL_ORDERS = {
    "mnt4": ([2, 17], [2, 17, 71]),
    "mnt6": ([2], [2, 7, 13]),
    "fst4": ([5, 7, 11, 17], [5, 13, 17]),
}


HOSTS = [Lean(HOST, "mnt4", "small"), Lean(HOST, "mnt6", "fast"), Config(HOST, "fst4")]
# Each curve and each core once, for the slow tests.
DIAGONAL = [
    Lean("msp430", "mnt4", "small"),
    Lean("msp430x", "mnt6", "small", large=True),
    Lean("mpy32", "fst4", "fast"),
]
OTHERS = [
    Lean("msp430", "mnt6", "fast"),
    Lean("msp430", "fst4", "small"),
    Lean("msp430x", "mnt4", "fast"),
    Lean("msp430x", "fst4", "fast", large=True),
    Lean("mpy32", "mnt4", "small", large=True),
    Lean("mpy32", "mnt6", "fast"),
]
every_curve_and_core = each(HOSTS + DIAGONAL + OTHERS)


@functools.cache
def image(config):
    roots = [*build.COMMON, *build.PAIRING, "pbc_sok_%", "pbc_tate_pairing"]
    return build.library(config, "tests-ordinary", roots)


def fresh(config):
    return machine_of(config, image(config))


def result_of(machine, function, size, *arguments):
    result = bytearray(b"\xa5" * size)
    machine.call(function, result, *arguments)
    return bytes(result)


def paired(machine, function, groups, p, q):
    size = groups[0].curve.k * groups[0].curve.field_size
    value = result_of(machine, function, size, *map(kept, groups, (p, q)))
    return result_of(machine, "pbc_gt_encode", size, value)


def pairings_of(curve):
    ate = {"ate": "pbc_pairing", "tate": "pbc_tate_pairing"}
    return ate if curve.uses_ate else {"tate": "pbc_pairing"}


@functools.cache
def from_pari(key):
    """Two random points, and their pairings, all encoded."""
    curve = PARAMETERS[key]
    p, k, r, d = curve.p, curve.k, curve.r, curve.d
    # Hess, Smart and Vercauteren (2006) give the Ate pairing as a power of Tate's.
    power = ((curve.ate_loop - p) // r + (p**k - 1) // r * pow(k * p ** (k - 1), -1, r)) % r
    lines = gp(f"""
        setrand(9); w = ffgen(Mod(1, {p}) * ('w^{k} - ({curve.c})), 'w); E = ellinit([-3, {curve.b}], w);
        at(c) = subst(Polrev(c), 'x, w^2);
        show(a, n) = Vecrev(a.pol, {k})[n];
        P = ellmul(E, {list(curve.g1)} * w^0, random({r}));
        Q = ellmul(E, [at({list(curve.g2[:d])}) / w^2, at({list(curve.g2[d:])}) / w^3], random({r}));
        evens(a) = vector({d}, n, show(a, 2*n - 1));
        tate(A, B) = elltatepairing(E, A, B, {r})^(({p}^{k} - 1) / {r});
        print([show(P[1], 1), show(P[2], 1)]); print(concat(evens(Q[1] * w^2), evens(Q[2] * w^3)));
        foreach([tate(P, Q), tate(Q, P)^{power}], f, print(concat(evens(f), evens(f / w))));
    """)
    encoded = (b"".join(value.to_bytes(curve.field_size) for value in line) for line in lines)
    return dict(zip(("p", "q", "tate", "ate"), encoded, strict=True))


@functools.cache
def outsiders(key, number):
    """Points of the curve that are not in the group: of small order, and those plus the generator."""
    group = Group(PARAMETERS[key], number)
    points = []
    for order in SMALL_ORDERS[key][number - 1]:
        rest = group.cofactor * group.curve.r
        while rest % order == 0:
            rest //= order
        lifted = (group.lift(group.element(*[n] * group.degree)) for n in itertools.count(1))
        point = next(filter(None, (group.multiply(each, rest) for each in lifted if each)))
        while multiple := group.multiply(point, order):
            point = multiple
        points += [point, group.add(point, group.generator)]
    return [group.encode(point) for point in points]


@every_curve_and_core
def test_kernels(config):
    machine, curve = fresh(config), PARAMETERS[config.curve]
    p, size = curve.p, curve.field_size
    whole, inverse = 256**size, pow(stored_factor(curve), -1, p)

    def call(function, lengths, *values):
        buffers = [bytearray(v.to_bytes(n * size, "little")) for v, n in zip(values, lengths, strict=True)]
        machine.call(function, *buffers)
        return int.from_bytes(buffers[0], "little")

    def check(a, b, wide, other):
        assert call("pbc_fp_add", (1, 1, 1), 0, a, b) == (a + b) % p
        assert call("pbc_fp_sub", (1, 1, 1), 0, a, b) == (a - b) % p
        assert call("pbc_fp_halve", (1,), a) == a * pow(2, -1, p) % p
        assert call("pbc_wide_add_mod", (2, 2), wide, other) == (wide + other) % (p * whole)
        assert call("pbc_wide_sub_mod", (2, 2), wide, other) == (wide - other) % (p * whole)
        assert call("pbc_fp_redc", (1, 2), 0, wide) == wide * inverse % p

    edges = [0, 1, p // 2, p // 2 + 1, (whole - p) % p, p - 1]
    for a, b in itertools.product(edges, repeat=2):
        check(a, b, a * whole + (whole - 1 - b), b * whole + a)
        check(a, b, a * whole + b * p % whole, b * whole)
    words = st.sampled_from([b"\0\0", b"\xff\xff"]) | st.binary(min_size=2, max_size=2)
    wides = st.lists(words, min_size=size, max_size=size).map(
        lambda w: int.from_bytes(b"".join(w)) % (p * whole)
    )
    settings(max_examples=15)(given(wides, wides)(lambda t, u: check(t % p, u % p, t, u)))()
    assert machine.call("pbc_self_test") == Status.OK


@every_curve_and_core
def test_pairings_give_their_check_values_and_agree_with_pari(config):
    machine, groups, pari = fresh(config), groups_of(config), from_pari(config.curve)
    curve, size = groups[0].curve, groups[0].curve.field_size
    for name, function in pairings_of(curve).items():
        value = paired(machine, function, groups, *(group.generator for group in groups))
        assert int.from_bytes(value[curve.d * size :][:size]) == CHECK_VALUES[curve.key, name]
        assert function != "pbc_pairing" or value.hex() == FROZEN[curve.key]["pairing"]
        result, points = bytearray(len(value)), [stored(curve, pari[each]) for each in "pq"]
        if config.core == HOST:
            machine.call(function, result, *points)
        else:
            check_wipe_depth(fresh(config), function, result, *points)
        assert result == stored(curve, pari[name])


@pytest.mark.parametrize("key", PARAMETERS)
def test_the_model_agrees_with_pari(key):
    curve, pari = PARAMETERS[key], from_pari(key)
    p, q = Group(curve, 1).decode(pari["p"]), Group(curve, 2).decode(pari["q"])
    assert pairings.encode(pairings.tate(curve, p, q)) == pari["tate"]
    assert pairings.encode(pairings.ate(curve, p, q)) == pari["ate"]


@each(HOSTS)
def test_infinity_pairs_to_one(config):
    machine, groups = fresh(config), groups_of(config)
    curve, (p, q) = groups[0].curve, (group.generator for group in groups)
    for function, pair in itertools.product(
        pairings_of(curve).values(), [(p, None), (None, q), (None, None)]
    ):
        assert paired(machine, function, groups, *pair) == bytes(curve.element(curve.k, 1))


@each(HOSTS)
def test_multiples(config):
    machine = fresh(config)
    for group in groups_of(config):
        r, size, name = group.curve.r, CURVES[config.curve].scalar_size, f"pbc_g{group.number}"
        generator = result_of(machine, f"{name}_generator", group.size)
        encoded = result_of(machine, f"{name}_encode", group.size, generator)
        assert encoded.hex() == FROZEN[config.curve]["generators"][group.number - 1]
        # Among these is the scalar whose last addition meets equal points.
        for k in [*range(-15, 16), r, 256**size - 1]:
            scalar = (k + r if k < 0 else k).to_bytes(size)
            multiple = result_of(machine, f"{name}_mul", group.size, generator, scalar)
            assert multiple == kept(group, group.multiply(group.generator, k)), k
            assert machine.call(f"{name}_equal", multiple, generator) & 0xFF == (k == 1)
        assert not any(result_of(machine, f"{name}_mul", group.size, bytes(group.size), scalar))


@each(HOSTS)
def test_bilinearity(config):
    machine, (g1, g2) = fresh(config), groups_of(config)
    size, gt_size = CURVES[config.curve].scalar_size, g1.curve.k * g1.curve.field_size
    p, q = kept(g1, g1.generator), kept(g2, g2.generator)
    base = result_of(machine, "pbc_pairing", gt_size, p, q)

    @settings(max_examples=6)
    @given(st.binary(min_size=size, max_size=size))
    def check(k):
        one = result_of(machine, "pbc_pairing", gt_size, result_of(machine, "pbc_g1_mul", g1.size, p, k), q)
        other = result_of(machine, "pbc_pairing", gt_size, p, result_of(machine, "pbc_g2_mul", g2.size, q, k))
        assert one == other
        assert machine.call("pbc_gt_equal", one, other) & 0xFF
        assert machine.call("pbc_gt_equal", one, base) & 0xFF == (int.from_bytes(k) % g1.curve.r == 1)

    check()


@each(HOSTS)
def test_decoding_names_each_fault(config):
    machine = fresh(config)
    for group in groups_of(config):
        good, size = group.encode(group.generator), group.curve.field_size
        for data, expected, message in [
            (good, kept(group, group.generator), ""),
            (bytes(group.size), bytes(group.size), ""),
            (good[: group.size // 2], Status.LENGTH, "bytes, not"),
            (good[:-size] + group.curve.p.to_bytes(size), Status.ENCODING, "not canonical"),
            (good[:-1] + bytes([good[-1] ^ 1]), Status.NOT_ON_CURVE, "not on the curve"),
            *((data, Status.SUBGROUP, "subgroup") for data in outsiders(config.curve, group.number)),
        ]:
            assert outcome(machine, f"pbc_g{group.number}_decode", group.size, data, len(data)) == expected
            if message:
                with pytest.raises(ValueError, match=message):
                    group.decode(data)


@each(HOSTS)
def test_hashes(config):
    machine, frozen = fresh(config), FROZEN[config.curve]["hashes"]
    for group, point in zip(groups_of(config), frozen["points"], strict=True):
        call = functools.partial(result_of, machine, f"pbc_g{group.number}_hash_vartime", group.size)
        expected = kept(group, group.decode(bytes.fromhex(point)))
        assert any(expected)
        assert call(frozen["tag"].encode() + b"\0", bytes.fromhex(frozen["message"]), 3) == expected
        for message in (b"", b"a" * 200, *(bytes([n]) for n in range(3))):
            assert call(b"\0", message, len(message)) == kept(group, group.hash(b"", message))


def frozen_pair(config):
    case = FROZEN[config.curve]["sok"]
    return [bytes.fromhex(case[name]) for name in ("low", "high", "low_key", "high_key", "secret")]


@every_curve_and_core
def test_pinned_secret_from_both_sides(config):
    low, high, low_key, high_key, expected = frozen_pair(config)
    for key, own, peer in ((low_key, low, high), (high_key, high, low)):
        if config.core == HOST:
            assert derive(fresh(config), key, own, peer) == expected
        else:
            secret = bytearray(32)
            check_wipe_depth(fresh(config), "pbc_sok_derive", secret, key, own, len(own), peer, len(peer))
            assert secret == expected


@each(HOSTS)
def test_any_two_identities_agree(config):
    machine, curve = fresh(config), CURVES[config.curve]

    @settings(max_examples=3)
    @given(st.lists(st.binary(max_size=80), min_size=2, max_size=2, unique=True))
    def check(pair):
        secrets = {derive(machine, curve.sok_key(99, a), a, b) for a, b in (pair, pair[::-1])}
        assert secrets == {sok.pair_secret(curve, 99, *pair)}

    check()


@each([*HOSTS, DIAGONAL[0]])
def test_each_bad_key_has_its_own_error(config):
    machine, (g1, g2), key = fresh(config), groups_of(config), frozen_pair(config)[2]
    assert derive(machine, key, b"m", b"m") == Status.IDENTITY
    for group, start, peer in ((g1, 0, b"z"), (g2, g1.size, b"a")):
        end = start + group.size
        for half, expected in [
            (key[start : end - 1] + bytes([key[end - 1] ^ 1]), Status.NOT_ON_CURVE),
            (b"\xff" * group.size, Status.ENCODING),
            (bytes(group.size), Status.INFINITY),
            *((half, Status.SUBGROUP) for half in outsiders(config.curve, group.number)),
        ]:
            assert derive(machine, key[:start] + half + key[end:], b"m", peer) == expected


@each(DIAGONAL)
def test_secrets_show_in_no_path_and_leave_no_residue(config):
    machine, groups, rng = fresh(config), groups_of(config), random.Random(1)
    curve, size = groups[0].curve, CURVES[config.curve].scalar_size
    scalars = [1, curve.r - 2, rng.randrange(curve.r)]
    points = [[group.multiply(group.generator, k) for group in groups] for k in scalars]
    keys = [b"".join(map(Group.encode, groups, pair)) for pair in points]
    for peer in (b"a", b"z"):
        calls = [(bytearray(32), key, b"m", 1, peer, 1) for key in keys]
        check_one_path_and_no_residue(machine, "pbc_sok_derive", calls)
    result = bytearray(curve.k * curve.field_size)
    calls = [(result, *map(kept, groups, pair)) for pair in (points[-1], (None, None))]
    check_one_path_and_no_residue(machine, "pbc_pairing", calls)
    for group, point in zip(groups, points[-1], strict=True):
        name = f"pbc_g{group.number}"
        calls = [(result, kept(group, point), k.to_bytes(size)) for k in (0, scalars[-1])]
        check_one_path_and_no_residue(machine, f"{name}_mul", calls)
        assert result[: group.size] == kept(group, group.multiply(point, scalars[-1]))
        check_wipe_depth(fresh(config), f"{name}_encode", result, kept(group, point))
        check_wipe_depth(fresh(config), f"{name}_decode", result, group.encode(point), group.size)


@each([HOSTS[0], *DIAGONAL, *OTHERS[:2]])
def test_the_pairing_and_sok_yield_within_the_slice(config):
    machine, groups = functools.partial(fresh, config), groups_of(config)
    low, high, low_key, high_key, _ = frozen_pair(config)
    points = [kept(group, group.generator) for group in groups]
    check_as_job(machine, "pbc_pairing", groups[0].curve.k * groups[0].curve.field_size, *points)
    # The plain MSP430 has the longest slices.
    if config.core == "msp430":
        check_as_job(machine, "pbc_sok_derive", 32, low_key, low, len(low), high, len(high))
    check_as_job(machine, "pbc_sok_derive", 32, high_key, high, len(high), low, len(low))


@each(DIAGONAL[:1])
def test_the_groups_calls_yield_within_the_slice(config):
    machine = functools.partial(fresh, config)
    for group in groups_of(config):
        name, size, point = f"pbc_g{group.number}", group.size, group.generator
        check_as_job(machine, f"{name}_mul", size, kept(group, point), b"\x5a" * 20)
        check_as_job(machine, f"{name}_decode", size, group.encode(point), size)
        check_as_job(machine, f"{name}_hash_vartime", size, b"tag\0", b"message", 7)


@each([OTHERS[1]])
def test_tate_on_fst4_stays_within_the_slice(config):
    """It has no _start twin, so the slices are timed between a blocking call's keep-alives."""
    machine, groups = fresh(config), groups_of(config)
    times = [machine.state.cycles]
    machine.replace("pbc_port_keepalive", lambda: times.append(machine.state.cycles))
    paired(machine, "pbc_tate_pairing", groups, *(group.generator for group in groups))
    assert len(times) > 100 and max(b - a for a, b in itertools.pairwise(times)) <= 40_000
