"""pbctool ca: the certificate authority of an ECMQV network."""

from pathlib import Path

from pbctool.cli.common import Arguments, Group, command, warn_if_weak
from pbctool.cli.fleet import add_fleet_actions, issue_from_list, issue_one
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.errors import UserError
from pbctool.keys import exchange, files
from pbctool.keys.records import parse_address
from pbctool.schemes.ecmqv import ECMQV, Authority
from pbctool.schemes.randomness import new_key


def _create(arguments: Arguments) -> None:
    curve = ALL_ECC_CURVES[arguments.curve or ECMQV.default_curve]
    key = exchange.read_private_key(arguments.key) if arguments.key else new_key(curve)
    if arguments.curve and key.curve != curve:
        raise UserError(f"{arguments.key} is on {key.curve.name}, not {curve.name}. Leave --curve out.")
    authority = Authority.create(key)
    files.write_centre(arguments.authority, authority)
    print(f"Created {arguments.authority}: {key.curve.name}, key domain {authority.domain.hex()}.")
    print("It can certify any mote into the network. Keep it off the motes, and back it up.")
    warn_if_weak(key.curve)


def _issue(arguments: Arguments) -> None:
    if arguments.mote_list:
        if arguments.key:
            raise UserError("--key is one mote's key, and cannot go with --from.")
        issue_from_list(arguments, files.read_centre(arguments.centre, Authority))
        return
    address, authority = parse_address(arguments.address), files.read_centre(arguments.centre, Authority)
    key = exchange.read_key_for_mote(arguments.key) if arguments.key else new_key(authority.curve)
    issue_one(arguments, authority, authority.issue(address, key, arguments.generation))


def add_to(commands: Group) -> None:
    group = commands.add_parser("ca", help="Be the certificate authority, for PBC_KEYING=ecmqv.")
    actions = group.add_subparsers(required=True, metavar="ACTION")
    create = command(actions, "create", _create, "Create an authority.")
    create.add_argument("authority", type=Path, help="the file to create")
    create.add_argument("--curve", choices=ALL_ECC_CURVES, help=f"default: {ECMQV.default_curve}")
    issue = add_fleet_actions(actions, Authority, "authority", _issue)
    for action in (create, issue):
        action.add_argument("--key", type=Path, help="a PEM private key to use instead of a new one")
