"""Every curve that a firmware can select. Each family's `curves` module has their descriptions.

`make generate` writes the curves' facts for make and for C from these tables. The first curve of each is
the default, and messages list the others in this order.
"""

from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.ecc_curve import EccCurve
from pbctool.curves.koblitz.curves import RESEARCH_ECC_CURVES
from pbctool.curves.ordinary.curves import CURVES as ORDINARY_CURVES
from pbctool.curves.pairing_curve import PairingCurve
from pbctool.curves.supersingular.curves import CURVES as SUPERSINGULAR_CURVES
from pbctool.curves.tower.curves import CURVES as TOWER_CURVES

__all__ = ["ALL_ECC_CURVES", "CURVES_BY_ID", "PAIRING_CURVES", "AnyCurve", "EccCurve", "PairingCurve"]

AnyCurve = PairingCurve | EccCurve

# By the values of PBC_PAIRING_CURVE and of PBC_ECC_CURVE.
PAIRING_CURVES: dict[str, PairingCurve] = {**TOWER_CURVES, **SUPERSINGULAR_CURVES, **ORDINARY_CURVES}
ALL_ECC_CURVES: dict[str, EccCurve] = {**ECC_CURVES, **RESEARCH_ECC_CURVES}

_ALL: list[AnyCurve] = [*PAIRING_CURVES.values(), *ALL_ECC_CURVES.values()]
CURVES_BY_ID: dict[int, AnyCurve] = {curve.id: curve for curve in _ALL}
