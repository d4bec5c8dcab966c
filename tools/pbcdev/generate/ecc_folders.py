"""The generated files of the ECC curves over prime fields."""

from collections.abc import Iterator, Mapping

from pbctool.curves.ec.curves import ECC_CURVES, EccCurve

from pbcdev.generate import ecc_constants, ecc_kernels
from pbcdev.generate.folder import Folder
from pbcdev.generate.modulus import word_count


def folder(curve: EccCurve, reduction: list[str], for_roots: Mapping[str, int]) -> Folder:
    files = {
        "pbc-ecc-parameters.h": ecc_constants.header(curve),
        "pbc-ecc-constants.c": ecc_constants.source(curve, for_roots),
        "pbc-ecc-kernels.S": ecc_kernels.source(curve.p, word_count(curve.p), reduction),
    }
    return Folder(curve.key, curve.name, files)


def folders() -> Iterator[Folder]:
    for curve in ECC_CURVES.values():
        assert curve.p % 4 == 3
        reduction = ecc_kernels.secg_reduction(curve.p, word_count(curve.p))
        yield folder(curve, reduction, {"pbc_fq_root_exponent": (curve.p + 1) // 4})
