"""Runs calls as jobs, and watches them for secrets."""

from pbctool.curves.tower import pairing
from pbctool.runner.machine import SP
from pbctool.schemes import sok

from support.builds import Status

JOB_ROOM = 128
RESIDUE_ROOM = 4400


def start(machine, function, *arguments):
    """Gives each argument a place that outlives the call. Returns the job and those addresses."""
    job = machine.allocate(bytes(JOB_ROOM))
    placed = [a if isinstance(a, int) else machine.allocate(a) for a in arguments]
    assert machine.call(f"{function}_start", job, *placed) == Status.OK
    return job, placed


def run_all(machine):
    slices = []
    while True:
        more = machine.call("pbc_job_run_slice") & 0xFF
        slices.append(machine.last.cycles)
        if not more:
            return slices


def status_of(machine, job):
    return Status(machine.call("pbc_job_status", job))


def behaviours(machine, function, argument_lists):
    seen = set()
    for arguments in argument_lists:
        machine.call("pbc_slice_refill")
        machine.call(function, *arguments)
        seen.add((machine.last.cycles, machine.last.trace))
    return seen


def check_one_path_and_no_residue(machine, function, argument_lists):
    paths, residues = set(), []
    for arguments in argument_lists:
        machine.write(machine.chip.ram.stop - RESIDUE_ROOM, b"\xee" * RESIDUE_ROOM)
        paths |= behaviours(machine, function, [arguments])
        residues.append(machine.read(machine.chip.ram.stop - RESIDUE_ROOM, RESIDUE_ROOM))
    assert len(paths) == 1, function
    # A saved register or two may differ. The shortest secret would be 20 bytes.
    assert sum(len(set(column)) > 1 for column in zip(*residues, strict=True)) <= 8, function


def check_wipe_depth(machine, function, *arguments):
    margins = []

    def measure(size):
        margins.append(size - (machine.state.reg[SP] + machine.pointer_size - machine.state.lowest_sp))

    machine.replace("pbc_wipe_stack", measure)
    machine.call(function, *arguments)
    assert margins[-1] >= 0, function


def pairing_calls(library):
    """For each, the size of its result and its other arguments."""
    curve, size = library.curve, library.size
    value = pairing.pairing(curve, library.g1.generator, library.g2.generator)
    e, scalar, text = library.gt(value), b"\x15" * curve.scalar_size, b"a message " * 30
    points = {n: library.point(group, group.generator) for n, group in ((1, library.g1), (2, library.g2))}
    key = sok.private_key(curve, 5, b"m")
    calls = [
        ("pbc_pairing", 12 * size, points[1], points[2]),
        ("pbc_sok_derive", 32, key, b"m", 1, b"a", 1),
        ("pbc_sok_derive", 32, key, b"m", 1, text, len(text)),
        ("pbc_gt_mul", 12 * size, e, e),
        ("pbc_gt_pow", 12 * size, e, scalar),
        ("pbc_gt_decode", 12 * size, pairing.encode(curve, value), 12 * size),
        ("pbc_sha256", 32, text, len(text)),
        ("pbc_hmac", 32, text, 100, text, len(text)),
        ("pbc_hkdf", 100, 100, text, 10, text, 20, text, 30),
    ]
    for n, group in ((1, library.g1), (2, library.g2)):
        calls += [
            (f"pbc_g{n}_add", group.size, points[n], points[n]),
            (f"pbc_g{n}_mul", group.size, points[n], scalar),
            (f"pbc_g{n}_decode", group.size, group.compress(group.generator), group.size // 2),
            (f"pbc_g{n}_hash_vartime", group.size, b"tag\0", text, len(text)),
        ]
    return calls


def interrupt_room(machine):
    return 96 * machine.pointer_size // 2 + 96


def check_as_job(fresh_machine, function, result_size, *arguments, limit=40_000):
    """The job must give what the blocking call gives, within the slice limit and the workspace."""
    expected = [bytearray(result_size)] if result_size else []
    fresh_machine().call(function, *expected, *(a if isinstance(a, int) else bytearray(a) for a in arguments))
    machine = fresh_machine()
    job, placed = start(machine, function, *[bytes(result_size)][: len(expected)], *arguments)
    slices = run_all(machine)
    assert status_of(machine, job) == Status.OK, function
    assert all(any(result) and machine.read(placed[0], result_size) == result for result in expected), (
        function
    )
    assert len(slices) > 3 and max(slices) <= limit, (function, max(slices))
    if machine.last.cycles:  # The host counts none, and has a stack to spare.
        assert machine.call("pbc_job_stack_peak") + interrupt_room(machine) <= machine.call(
            "pbc_job_stack_size"
        ), function
