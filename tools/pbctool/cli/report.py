"""pbctool report."""

import json
from pathlib import Path

from rich.console import Console

from pbctool.cli.common import Arguments, Group, command
from pbctool.energy.currents import with_currents
from pbctool.energy.platforms import LOGGING_PLATFORMS
from pbctool.energy.report import print_report
from pbctool.errors import UserError
from pbctool.logs.layout import MOST_COLUMNS
from pbctool.logs.report import report_log
from pbctool.results import csv_text, files
from pbctool.text import printable


def _report(arguments: Arguments) -> None:
    platform = LOGGING_PLATFORMS[arguments.platform].at_clock(arguments.clock_mhz)
    if arguments.currents:
        platform = with_currents(platform, arguments.currents)
    named = [
        path.resolve() for path in (arguments.log, arguments.currents, arguments.csv, arguments.html) if path
    ]
    if len(set(named)) < len(named):
        raise UserError("One file is named twice, and would be overwritten. Give each output its own.")
    report = report_log(arguments.log, platform, arguments.id_column)
    if arguments.csv:
        files.write(arguments.csv, csv_text.motes(report))
    if arguments.html:
        files.write_log_page(arguments.html, printable(arguments.log.name), report)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        print_report(report, Console())


def add_to(commands: Group) -> None:
    report = command(commands, "report", _report, "Turn a log into seconds and millijoules for each mote.")
    report.add_argument("log", type=Path, help="from Cooja or a serial line")
    report.add_argument(
        "--platform", required=True, type=str.lower, choices=LOGGING_PLATFORMS, help="whose currents to use"
    )
    report.add_argument("--clock-mhz", type=int, help="an exp5438's PBC_CLOCK_MHZ (default: 16)")
    report.add_argument(
        "--currents", type=Path, metavar="FILE", help="your own currents and battery, in TOML"
    )
    report.add_argument(
        "--id-column",
        type=int,
        choices=range(MOST_COLUMNS + 1),
        metavar="N",
        help="which word with a digit in it is the mote's id; 0 for none (default: found from the log)",
    )
    report.add_argument("--json", action="store_true", help="print JSON instead of a table")
    report.add_argument("--csv", type=Path, metavar="FILE", help="also write a row for each mote")
    report.add_argument("--html", type=Path, metavar="FILE", help="also write a page with a plot")
