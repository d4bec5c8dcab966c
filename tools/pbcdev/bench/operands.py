"""The cycles that go into writing the multiplier's operands."""

import struct

from pbctool.runner.machine import Machine

MOV_TO_ABSOLUTE, OPERATION_AND_TARGET = 0x4082, 0xF0CF
PROGRAM_COUNTER, CONSTANT_GENERATOR = 0, 3
INDEXED, INCREMENTING = 1, 3
# MPY to OP2 on the 16-bit multiplier, the same on the MPY32, and there MPY32L to OP2H.
OPERAND_REGISTERS = {*range(0x0130, 0x013A), *range(0x04C0, 0x04CA), *range(0x04D0, 0x04E4)}


def _has_source_word(instruction: int) -> bool:
    register, mode = instruction >> 8 & 15, instruction >> 4 & 3
    return (
        register != CONSTANT_GENERATOR
        if mode == INDEXED
        else (register, mode) == (PROGRAM_COUNTER, INCREMENTING)
    )


def operand_writes(machine: Machine) -> list[int]:
    """The addresses of such writes below 64 KB. Data that looks like one never runs, and so never counts."""
    flash = machine.chip.flash
    words = struct.unpack(f"<{len(flash) // 2}H", machine.read(flash.start, len(flash)))
    return [
        flash.start + 2 * n
        for n, word in enumerate(words[:-2])
        if word & OPERATION_AND_TARGET == MOV_TO_ABSOLUTE
        and words[n + 1 + _has_source_word(word)] in OPERAND_REGISTERS
    ]


def cycles_at(machine: Machine, addresses: list[int]) -> int:
    """Over all calls so far."""
    return sum(machine.state.profile[address // 2] for address in addresses)
