"""The generated constants of the supersingular curves."""

from collections.abc import Iterator

from pbctool.curves.supersingular.curves import CURVES

from pbcdev.generate import modulus
from pbcdev.generate.c_text import braced, definitions, header, integer
from pbcdev.generate.folder import Folder


def folders() -> Iterator[Folder]:
    for curve in CURVES.values():
        macros = {
            "PBC_GF2_BITS": curve.field.bits,
            "PBC_CURVE_B": curve.b,
            "PBC_ORDER_BITS": curve.r.bit_length(),
            "PBC_COFACTOR_BITS": curve.cofactor.bit_length(),
        }
        coordinates = (braced(integer(value, curve.field.words)) for value in curve.generator)
        constants = {
            "pbc_ss_point_t pbc_ss_generator": braced(*coordinates),
            "pbc_modulus_t pbc_ss_order": modulus.describe(curve.r),
            "pbc_number_t pbc_ss_cofactor": braced(integer(curve.cofactor, 2)),
        }
        files = {
            "pbc-parameters.h": header("PBC_PARAMETERS_H_", macros),
            "pbc-constants.c": ['#include "pbc-ss-points.h"', *definitions(constants)],
        }
        yield Folder(curve.key, curve.name, files)
