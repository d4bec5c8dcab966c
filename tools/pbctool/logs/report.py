"""The energy report of a log file."""

import sys
from contextlib import nullcontext
from pathlib import Path

from pbctool.energy.platforms import Platform
from pbctool.energy.report import Json, energy_report
from pbctool.errors import UserError
from pbctool.logs.reader import read_log
from pbctool.text import printable


def report_log(path: Path, platform: Platform, id_column: int | None = None) -> Json:
    """The path "-" is standard input."""
    is_piped = str(path) == "-"
    name = "Standard input" if is_piped else printable(path)
    try:
        with nullcontext(sys.stdin.buffer) if is_piped else path.open("rb") as file:
            motes, warnings = read_log(file, id_column, platform.tick_hz)
    except OSError as error:
        raise UserError(f"Cannot read {name}: {error.strerror}.") from None
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    return energy_report(motes, platform, warnings)
