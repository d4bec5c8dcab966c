"""The ARM port under QEMU. "pytest -m arm" also runs the tests that it shares with other cores."""

import itertools
import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.keys.records import seed_record
from pbctool.runner.build import Config
from pbctool.runner.machine import Fault
from pbctool.schemes import sok
from support import ecmqv, handshake
from support.arm import ARM_BUILDS, M0, M3, M4, V5, Board, image_for
from support.builds import Status, each, library_for, machine_for
from support.ecc import Ecc, scalars
from support.fields import check_any_fq_reduction, check_field, edges, numbers
from support.jobs import behaviours, run_all, start, status_of
from support.kernels import carry_heavy, check_binary, check_folding, check_pairs, check_reduction
from support.motes import Air, EcmqvMote, Mote
from support.results import derive
from support.secrecy import ECC_SECRET_CALLS, ecc_arguments, pairing_secret_calls

pytestmark = pytest.mark.arm

INTERRUPT_ROOM, SAVED_REGISTERS = 512, 160


@each(ARM_BUILDS)
def test_kernels_on_words_that_are_not_aligned_as_limbs(config):
    library, ecc = library_for(config), Ecc(config)
    library.machine.skew = ecc.machine.skew = 2
    heavy = carry_heavy(library)
    for a, b in zip(heavy * 3, heavy + heavy[::-1] + [heavy[6]] * len(heavy), strict=True):
        check_binary(library, a, b)
        check_reduction(library, a * b)
        check_reduction(library, a * library.curve.p)
    check_folding(library)
    check_any_fq_reduction(ecc)
    for a, b in itertools.pairwise(edges(ecc.curve.p)):
        check_field(ecc, a, b)

    @settings(max_examples=20)
    @given(st.randoms(use_true_random=True))
    def check(rng):
        a, b = (rng.getrandbits(8 * library.size) for _ in "ab")
        check_binary(library, a, b)
        check_pairs(library, a * b, -a, b, a * a)
        check_reduction(library, a << 8 * library.size | b)
        check_field(ecc, a * a % ecc.curve.p, b * b % ecc.curve.p)

    check()


@each([M3, V5])
def test_chains_and_rows_of_any_length(config):
    board = Board(config)
    factors = st.sampled_from([-0x8000, -1, 0x7FFF]) | st.integers(-0x8000, 0x7FFF)

    @given(st.integers(1, 7), numbers(7), numbers(7), factors, factors)
    def check(count, a, b, first, second):
        top = 1 << 16 * count
        a, b = a % top, b % top

        def result(function, *arguments, width=1):
            words = bytearray(2 * count * width)
            operands = (value.to_bytes(2 * count, "little") for value in (a, b))
            return board.call(function, words, *operands, *arguments), int.from_bytes(words, "little")

        assert result("pbc_carry_add", count) == divmod(a + b, top)
        assert result("pbc_carry_subtract", count) == (0xFFFF * (a < b), (a - b) % top)
        assert result("pbc_carry_multiply", count, width=2)[1] == a * b
        how = b"".join(value.to_bytes(2, "little", signed=True) for value in (first, second, count))
        assert result("pbc_row_combine", how)[1] == (a * first + b * second) % top

    check()


@each([M0, V5])
def test_these_boards_trap_an_unaligned_limb(config):
    board = Board(config)
    with pytest.raises(Fault):
        board.call("server_store", board.allocate(bytes(8)) + 2, 0)


@pytest.mark.msp430
@each([M3, V5])
def test_sok_and_ecmqv_give_the_bytes_of_an_msp430(config):
    def secrets(config):
        library, ecc = library_for(config), Ecc(config)
        key = sok.private_key(library.curve, 1234567, b"m")
        own, ephemeral, *peer = scalars(ecc.curve.n)[-4:]
        pair_secrets = [derive(library.machine, key, b"m", other) for other in (b"a", b"z")]
        return *pair_secrets, ecc.ecmqv(own, ephemeral, *map(ecc.curve.public_key, peer))

    ours = secrets(config)
    assert all(isinstance(secret, bytes) for secret in ours)
    assert ours == secrets(Config("msp430", config.curve, config.profile))


class EcmqvMoteWithJobs(EcmqvMote):
    """These tasks are the deepest of the library's jobs where the pairing curve is small."""

    def compute(self):
        if not isinstance(self.machine, Board):
            return super().compute()
        job, _ = start(self.machine, "pbc_job", self.machine.symbols["pbc_handshake_run_task"], self._task)
        run_all(self.machine)
        assert_room_for_interrupts(self.machine)
        return status_of(self.machine, job), 1


@pytest.mark.msp430
@pytest.mark.parametrize(
    ("kind", "record", "configs", "family"),
    [
        (Mote, handshake.record, (M3, Config("msp430")), "pairing"),
        (EcmqvMoteWithJobs, ecmqv.record, (V5, ecmqv.ON_Z1), "ecc"),
    ],
    ids=["sok", "ecmqv"],
)
def test_a_mixed_pair_shakes_hands(kind, record, configs, family):
    seeds = b"1" * 32, b"2" * 32
    air = Air(
        [
            kind(machine_for(config, family), record(n), seed, 16_000_000, 0, seed_record(seed))
            for n, config, seed in zip((1, 2), configs, seeds, strict=True)
        ]
    )
    air.run(30, until=lambda: all(mote.keyed_with for mote in air.motes))
    assert handshake.agree(*air.motes)


def assert_room_for_interrupts(board):
    assert board.call("pbc_job_stack_peak") + INTERRUPT_ROOM <= board.call("pbc_job_stack_size")


