"""The rows on simavr. Each has the id and the trial of a row on the MSP430."""

import dataclasses
import random
from collections.abc import Iterable

from pbctool.curves.binary_field import FIELDS, poly_mul
from pbctool.errors import UserError
from pbctool.runner.build import Config
from pbctool.runner.machine import Argument, Machine

from pbcdev.avr import build
from pbcdev.avr.machine import Atmega
from pbcdev.bench.row import SAMPLES, Result, Row
from pbcdev.generate.avr.sources import BLOCK_COMB

SS239 = Config(build.CORE, "ss239", "fast", ecc="k163")
SS271 = Config(build.CORE, "ss271", "fast", ecc="nano160")
FST4 = Config(build.CORE, "fst4", "fast", ecc="nano160")
KERNELS = {
    SS239: ("poly-mul-239", "gf2-mul-163"),
    SS271: ("gf2-mul-271", "gf2-sqr-271", "gf2-sqrt-271", "int-mul-160", "int-sqr-160"),
    FST4: ("int-mul-256", "int-sqr-256"),
}
OPERATIONS = {
    SS239: ("pairing-ss239", "base-mul-k163", "point-mul-k163"),
    SS271: ("pairing-ss271", "base-mul-nano160", "point-mul-nano160"),
    FST4: ("pairing-fst4",),
}


def _block_comb(machine: Machine, rng: random.Random) -> bool:
    field = FIELDS[239]
    a, b, product = rng.getrandbits(field.bits), rng.getrandbits(field.bits), field.stored(0, 0)
    machine.call(BLOCK_COMB, product, field.stored(a), field.stored(b))
    return int.from_bytes(product, "little") == poly_mul(a, b)


def rows(msp430_rows: Iterable[Row]) -> list[Row]:
    by_id, cores = {row.id: row for row in msp430_rows}, (build.CORE,)
    found = [Row("poly-mul-vartime-239", SS239, (BLOCK_COMB,), _block_comb, SAMPLES, cores=cores)]
    for table in (KERNELS, OPERATIONS):
        for config, ids in table.items():
            for row in map(by_id.__getitem__, ids):
                samples = SAMPLES if table is KERNELS else row.samples
                found.append(dataclasses.replace(row, config=config, samples=samples, extra=(), cores=cores))
    return found


class _Stopwatch(Atmega):
    timed: tuple[str, ...] = ()
    cycles = ram = 0

    def call(self, function: str, *arguments: Argument) -> int:
        result = super().call(function, *arguments)
        if function in self.timed:
            self.cycles += self.last.cycles
            self.ram = max(self.ram, self.static_ram + self.last.stack)
        return result


def measure(row: Row) -> Result:
    """A call that does not fit the 4 KB of RAM, beside its arguments, is a fault."""
    machine, rng = _Stopwatch(build.image(row.config, row.timed + row.untimed)), random.Random(row.id)
    machine.timed = row.timed
    for _ in range(row.samples):
        if not row.trial(machine, rng):
            raise UserError(f"{row.id} gave a wrong result on simavr.")
    cycles = round(machine.cycles / row.samples)
    return Result(row.id, build.CORE, cycles, machine.rom, machine.ram, row.samples, operand_cycles=0)
