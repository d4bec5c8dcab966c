"""The registry's facts, and what make and the preprocessor take from them."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.curves.binary_method import repeat
from pbctool.curves.registry import ALL_ECC_CURVES, CURVES_BY_ID, PAIRING_CURVES
from pbctool.curves.tiers import Tier
from pbctool.paths import LIBRARY

# Stored keys and other motes depend on these. A new curve adds a line, and no line ever changes.
# By id: the key, the name, and the bytes of a field element and of a scalar.
RELEASED = {
    1: ("bn254", "BN-254", 32, 32),
    2: ("bn158", "BN-158", 20, 20),
    3: ("p256", "P-256", 32, 32),
    4: ("secp256k1", "secp256k1", 32, 32),
    5: ("secp160r1", "secp160r1", 20, 21),
    6: ("secp160k1", "secp160k1", 20, 21),
    7: ("bls12-381", "BLS12-381", 48, 32),
    8: ("k283", "K-283", 36, 36),
    9: ("k163", "K-163", 21, 21),
    10: ("nano160", "nano160", 20, 20),
    11: ("ss239", "ss239", 30, 30),
    12: ("ss271", "ss271", 34, 32),
    13: ("ss353", "ss353", 45, 45),
    14: ("mnt4", "mnt4", 20, 20),
    15: ("mnt6", "mnt6", 20, 20),
    16: ("fst4", "fst4", 32, 21),
}


def preprocess(flags, text):
    command = ["cc", "-E", "-P", f"-I{LIBRARY / 'include'}", *flags, "-"]
    return subprocess.run(command, input=f'#include "pbc/config.h"\n{text}', capture_output=True, text=True)


def test_every_curve_keeps_an_id_of_its_own():
    curves = *PAIRING_CURVES.values(), *ALL_ECC_CURVES.values()
    assert all(CURVES_BY_ID[curve.id] is curve for curve in curves)
    assert {c.id: (c.key, c.name, c.field_size, c.scalar_size) for c in curves} == RELEASED


@pytest.mark.parametrize("curve", CURVES_BY_ID.values(), ids=lambda curve: curve.key)
def test_choosing_a_curve_in_make_gives_its_warning_and_its_macros(curve):
    variable, prefix = ("PAIRING", "PBC") if curve.key in PAIRING_CURVES else ("ECC", "PBC_ECC")

    def make(allow_broken):
        choices = {"PBC_PAIRING_CURVE": "bn254", "PBC_ECC_CURVE": "p256", f"PBC_{variable}_CURVE": curve.key}
        words = [*map("=".join, choices.items()), f"PBC_ALLOW_BROKEN={allow_broken}"]
        goal = "--eval=all: ; @echo $(addprefix -D,$(PBC_CURVE_MACROS))"
        command = ["make", "-s", "-f", LIBRARY / "curves.mk", goal, *words]
        return subprocess.run(command, capture_output=True, text=True)

    assert (make(0).returncode != 0) == curve.tier.needs_permission
    *warnings, flags = make(1).stdout.splitlines()
    flaw = {Tier.LEGACY: "a legacy curve", Tier.WEAK: "too weak", Tier.BROKEN: "broken"}.get(curve.tier)
    assert [f" is {flaw}" in warning for warning in warnings] == ([True] if flaw else [])

    names = (f"{prefix}_{name}" for name in ("CURVE_ID", "CURVE_NAME", "FIELD_SIZE", "SCALAR_SIZE"))
    values = preprocess(flags.split(), " ".join(names)).stdout.split()
    assert values == [str(curve.id), f'"{curve.name}"', str(curve.field_size), str(curve.scalar_size)]


@pytest.mark.parametrize(("flag", "missing"), [("-DPBC_ECC_P256", "pairing"), ("-DPBC_CURVE_BN254", "ECC")])
def test_compiling_without_a_curve_says_which_is_missing(flag, missing):
    done = preprocess([flag], "")
    assert done.returncode != 0 and f"No {missing} curve is selected" in done.stderr


@given(st.integers(), st.integers(0, 2**300))
def test_the_binary_method_multiplies_and_raises(base, count):
    modulus = 2**127 - 1
    assert repeat(int.__add__, 0, base, count) == base * count
    assert repeat(lambda a, b: a * b % modulus, 1, base, count) == pow(base, count, modulus)
