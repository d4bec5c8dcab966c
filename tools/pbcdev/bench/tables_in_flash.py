"""Puts a prepared key where a firmware has it."""

from pbctool.paths import ROOT
from pbctool.runner.machine import Machine
from pbctool.schemes.prepared import HEADER_SIZE

READER = "pbc_read_flash_table"
HALF_READER, HALF_READER_SOURCE = "bench_read_half", ROOT / "tools/pbcdev/bench/half-table.c"
LARGEST_TABLE = 0xFFFF


def source_for(machine: Machine, table: bytes, reader: str = READER) -> bytes:
    """Writes the table into the flash that the image leaves. Returns a pbc_source_t."""
    machine.write(machine.symbols["pbc_flash_table"], table)
    return machine.pointers(machine.symbols[reader], 0)


def half_source_for(machine: Machine, table: bytes, is_second: bool) -> bytes:
    """HALF_READER_SOURCE says why."""
    size = (len(table) - HEADER_SIZE) // 2
    return source_for(
        machine, table[:HEADER_SIZE] + table[HEADER_SIZE + is_second * size :][:size], HALF_READER
    )
