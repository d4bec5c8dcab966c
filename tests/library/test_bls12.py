"""What only BLS12-381 has, against the public vectors, py_ecc and PARI/GP."""

import hashlib
import json
import math

import pytest
from pbcdev.library import Library
from pbctool.chips import CHIPS
from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.tower import groups, pairing
from pbctool.curves.tower.curves import BLS12_381 as CURVE
from pbctool.curves.tower.rfc9380 import MAPS
from pbctool.keys import files
from pbctool.runner import build
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine
from pbctool.schemes import sok
from py_ecc import optimized_bls12_381 as theirs
from py_ecc.bls import hash_to_curve
from support.arm import M4
from support.builds import BLS, BLS_HOST, BLS_MPY32, BLS_PLAIN, each, library_for, machine_for
from support.commands import pbctool
from support.jobs import behaviours, check_one_path_and_no_residue, check_wipe_depth, run_all, start
from support.oracles import gp
from support.samples import SAMPLES, pinned, shared

both_groups = pytest.mark.parametrize("degree", [1, 2])


def vectors(name):
    return json.loads(shared(f"vectors/{name}.json").read_text())


def stored(library, *values):
    """Each is a number in hex, or a list of two."""
    parts = [part for value in values for part in ([value] if isinstance(value, str) else value)]
    return library.stored(bytes.fromhex("".join(parts)))


def mapped(library, degree, u):
    point = library.result(f"pbc_e{degree}_map_to_curve", 3 * degree, u)
    return library.result(f"pbc_e{degree}_to_affine", 2 * degree, point)


@each([BLS_HOST, BLS_MPY32, M4])
def test_the_pairing_is_the_cube_of_the_cfrg_vector(config):
    library, case = library_for(config), vectors("cfrg-bls12-381-pairing")
    p, q = (stored(library, case[name]["x"], case[name]["y"]) for name in "pq")
    assert (p, q) == (library.result("pbc_g1_generator", 2), library.result("pbc_g2_generator", 4))
    numbers = [int(value, 16) for value in case["e"]]
    value = [CURVE.element(*numbers[at : at + 2]) for at in (0, 6, 2, 8, 4, 10)]
    assert library.result("pbc_pairing", 12, p, q) == library.gt(pairing.power(CURVE, value, 3))


@each([BLS_HOST, BLS_MPY32, M4])
@both_groups
def test_rfc_9380_hashes(config, degree):
    library, seen = library_for(config, "rfc9380"), 0
    for name, suite in vectors(f"rfc9380-bls12-381-g{degree}")["suites"].items():
        for case in suite["vectors"]:
            arguments = (
                suite["dst_ascii"].encode() + b"\0",
                case["msg_ascii"].encode(),
                len(case["msg_ascii"]),
            )
            if name.endswith("RO_"):
                point = library.result(f"pbc_g{degree}_hash_vartime", 2 * degree, *arguments)
            else:
                point = library.result(f"pbc_e{degree}_hash_to_curve", 2 * degree, *arguments, 1)
            assert point == stored(library, case["p"]["x"], case["p"]["y"])
            first = case.get("q0") or case["q"]
            assert mapped(library, degree, stored(library, case["u"][0])) == stored(library, *first.values())
            seen += 1
    assert seen == 10


@each([BLS_HOST, BLS_MPY32])
def test_rfc_9380_expansion(config):
    machine = machine_for(config, "rfc9380")
    state = machine.allocate(bytes(128))
    for group in vectors("rfc9380-expand-message-xmd")["groups"]:
        tag = machine.allocate(group["dst_ascii"].encode() + b"\0")
        for case in group["vectors"]:
            message, output = case["msg_ascii"].encode(), b""
            machine.call("pbc_expansion_open", state, tag, message, len(message), case["length"])
            while len(output) < case["length"]:
                machine.call("pbc_expansion_next", state)
                output += machine.read(state, 32)
            assert output.hex() == case["uniform_bytes"]


def from_py_ecc(point):
    return tuple(CURVE.element(*map(int, getattr(c, "coeffs", [c]))) for c in theirs.normalize(point))


@each([BLS_HOST])
@both_groups
def test_hashes_and_exceptional_inputs_agree_with_py_ecc(config, degree):
    library = library_for(config)
    group = groups.Group(CURVE, degree)
    for tag in (b"t", b"t" * 255):
        expected = getattr(hash_to_curve, f"hash_to_G{degree}")(b"m" * 70, tag, hashlib.sha256)
        point = library.result(f"pbc_g{degree}_hash_vartime", 2 * degree, tag + b"\0", b"m" * 70, 70)
        assert point == library.point(group, from_py_ecc(expected))
    # The map divides by z u^2 (z u^2 + 1). Only in G1 can the second factor be 0.
    inputs = [
        CURVE.element(0),
        CURVE.element(0, 1) if degree == 2 else (CURVE.element(-1) / MAPS[1].z).sqrt(),
    ]
    for u in inputs:
        value = theirs.FQ(u.c0) if degree == 1 else theirs.FQ2([u.c0, u.c1])
        expected = from_py_ecc(getattr(hash_to_curve, f"map_to_curve_G{degree}")(value))
        assert mapped(library, degree, library.gt([u] * 6)[: 48 * degree]) == library.point(group, expected)