@each(ARM_BUILDS)
def test_cancelling_wipes_the_result_and_the_workspace(config):
    ecc = Ecc(config)
    board, size = ecc.machine, ecc.machine.call("pbc_job_stack_size")
    job, placed = start(board, "pbc_ecc_public_key", b"\xa5" * ecc.point_size, ecc.scalar(5))
    for _ in range(10):
        board.call("pbc_job_run_slice")
    assert status_of(board, job) == Status.PENDING
    board.call("pbc_job_cancel", job)
    assert (status_of(board, job), any(board.read(placed[0], ecc.point_size))) == (Status.CANCELLED, False)
    assert board.read(board.symbols["pbc_workspace"], size) == b"\x5a\xa5" * (size // 2)


@each([M4])
def test_a_job_keeps_the_registers_of_the_fpu(config):
    board = Board(config)
    job, _ = start(board, "pbc_job", board.symbols["server_float_job"], board.symbols["pbc_context_leave"])
    assert len(run_all(board)) > 3
    assert status_of(board, job) == Status.OK


@each([M3, M4])
def test_interrupts_may_land_anywhere_in_a_job(config):
    board, ecc = Board(config, options=("-icount", "shift=0")), Ecc(config)
    board.interrupt_every(23)
    _, placed = start(board, "pbc_ecc_public_key", bytes(ecc.point_size), ecc.scalar(5))
    assert len(run_all(board)) > 30
    assert board.read(placed[0], ecc.point_size) == ecc.curve.public_key(5)
    assert int.from_bytes(board.read(board.symbols["server_ticks"], 4), "little") > 500


def secret_calls(config, library, ecc, k):
    """Public calls with arguments that depend on k: all of them on the small curves, and else the deepest."""
    scalar, functions = k % library.curve.r, ["pbc_ecmqv", "pbc_ecss_sign"]
    calls = {"pbc_sok_derive": (sok.private_key(library.curve, scalar, b"m"), b"m", 1, b"a", 1)}
    if config.curve == "bn158":
        calls |= pairing_secret_calls(library, scalar)
        calls["pbc_zss_sign"] = library.scalar(scalar), b"text", 4
        functions = [*ECC_SECRET_CALLS, "pbc_ecc_public_key", "pbc_ecc_decode", "pbc_ecc_mul"]
    if config.curve == "bls12-381":
        calls["pbc_bls_sign"] = library.scalar(scalar), b"text", 4
    calls |= {name: ecc_arguments(ecc, name, k % ecc.curve.n) for name in functions}
    return {function: (bytearray(12 * library.size), *rest) for function, rest in calls.items()}


def stack_used(board, function, *arguments):
    """A call that takes itself to be in a job does not wipe."""
    board.write(board.symbols["pbc_slice_yield"], board.pointers(board.symbols["pbc_slice_refill"]))
    used = len(board.stack_after(function, *arguments))
    board.write(board.symbols["pbc_slice_yield"], board.pointers(0))
    return used


@each(ARM_BUILDS)
def test_secrets_show_in_no_address_and_the_stack_is_as_stated(config):
    library, ecc = library_for(config), Ecc(config)
    board, traced = library.machine, Board(config, traced=True)
    cases, deepest = [secret_calls(config, library, ecc, k) for k in (1, 3**200)], 0
    for function, arguments in cases[0].items():
        (one, first), (other, second) = (
            (traced.stack_after(function, *c[function]), traced.last) for c in cases
        )
        assert first == second and first.cycles, function
        # A saved register or two may differ. The shortest secret would be 20 bytes.
        assert sum(a != b for a, b in zip(one, other, strict=True)) <= 8, function
        if not re.search("hmac|hkdf|negate", function):  # These do not end with a wipe.
            used = stack_used(board, function, *arguments)
            assert used + SAVED_REGISTERS <= len(one), function
            deepest = max(deepest, used)
    # A job has frames of its own above the call. Far more than that would waste RAM.
    assert 64 <= board.call("pbc_job_stack_size") - INTERRUPT_ROOM - deepest < deepest / 3


@each([M3])
def test_the_trace_notices_a_branch_and_an_address(config):
    board = Board(config, traced=True)
    squares = [(a.to_bytes(32, "little"),) for a in (3, 5)]
    assert len(behaviours(board, "pbc_fp_is_square_vartime", squares)) == 2
    (count, one), (same_count, other) = behaviours(board, "pbc_bit", [(bytes(2), n) for n in (0, 1)])
    assert count == same_count and one != other


def functions_with(config, pattern):
    listing = subprocess.check_output(["arm-none-eabi-objdump", "-d", image_for(config)], text=True)
    functions = re.findall(r"<(\S+)>:\n(.*?\n)\n", listing, re.S)
    return {name for name, code in functions if re.search(pattern, code)}


def test_no_product_of_secrets_can_stop_early():
    """QEMU has no timing, so this reads the code. By the MSP430's tests, no other C multiplies secrets."""
    long_product, guard = r"\t(?:[us]m(?:ul|la)l|umaal)", r".*\teor\t.*, lsl #31"
    kernels = {"pbc_limbs_add_multiple", "pbc_carry_add_multiple", "pbc_row_combine", "pbc_word_mul"}
    kernels.add("reduce_negated")
    assert "pbc_limbs_add_multiple" in functions_with(M4, long_product)
    assert not functions_with(M3, long_product) and not functions_with(V5, long_product)
    assert functions_with(V5, rf"\tmul\t.*\n{guard}") == kernels
    assert not functions_with(V5, rf"\tmla|\tmul.*\n(?!{guard})") & kernels
