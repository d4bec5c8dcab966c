"""The multipliers against integer arithmetic, and against the examples and delays of TI's manual."""

import pytest
from pbctool.chips import CHIPS
from pbctool.runner.machine import Fault
from support import multiplier_stream
from support.runner import run

pytestmark = pytest.mark.msp430

NAMES = '#include "arch/msp430/pbc-multiplier.h";'
RESULTS = ["RES0", "RES1", "RES2", "RES3", "SUMEXT"]
SHORT_OP1, LONG_OP1 = "mov r12, &MPY;", "mov r12, &MPY32L; mov r12, &MPY32H;"
SHORT_OP2, LONG_OP2 = "mov r13, &OP2;", "mov r13, &OP2L; mov r13, &OP2H;"
LATE_OP2H = "mov r13, &OP2L;" + "nop;" * 9 + "mov r13, &OP2H;"
SETTLE = "nop;" * 8


def on_mpy32(tmp_path, text, *arguments):
    return run(tmp_path, "mpy32", NAMES + text, *arguments)


@pytest.mark.parametrize("seed", range(8))
def test_a_seeded_stream_agrees_with_integers(tmp_path, seed):
    steps = multiplier_stream.stream(seed)
    expected = multiplier_stream.expected(steps)
    readings = bytearray(2 * len(expected))
    on_mpy32(tmp_path, multiplier_stream.assembly(steps), readings)
    assert list(memoryview(readings).cast("H")) == expected


@pytest.mark.parametrize("core", CHIPS)
def test_only_a_read_through_a_pointer_must_wait_after_16_by_16(tmp_path, core):
    start = f"{NAMES} mov #RESLO, r15; {SHORT_OP1} {SHORT_OP2}"
    for read in ("mov &RESLO, r12", "mov RESLO(r14), r12", "nop; mov @r15, r12"):
        assert run(tmp_path, core, start + read, 6, 7)[0] == 42
    with pytest.raises(Fault, match="before it is ready"):
        run(tmp_path, core, start + "mov @r15, r12")


@pytest.mark.parametrize(
    ("operation", "delays"),
    [
        (SHORT_OP1 + SHORT_OP2, [3, 3, 4, 4, 3]),
        (LONG_OP1 + SHORT_OP2, [3, 5, 6, 7, 7]),
        # OP2H follows OP2L by 3 cycles, or here by 12.
        (SHORT_OP1 + LONG_OP2, [0, 3, 4, 4, 4]),
        (LONG_OP1 + LONG_OP2, [0, 5, 7, 8, 8]),
        (LONG_OP1 + LATE_OP2H, [0, 3, 5, 6, 6]),
        ("mov #8, &MPY32CTL0;" + LONG_OP1 + LONG_OP2, [9] * 5),
    ],
    ids=["16x16", "32x16", "16x32", "32x32", "32x32-late", "32x32-saturating"],
)
def test_each_word_is_ready_after_its_delay_and_no_sooner(tmp_path, operation, delays):
    for register, delay in zip(RESULTS, delays, strict=True):

        def read_in_cycle(cycle, register=register):
            return on_mpy32(
                tmp_path, f"mov #{register}, r15; {operation} {'nop;' * (cycle - 2)} mov @r15, r12"
            )

        assert read_in_cycle(max(delay, 2))[0] == 0
        if delay > 2:
            with pytest.raises(Fault, match="before it is ready"):
                read_in_cycle(delay - 1)


@pytest.mark.parametrize(("control", "stall"), [(0x100, 5), (0x300, 2)])
def test_a_delayed_write_stalls(tmp_path, control, stall):
    text = f"mov #{control}, &MPY32CTL0; {LONG_OP1} {LONG_OP2} mov r14, &MAC32L; mov &RES1, r12"
    value, machine, cycles = on_mpy32(tmp_path, text, 6, 7)
    assert (value, machine.state.stalls, cycles) == (84, stall, 22 + stall)


def test_delayed_writes_do_not_delay_reads(tmp_path):
    with pytest.raises(Fault, match="before it is ready"):
        on_mpy32(tmp_path, f"mov #MPYDLYWRTEN, &MPY32CTL0; {LONG_OP1} {LONG_OP2} mov &RES3, r12")


@pytest.mark.parametrize(
    "text",
    [
        f"{LONG_OP1} {LONG_OP2} mov r14, &MAC32L; {SETTLE} mov &RES3, r12",
        f"{LONG_OP1} {LONG_OP2} mov r14, &MAC; {LONG_OP2} {SETTLE} mov &RES3, r12",
        f"mov #0x300, &MPY32CTL0; {LONG_OP1} {LONG_OP2} mov r14, &MAC32L; {SETTLE} mov &RES3, r12",
        f"mov r12, &MAC; {SHORT_OP2} {SETTLE} mov &RES2, r12",
    ],
    ids=["early-write", "sum-on-top-of-it", "waited-for-res1-only", "above-a-16x16-sum"],
)
def test_an_undefined_result_cannot_be_read(tmp_path, text):
    with pytest.raises(Fault, match="undefined"):
        on_mpy32(tmp_path, text)


def test_a_long_second_operand_needs_both_words(tmp_path):
    with pytest.raises(Fault, match="before it is ready"):
        on_mpy32(tmp_path, f"{LONG_OP1} mov r13, &OP2L; {SETTLE * 2} mov &RES1, r12")
    assert on_mpy32(tmp_path, f"{SHORT_OP1} {SHORT_OP2} mov r13, &OP2H; mov &RES1, r12", 6, 7)[0] == 0


def test_the_saturation_examples_of_slau367(tmp_path):
    def results(text, count=2):
        words = bytearray(8)
        on_mpy32(tmp_path, text + "".join(f"mov &RES{n}, {2 * n}(r12);" for n in range(count)), words)
        return int.from_bytes(words, "little")

    wide = "mov #8, &MPY32CTL0; mov #0x52C5, &MPY32L; mov #0x6153, &MPY32H; mov #0x01AB, &OP2L;"
    wide += "mov.b #0x23, &OP2H;" + "nop;" * 5
    assert results(wide, 4) == 0x000D4F06A6EA0E97
    assert results(wide + SETTLE + "mov #0xCCC3, &MAC + 2; mov #0xFFB6, &OP2;") == 0x7FFFFFFF
    assert results("mov #9, &MPY32CTL0; mov.b #0x82, &MAC + 2; mov.b #0x4F, &OP2;") == 0x80000000
    preload = "mov #0x0C, &MPY32CTL0; mov #0x7FFF, &RES1; mov #0xFA60, &RES0;"
    assert results(preload + "mov.b #0x50, &MAC + 2; mov.b #0x12, &OP2;") == 0x7FFFFFFF
