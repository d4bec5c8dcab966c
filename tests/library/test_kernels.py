"""The kernels and the base field against Python's integers."""

import itertools
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from pbcdev.generate.__main__ import generated_files
from pbctool.chips import CHIPS
from pbctool.paths import LIBRARY
from pbctool.runner.build import Config
from support.builds import (
    BLS_MPY32,
    BLS_PLAIN,
    BN_CURVES,
    CHIP_MODELS,
    Status,
    each,
    every_build,
    every_chip_build,
    library_for,
)
from support.multiplier_stream import SUMEXT


def carry_heavy(library):
    top, p = 2 ** (8 * library.size), library.curve.p
    half = 2 ** (4 * library.size)
    stripes = int("ffff0000" * (library.size // 4), 16)
    return [
        0,
        1,
        2,
        p - 1,
        p - 2,
        p,
        top - 1,
        top - 2,
        half - 1,
        half,
        half + 1,
        top - half,
        stripes,
        stripes >> 16,
        *([2**128 - 1, 2**256 - 2**128, top - 2**256] if library.size == 48 else []),
    ]


def numbers(library, elements=1):
    """Runs of extreme words find the carries that uniform numbers miss."""
    word = st.sampled_from([0, 1, 0x7FFF, 0x8000, 0xFFFE, 0xFFFF]) | st.integers(0, 0xFFFF)
    count = elements * library.size // 2
    words = st.lists(word, min_size=count, max_size=count)
    return words.map(lambda ws: sum(w << 16 * n for n, w in enumerate(ws)))


def in_place(library, function, target, *arguments):
    library.machine.call(function, target, *arguments)
    return target


def check_binary(library, a, b):
    words, result, p, top = library.words, library.result, library.curve.p, 2 ** (8 * library.size)
    assert result(f"pbc_int_mul_{8 * library.size}", 2, words(a), words(b)) == words(a * b, 2)
    assert result(f"pbc_int_sqr_{8 * library.size}", 2, words(a)) == words(a * a, 2)
    assert result("pbc_int_add", 1, words(a), words(b)) == words((a + b) % top)
    difference = words(a)
    assert library.machine.call("pbc_int_sub", difference, difference, words(b)) == (0xFFFF if a < b else 0)
    assert difference == words((a - b) % top)
    assert in_place(library, "pbc_int_increase", words(a), words(b)) == words((a + b) % top)
    assert in_place(library, "pbc_int_decrease", words(a), words(b)) == words((a - b) % top)
    a, b = a % p, b % p
    assert result("pbc_fp_add", 1, words(a), words(b)) == words((a + b) % p)
    assert result("pbc_fp_sub", 1, words(a), words(b)) == words((a - b) % p)
    assert in_place(library, "pbc_fp_halve", words(a)) == words(a * (p + 1) // 2 % p)


def check_pairs(library, a, b, c, d):
    """The kernels that work on both parts of a + b i and c + d i, which may be wide."""
    p, top, xi = library.curve.p, 2 ** (8 * library.size), library.curve.xi_real

    def pair(real, imaginary, modulus=top * top):
        elements = 1 if modulus <= top else 2
        return library.words(real % modulus, elements) + library.words(imaginary % modulus, elements)

    for function, modulus, sign in (("int2_add", top, 1), ("fp2_add", p, 1), ("fp2_sub", p, -1)):
        result = library.result(f"pbc_{function}", 2, pair(a, b, modulus), pair(c, d, modulus))
        assert result == pair(a + sign * c, b + sign * d, modulus), function
    for function, expected in (
        ("wide_add", pair(a + c, b)),
        ("wide_sub", pair(a - c, b)),
        ("wide2_add", pair(a + c, b + d)),
        ("wide2_sub", pair(a - c, b - d)),
        ("wide2_add_i", pair(a - d, b + c)),
        ("wide2_add_xi", pair(a + xi * c - d, b + xi * d + c)),
    ):
        assert in_place(library, f"pbc_{function}", pair(a, b), pair(c, d)) == expected, function


def check_reduction(library, wide):
    words, p, top = library.words, library.curve.p, 2 ** (8 * library.size)
    inverse = pow(library.factor, -1, p)
    signed = wide - top * top * (2 * wide >= top * top)
    signed = max(signed, p * top - top * top // 2)
    assert library.result("pbc_fp_reduce", 1, words(signed % top**2, 2)) == words(signed * inverse % p)
    wide %= p * top
    assert library.result("pbc_fp_redc", 1, words(wide, 2)) == words(wide * inverse % p)


@every_build
def test_carry_heavy_operands(config):
    library = library_for(config)
    for a, b in itertools.product(carry_heavy(library), repeat=2):
        check_binary(library, a, b)
        check_pairs(library, a, -b, b, a * b)
        check_reduction(library, a * b)
        check_reduction(library, a << 8 * library.size | b)
        # The multiple of p that the reduction adds is then the carry-heavy number.
        check_reduction(library, a * library.curve.p)


@every_build
def test_kernels_agree_with_integers(config):
    library = library_for(config)

    @given(numbers(library), numbers(library), numbers(library, 2))
    def check(a, b, wide):
        check_binary(library, a, b)
        check_pairs(library, a * b, ~wide, wide, a << 8 * library.size | b)
        check_reduction(library, wide)

    check()


@every_build
def test_folding_at_the_edges_of_each_table_entry(config):
    library = library_for(config)
    bits = 8 * library.size
    for sixteenth, offset in itertools.product(range(16), (-1, 0, 1)):
        # With a lower half of zero, what is folded is just the upper half negated.
        check_reduction(library, (((sixteenth << bits - 4) + offset) << bits) % 4**bits)
        check_reduction(library, ((sixteenth << 2 * bits - 4) + offset) % 4**bits)


@every_build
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
    given(numbers(library))(check)()


@every_build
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
