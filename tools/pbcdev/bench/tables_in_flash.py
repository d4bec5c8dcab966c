"""Puts a prepared key where a firmware has it."""

from pbctool.runner.machine import Machine

READER = "pbc_read_flash_table"
LARGEST_TABLE = 0xFFFF


def source_for(machine: Machine, table: bytes) -> bytes:
    """Writes the table into the flash that the image leaves. Returns a pbc_source_t."""
    machine.write(machine.symbols["pbc_flash_table"], table)
    return machine.pointers(machine.symbols[READER], 0)
