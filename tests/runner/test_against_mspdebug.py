"""The plain MSP430 core gives the results and cycles that mspdebug's simulator does."""

import functools
import random
import re
import subprocess

import pytest
from pbctool.chips import CHIPS
from pbctool.runner import build
from pbctool.runner.machine import PC, Machine
from support.builds import library_for
from support.runner import assemble

pytestmark = pytest.mark.msp430

CHIP = CHIPS["msp430"]
DATA, DATA_SIZE = 0x2000, 0x200
GENERATED_CONSTANTS = (0x0300, 0x0310, 0x0320, 0x0220, 0x0230, 0x0330)  # 0, 1, 2, 4, 8 and -1
BINARY = ["mov", "add", "addc", "sub", "subc", "cmp", "bit", "bic", "bis", "xor", "and"]


def mspdebug(*commands):
    """Its output, and the cycles that it counted."""
    commands = ["simio add tracer t", "simio add hwmult m", "set 2 0", *commands]
    output = subprocess.run(
        ["mspdebug", "-n", "sim", *commands], capture_output=True, text=True, timeout=60
    ).stdout
    return output, int(re.search(r"MCLK:\s+(\d+)", output)[1])


@functools.cache
def surcharge(source_bits):
    """TI's manuals time a generated constant as a register. mspdebug 0.22 times it by its addressing bits."""
    opcode = 0x4008 | source_bits
    return (
        mspdebug(f"mw 0x4000 {opcode & 0xFF:02x} {opcode >> 8:02x}", "set 0 0x4000", "step", "simio info t")[
            1
        ]
        - 1
    )


def surcharges(machine):
    total = 0
    for index, cycles in enumerate(machine.state.profile[:0x8000]):
        opcode = int.from_bytes(machine.read(2 * index, 2), "little")
        if cycles and opcode >= 0x4000 and opcode & 0x0F30 in GENERATED_CONSTANTS:
            total += cycles // (4 if opcode & 0x80 else 1) * surcharge(opcode & 0x0F30)
    return total


def compare(tmp_path, machine, start, end):
    """Runs both from the runner's memory, and compares registers, RAM and cycles."""
    memory, dump = tmp_path / "memory.bin", tmp_path / "after.bin"
    memory.write_bytes(machine.read(CHIP.ram.start, 0x10000 - CHIP.ram.start))
    output, cycles = mspdebug(
        f"load_raw {memory} {CHIP.ram.start}",
        *(f"set {number} {machine.state.reg[number]}" for number in (1, *range(4, 16))),
        *(f"set 0 {start}", f"setbreak {end}", "simio config t clear", "run", "simio info t"),
        f"save_raw {CHIP.ram.start} {len(CHIP.ram)} {dump}",
    )

    machine.state.reg[PC], machine.state.reg[2], machine.state.cycles = start, 0, 0
    machine.state.access[end] |= 4
    assert machine.run_until(10**9) == 1
    registers = dict(re.findall(r"\(\s*(\w+): ([0-9a-f]+)\)", output))
    names = ["PC", "SP", "SR", None, *(f"R{n}" for n in range(4, 16))]
    assert [int(registers[name], 16) for name in names if name] == [
        value for name, value in zip(names, machine.state.reg, strict=True) if name
    ]
    assert dump.read_bytes() == machine.read(CHIP.ram.start, len(CHIP.ram))
    assert cycles == machine.state.cycles + surcharges(machine)


def random_instruction(rng):
    size = rng.choice([".w", ".w", ".b"])
    offset = rng.randrange(0, 64, 2) + (size == ".b") * rng.randrange(2)
    register, pointer = f"r{rng.randrange(8, 16)}", f"r{rng.randrange(4, 8)}"
    target = rng.choice([register, register, f"{offset}({pointer})", f"&{DATA + offset}"])
    constant = rng.choice([0, 1, 2, 4, 8, -1, rng.randrange(256 if size == ".b" else 65536)])
    source = rng.choice([f"r{rng.randrange(8, 16)}", f"#{constant}", f"@{pointer}", f"@{pointer}+", target])
    setup = f"mov #{DATA + rng.randrange(0, 256, 2)}, {pointer}\n"
    return setup + rng.choice(
        [
            *[f"{rng.choice(BINARY)}{size} {source}, {target}"] * 6,
            f"{rng.choice(['rrc' + size, 'rra' + size, 'swpb', 'sxt'])} {register}",
            f"{rng.choice(['rrc', 'rra', 'swpb', 'sxt'])} {rng.choice(['@' + pointer, f'2({pointer})'])}",
            f"push {rng.choice([register, '#1234', '@' + pointer, f'@{pointer}+', f'2({pointer})'])}\npop r8",
            f"{rng.choice(['jz', 'jnz', 'jc', 'jnc', 'jn', 'jge', 'jl', 'jmp'])} 1f\ninc {register}\n1:",
            f"mov #1f, {register}\ncall {rng.choice([register, '#1f'])}\nbr #2f\n1: ret\n2:",
            f"mov {register}, &{rng.choice([0x130, 0x132, 0x134])}\nmov r9, &0x138\nadd &0x13A, r10\n"
            "add &0x13C, r11\nadd &0x13E, r12",
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_random_programs(tmp_path, seed):
    rng = random.Random(seed)
    # The flags join r15 after each instruction, so that a wrong one is not lost.
    body = "\nmov r2, r7\nxor r7, r15\nrra r7\n".join(random_instruction(rng) for _ in range(1200))
    machine = Machine(CHIP, assemble(tmp_path, "msp430", f"{body}\n.global end\nend: jmp end"))
    machine.state.shuns_shortcut = seed % 2
    machine.write(DATA, rng.randbytes(DATA_SIZE))
    machine.state.reg[1] = CHIP.ram.stop
    machine.state.reg[8:] = [rng.randrange(65536) for _ in range(8)]
    compare(tmp_path, machine, machine.symbols["start"], machine.symbols["end"])


@pytest.mark.parametrize(("curve", "function"), [("bn158", "pbc_pairing"), ("bn254", "pbc_g1_mul")])
def test_the_library(tmp_path, curve, function):
    library = library_for(build.Config("msp430", curve, "fast"))
    machine, end = library.machine, CHIP.flash.stop - 2
    points = [library.point(group, group.generator) for group in (library.g1, library.g2)]
    machine.state.reg[12:15] = [machine.allocate(data) for data in (bytes(12 * library.size), *points)]
    machine.state.reg[1] = CHIP.ram.stop - 2
    machine.write(CHIP.ram.stop - 2, machine.pointers(end))
    compare(tmp_path, machine, machine.symbols[function], end)
    assert machine.state.cycles > 5_000_000
