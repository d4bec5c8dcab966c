"""pbctool report."""

import json
from pathlib import Path

from rich.console import Console

from pbctool.commands.common import Arguments, Group, command
from pbctool.energy.log_report import report_log
from pbctool.energy.platforms import PLATFORMS
from pbctool.energy.report import print_report


def _report(arguments: Arguments) -> None:
    platform = PLATFORMS[arguments.platform].at_clock(arguments.clock_mhz)
    report = report_log(arguments.log, platform)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        print_report(report, platform, Console())


def add_to(commands: Group) -> None:
    report = command(commands, "report", _report, "Turn a log into seconds and millijoules for each mote.")
    report.add_argument("log", type=Path, help="from Cooja or a serial line")
    report.add_argument(
        "--platform", required=True, type=str.lower, choices=PLATFORMS, help="whose currents to use"
    )
    report.add_argument("--clock-mhz", type=int, help="an exp5438's PBC_CLOCK_MHZ (default: 16)")
    report.add_argument("--json", action="store_true", help="print JSON instead of a table")
