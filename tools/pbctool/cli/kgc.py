"""pbctool kgc: the key generation centre of a SOK network."""

from pathlib import Path

from pbctool.cli.common import Arguments, Group, command, warn_if_weak
from pbctool.cli.fleet import add_fleet_actions, issue_from_list, issue_one
from pbctool.curves.registry import PAIRING_CURVES
from pbctool.keys import files
from pbctool.keys.fleet import Fleet
from pbctool.keys.held import write_named
from pbctool.keys.records import parse_address
from pbctool.schemes.peer import Peer
from pbctool.schemes.sok import SOK, MasterKey


def _create(arguments: Arguments) -> None:
    master = MasterKey.create(PAIRING_CURVES[arguments.curve], arguments.simulation_seed)
    files.write_centre(arguments.master, master)
    print(f"Created {arguments.master}: {master.curve.name}, key domain {master.domain.hex()}.")
    if master.simulated:
        print("Anyone can work it out from the seed. It is for simulations alone.")
    else:
        print("It can derive every key in the network. Keep it off the motes, and back it up.")
    warn_if_weak(master.curve)


def _issue_named(arguments: Arguments) -> None:
    holder = Peer.named(arguments.name, arguments.generation)
    master = files.read_centre(arguments.centre, MasterKey)
    key, path = master.issue_to(holder), arguments.output or Path(f"{holder}.key")
    with Fleet(arguments.centre, master).issuing(holder, path):
        write_named(path, key)
    print(f"Issued {path} for the name {holder}, generation {holder.generation}.")
    print(f"To revoke it, revoke the address {holder.address.hex()}.")
    if key.curve.tier.needs_permission:
        warn_if_weak(key.curve)


def _issue(arguments: Arguments) -> None:
    if arguments.name is not None:
        _issue_named(arguments)
    elif arguments.mote_list:
        issue_from_list(arguments, files.read_centre(arguments.centre, MasterKey))
    else:
        address, master = parse_address(arguments.address), files.read_centre(arguments.centre, MasterKey)
        issue_one(arguments, master, master.issue(address, arguments.generation))


def add_to(commands: Group) -> None:
    centre = commands.add_parser("kgc", help="Be the key generation centre, for PBC_KEYING=sok.")
    actions = centre.add_subparsers(required=True, metavar="ACTION")
    create = command(actions, "create", _create, "Create a master key.")
    create.add_argument("master", type=Path, help="the file to create")
    create.add_argument(
        "--curve", choices=PAIRING_CURVES, default=SOK.default_curve, help="default: %(default)s"
    )
    create.add_argument(
        "--simulation-seed", type=int, metavar="SEED", help="make the key of the scenarios with this seed"
    )
    add_fleet_actions(actions, MasterKey, "master", _issue, takes_names=True)
