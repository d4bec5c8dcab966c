"""The registry's facts, for make (pbc-lib/curves.mk) and for C (pbc/config.h)."""

from collections.abc import Mapping

from pbctool.curves.registry import ALL_ECC_CURVES, PAIRING_CURVES, EccCurve, PairingCurve

from pbcdev.generate import c_text
from pbcdev.generate.folder import Folder


def _makefile() -> list[str]:
    lines = [
        "",
        f"PBC_PAIRING_CURVES := {' '.join(PAIRING_CURVES)}",
        f"PBC_ECC_CURVES := {' '.join(ALL_ECC_CURVES)}",
    ]
    for curves in (PAIRING_CURVES, ALL_ECC_CURVES):
        for key, curve in curves.items():
            facts = {
                "NAME": curve.name,
                "MACRO": curve.macro,
                "FAMILY": curve.family,
                "TIER": curve.tier.name.lower(),
            }
            lines += ["", *(f"PBC_{fact}_OF_{key} := {value}" for fact, value in facts.items())]
    return lines


def _pairing_macros(curve: PairingCurve) -> dict[str, object]:
    return {
        "PBC_CURVE_NAME": f'"{curve.name}"',
        "PBC_CURVE_ID": curve.id,
        "PBC_FIELD_SIZE": curve.field_size,
        "PBC_SCALAR_SIZE": curve.scalar_size,
        "PBC_G2_DEGREE": curve.g2_degree,
        "PBC_EMBEDDING_DEGREE": curve.embedding_degree,
        "PBC_CURVE_IS_BROKEN": int(curve.tier.needs_permission),
    }


def _ecc_macros(curve: EccCurve) -> dict[str, object]:
    return {
        "PBC_ECC_CURVE_NAME": f'"{curve.name}"',
        "PBC_ECC_CURVE_ID": curve.id,
        "PBC_ECC_FIELD_SIZE": curve.field_size,
        "PBC_ECC_SCALAR_SIZE": curve.scalar_size,
    }


def _selection(macros_by_selector: Mapping[str, Mapping[str, object]]) -> list[str]:
    lines: list[str] = []
    for selector, macros in macros_by_selector.items():
        lines += [f"#{'elif' if lines else 'if'} defined({selector})", *c_text.defines(macros)]
    return [*lines, "#endif"]


def _header() -> list[str]:
    pairing = _selection({curve.macro: _pairing_macros(curve) for curve in PAIRING_CURVES.values()})
    ecc = _selection({curve.macro: _ecc_macros(curve) for curve in ALL_ECC_CURVES.values()})
    return c_text.guarded("PBC_CURVE_FACTS_H_", [*pairing, "", *ecc])


def folders() -> list[Folder]:
    return [
        Folder("registry", "Every curve", {"curve-facts.mk": _makefile(), "pbc-curve-facts.h": _header()})
    ]
