"""SOK on the BN and BLS curves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.chips import CHIPS
from pbctool.curves.tower.curves import CURVES
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.runner.machine import Machine
from pbctool.schemes import sok
from support.arm import ARM_BUILDS
from support.builds import PAIRING_BUILDS, Status, each, library_for, pairwise_builds
from support.results import derive
from support.samples import pinned

VECTORS = pinned("vectors")


@each(PAIRING_BUILDS, ARM_BUILDS)
def test_pinned_secret_from_both_sides(config):
    case = VECTORS[config.curve]["sok"]
    low, high = (bytes.fromhex(case[name]) for name in ("low", "high"))
    library = library_for(config)
    assert derive(library.machine, bytes.fromhex(case["low_key"]), low, high).hex() == case["secret"]
    assert derive(library.machine, bytes.fromhex(case["high_key"]), high, low).hex() == case["secret"]


@pytest.mark.parametrize("key", CURVES)
def test_the_centre_still_issues_the_pinned_keys(key):
    case, curve = VECTORS[key]["sok"], CURVES[key]
    master, low, high = int(case["master"], 16), bytes.fromhex(case["low"]), bytes.fromhex(case["high"])
    assert sok.private_key(curve, master, low).hex() == case["low_key"]
    assert sok.pair_secret(curve, master, high, low).hex() == case["secret"]


@each([Config(HOST, "bn158", "fast")])
def test_any_two_identities_agree(config):
    library = library_for(config)

    @settings(max_examples=10)
    @given(st.binary(max_size=300), st.binary(min_size=1, max_size=3), st.booleans())
    def check(one, suffix, is_prefix):
        other = one + suffix if is_prefix else suffix + one
        expected = sok.pair_secret(library.curve, 99, one, other)
        for own, peer in ((one, other), (other, one)):
            assert derive(library.machine, sok.private_key(library.curve, 99, own), own, peer) == expected

    check()
    assert derive(library.machine, bytes(120), bytes(65536), b"peer") == Status.LENGTH


@pairwise_builds
def test_each_bad_input_has_its_own_error(config):
    library = library_for(config)
    key, split = sok.private_key(library.curve, 7, b"m"), library.g1.size
    first, second = key[:split], key[split:]
    outside = next(filter(None, (library.g2.lift(library.curve.element(n, 1), 0) for n in range(30))))

    def flipped(half):
        return half[:-1] + bytes([half[-1] ^ 1])

    for bad_key, peer, expected in (
        (key, b"m", Status.IDENTITY),
        (flipped(first) + second, b"z", Status.NOT_ON_CURVE),
        (first + flipped(second), b"a", Status.NOT_ON_CURVE),
        (b"\xff" * len(key), b"z", Status.ENCODING),
        (b"\xff" * len(key), b"a", Status.ENCODING),
        (library.g1.encode(None) + second, b"z", Status.INFINITY),
        (first + library.g2.encode(None), b"a", Status.INFINITY),
        (first + library.g2.encode(outside), b"a", Status.SUBGROUP),
    ):
        assert derive(library.machine, bad_key, b"m", peer) == expected
    if library.curve.is_bls:
        of_order_3 = library.g1.encode(library.g1.lift(library.curve.element(0), 0))
        assert derive(library.machine, of_order_3 + second, b"m", b"z") == Status.SUBGROUP


@pytest.mark.msp430
@pytest.mark.parametrize("core", CHIPS)
def test_the_small_profile_keeps_its_limits(core):
    """As a job, so the static RAM includes the stack that the pairing runs on."""
    roots = ["pbc_sok_derive_start", "pbc_job_run_slice", "pbc_job_cancel", "pbc_job_status"]
    machine = Machine(CHIPS[core], build.library(Config(core), "sok-job", roots))
    # A pbc_job_t has 14 words, and they count towards the RAM.
    job, secret = machine.allocate(bytes(28)), machine.allocate(bytes(32))
    key, own, peer = (
        machine.allocate(data) for data in (sok.private_key(CURVES["bn254"], 7, b"a"), b"a", b"b")
    )
    machine.call("pbc_sok_derive_start", job, secret, key, own, 1, peer, 1)
    outer_stack = 0
    while machine.call("pbc_job_run_slice") & 0xFF:
        outer_stack = max(outer_stack, machine.last.stack)
    assert machine.read(secret, 32) == sok.pair_secret(CURVES["bn254"], 7, b"a", b"b")
    ram = machine.state.stack_floor - machine.chip.ram.start + outer_stack
    print(core, machine.rom, ram)
    assert machine.rom <= 22_000 and ram <= 3_500
