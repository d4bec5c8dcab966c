"""pbctool kgc: the key generation centre of a SOK network."""

from pathlib import Path

from pbctool.cli.common import Arguments, Group, add_issue_arguments, command, save_issued, warn_if_weak
from pbctool.curves.registry import PAIRING_CURVES
from pbctool.keys import files
from pbctool.keys.records import parse_address
from pbctool.schemes.sok import SOK, MasterKey


def _create(arguments: Arguments) -> None:
    master = MasterKey.create(PAIRING_CURVES[arguments.curve])
    files.write_centre(arguments.master, master)
    print(f"Created {arguments.master}: {master.curve.name}, key domain {master.domain.hex()}.")
    print("It can derive every key in the network. Keep it off the motes, and back it up.")
    warn_if_weak(master.curve)


def _issue(arguments: Arguments) -> None:
    address = parse_address(arguments.address)
    save_issued(
        arguments, files.read_centre(arguments.master, MasterKey).issue(address, arguments.generation)
    )


def add_to(commands: Group) -> None:
    centre = commands.add_parser("kgc", help="Be the key generation centre, for PBC_KEYING=sok.")
    actions = centre.add_subparsers(required=True, metavar="ACTION")
    create = command(actions, "create", _create, "Create a master key.")
    create.add_argument("master", type=Path, help="the file to create")
    create.add_argument(
        "--curve", choices=PAIRING_CURVES, default=SOK.default_curve, help="default: %(default)s"
    )
    issue = command(actions, "issue", _issue, "Issue one mote's keys.")
    issue.add_argument("master", type=Path, help="the master key's file")
    add_issue_arguments(issue)
