"""The rows of the binary fields."""

import functools
import random
from collections.abc import Callable
from pathlib import Path

from pbctool.curves.binary_field import FIELDS, BinaryField, poly_mul, poly_sqr
from pbctool.paths import LIBRARY
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench.row import Row

# The prime curves build fastest, and the fields' sources are added to theirs.
CONFIG = Config("", "bn158", "fast")
# The function, the bits of its operands and the elements in its result, and what it must give.
Operation = tuple[str, tuple[int, ...], int, Callable[..., int]]


def msp430_sources(*fields: BinaryField) -> tuple[Path, ...]:
    """What field.mk would select."""
    generated = LIBRARY / "generated"
    names = [f"gf2-{f.bits}/pbc-gf2-{f.bits}{ending}" for f in fields for ending in (".c", "-kernels.S")]
    return tuple(generated / name for name in (*names, "gf2/pbc-gf2-tables.S"))


def _operations(field: BinaryField) -> dict[str, Operation]:
    m = field.bits
    return {
        "poly-mul": ("poly_mul", (m, m), 2, poly_mul),
        "poly-sqr": ("poly_sqr", (m,), 2, poly_sqr),
        "poly-reduce": ("reduce", (2 * m - 1,), 1, field.reduce),
        "gf2-mul": ("mul", (m, m), 1, field.mul),
        "gf2-sqr": ("sqr", (m,), 1, field.sqr),
        "gf2-sqrt": ("sqrt", (m,), 1, field.sqrt),
        "gf2-inv": ("inv", (m,), 1, field.inv),
    }


def _trial(field: BinaryField, name: str, machine: Machine, rng: random.Random) -> bool:
    function, operand_bits, elements, model = _operations(field)[name]
    operands, result = [rng.getrandbits(bits) for bits in operand_bits], bytearray(2 * field.words * elements)
    machine.call("pbc_slice_refill")
    machine.call(field.function(function), result, *(a.to_bytes(4 * field.words, "little") for a in operands))
    return int.from_bytes(result, "little") == model(*operands)


def rows() -> list[Row]:
    return [
        Row(
            f"{name}-{field.bits}",
            CONFIG,
            (field.function(operation[0]),),
            functools.partial(_trial, field, name),
            untimed=("pbc_slice_refill",),
            extra=msp430_sources(field),
        )
        for field in FIELDS.values()
        for name, operation in _operations(field).items()
    ]
