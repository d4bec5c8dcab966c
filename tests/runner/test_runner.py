"""The MSP430X cores against TI's tables, and the faults that the runner must catch."""

import pytest
from pbcdev.bench import operands
from pbctool.chips import CHIPS
from pbctool.runner.build import Config
from pbctool.runner.machine import Fault
from support.builds import library_for
from support.runner import run

pytestmark = pytest.mark.msp430


@pytest.mark.parametrize(
    ("text", "cycles"),
    [
        ("mov r13, 0(r12)", (4, 3, 3)),
        ("mov @r12+, &0x2000", (5, 4, 4)),
        ("mov #100, 0(r12)", (5, 4, 4)),
        ("cmp 2(r12), 2(r12)", (6, 5, 5)),
        ("bit #8, &0x2000", (4, 3, 3)),
        ("add 2(r12), 2(r12)", (6, 6, 6)),
        ("push @r12; pop r13", (6, 5, 5)),
        ("push 2(r12); pop r13", (7, 6, 6)),
        ("mov #1f, r13; call r13; jmp 2f; 1: ret; 2:", (11, 10, 12)),
        ("mov #1f, &0x2000; call &0x2000; jmp 2f; 1: ret; 2:", (15, 13, 16)),
        ("mov #1f, r13; br r13; 1:", (4, 4, 5)),
        ("mov #1f, 2(r12); br 2(r12); 1:", (8, 7, 9)),
        ("push #1f; push r2; reti; 1:", (12, 9, 11)),
    ],
)
def test_cycles_on_each_core(tmp_path, text, cycles):
    assert tuple(run(tmp_path, core, text, bytearray(4))[2] for core in CHIPS) == cycles


@pytest.mark.parametrize(
    ("text", "result", "cycles"),
    [
        ("rlam #3, r12", 0x0C08, 3),
        ("rram #4, r12", 0xF818, 4),
        ("rrum #2, r12", 0x2060, 2),
        ("setc; rrcm #2, r12", 0xE060, 3),
        ("rpt #9 { rrax.w r12", 0xFFC0, 10),
        ("rpt #5 { rrux.w r12", 0x040C, 6),
        ("mov #18, r13; rpt r13 { rlax.w r12", 0x0C08, 6),
        ("mov #7, r13; pushm #2, r13; pop r13; pop r12", 7, 10),
        ("push #2; push #4; popm #2, r13; sub r13, r12", 2, 11),
    ],
)
@pytest.mark.parametrize("core", ["msp430x", "mpy32"])
def test_extended_instructions(tmp_path, core, text, result, cycles):
    assert run(tmp_path, core, text, 0x8181)[::2] == (result, cycles)


@pytest.mark.parametrize("core", CHIPS)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mov r12, &0x6000", "write outside RAM"),
        ("mov &0x0800, r12", "unmapped"),
        ("mov &0x2001, r12", "odd address"),
        (".word 0x0000", "illegal instruction"),
        ("1: push r12; jmp 1b", "stack overflow|outside RAM"),
        ("clr r10", "restore"),
    ],
)
def test_faults(tmp_path, core, text, message):
    with pytest.raises(Fault, match=message):
        run(tmp_path, core, text)


def test_a_stack_that_runs_into_static_data_is_caught(tmp_path):
    with pytest.raises(Fault, match="stack overflow"):
        run(tmp_path, "msp430", "sub #2000, r1; add #2000, r1", bytes(9000))


def test_stack_and_profile(tmp_path):
    text = "call #inner; ret; .type inner, @function; inner: sub #100, r1; add #100, r1; ret"
    machine = run(tmp_path, "msp430", text)[1]
    assert (machine.last.stack, machine.profile()["inner"]) == (104, 7)


def test_only_writes_to_the_multipliers_operands_count_as_such(tmp_path):
    writes = "mov r12, &0x130; mov #100, &0x138; mov #1, &0x134; mov 2(r1), &0x138; mov @r1, &0x138"
    others = "mov &0x13A, r12; mov #0x138, &0x2000; mov r12, &0x2000"
    machine = run(tmp_path, "msp430", f"sub #4, r1; {writes}; {others}; add #4, r1")[1]
    assert operands.cycles_at(machine, operands.operand_writes(machine)) == 4 + 5 + 4 + 6 + 5


@pytest.mark.parametrize(
    "config", [Config("msp430", "bn158"), Config("mpy32", "bn158", "fast", large=True)], ids=str
)
def test_the_shortcut_changes_nothing(config):
    def outcome(shuns_shortcut):
        library = library_for(config)
        machine = library.machine
        machine.state.shuns_shortcut = shuns_shortcut
        machine.interrupt_every(1001, "probe_counting_handler")
        point = library.result("pbc_g2_hash_vartime", 4, b"tag\0", b"message", 7)
        ram = machine.read(machine.chip.ram.start, len(machine.chip.ram))
        return point, machine.last, list(machine.state.reg), ram, bytes(machine.state.profile)

    assert outcome(False) == outcome(True)
