"""pbctool's command line."""

import argparse

from pbctool.cli import ca, ecdsa, flash, installation, kgc, report, sim, sweep
from pbctool.cli.common import Arguments


def parse(words: list[str]) -> Arguments:
    parser = argparse.ArgumentParser(
        prog="pbctool", description="Host tools of contiki-pbc.", allow_abbrev=False
    )
    parser.add_argument("--version", action=installation.PrintVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for group in (kgc, ca, ecdsa, flash, sim, sweep, report, installation):
        group.add_to(commands)
    split = words.index("--") if words[:1] == ["flash"] and "--" in words else len(words)
    arguments = parser.parse_args(words[:split])
    arguments.flasher = words[split + 1 :]
    return arguments
