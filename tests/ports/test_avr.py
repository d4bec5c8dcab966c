"""The ATmega128 port on simavr. "pytest -m avr" also runs the tests that it shares with other cores."""

import dataclasses
import hashlib
import itertools
import random
import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pbcdev.avr import build
from pbcdev.avr.machine import Atmega
from pbcdev.bench import avr_rows as rows
from pbcdev.bench.__main__ import all_rows
from pbcdev.bench.avr_rows import FST4, SS239, SS271
from pbcdev.bench.tables import published
from pbcdev.generate.avr.sources import BLOCK_COMB
from pbctool.curves.binary_field import FIELDS, poly_mul, poly_sqr
from pbctool.curves.ordinary.parameters import PARAMETERS
from pbctool.curves.supersingular.curves import CURVES
from pbctool.runner.build import Config
from pbctool.runner.machine import Fault
from pbctool.schemes import sok
from support import ordinary, supersingular
from support.avr import AVR_K163, AVR_NANO160, ROOTS, image
from support.builds import Status, each, machine_for
from support.ecc import Ecc, long_calls, scalars
from support.fields import edges, numbers
from support.jobs import behaviours, run_all, start, status_of
from support.secrecy import ECC_SECRET_CALLS, ecc_arguments

pytestmark = pytest.mark.avr

SLICE_LIMIT = 40_000


def result_of(machine, function, size, *arguments):
    result = bytearray(b"\xa5" * size)
    machine.call(function, result, *arguments)
    return int.from_bytes(result, "little")


def little(value, size):
    return bytearray(value.to_bytes(size, "little"))


@pytest.mark.parametrize(("config", "bits"), [(AVR_K163, 163), (SS239, 239), (SS271, 271)], ids=str)
def test_binary_kernels(config, bits):
    machine, field, paths = machine_for(config, "kernels"), FIELDS[bits], set()
    size, ones = 2 * field.words, 2 ** (2 * bits - 1) - 1

    @given(*[numbers(2 * field.words) | st.binary(min_size=70, max_size=70).map(int.from_bytes)] * 2)
    @example(ones, ones)
    @example(0, ones)
    def check(first, second):
        a, b, wide = first % 2**bits, second % 2**bits, first & ones
        x, y = field.stored(a), field.stored(b)
        for name, elements, operands, expected in [
            ("add", 1, (x, y), a ^ b),
            ("poly_mul", 2, (x, y), poly_mul(a, b)),
            ("poly_mul_pair", 4, (x + y, y), poly_mul(a, b) | poly_sqr(b) << 16 * size),
            ("poly_sqr", 2, (x,), poly_sqr(a)),
            ("reduce", 1, (little(wide, 2 * size),), field.reduce(wide)),
            ("sqrt", 1, (x,), field.sqrt(a)),
        ]:
            machine.call("pbc_slice_refill")
            assert result_of(machine, field.function(name), elements * size, *operands) == expected, name
            paths.add((name, machine.last.cycles, machine.last.trace))
        machine.call(field.function("sqrt"), x, x)
        assert x == field.stored(field.sqrt(a))

    check()
    assert len(paths) == 6


def test_the_block_comb_is_right_but_shows_its_factor_and_so_nothing_calls_it():
    machine, field, cycles = machine_for(SS239, "kernels"), FIELDS[239], set()

    @given(numbers(15), numbers(15))
    @example(2**240 - 1, 2**240 - 1)
    def check(a, b):
        machine.call("pbc_slice_refill")
        assert result_of(machine, BLOCK_COMB, 60, field.stored(a), field.stored(b)) == poly_mul(a, b)
        cycles.add(machine.last.cycles)

    check()
    assert len(cycles) > 5
    assert BLOCK_COMB in machine.symbols and BLOCK_COMB not in machine_for(SS239).symbols


