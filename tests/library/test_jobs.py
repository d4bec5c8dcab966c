"""Yielding, turn-taking and cancellation."""

import hashlib
import itertools
from dataclasses import replace

import pytest
from pbctool.runner.build import HOST, Config
from pbctool.schemes import sok
from support.arm import ARM_BUILDS
from support.builds import CHIP_MODELS, CORE_BUILDS, Status, each, every_core, library_for, pairwise_builds
from support.jobs import check_as_job, pairing_calls, run_all, start, status_of


def check_long_calls(config, limit):
    for call in pairing_calls(library_for(config)):
        check_as_job(lambda: library_for(config).machine, *call, limit=limit)


@pairwise_builds
def test_each_long_call_gives_the_blocking_result_within_the_slice_limit(config):
    check_long_calls(config, 40_000)


@each([Config("msp430", "bn254", "fast")])
def test_the_slice_limit_in_the_fast_profile(config):
    check_long_calls(config, 40_000)


@pytest.mark.msp430
@pytest.mark.parametrize("limit", [25_000, 200_000])
def test_the_slice_length_is_configurable(limit):
    library = library_for(Config("msp430", "bn158", "fast", (f"PBC_SLICE_CYCLES={limit}",)))
    start(
        library.machine,
        "pbc_sok_derive",
        bytes(32),
        sok.private_key(library.curve, 5, b"a"),
        b"a",
        1,
        b"b",
        1,
    )
    assert 0.7 * limit < max(run_all(library.machine)) <= limit


@each([Config("msp430")])
def test_a_blocking_call_feeds_the_watchdog(config):
    library = library_for(config)
    library.result(
        "pbc_pairing", 12, library.result("pbc_g1_generator", 2), library.result("pbc_g2_generator", 4)
    )
    feeds = int.from_bytes(library.machine.read(library.machine.symbols["probe_keepalives"], 2), "little")
    assert feeds > library.machine.last.cycles / 40_000


@each([Config("msp430"), Config("mpy32", large=True)])
def test_the_port_sees_the_stack_after_it_is_wiped(config):
    """A wipe can reach the variables where the work itself did not."""
    library, depths = library_for(config), []
    machine = library.machine
    machine.replace("pbc_port_keepalive", lambda: depths.append(machine.state.lowest_sp))
    library.result("pbc_g1_add", 2, *[library.result("pbc_g1_generator", 2)] * 2)
    assert depths[-1] == machine.state.lowest_sp < depths[-2]


@each(CORE_BUILDS, ARM_BUILDS)
def test_jobs_take_turns_and_a_blocking_call_may_come_between(config):
    machine = library_for(config).machine
    texts = [bytes([n]) * 200 for n in range(3)]
    jobs = [start(machine, "pbc_sha256", bytes(32), text, len(text)) for text in texts]
    assert machine.call("pbc_sha256_start", jobs[1][0], 0, 0, 0) == Status.BUSY
    finished, digest = [], bytearray(32)
    while len(finished) < 3:
        machine.call("pbc_job_run_slice")
        machine.call("pbc_sha256", digest, b"between", 7)
        assert digest == hashlib.sha256(b"between").digest()
        finished += [
            n for n, (job, _) in enumerate(jobs) if n not in finished and not status_of(machine, job)
        ]
    assert finished == [0, 1, 2]
    assert [machine.read(placed[0], 32) for _, placed in jobs] == [hashlib.sha256(t).digest() for t in texts]


@every_core
@pytest.mark.parametrize("slices", [0, 1, 2, 700])
def test_cancelling_wipes_the_result_and_frees_the_workspace(config, slices):
    library = library_for(config)
    machine = library.machine
    points = library.result("pbc_g1_generator", 2), library.result("pbc_g2_generator", 4)
    running, placed = start(machine, "pbc_pairing", b"\xa5" * 384, *points)
    waiting, _ = start(machine, "pbc_sha256", bytes(32), b"a", 1)
    last, last_placed = start(machine, "pbc_sha256", bytes(32), b"b", 1)
    for _ in range(slices):
        machine.call("pbc_job_run_slice")
    assert status_of(machine, running) == Status.PENDING
    for job in (waiting, running, running):
        machine.call("pbc_job_cancel", job)
        assert status_of(machine, job) == Status.CANCELLED
    assert machine.read(placed[0], 384) == bytes(384)
    if config.core != HOST and slices:
        size = machine.call("pbc_job_stack_size")
        assert machine.read(machine.symbols["pbc_workspace"], size) == b"\x5a\xa5" * (size // 2)
    run_all(machine)
    machine.call("pbc_job_cancel", last)
    assert (status_of(machine, last), machine.read(last_placed[0], 32)) == (
        Status.OK,
        hashlib.sha256(b"b").digest(),
    )


@every_core
def test_a_failed_job_reports_why_and_gives_zeros(config):
    machine = library_for(config).machine
    job, placed = start(machine, "pbc_g1_decode", b"\xa5" * 64, b"\1" * 64, 64)
    run_all(machine)
    assert (status_of(machine, job), machine.read(placed[0], 64)) == (Status.NOT_ON_CURVE, bytes(64))


@each(CORE_BUILDS, ARM_BUILDS)
def test_functions_of_the_user(config):
    machine = library_for(config).machine
    job, placed = start(machine, "pbc_job", machine.symbols["probe_own_scheme"], bytes(32))
    assert len(run_all(machine)) > 5
    *_, expected = itertools.accumulate(
        range(10), lambda digest, _: hashlib.sha256(digest).digest(), initial=bytes(32)
    )
    assert (status_of(machine, job), machine.read(placed[1], 32)) == (Status.IDENTITY, expected)
    machine.call("pbc_job_start", job, machine.symbols["probe_cancel_self"], job)
    run_all(machine)
    assert status_of(machine, job) == Status.CANCELLED


@every_core
def test_a_job_and_a_blocking_call_never_get_the_same_random_bytes(config):
    machine = library_for(config).machine
    drbg = machine.allocate(bytes(80))
    machine.call("pbc_drbg_seed", drbg, bytes(16), 16)
    jobs = [
        start(machine, "pbc_drbg_generate", drbg, bytes(32), 32),
        start(machine, "pbc_scalar_random", bytes(32), drbg),
    ]
    for _ in range(4):
        machine.call("pbc_job_run_slice")
    between = bytearray(32)
    machine.call("pbc_drbg_generate", drbg, between, 32)
    assert max(run_all(machine)) <= 40_000
    assert [status_of(machine, job) for job, _ in jobs] == [Status.OK] * 2
    outputs = machine.read(jobs[0][1][1], 32), machine.read(jobs[1][1][0], 32), bytes(between), bytes(32)
    assert len({output[1:] for output in outputs}) == 4


@each([replace(config, curve="bn158", profile="fast") for config in CHIP_MODELS])
def test_interrupts_may_land_anywhere_in_a_job(config):
    library = library_for(config)
    machine = library.machine
    machine.interrupt_every(97, "probe_counting_handler")
    _, placed = start(
        machine, "pbc_sok_derive", bytes(32), sok.private_key(library.curve, 5, b"b"), b"b", 1, b"a", 1
    )
    run_all(machine)
    assert machine.read(placed[0], 32) == sok.pair_secret(library.curve, 5, b"a", b"b")
