"""The energy report of a log file."""

from pathlib import Path

from pbctool.energy.log import read_log
from pbctool.energy.platforms import Platform
from pbctool.energy.report import Json, energy_report
from pbctool.errors import UserError
from pbctool.text import open_text

LONGEST_LINE = 4096


def report_log(path: Path, platform: Platform) -> Json:
    with open_text(path) as file:
        motes, warnings = read_log(iter(lambda: file.readline(LONGEST_LINE), ""))
    if not motes:
        raise UserError(
            f"{path} has no whole Energest report. The keying service logs one when it runs; in other "
            "firmware, add MODULES += os/services/simple-energest to the Makefile."
        )
    return energy_report(motes, platform, warnings)
