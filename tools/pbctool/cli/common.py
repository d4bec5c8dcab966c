"""What the groups of actions share."""

import argparse
import sys
from collections.abc import Callable
from typing import TypeAlias

from pbctool.curves.registry import AnyCurve

Arguments = argparse.Namespace
Group: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def command(
    group: Group, name: str, run: Callable[[Arguments], None], purpose: str
) -> argparse.ArgumentParser:
    added = group.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
    added.set_defaults(run=run)
    return added


def add_peer_arguments(parser: argparse.ArgumentParser, address_help: str, others: dict[str, str]) -> None:
    """others has the options that may stand in place of the address, each with its attribute."""
    parser.add_argument("address", nargs="?", help=address_help)
    parser.set_defaults(peer_parser=parser, peer_options=others)


def settle_peer(arguments: Arguments, unparsed: list[str]) -> None:
    """Before Python 3.13, argparse misses an optional address that comes after an option."""
    if arguments.address is None and unparsed and not unparsed[0].startswith("-"):
        arguments.address = unparsed.pop(0)
    if (
        sum(getattr(arguments, name) is not None for name in ("address", *arguments.peer_options.values()))
        != 1
    ):
        arguments.peer_parser.error(f"give either an address or {' or '.join(arguments.peer_options)}")


def warn_if_weak(curve: AnyCurve) -> None:
    for warning in curve.tier.warnings(curve.name):
        print(warning, file=sys.stderr)
