"""X25519 against RFC 7748 and OpenSSL, and its kernels against Python's integers."""

import itertools
import json
import random
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.runner.build import HOST, Config
from support.arm import M0
from support.builds import Status, each, machine_for
from support.jobs import check_as_job, check_one_path_and_no_residue, check_wipe_depth
from support.oracles import openssl
from support.results import outcome
from support.samples import shared

P = 2**255 - 19
TIGHT = 2**255 + 2**246
ON_HOST = Config(HOST)
ON_CHIPS = [Config("msp430"), Config("msp430x", profile="fast"), Config("mpy32", large=True)]
# Of orders 2, 4, 4, 8 and 8, on the curve or its twist.
LOW_ORDER = [
    0,
    1,
    P - 1,
    0xB8495F16056286FDB1329CEB8D09DA6AC49FF1FAE35616AEB8413B7C7AEBE0,
    0x57119FD0DD4E22D8868E1C58C45C44045BEF839C55B1D0B1248C50A3BC959C5F,
]
# What comes before the 32 bytes, in RFC 8410's private and public keys.
PRIVATE_PREFIX = bytes.fromhex("302e020100300506032b656e04220420")
PUBLIC_PREFIX = bytes.fromhex("302a300506032b656e032100")


def words(value):
    return value.to_bytes(32, "little")


def x25519(machine, scalar, point):
    return outcome(machine, "pbc_x25519", 32, scalar, point)


def by_openssl(folder, scalar, point):
    (folder / "own").write_bytes(PRIVATE_PREFIX + scalar)
    (folder / "peer").write_bytes(PUBLIC_PREFIX + point)
    keys = "-inkey", folder / "own", "-keyform", "DER", "-peerkey", folder / "peer", "-peerform", "DER"
    try:
        return openssl("pkeyutl", "-derive", *keys)
    except subprocess.CalledProcessError as error:
        assert b"derivation failed" in error.stderr
        return Status.INFINITY


@pytest.fixture
def vectors():
    return json.loads(shared("vectors/x25519-rfc7748.json").read_text())


@each([ON_HOST, M0], ON_CHIPS)
def test_the_vectors_of_rfc_7748(config, vectors):
    machine = machine_for(config, "x25519")
    pair = {name: bytes.fromhex(value) for name, value in vectors["diffie_hellman"].items()}
    for case in vectors["single"]:
        assert x25519(machine, bytes.fromhex(case["scalar"]), bytes.fromhex(case["u"])).hex() == case["out"]
    for own, peer in ("ab", "ba"):
        assert x25519(machine, pair[own], words(9)) == pair[f"{own}_public"]
        assert x25519(machine, pair[own], pair[f"{peer}_public"]) == pair["shared"]


@each([ON_HOST])
def test_the_rfcs_thousand_iterations(config, vectors):
    machine = machine_for(config, "x25519")
    k = u = machine.read(machine.symbols["pbc_x25519_base_point"], 32)
    seen = {}
    for count in range(1, 1001):
        k, u = x25519(machine, k, u), k
        seen[str(count)] = k.hex()
    assert vectors["iterated"].items() <= seen.items()


@each([ON_HOST], ON_CHIPS)
def test_random_and_unreduced_points_as_openssl(config, tmp_path):
    machine, rng = machine_for(config, "x25519"), random.Random(25519)
    points = [words(P + 9), words(2**255 + 9), words(2**256 - 1), *(rng.randbytes(32) for _ in range(6))]
    scalars = [bytes(32), b"\xff" * 32, *(rng.randbytes(32) for _ in points[2:])]
    for scalar, point in zip(scalars, points, strict=True):
        assert x25519(machine, scalar, point) == by_openssl(tmp_path, scalar, point) != Status.INFINITY


@each([ON_HOST], ON_CHIPS)
def test_points_of_low_order_are_refused_as_by_openssl(config, tmp_path):
    machine, scalar = machine_for(config, "x25519"), random.Random(1).randbytes(32)
    for point in map(words, [*LOW_ORDER, P, P + 1, 2**255 + LOW_ORDER[-1]]):
        assert x25519(machine, scalar, point) == by_openssl(tmp_path, scalar, point) == Status.INFINITY


@each([ON_HOST])
def test_the_result_may_replace_either_input(config):
    machine, scalar, point = machine_for(config, "x25519"), bytes(range(32)), words(9)
    first, second = bytearray(scalar), bytearray(point)
    machine.call("pbc_x25519", first, first, point)
    machine.call("pbc_x25519", second, scalar, second)
    assert first == second == x25519(machine, scalar, point)


def check_kernels(machine, a, b):
    def result(name, start, *inputs):
        words_out = bytearray(words(start))
        machine.call(f"pbc_f25519_{name}", words_out, *(words_out if v is None else words(v) for v in inputs))
        return int.from_bytes(words_out, "little")

    for product, expected in ((result("mul", a, None, b), a * b), (result("sqr", a, None), a * a)):
        assert product < TIGHT and (product - expected) % P == 0
    assert (result("add_a24_times", a, b) - a - 121665 * b) % P == 0
    a, b = a % TIGHT, b % TIGHT
    for name, expected in (("add", a + b), ("sub", a - b)):
        assert (result(name, 0, a, b) - expected) % P == (result(name, a, None, b) - expected) % P == 0


@each([ON_HOST], ON_CHIPS)
def test_the_kernels_at_their_bounds_and_between(config):
    machine = machine_for(config, "x25519")
    edges = 0, 1, 37, 38, P, 2**240 - 1, 2**255 - 1, 2**255, TIGHT - 1, 2**256 - 38, 2**256 - 1
    for a, b in itertools.product(edges, repeat=2):
        check_kernels(machine, a, b)
    carry_heavy = st.lists(st.sampled_from([0, 0xFFFF]) | st.integers(0, 0xFFFF), min_size=16, max_size=16)

    @given(carry_heavy, carry_heavy)
    def check(a, b):
        check_kernels(machine, *(sum(word << 16 * n for n, word in enumerate(each)) for each in (a, b)))

    check()


@each(ON_CHIPS)
def test_it_takes_one_path_and_leaves_no_secret(config):
    rng = random.Random(2)
    scalars = [bytes(32), b"\xff" * 32, b"\x55" * 32, *(rng.randbytes(32) for _ in range(3))]
    calls = [(bytearray(32), scalar, rng.randbytes(32)) for scalar in scalars]
    check_one_path_and_no_residue(machine_for(config, "x25519"), "pbc_x25519", calls)
    check_wipe_depth(machine_for(config, "x25519"), "pbc_x25519", *calls[0])


@each([ON_HOST], ON_CHIPS)
def test_the_job_gives_the_blocking_result_within_the_slice_limit(config):
    check_as_job(lambda: machine_for(config, "x25519"), "pbc_x25519", 32, bytes(range(32)), words(9))
