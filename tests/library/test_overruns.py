"""Jobs that outgrow the workspace."""

import hashlib
import struct

import pytest
from pbctool.chips import CHIPS
from pbctool.paths import ROOT
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.runner.machine import Machine
from support.builds import Status, each
from support.host import Host
from support.jobs import run_all, start, status_of

SOURCE = ROOT / "tests/firmware/overrun.c"
BALLAST = 1024
SHA256_DEPTH = 600
BUILDS = [Config("msp430"), Config("mpy32", large=True)]
HOST_WORKSPACE = 65536


def image_for(config):
    return build.library(config, "overrun", ["pbc_job_%", "pbc_sha256%", "overrun_%"], stand_ins=[SOURCE])


def outcome_of(machine, function, depth, fill=0):
    """The job that waits behind it must not be harmed."""
    job, _ = start(machine, "pbc_job", machine.symbols[function], struct.pack("<II", depth, fill))
    behind, placed = start(machine, "pbc_sha256", bytes(32), b"abc", 3)
    run_all(machine)
    assert status_of(machine, behind) == Status.OK
    assert machine.read(placed[0], 32) == hashlib.sha256(b"abc").digest()
    return status_of(machine, job)


@each(BUILDS)
@pytest.mark.parametrize("fill", [0x00, 0xEE])
def test_an_overrun_of_each_size_is_reported(config, fill):
    image = image_for(config)
    size = Machine(CHIPS[config.core], image).call("pbc_job_stack_size")
    for excess in [-100, *range(0, 100, 2), *range(100, BALLAST - 100, 50)]:
        outcome = outcome_of(Machine(CHIPS[config.core], image), "overrun_by_writing", size + excess, fill)
        assert outcome == (Status.STACK if excess >= 0 else Status.OK), excess


@each(BUILDS)
def test_a_call_below_an_unused_array_is_reported_whenever_it_leaves_the_workspace(config):
    image = image_for(config)
    size = Machine(CHIPS[config.core], image).call("pbc_job_stack_size")
    outcomes = []
    for depth in range(size - SHA256_DEPTH, size + BALLAST - SHA256_DEPTH, 2):
        machine = Machine(CHIPS[config.core], image)
        ballast = machine.symbols["overrun_ballast"]
        assert ballast + BALLAST == machine.symbols["pbc_workspace"]
        machine.write(ballast, b"\x77" * BALLAST)
        outcomes.append(outcome_of(machine, "overrun_by_calling", depth))
        assert outcomes[-1] == Status.STACK or machine.read(ballast, BALLAST) == b"\x77" * BALLAST, depth
    assert (outcomes[0], outcomes[-1]) == (Status.OK, Status.STACK)


@each([Config(HOST)])
@pytest.mark.parametrize("function", ["overrun_by_writing", "overrun_by_calling"])
def test_overruns_on_the_host(config, function):
    host = Host(image_for(config))
    assert outcome_of(host, function, HOST_WORKSPACE // 2) == Status.OK
    for excess in (0, 16, 100, 5000, 500_000):
        assert outcome_of(host, function, HOST_WORKSPACE + excess) == Status.STACK


@each(BUILDS[:1])
def test_a_cancel_does_not_hide_an_overrun(config):
    machine = Machine(CHIPS[config.core], image_for(config))
    context = struct.pack("<II", machine.call("pbc_job_stack_size"), 0)
    job, _ = start(machine, "pbc_job", machine.symbols["overrun_by_writing"], context)
    for _ in range(2):  # The first slice only paints the workspace.
        machine.call("pbc_job_run_slice")
    machine.call("pbc_job_cancel", job)
    assert status_of(machine, job) == Status.STACK
