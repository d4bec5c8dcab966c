"""The generated files of the binary fields. pbc-gf2-kernels.h gives the kernels' contracts."""

from collections.abc import Iterator

from pbctool.curves.binary_field import FIELDS, BinaryField, even_bits, exponents_of, poly_sqr

from pbcdev.generate import c_text
from pbcdev.generate.assembly import function
from pbcdev.generate.binary import multiplication, reduction, roots
from pbcdev.generate.binary.registers import RunCode
from pbcdev.generate.folder import Folder

ASSEMBLY_HEADER = '#include "research/binary/pbc-gf2-asm.h"'


def _addition(field: BinaryField) -> RunCode:
    code = RunCode()
    code.macro("add_elements", [field.words], 8 * field.words + 6)
    return code


def _squaring(field: BinaryField) -> RunCode:
    code = RunCode()
    code.macro("spread", [field.size], 9 * field.size)
    if field.size % 2:
        code.emit(f"clr {2 * field.size}(r12)")
    code.emit("ret")
    return code


def _kernels(field: BinaryField) -> list[str]:
    return [
        ASSEMBLY_HEADER,
        *function(field.function("add"), _addition(field)),
        *multiplication.source(field),
        *function(field.function("poly_sqr"), _squaring(field)),
        *function(field.function("reduce"), reduction.reduction(field)),
        *roots.constants(field),
        *function(field.function("sqrt"), roots.square_root(field)),
    ]


def _instance(field: BinaryField, template: str, macros: dict[str, object]) -> list[str]:
    defines = [f"#define PBC_GF2_{name} {value}" for name, value in {"BITS": field.bits, **macros}.items()]
    return [*defines, "", f'#include "research/binary/{template}"']


def _table(name: str, directive: str, values: list[int]) -> list[str]:
    rows = (", ".join(f"0x{value:02X}" for value in values[at : at + 16]) for at in range(0, len(values), 16))
    start = ["", f'  .section .rodata.{name}, "a", @progbits', "  .balign 2", f"  .global {name}", f"{name}:"]
    return start + [f"  {directive} {row}" for row in rows]


def folders() -> Iterator[Folder]:
    for m, field in FIELDS.items():
        trace = {"TRACE_BITS": ", ".join(map(str, exponents_of(field.trace_mask)))}
        portable = {
            "EXPONENTS": ", ".join(map(str, field.exponents)),
            "ROOT_OF_Z": c_text.integer(field.root_of_z, field.words),
        }
        files = {
            f"pbc-gf2-{m}.c": _instance(field, "pbc-gf2-template.h", {**trace}),
            f"pbc-gf2-{m}-portable.c": _instance(field, "pbc-gf2-portable-template.h", {**portable}),
            f"pbc-gf2-{m}-kernels.S": _kernels(field),
        }
        yield Folder(f"gf2-{m}", f"GF(2^{m})", files)
    tables = [
        *_table("pbc_gf2_squares", ".word", [poly_sqr(byte) for byte in range(256)]),
        *_table("pbc_gf2_halves", ".byte", [even_bits(b) | even_bits(b >> 1) << 4 for b in range(256)]),
    ]
    yield Folder("gf2", "Every binary field", {"pbc-gf2-tables.S": tables})
