"""The 20-bit instructions, in code that lies above 64 KB. The cycles are those of TI's tables for CPUXv2."""

import pytest
from pbctool.chips import CHIPS
from pbctool.runner import build
from pbctool.runner.build import Config
from pbctool.runner.machine import Fault, Machine
from support.builds import CHIP_MODELS, each, machine_for
from support.runner import assemble, run

pytestmark = pytest.mark.msp430

both_cores = pytest.mark.parametrize("core", ["msp430x", "mpy32"])
# r12 arrives as 0x98765, and r13 points at 0x12345 and 0xFEDCB.
MEMORY = b"".join(value.to_bytes(4, "little") for value in (0x12345, 0xFEDCB))
CARRY_TO_R12 = "mov #0, r12; adc r12"


@both_cores
@pytest.mark.parametrize(
    ("text", "result", "cycles"),
    [
        ("mova #0xABCDE, r12", 0xABCDE, 2),
        ("mova r12, r14; clr r12; mova r14, r12", 0x98765, 3),
        ("mova @r13, r12", 0x12345, 3),
        ("mova @r13+, r12; mova @r13+, r12", 0xFEDCB, 6),
        ("adda #8, r13; mova -4(r13), r12", 0xFEDCB, 7),
        ("mova r12, 4(r13); mov 6(r13), r12", 9, 7),
        ("mova r12, &0x2000; clr r12; mova &0x2000, r12", 0x98765, 9),
        ("mova &1f, r12; jmp 2f; 1: .long 0x54321; 2:", 0x54321, 6),
        ("adda #0x70000, r12", 0x08765, 3),
        (f"adda r12, r12; {CARRY_TO_R12}", 1, 3),
        ("suba #0x98766, r12", 0xFFFFF, 3),
        (f"suba r12, r13; {CARRY_TO_R12}", 0, 3),
        (f"cmpa #0x18766, r12; {CARRY_TO_R12}", 1, 5),
        ("mov r12, r12", 0x08765, 1),
        ("mov #0x80, r12; sxt r12", 0xFFF80, 3),
        ("rlam.a #2, r12", 0x61D94, 2),
        ("rram.a #4, r12", 0xF9876, 4),
        ("rpt #8 { rrux.a r12", 0x00987, 9),
        ("swpbx.a r12", 0x96587, 2),
        ("pushm.a #2, r13; mova @r1, r14; popm.a #2, r13; adda r14, r12", 0x30ECA, 16),
        (".word 0x1805, 0x1270, 0x4321; popx.a r12", 0x54321, 9),
        ("pushx.a 4(r13); popm.a #1, r12", 0xFEDCB, 11),
        ("movx.a #-1, r12", 0xFFFFF, 2),
        ("xorx.a #0xF000F, r12", 0x6876A, 3),
        ("addx.a @r13+, r12; subx.a @r13, r12", 0xABCDF, 8),
        ("addx.a r12, 0(r13); mova @r13, r12", 0xAAAAA, 10),
        ("movx.a 4(r13), 0(r13); mova @r13, r12", 0xFEDCB, 11),
        ("addx.a @r13, 4(r13); mova 4(r13), r12", 0x11110, 13),
        (f"cmpx.a #0x12346, 0(r13); {CARRY_TO_R12}", 0, 8),
        ("rrax.a 4(r13); mova 4(r13), r12", 0xFF6E5, 11),
        ("movx.w &1f, r12; jmp 2f; 1: .word 77; 2:", 77, 6),
        ("clr r14; movx.b 1f(r14), r12; jmp 2f; 1: .word 0x1234; 2:", 0x34, 7),
        ("mova #2f, r14; mov -2(r14), r12; jmp 2f; .word 78; 2:", 78, 7),
        ("mov #0xFFF0, r14; mov r12, 0x2010(r14); mov &0x2000, r12", 0x8765, 8),
        ("mova #1f, r14; calla r14; jmp 2f; 1: clr r12; reta; 2:", 0, 15),
        ("movx.a #1f, 0(r13); calla @r13; jmp 2f; 1: clr r12; reta; 2:", 0, 20),
        ("movx.a #1f, 4(r13); calla 4(r13); jmp 2f; 1: clr r12; reta; 2:", 0, 19),
        ("movx.a #1f, &0x2000; calla &0x2000; jmp 2f; 1: clr r12; reta; 2:", 0, 21),
        ("bra #1f; clr r12; 1:", 0x98765, 3),
        ("mova #1f, r14; bra r14; clr r12; 1:", 0x98765, 5),
    ],
)
def test_instructions(tmp_path, core, text, result, cycles):
    _, machine, taken = run(tmp_path, core, text, 0x98765, MEMORY, large=True)
    assert (machine.state.reg[12], taken) == (result, cycles)


@both_cores
def test_a_call_from_python_costs_what_one_from_code_does(tmp_path, core):
    _, machine, cycles = run(tmp_path, core, "calla #empty", large=True)
    machine.call("empty")
    assert cycles == machine.last.cycles == 10


@both_cores
def test_a_word_sized_return_cannot_reach_far_code(tmp_path, core):
    with pytest.raises(Fault, match="unmapped"):
        run(tmp_path, core, "calla #1f; reta; 1: ret", large=True)


@both_cores
def test_an_encoding_that_differs_from_the_manual_is_refused(tmp_path, core):
    """This is what GNU as 2.40 makes of PUSHX.A #0x54321. The manual's form is among the cases above."""
    with pytest.raises(Fault, match="illegal instruction"):
        run(tmp_path, core, ".word 0x1A80, 0x1270, 0x4321", large=True)


def test_the_plain_core_has_no_such_instructions(tmp_path):
    with pytest.raises(Fault, match="illegal instruction"):
        run(tmp_path, "msp430", ".word 0x0110")
    with pytest.raises(ValueError, match="no large memory model"):
        build.library(Config("msp430", large=True))


@both_cores
def test_an_interrupt_returns_to_far_code(tmp_path, core):
    text = 'mov #50, r13\n1: dec r13\njnz 1b\nreta\n.section .lowtext, "ax"\nhandler: inc r12\nreti'
    machine = Machine(CHIPS[core], assemble(tmp_path, core, text, large=True))
    machine.interrupt_every(40, "handler")
    assert machine.call("start", 0) >= machine.last.cycles // 42 > 3


@both_cores
def test_callbacks_and_arguments_on_the_stack(tmp_path, core):
    text = "pushx.a 8(r1)\npushx.a 8(r1)\ncalla r12\nadda #8, r1\nreta"
    machine, seen = Machine(CHIPS[core], assemble(tmp_path, core, text, large=True)), []

    def receive(_, a, b, c, d, e):
        seen.extend((a, b, c, d, e))
        return 7

    assert (machine.call("start", machine.callback(receive), 1, 2, 3, 4, 5), seen) == (7, [1, 2, 3, 4, 5])


@each([config for config in CHIP_MODELS if config.large])
def test_the_library_lies_above_64_kb_and_its_constants_below(config):
    symbols, chip = machine_for(config).symbols, CHIPS[config.core]
    for name in ("pbc_pairing", "pbc_int_mul_256", "pbc_context_enter", "memcpy"):
        assert symbols[name] in chip.far_flash
    for name in ("pbc_prime", "probe_counting_handler"):
        assert symbols[name] in chip.flash
