"""The actions that pbctool kgc and pbctool ca share: issuing from a list, listing and revoking."""

import argparse
import functools
import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from pbctool.cli.common import Arguments, Group, add_peer_arguments, command, warn_if_weak
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.fleet import Fleet
from pbctool.keys.inventory import Entry
from pbctool.keys.mote_list import read_mote_list
from pbctool.keys.notice_file import read_notice, write_notice
from pbctool.keys.records import parse_address
from pbctool.schemes.interface import Centre, KeyRecord
from pbctool.schemes.notice import MOST_REVOKED
from pbctool.schemes.peer import Peer, check_generation
from pbctool.text import printable

# Contiki-NG gives these to every Z1 that has no id: the first with IPv6, and the second without.
SHARED_Z1_ADDRESSES = ("c10c000000000000", "0000000000000cc1")
# Where no terminal can show a bar, a line comes after this many motes.
MOTES_PER_LINE = 100


def _warn_of_issued(centre: Centre, motes: list[Peer]) -> None:
    for mote in motes:
        if str(mote) in SHARED_Z1_ADDRESSES:
            print(
                f"Every Z1 without an id has this address, {mote}, and two that share it cannot key. "
                "docs/real-boards.md says how to give each its own.",
                file=sys.stderr,
            )
    if centre.curve.tier.needs_permission:
        warn_if_weak(centre.curve)


def issue_one(arguments: Arguments, centre: Centre, record: KeyRecord) -> None:
    mote = Peer(record.identity.address, record.identity.generation)
    path = arguments.output or Path(f"{mote}.key")
    with Fleet(arguments.centre, centre).issuing(mote, path):
        files.write_node(path, record)
    print(f"Issued {path} for {mote}, generation {mote.generation}.")
    _warn_of_issued(centre, [mote])


def issue_from_list(arguments: Arguments, centre: Centre) -> None:
    motes = read_mote_list(arguments.mote_list, check_generation(arguments.generation))
    fleet, folder, console = Fleet(arguments.centre, centre), arguments.output or Path(), Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=len(motes))

        def advance() -> None:
            bar.advance(task)
            if bar.disable and (done := int(bar.tasks[0].completed)) % MOTES_PER_LINE == 0:
                print(f"{done} of {len(motes)}", file=sys.stderr)

        added = fleet.issue_list(arguments.mote_list, motes, folder, advance)
    kept = f", and kept the {len(motes) - added} that were there" * (added < len(motes))
    print(f"Issued {added} key file(s) into {printable(folder)}{kept}.")
    print(f"The inventory is {printable(fleet.inventory_path)}.")
    _warn_of_issued(centre, [each.mote for each in motes])


def _as_json(entry: Entry) -> dict[str, Any]:
    return {
        "address": entry.holder.address.hex(),
        "generation": entry.holder.generation,
        "name": entry.holder.name or None,
        "issued": entry.issued,
        "revoked": entry.revoked_on is not None,
        "revoked_on": entry.revoked_on,
        "file": entry.file and str(entry.file),
        "columns": entry.columns,
    }


def _list(kind: type[Centre], arguments: Arguments) -> None:
    fleet = Fleet(arguments.centre, files.read_centre(arguments.centre, kind))
    if not (inventory := fleet.existing_inventory()):
        print(
            f"There is no inventory {printable(fleet.inventory_path)}. "
            "The first issue --from or revoke starts one.",
            file=sys.stderr,
        )
    entries = inventory.entries() if inventory else []
    if arguments.json:
        print(json.dumps(list(map(_as_json, entries)), indent=2))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The user's own columns may have letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    print(f"{'Address':16}  Generation  {'Issued':10}  Revoked")
    for each in entries:
        notes = [each.holder.name, *(f"{name}: {text}" for name, text in each.columns.items() if text)]
        print(
            f"{each.holder.address.hex()}  {each.holder.generation:10}  {each.issued or '-':10}  "
            f"{each.revoked_on or '-':10}  {printable(', '.join(filter(None, notes)))}".rstrip()
        )


def _revoke(kind: type[Centre], arguments: Arguments) -> None:
    addresses = [parse_address(text) for text in arguments.addresses]
    generation = None if arguments.generation is None else check_generation(arguments.generation)
    centre = files.read_centre(arguments.centre, kind)
    known = arguments.after and read_notice(arguments.after, centre.domain, centre.has_signed)
    fleet = Fleet(arguments.centre, centre)
    if arguments.output:
        files.require_absent(arguments.output)
    notice, is_new = fleet.revoke(addresses, generation, known)
    path = arguments.output or Path(f"{notice.number}.notice")
    try:
        write_notice(path, notice)
    except UserError as error:
        raise UserError(
            f"{error} The inventory has notice {notice.number}: run this again with another -o."
        ) from None
    issued = {entry.holder.address for entry in fleet.open_inventory().entries() if entry.issued}
    for address in dict.fromkeys(addresses):
        print(f"{address.hex()} is revoked, up to generation {notice.revoked[address]}.")
        if address not in issued:
            print(
                f"The inventory has no keys for {address.hex()}. Check the address, and if it has had later "
                "keys, revoke it again with --generation.",
                file=sys.stderr,
            )
    print(
        f"Wrote {printable(path)}: {'the new' if is_new else 'the unchanged'} notice {notice.number}, "
        f"with {len(notice.revoked)} of at most {MOST_REVOKED} addresses."
    )
    print("Give it to one mote. It holds the new admission key, so keep it as secret as a key file.")


def add_fleet_actions(
    actions: Group,
    kind: type[Centre],
    called: str,
    issue: Callable[[Arguments], None],
    takes_names: bool = False,
) -> argparse.ArgumentParser:
    """Returns the parser of "issue". called names the centre's file in the usage."""
    whose = "a mote, a list of motes or a server" if takes_names else "a mote or a list of motes"
    issuer = command(actions, "issue", issue, f"Issue the keys of {whose}.")
    lister = command(actions, "list", functools.partial(_list, kind), "Print the inventory.")
    revoker = command(actions, "revoke", functools.partial(_revoke, kind), "Sign a revocation notice.")
    for action in issuer, lister, revoker:
        action.add_argument("centre", metavar=called, type=Path, help=f"the file with {kind.described}")

    issuer.add_argument(
        "--from",
        dest="mote_list",
        metavar="LIST",
        type=Path,
        help="issue for each row of this CSV file, instead",
    )
    others = {"--from": "mote_list"}
    if takes_names:
        issuer.add_argument("--name", help="issue a server's key, for this name, instead")
        others = {"--name": "name", **others}
    add_peer_arguments(issuer, "the address that the unprovisioned mote prints", others)
    issuer.add_argument(
        "--generation", type=int, default=0, help="raise it to give the mote new keys (default: 0)"
    )
    issuer.add_argument(
        "-o",
        "--output",
        type=Path,
        help="the file to create (default: ADDRESS.key), or with --from the folder",
    )

    lister.add_argument("--json", action="store_true", help="as a list of objects")

    revoker.add_argument("addresses", metavar="address", nargs="+", help="of a mote or a server")
    revoker.add_argument("--generation", type=int, help="the highest to revoke (default: the highest issued)")
    revoker.add_argument(
        "--after", type=Path, metavar="NOTICE", help="the latest notice, if the inventory has lost it"
    )
    revoker.add_argument("-o", "--output", type=Path, help="the file to create (default: NUMBER.notice)")
    return issuer
