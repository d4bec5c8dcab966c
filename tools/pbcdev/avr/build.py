"""Compiles the shim over simavr, and pbc-lib for the ATmega128."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from pbctool.errors import UserError
from pbctool.paths import BUILD, ROOT
from pbctool.runner.build import Config, make_in

CORE = "avr"
RECIPE = ROOT / "tools/simavr/standalone.mk"


def _make(subfolder: str, target: str, variables: Sequence[str] = ()) -> Path:
    if not shutil.which("avr-gcc"):
        raise UserError('avr-gcc is not installed. Run "tools/setup/setup.sh avr".')
    return make_in(BUILD / CORE / subfolder, target, variables, RECIPE)


def shim() -> Path:
    return _make("shim", "libshim.so")


def image(config: Config, roots: Sequence[str], extra: Sequence[Path] = ()) -> Path:
    """A firmware that holds only what these functions need. In their names, % matches anything."""
    contents = [f"ROOTS={' '.join(roots)}", f"EXTRA={' '.join(map(str, extra))}"]
    name = hashlib.sha256(str(contents).encode()).hexdigest()[:12]
    curves = [f"PBC_PAIRING_CURVE={config.curve}", f"PBC_ECC_CURVE={config.ecc}", "PBC_ALLOW_BROKEN=1"]
    variables = [*curves, f"PBC_PROFILE={config.profile}", *config.options, *contents]
    return _make(str(config), f"{name}.elf", variables)
