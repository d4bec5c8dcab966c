"""Runs make."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from pbctool.errors import UserError
from pbctool.paths import ROOT

SHOWN_LINES = 25


def check_root() -> None:
    if any(character.isspace() for character in str(ROOT)):
        raise UserError(
            f"make cannot use the sources in {ROOT}, because the path has a space in it. "
            "Put pbctool in a folder without one."
        )


def make(folder: Path, arguments: Sequence[str]) -> None:
    check_root()
    if not shutil.which("make"):
        raise UserError('make is not installed. Run "pbctool setup".')
    # The options and variables of a make that called us must not reach this one.
    hidden = ("MAKEFLAGS", "MAKELEVEL", "MAKEOVERRIDES", "MFLAGS", "PBC_")
    environment = {n: v for n, v in os.environ.items() if not n.startswith(hidden) or n == "PBC_MSP430MCU"}
    command = ["make", "-s", f"-j{os.cpu_count()}", "-C", str(folder), *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise UserError(
            f"The build in {folder} failed:\n" + "\n".join(done.stderr.splitlines()[-SHOWN_LINES:])
        )
