"""What the groups of actions share."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from pbctool.curves.registry import AnyCurve
from pbctool.keys import files
from pbctool.schemes.interface import KeyRecord

Arguments = argparse.Namespace
Group: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

# Contiki-NG gives these to every Z1 that has no id: the first with IPv6, and the second without.
SHARED_Z1_ADDRESSES = ("c10c000000000000", "0000000000000cc1")


def command(
    group: Group, name: str, run: Callable[[Arguments], None], purpose: str
) -> argparse.ArgumentParser:
    added = group.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
    added.set_defaults(run=run)
    return added


def add_peer_arguments(parser: argparse.ArgumentParser, address_help: str, name_help: str) -> None:
    parser.add_argument("address", nargs="?", help=address_help)
    parser.add_argument("--name", help=name_help)
    parser.set_defaults(peer_parser=parser)


def settle_peer(arguments: Arguments, unparsed: list[str]) -> None:
    """Before Python 3.13, argparse misses an optional address that comes after an option."""
    if arguments.address is None and unparsed and not unparsed[0].startswith("-"):
        arguments.address = unparsed.pop(0)
    if (arguments.address is None) == (arguments.name is None):
        arguments.peer_parser.error("give either an address or --name")


def add_issue_arguments(issue: argparse.ArgumentParser, takes_names: bool = False) -> None:
    address_help = "the address that the unprovisioned mote prints"
    if takes_names:
        add_peer_arguments(issue, address_help, "issue a server's key, for this name, instead")
    else:
        issue.add_argument("address", help=address_help)
    issue.add_argument(
        "--generation", type=int, default=0, help="raise it to give the mote new keys (default: 0)"
    )
    issue.add_argument("-o", "--output", type=Path, help="the file to create (default: ADDRESS.key)")


def save_issued(arguments: Arguments, record: KeyRecord) -> None:
    address = record.identity.address.hex()
    path = arguments.output or Path(f"{address}.key")
    files.write_node(path, record)
    print(f"Issued {path} for {address}, generation {record.identity.generation}.")
    if address in SHARED_Z1_ADDRESSES:
        print(
            "Every Z1 without an id has this address, and two that share it cannot key. "
            "docs/real-boards.md says how to give each its own.",
            file=sys.stderr,
        )
    if record.curve.tier.needs_permission:
        warn_if_weak(record.curve)


def warn_if_weak(curve: AnyCurve) -> None:
    for warning in curve.tier.warnings(curve.name):
        print(warning, file=sys.stderr)
