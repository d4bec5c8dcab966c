"""Every curve that PBC_ECC_CURVE can select."""

from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.koblitz.curves import RESEARCH_ECC_CURVES

ALL_ECC_CURVES = {**ECC_CURVES, **RESEARCH_ECC_CURVES}
