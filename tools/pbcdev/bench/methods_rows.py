"""The rows of the methods that the library does not use."""

import dataclasses
import random
from functools import partial

from pbctool.chips import CHIPS
from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.tower.curves import CURVES, Curve
from pbctool.curves.tower.groups import multiply
from pbctool.paths import LIBRARY
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench import ate_variants, binary_rows, ecc_rows, pairing_rows, supersingular_rows
from pbcdev.bench.row import Row
from pbcdev.generate.methods.reductions import BARRETT_PRIME, DENSE_MODULI
from pbcdev.library import Library

SOURCES = LIBRARY / "research/methods"
ATE_VARIANTS = (SOURCES / "pbc-ate-variants.c",)
KERNELS = tuple(LIBRARY / f"generated/methods/pbc-other-{name}.S" for name in ("products", "reductions"))
PRODUCTS = {
    "hybrid-160": 160,
    "comba-no-mac-160": 160,
    "comba-160": 160,
    "comba-256": 256,
    "karatsuba-256": 256,
}
# For each: its bits, its modulus, and what its result is multiplied by.
REDUCTIONS: dict[str, tuple[int, int, int]] = {
    **{f"redc-dense-{bits}": (bits, m, pow(-(2**bits), -1, m)) for bits, m in DENSE_MODULI.items()},
    "barrett-256": (256, BARRETT_PRIME, 1),
}
# These kernels would leave half of an MPY32 idle.
NARROW_CORES = ("msp430", "msp430x")


def function_of(row_id: str) -> str:
    return "pbc_" + row_id.replace("-", "_")


def product_is_right(name: str, machine: Machine, a: int, b: int) -> bool:
    size = PRODUCTS[name] // 8
    result = bytearray(b"\xa5" * 2 * size)
    machine.call(
        function_of(f"int-mul-{name}"), result, a.to_bytes(size, "little"), b.to_bytes(size, "little")
    )
    return int.from_bytes(result, "little") == a * b


def reduction_is_right(name: str, machine: Machine, t: int) -> bool:
    bits, modulus, factor = REDUCTIONS[name]
    result = bytearray(b"\xa5" * (bits // 8))
    machine.call(function_of(name), result, t.to_bytes(bits // 4, "little"))
    return int.from_bytes(result, "little") == t * factor % modulus


def _product(name: str, machine: Machine, rng: random.Random) -> bool:
    return product_is_right(name, machine, rng.getrandbits(PRODUCTS[name]), rng.getrandbits(PRODUCTS[name]))


def _reduction(name: str, machine: Machine, rng: random.Random) -> bool:
    return reduction_is_right(name, machine, rng.randrange(REDUCTIONS[name][1] ** 2))


def _pairing(variant: str, curve: Curve, machine: Machine, rng: random.Random) -> bool:
    library = Library(machine, curve)
    p, q = (multiply(group.generator, rng.randrange(1, curve.r)) for group in (library.g1, library.g2))
    points = library.point(library.g1, p), library.point(library.g2, q)
    return library.result(f"pbc_pairing_{variant}", 12, *points) == library.gt(
        ate_variants.value(curve, variant, p, q)
    )


def _kernel_rows() -> list[Row]:
    trials = {f"int-mul-{name}": partial(_product, name) for name in PRODUCTS}
    trials |= {name: partial(_reduction, name) for name in REDUCTIONS}
    config = Config("", "bn254", "fast")
    return [
        Row(name, config, (function_of(name),), trial, extra=KERNELS, cores=NARROW_CORES)
        for name, trial in trials.items()
    ]


def _ate_rows() -> list[Row]:
    return [
        Row(
            f"pairing-{variant}-{key}",
            Config("", key, "fast"),
            (f"pbc_pairing_{variant}",),
            partial(_pairing, variant, CURVES[key]),
            extra=ATE_VARIANTS,
        )
        for key in ("bn254", "bn158")
        for variant in ate_variants.VARIANTS
    ]


def stand_in_rows() -> list[Row]:
    """Rows of the main path again, with some of the library's functions replaced."""
    main = {row.id: row for key in ("bn254", "bn158") for row in pairing_rows.rows_for(CURVES[key])}
    main |= {row.id: row for key in ("p256", "secp160r1") for row in ecc_rows.rows_for(ECC_CURVES[key])}
    main |= {row.id: row for row in (*binary_rows.rows(), *supersingular_rows.rows())}

    def again(name: str, method: str, key: str, source: str, cores: tuple[str, ...] = tuple(CHIPS)) -> Row:
        stand_ins = (SOURCES / f"pbc-{source}.c",)
        return dataclasses.replace(
            main[f"{name}-{key}"], id=f"{name}-{method}-{key}", stand_ins=stand_ins, cores=cores
        )

    in_c = ("int-mul", "160"), ("int-mul", "256"), ("redc", "bn158"), ("redc", "bn254"), ("pairing", "bn254")
    return [
        *(again(name, "c", key, "products-in-c", NARROW_CORES) for name, key in in_c),
        again("poly-mul", "c", "271", "comb-in-c", NARROW_CORES),
        again("pairing", "c", "ss271", "comb-in-c", NARROW_CORES),
        again("pairing", "eager", "bn254", "eager-reduction"),
        *(again("pairing", "uncompressed", key, "uncompressed-power") for key in ("bn254", "bn158")),
        *(again("point-mul", "ladder", key, "ladder") for key in ("p256", "secp160r1")),
        *(again("point-mul-vartime", "bitwise", key, "double-and-add") for key in ("p256", "secp160r1")),
    ]


def rows() -> list[Row]:
    return _ate_rows() + _kernel_rows() + stand_in_rows()