@pytest.mark.parametrize("bits", [160, 256])
def test_hybrid_products(bits):
    machine, size = machine_for(FST4, "kernels"), bits // 8

    @given(numbers(size // 2), numbers(size // 2))
    @example(2**bits - 1, 2**bits - 1)
    def check(a, b):
        assert result_of(machine, f"pbc_int_mul_{bits}", 2 * size, little(a, size), little(b, size)) == a * b
        assert result_of(machine, f"pbc_int_sqr_{bits}", 2 * size, little(a, size)) == a * a

    check()


def test_the_kernels_of_fst4():
    machine, p, top = machine_for(FST4, "kernels"), PARAMETERS["fst4"].p, 2**256

    def in_place(function, size, *values):
        operands = [little(value, size) for value in values]
        machine.call(function, operands[0], *operands[function in ("pbc_wide_add_mod", "pbc_wide_sub_mod") :])
        return int.from_bytes(operands[0], "little")

    def check(a, b, low):
        a, b = a % p, b % p
        t, u, difference = a * top + low, b * top + (top - 1 - low // 2), bytearray(32)
        assert in_place("pbc_fp_add", 32, a, b) == (a + b) % p
        assert in_place("pbc_fp_sub", 32, a, b) == (a - b) % p
        assert in_place("pbc_fp_halve", 32, a) == a * pow(2, -1, p) % p
        assert in_place("pbc_wide_add_mod", 64, t, u) == (t + u) % (p * top)
        assert in_place("pbc_wide_sub_mod", 64, t, u) == (t - u) % (p * top)
        assert result_of(machine, "pbc_fp_redc", 32, little(t, 64)) == -t * pow(top, -1, p) % p
        assert machine.call("pbc_int_sub", difference, little(a, 32), little(b, 32)) == 0xFFFF * (a < b)
        assert difference == little((a - b) % top, 32)

    for case in itertools.product(edges(p)[:7], edges(p)[:7], (0, top - 1)):
        check(*case)
    given(*[numbers(16)] * 3)(check)()


def test_rows_of_any_length():
    machine = machine_for(FST4, "kernels")
    factors = st.sampled_from([-0x7FFF, -1, 0x7FFF]) | st.integers(-0x7FFF, 0x7FFF)

    @given(st.integers(1, 7), numbers(7), numbers(7), factors, factors)
    @example(7, 2**112 - 1, 0, -0x8000, 0x7FFF)
    def check(count, a, b, first, second):
        x, y, top = little(a, 14), little(b, 14), 1 << 16 * count
        how = b"".join(value.to_bytes(2, "little", signed=True) for value in (first, second, count))
        assert result_of(machine, "pbc_row_combine", 2 * count, x, y, how) == (a * first + b * second) % top
        machine.call("pbc_row_add_multiple", x, y, first, count)
        assert x == little(a // top * top + (a + b * (first & 0xFFFF)) % top, 14)

    check()


@each([SS239])
def test_sha256(config):
    machine, digest = machine_for(config), bytearray(32)
    for size in 0, 55, 56, 64, 300:
        message = random.Random(size).randbytes(size)
        machine.call("pbc_sha256", digest, message, size)
        assert digest == hashlib.sha256(message).digest()


@each([AVR_K163, AVR_NANO160])
def test_the_comb_stays_in_flash_where_only_copies_can_read_it(config):
    machine = machine_for(config, "ecc")
    comb, entry, kept = machine.symbols["pbc_ec_comb"], bytearray(40), bytearray(40)
    assert comb not in machine.chip.ram and machine.static_ram < 800
    machine.call("pbc_copy", entry, comb, 40)
    assert entry == bytes(machine.state.flash[comb : comb + 40]) != kept
    machine.call("pbc_copy_if", kept, comb, 40, 0)
    assert not any(kept)
    machine.call("pbc_copy_if", kept, comb, 40, 0xFFFF)
    assert kept == entry
    with pytest.raises(Fault, match="outside memory"):
        machine.call("pbc_is_zero", comb, 40)


@each([SS239, SS271])
def test_the_check_value_and_the_samples_of_eta(config):
    curve = CURVES[config.curve]
    value = supersingular.pairing(machine_for(config), curve, curve.generator, curve.generator)
    assert int.from_bytes(value[: curve.field.size]) == supersingular.CHECK_VALUES[curve.key]
    assert value.hex() == supersingular.VECTORS[curve.key]["pairing"]
    supersingular.check_pinned_hashes_and_secrets(machine_for(config), curve)


def check_secrecy(machine, function, argument_lists):
    """One path and one count of cycles, and the same bytes left on the stack."""
    paths, residues, stop = set(), [], machine.chip.ram.stop
    for arguments in argument_lists:
        machine.write(machine.state.stack_floor, b"\xee" * (stop - machine.state.stack_floor))
        paths |= behaviours(machine, function, [arguments])
        residues.append(machine.read(stop - machine.last.stack, machine.last.stack))
    assert len(paths) == 1, function
    assert sum(len(set(column)) > 1 for column in zip(*residues, strict=True)) <= 8, function


@each([AVR_K163, AVR_NANO160])
@pytest.mark.parametrize("function", [*ECC_SECRET_CALLS, "pbc_ecc_public_key"])
def test_private_keys_show_nowhere(config, function):
    ecc = Ecc(config)
    keys = 1, ecc.curve.n - 2, scalars(ecc.curve.n)[-1]
    calls = [(bytearray(64), *ecc_arguments(ecc, function, d)) for d in keys]
    check_secrecy(ecc.machine, function, calls)
    assert len({bytes(call[0]) for call in calls}) == len(keys)


@each([SS239, SS271])
def test_secret_points_and_scalars_show_nowhere(config):
    curve = CURVES[config.curve]
    cases = [supersingular.secret_calls(curve, k) for k in (1, curve.r // 3)]
    for function in "pbc_g1_encode", "pbc_gt_encode", "pbc_g2_mul", "pbc_sok_derive":
        check_secrecy(machine_for(config), function, [(bytearray(144), *case[function]) for case in cases])


def test_hashed_secrets_show_nowhere():
    keys = [bytes(70), b"\xff" * 70, random.Random(1).randbytes(70)]
    check_secrecy(machine_for(SS239), "pbc_sha256", [(bytearray(32), key, 70) for key in keys])
    check_secrecy(machine_for(SS239), "pbc_hmac", [(bytearray(32), key, 70, b"m", 1) for key in keys])


def test_the_check_value_of_fst4_and_that_its_secrets_show_nowhere():
    machine, (g1, g2) = machine_for(FST4), ordinary.groups_of(FST4)
    p, q = ordinary.kept(g1, g1.generator), ordinary.kept(g2, g2.generator)
    multiples, values = [bytearray(64), bytearray(64)], [bytearray(128), bytearray(128)]
    factors = 1, g1.curve.r // 3
    calls = [(result, p, k.to_bytes(21)) for result, k in zip(multiples, factors, strict=True)]
    check_secrecy(machine, "pbc_g1_mul", calls)
    assert multiples == [ordinary.kept(g1, g1.multiply(g1.generator, k)) for k in factors]
    check_secrecy(machine, "pbc_pairing", [(*pair, q) for pair in zip(values, multiples, strict=True)])
    check_secrecy(machine, "pbc_gt_encode", [(bytearray(128), value) for value in values])
    value = bytearray(128)
    machine.call("pbc_gt_encode", value, values[0])
    assert int.from_bytes(value[64:96]) == ordinary.CHECK_VALUES["fst4", "ate"]
    assert value.hex() == ordinary.FROZEN["fst4"]["pairing"]


def test_a_key_on_fst4_shows_nowhere():
    keys = [sok.private_key(sok.PAIRING_CURVES["fst4"], master, b"m") for master in (1, 5**40)]
    for peer in (b"a", b"z"):
        machine = Atmega(image(FST4, ("pbc_sok_derive", "pbc_slice_refill")))
        calls = [(bytearray(32), key, b"m", 1, peer, 1) for key in keys]
        check_secrecy(machine, "pbc_sok_derive", calls)
        assert calls[0][0] == sok.pair_secret(sok.PAIRING_CURVES["fst4"], 1, b"m", peer)


def result_as_job(config, function, size, *arguments, interrupt_period=0):
    """In an image of its own, since the workspace takes most of the RAM."""
    machine = Atmega(image(config, (f"{function}_start", "pbc_job_%", "idle_handler")))
    job, placed = start(machine, function, *[bytes(size)] * (size > 0), *arguments)
    machine.interrupt_every(interrupt_period, "idle_handler")
    slices = run_all(machine)
    assert status_of(machine, job) == Status.OK, function
    assert (machine.profile()["idle_handler"] > 0) == (interrupt_period > 0)
    assert len(slices) > 3 and (interrupt_period or max(slices) <= SLICE_LIMIT), function
    assert machine.call("pbc_job_stack_peak") + 64 <= machine.call("pbc_job_stack_size"), function
    return machine.read(placed[0], size)


@each([AVR_K163, AVR_NANO160])
def test_each_long_ecc_call_as_a_job(config):
    for function, size, *arguments in long_calls(Ecc(config)):
        expected = bytearray(size)
        copies = (a if isinstance(a, int) else bytearray(a) for a in arguments)
        machine_for(config, "ecc").call(function, *[expected] * (size > 0), *copies)
        assert result_as_job(config, function, size, *arguments) == expected, function


@pytest.mark.parametrize(("config", "period"), [(SS239, 457), (SS271, 0), (FST4, 0)], ids=str)
def test_the_pinned_secret_as_a_job_and_under_interrupts(config, period):
    sample = (supersingular.VECTORS | ordinary.FROZEN)[config.curve]["sok"]
    key, own, peer, secret = (bytes.fromhex(sample[name]) for name in ("high_key", "high", "low", "secret"))
    arguments = key, own, len(own), peer, len(peer)
    assert result_as_job(config, "pbc_sok_derive", 32, *arguments, interrupt_period=period) == secret


def test_a_call_that_does_not_fit_the_ram_is_a_fault():
    ecc = Ecc(AVR_K163)
    ecc.machine.allocate(bytes(3000))
    with pytest.raises(Fault, match="stack overflow"):
        ecc.public_key(5)


def test_linking_without_the_script_names_it(tmp_path):
    objects = sorted(image(SS239, ROOTS["pairing"]).parent.glob("*.o"))
    command = ["avr-gcc", "-mmcu=atmega128", "-Wl,--gc-sections", "-upbc_sha256", *objects, "-o", "a.elf"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode and "pbc_link_with_atmega128_ld" in done.stderr


def test_the_default_curves_build_on_the_portable_twins():
    config = Config(build.CORE)
    assert machine_for(config).call("pbc_self_test") == Status.OK
    assert Ecc(config).public_key(77) == Ecc(config).curve.public_key(77)


PUBLISHED = {name: cycles for (name, core), (cycles, _) in published().items() if core == build.CORE}


@pytest.mark.parametrize("name", PUBLISHED)
def test_each_row_beats_its_paper_within_the_ram(name):
    [row] = (row for row in all_rows() if (row.id, row.cores) == (name, (build.CORE,)))
    result = rows.measure(dataclasses.replace(row, samples=1) if name.startswith("pairing") else row)
    assert result.cycles <= PUBLISHED[name] and result.ram <= 4096
