"""One row of the benchmark, and its measurement."""

import dataclasses
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pbctool.chips import CHIPS
from pbctool.errors import UserError
from pbctool.runner import build
from pbctool.runner.machine import Argument, Machine

from pbcdev.bench import operands

SAMPLES = 16
# A constant-time operation takes the same time on every input.
CONSTANT_TIME_SAMPLES = 2
OS_FLASH, OS_RAM = 16 * 1024, 3 * 1024


@dataclass(frozen=True)
class Row:
    id: str
    config: build.Config  # on any core
    timed: tuple[str, ...]  # the functions whose calls add up to the figure
    trial: Callable[[Machine, random.Random], bool]  # calls them, and says whether the result was right
    samples: int = CONSTANT_TIME_SAMPLES
    untimed: tuple[str, ...] = ()
    extra: tuple[Path, ...] = ()  # sources that no firmware has
    cores: tuple[str, ...] = tuple(CHIPS)
    stand_ins: tuple[Path, ...] = ()  # extra sources whose functions replace the library's


@dataclass(frozen=True)
class Result:
    id: str
    core: str
    cycles: int
    rom: int
    ram: int
    samples: int
    operand_cycles: int  # of cycles, those that write the multiplier's operands


class _Stopwatch(Machine):
    timed: tuple[str, ...] = ()
    cycles = operand_cycles = stack = 0

    @cached_property
    def _operand_writes(self) -> list[int]:
        return operands.operand_writes(self)

    def call(self, function: str, *arguments: Argument) -> int:
        before = operands.cycles_at(self, self._operand_writes)
        result = super().call(function, *arguments)
        if function in self.timed:
            self.cycles += self.last.cycles
            self.operand_cycles += operands.cycles_at(self, self._operand_writes) - before
            self.stack = max(self.stack, self.last.stack)
        return result


def measure(row: Row, core: str) -> Result:
    chip, roots = CHIPS[core], row.timed + row.untimed
    config = dataclasses.replace(row.config, core=core)
    machine = _Stopwatch(chip, build.library(config, row.id, roots, row.extra, row.stand_ins))
    machine.timed, rng = row.timed, random.Random(row.id)
    if not all(row.trial(machine, rng) for _ in range(row.samples)):
        raise UserError(f"{row.id} gave a wrong result on {core}.")
    rom, ram = machine.rom, machine.static_ram + machine.stack
    if rom + OS_FLASH > len(chip.flash) + len(chip.far_flash) or ram + OS_RAM > len(chip.ram):
        raise UserError(
            f"{row.id} takes {rom} bytes of flash and {ram} of RAM, and leaves {core} too little."
        )
    cycles, operand_cycles = (
        round(total / row.samples) for total in (machine.cycles, machine.operand_cycles)
    )
    return Result(row.id, core, cycles, rom, ram, row.samples, operand_cycles)
