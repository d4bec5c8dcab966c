"""pbctool's command line."""

import argparse
import importlib

from pbctool.about import version
from pbctool.cli.common import Arguments, settle_peer

# Each adds the command of its name, but for the last, which has several.
MODULES = ("kgc", "ca", "derive", "ecdsa", "flash", "sim", "sweep", "report", "installation")


class PrintVersion(argparse.Action):
    """argparse's own action wants the text in advance, which would make every command run git."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"pbctool {version()}")
        parser.exit()


def parser_for(words: list[str]) -> argparse.ArgumentParser:
    """Loads only the command that is named, so that no simulator's code runs beside a master key."""
    parser = argparse.ArgumentParser(
        prog="pbctool", description="Host tools of contiki-pbc.", allow_abbrev=False
    )
    parser.add_argument("--version", action=PrintVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in [name for name in MODULES[:-1] if [name] == words[:1]] or MODULES:
        importlib.import_module(f"pbctool.cli.{name}").add_to(commands)
    return parser


def parse(parser: argparse.ArgumentParser, words: list[str]) -> Arguments:
    split = words.index("--") if words[:1] == ["flash"] and "--" in words else len(words)
    arguments, unparsed = parser.parse_known_args(words[:split])
    if "peer_parser" in arguments:
        settle_peer(arguments, unparsed)
    if unparsed:
        parser.error(f"unrecognized arguments: {' '.join(unparsed)}")
    arguments.flasher = words[split + 1 :]
    return arguments
