"""The kernels and the base field against Python's integers."""

import itertools
from dataclasses import replace

from hypothesis import given
from pbcdev.generate.__main__ import generated_files
from pbctool.chips import CHIPS
from pbctool.paths import LIBRARY
from pbctool.runner.build import HOST, Config
from support.arm import ARM_BUILDS
from support.builds import (
    BLS_MPY32,
    BLS_PLAIN,
    BN_CURVES,
    CHIP_MODELS,
    PAIRING_BUILDS,
    Status,
    each,
    every_chip_build,
    library_for,
)
from support.fields import numbers
from support.kernels import carry_heavy, check_binary, check_folding, check_pairs, check_reduction
from support.multiplier_stream import SUMEXT

# The portable twins are the same in both profiles.
_REPEATS = [Config(HOST, curve, "fast") for curve in BN_CURVES]
every_kernel_build = each([config for config in PAIRING_BUILDS if config not in _REPEATS])


@every_kernel_build
def test_carry_heavy_operands(config):
    library = library_for(config)
    for a, b in itertools.product(carry_heavy(library), repeat=2):
        check_binary(library, a, b)
        check_pairs(library, a, -b, b, a * b)
        check_reduction(library, a * b)
        check_reduction(library, a << 8 * library.size | b)
        # The multiple of p that the reduction adds is then the carry-heavy number.
        check_reduction(library, a * library.curve.p)


@every_kernel_build
def test_kernels_agree_with_integers(config):
    library = library_for(config)

    @given(numbers(library.size // 2), numbers(library.size // 2), numbers(library.size))
    def check(a, b, wide):
        check_binary(library, a, b)
        check_pairs(library, a * b, ~wide, wide, a << 8 * library.size | b)
        check_reduction(library, wide)

    check()


@every_kernel_build
def test_folding_at_the_edges_of_each_table_entry(config):
    check_folding(library_for(config))


@every_kernel_build
def test_inversion_and_squareness(config):
    library = library_for(config)
    p, factor = library.curve.p, library.factor

    def check(a):
        a %= p
        assert library.result("pbc_fp_inv", 1, library.words(a)) == library.words(
            factor**2 * pow(a, p - 2, p) % p
        )
        is_square = library.machine.call("pbc_fp_is_square_vartime", library.words(a)) & 0xFF
        assert is_square == (pow(a * factor, (p - 1) // 2, p) != p - 1)

    for a in carry_heavy(library) + [2**n for n in range(0, p.bit_length(), 13)] + [p // 2, p // 3]:
        check(a)
    given(numbers(library.size // 2))(check)()


@each(PAIRING_BUILDS, ARM_BUILDS)
def test_self_test_passes(config):
    assert library_for(config).machine.call("pbc_self_test") == Status.OK


@every_chip_build
def test_self_test_catches_a_disturbed_multiplier(config):
    machine = library_for(config).machine
    machine.interrupt_every(1000, "probe_multiplying_handler")
    assert machine.call("pbc_self_test") == Status.SELF_TEST


@each([Config("mpy32", curve) for curve in BN_CURVES])
def test_self_test_catches_a_mac32_without_carries(config):
    """As Cooja's own is. The kernels' pointer to SUMEXT is bent to a word that stays zero."""
    machine = library_for(config).machine
    load_pointer, flash = bytes.fromhex("3640"), machine.chip.flash
    code, right = machine.read(flash.start, len(flash)), load_pointer + machine.pointers(SUMEXT)
    assert right in code
    machine.write(
        flash.start, code.replace(right, load_pointer + machine.pointers(machine.allocate(bytes(2))))
    )
    assert machine.call("pbc_self_test") == Status.SELF_TEST


@each([config for config in CHIP_MODELS if config.core == "mpy32"])
def test_the_mpy32_may_be_left_in_any_mode(config):
    library = library_for(config)
    machine, p = library.machine, library.curve.p
    for function, arguments, expected in kernel_calls(library):
        machine.interrupt_once(0, "probe_meddling_handler")
        assert library.result(function, len(expected) // library.size, *arguments) == expected
    machine.interrupt_once(0, "probe_meddling_handler")
    assert machine.call("pbc_word_mul", 0x4321, p & 0xFFFF) == 0x4321 * p & 0xFFFF
    assert interrupts_taken(machine) == 4


def kernel_calls(library):
    words, p = library.words, library.curve.p
    a, b = 256**library.size - 3, p - 2
    return [
        (f"pbc_int_mul_{8 * library.size}", (bytes(words(a)), bytes(words(b))), words(a * b, 2)),
        (f"pbc_int_sqr_{8 * library.size}", (bytes(words(a)),), words(a * a, 2)),
        ("pbc_fp_redc", (bytes(words(a * b, 2)),), words(a * b * pow(library.factor, -1, p) % p)),
    ]


def interrupts_taken(machine):
    return int.from_bytes(machine.read(machine.symbols["probe_interrupts"], 2), "little")


def handler_for(config):
    """A handler that multiplies is harmless only with the masking option."""
    return "probe_meddling_handler" if config.options else "probe_counting_handler"


with_and_without_masking = each(
    [replace(config, curve="bn158", profile="fast") for config in CHIP_MODELS]
    + [replace(config, profile="fast", options=("PBC_MASK_INTERRUPTS=1",)) for config in CHIP_MODELS]
    + [Config(core, "bn254", "fast") for core in CHIPS]
    + [BLS_PLAIN, BLS_MPY32]
)


@with_and_without_masking
def test_an_interrupt_at_each_cycle_of_each_kernel(config):
    library = library_for(config)
    machine = library.machine
    for function, arguments, expected in kernel_calls(library):
        machine.call("pbc_slice_refill")
        library.result(function, 2, *arguments)
        # Up to the return, which is 5 cycles at most.
        for delay in range(machine.last.cycles - 5):
            machine.call("pbc_slice_refill")
            before = interrupts_taken(machine)
            machine.interrupt_once(delay, handler_for(config))
            assert library.result(function, len(expected) // library.size, *arguments) == expected
            assert interrupts_taken(machine) == before + 1


@with_and_without_masking
def test_interrupts_inside_the_kernels(config):
    library = library_for(config)
    p = library.curve.p
    for period in range(41, 400, 23):
        library.machine.interrupt_every(period, handler_for(config))
        check_binary(library, p - period, 256**library.size - period)
        check_reduction(library, (p - period) ** 2)
        assert library.result("pbc_fp_inv", 1, library.words(period)) == library.words(
            library.factor**2 * pow(period, -1, p) % p
        )
    assert interrupts_taken(library.machine) > 0


def test_generated_files_are_current():
    on_disk = {path: path.read_text() for path in (LIBRARY / "generated").glob("*/*")}
    assert on_disk == generated_files(), 'run "make generate"'
