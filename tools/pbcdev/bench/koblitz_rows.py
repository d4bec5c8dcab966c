"""The rows of K-163, K-283 and NanoECC's curve."""

from pbctool.curves.koblitz.curves import RESEARCH_ECC_CURVES

from pbcdev.bench import ecc_rows
from pbcdev.bench.row import Row

OPERATIONS = "base-mul", "point-mul", "point-mul-vartime", "ecdsa-sign", "ecdsa-verify", "ecmqv"


def rows() -> list[Row]:
    return [
        row
        for key, curve in RESEARCH_ECC_CURVES.items()
        for row in ecc_rows.rows_for(curve)
        if row.id.removesuffix(f"-{key}") in OPERATIONS
    ]