@each([BLS_HOST])
def test_the_isogeny_takes_its_kernel_to_infinity(config):
    library, mapping, one = library_for(config), MAPS[1], CURVE.element(1)
    inputs = []
    for x, _, _ in mapping.kernel:
        # t = z u^2 solves x = -b/a (1 + 1 / (t^2 + t)).
        root = (one + one * 4 / (-x * mapping.a / mapping.b - one)).sqrt()
        roots = (((sign - one) / (mapping.z * 2)).sqrt() for sign in (root, -root))
        inputs += [u for u in roots if u and not u.c1]
    assert inputs
    for u in inputs:
        point = library.result("pbc_e1_map_to_curve", 3, library.gt([u] * 6)[:48])
        assert [any(point[at : at + 48]) for at in (0, 48, 96)] == [False, True, False]


def test_the_subgroup_tests_are_sound():
    """Each endomorphism's degree shares nothing with the cofactor, and all the orders are odd."""
    x, p, r = CURVE.x, CURVE.p, CURVE.r
    [first], [second], [twist] = gp(
        f"print([polresultant(X + {x**2}, X^2 + X + 1)]); "
        f"print([polresultant(X - ({x}), X^2 - ({x + 1}) * X + {p})]); "
        f"i = ffgen(Mod(1, {p}) * (t^2 + 1)); print([ellcard(ellinit([0, 4 * (1 + i)]))])"
    )
    assert first == r and math.gcd(second, twist) == r and (p - x) % 2 == twist % 2 == 1
    assert math.gcd(p - x, p**4 - p**2 + 1) == r


@each([BLS_MPY32])
@both_groups
def test_hashing_takes_one_path(config, degree):
    calls = [(bytearray(192), b"tag\0", bytes([n]), 1) for n in range(6)]
    assert len(behaviours(machine_for(config, "rfc9380"), f"pbc_g{degree}_hash_vartime", calls)) == 1


@each([Config(core, BLS, "fast") for core in CHIPS])
def test_sok_takes_one_path_as_the_benchmark_builds_it(config):
    machine = Machine(
        CHIPS[config.core], build.library(config, "sok", ["pbc_sok_derive", "pbc_slice_refill"])
    )
    case = pinned("vectors")[BLS]["sok"]
    for own, peer in (("low", "high"), ("high", "low")):
        names = [bytes.fromhex(case[name]) for name in (own, peer)]
        keys = bytes.fromhex(case[f"{own}_key"]), sok.private_key(CURVE, 1, names[0])
        calls = [(bytearray(32), key, names[0], len(names[0]), names[1], len(names[1])) for key in keys]
        assert len(behaviours(machine, "pbc_sok_derive", calls)) == 1
        assert calls[0][0].hex() == case["secret"] != calls[1][0].hex()


@each([BLS_PLAIN])
def test_the_small_pairing_takes_at_most_6_kb(config):
    """As a job, with its workspace, its arguments and its result."""
    roots = ["pbc_pairing_start", "pbc_job_run_slice"]
    library = Library(Machine(CHIPS[config.core], build.library(config, "pairing-job", roots)), CURVE)
    machine, points = library.machine, (library.g1.generator, library.g2.generator)
    _, placed = start(
        machine, "pbc_pairing", bytes(576), *map(library.point, (library.g1, library.g2), points)
    )
    run_all(machine)
    assert machine.read(placed[0], 576) == library.gt(pairing.pairing(CURVE, *points))
    # The caller's stack holds only pbc_job_run_slice().
    ram = machine.state.stack_floor - machine.chip.ram.start + machine.last.stack
    print(machine.rom, ram)
    assert ram <= 6000


@each([BLS_PLAIN, BLS_MPY32])
def test_ecc_beside_it_wipes_its_longer_numbers(config):
    machine, keys = machine_for(config, "ecc"), [bytes([n]) * 32 for n in (1, 2, 3)]
    peer = ECC_CURVES[config.ecc].public_key(5)
    ephemeral = (5).to_bytes(32) + peer
    for function, rest in (
        ("pbc_ecdsa_sign", (b"m", 1)),
        ("pbc_ecss_sign", (b"m", 1)),
        ("pbc_ecdh", (peer, len(peer))),
        ("pbc_ecmqv", (ephemeral, peer, len(peer), peer, len(peer))),
    ):
        calls = [(bytearray(65), key, *rest) for key in keys]
        check_one_path_and_no_residue(machine, function, calls)
        check_wipe_depth(machine_for(config, "ecc"), function, *calls[0])


def test_the_frozen_master_key_still_issues_the_frozen_node_key(tmp_path):
    master, frozen = (SAMPLES / f"{kind}-bls12-381-v1.key" for kind in ("master", "node"))
    assert pbctool("kgc", "issue", master, "0100000000000000", "-o", tmp_path / "node").returncode == 0
    assert (tmp_path / "node").read_text() == frozen.read_text()
    assert files.read_node(frozen).curve == CURVE
