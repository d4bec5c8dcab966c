"""The folders of SEC 2's curves. nano.py makes NanoECC's in the same way."""

from collections.abc import Iterator, Mapping

from pbctool.curves.ec.curves import ECC_CURVES, EccCurve

from pbcdev.generate.ecc import constants, kernels
from pbcdev.generate.folder import Folder
from pbcdev.generate.modulus import word_count


def folder(curve: EccCurve, reduction: list[str], for_roots: Mapping[str, int]) -> Folder:
    files = {
        "pbc-ecc-parameters.h": constants.header(curve),
        "pbc-ecc-constants.c": constants.source(curve, for_roots),
        "pbc-ecc-kernels.S": kernels.source(curve.p, word_count(curve.p), reduction),
    }
    return Folder(curve.key, curve.name, files)


def folders() -> Iterator[Folder]:
    for curve in ECC_CURVES.values():
        assert curve.p % 4 == 3
        reduction = kernels.secg_reduction(curve.p, word_count(curve.p))
        yield folder(curve, reduction, {"pbc_fq_root_exponent": (curve.p + 1) // 4})
