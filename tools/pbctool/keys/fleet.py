"""Issuing and revoking, with the inventory kept in step."""

import contextlib
import os
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path

from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.inventory import Entry, Inventory, path_beside
from pbctool.keys.mote_list import Listed, refuse_lines
from pbctool.keys.records import unpack_key_record
from pbctool.schemes.interface import Centre
from pbctool.schemes.notice import Notice
from pbctool.schemes.peer import MAX_GENERATION, Peer
from pbctool.text import printable

ADMISSION_KEY_SIZE = 16


def _why_not_again(notice: Notice | None, holder: Peer) -> str:
    """Empty unless it is revoked."""
    if not notice or not notice.revokes(holder.address, holder.generation):
        return ""
    highest = notice.revoked[holder.address]
    cure = f" If you have it back, issue generation {highest + 1}." * (highest < MAX_GENERATION)
    return f"Generation {holder.generation} of {holder} is revoked, and is never issued again.{cure}"


class Fleet:
    def __init__(self, centre_path: Path, centre: Centre) -> None:
        self.centre = centre
        self.inventory_path = path_beside(centre_path.resolve().parent, centre.domain)

    def open_inventory(self) -> Inventory:
        return Inventory.of(self.inventory_path, self.centre.domain)

    def existing_inventory(self) -> Inventory | None:
        return self.open_inventory() if os.path.lexists(self.inventory_path) else None

    @contextlib.contextmanager
    def issuing(self, holder: Peer, path: Path) -> Iterator[None]:
        """Around the writing of one key file. Without an inventory it does nothing."""
        if not (inventory := self.existing_inventory()):
            yield
            return
        if reason := _why_not_again(inventory.latest_notice(), holder):
            raise UserError(reason)
        files.require_absent(path)
        inventory.record([Entry(holder, path, {})], are_written=False)
        yield
        inventory.record([Entry(holder, path, {})], are_written=True)

    def _require_keys_of(self, mote: Peer, path: Path) -> None:
        identity = files.read_node(path, unpack_key_record).identity
        if identity != self.centre.identity_of(mote.address, mote.generation):
            raise UserError(f"{printable(path)} is in the way: it holds another mote's or network's keys.")

    def issue_list(
        self, list_path: Path, motes: list[Listed], folder: Path, advance: Callable[[], None]
    ) -> int:
        """Keeps the key files that are already there. Returns how many it has added."""
        notice = inventory.latest_notice() if (inventory := self.existing_inventory()) else None
        faults, entries = {}, {}
        for each in motes:
            mote = each.mote
            path = folder / (f"{mote}.{mote.generation}.key" if mote.generation else f"{mote}.key")
            entries[path] = Entry(mote, path, each.columns)
            try:
                if reason := _why_not_again(notice, mote):
                    raise UserError(reason)
                if os.path.lexists(path):
                    self._require_keys_of(mote, path)
            except UserError as error:
                faults[each.line] = str(error)
        refuse_lines(list_path, faults)
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"Cannot create the folder {printable(folder)}: {error.strerror}.") from None
        inventory = self.open_inventory()
        inventory.record(entries.values(), are_written=False)
        added, written = 0, []
        try:
            for path, entry in entries.items():
                added += self._write_unless_there(entry.holder, path)
                written.append(entry)
                advance()
        except BaseException:
            # On a full disk this fails too, and the first error says more. The files speak for themselves.
            with contextlib.suppress(UserError):
                inventory.record(written, are_written=True)
            raise
        inventory.record(written, are_written=True)
        return added

    def _write_unless_there(self, mote: Peer, path: Path) -> bool:
        try:
            files.require_absent(path)
            files.write_node(path, self.centre.issue_new(mote.address, mote.generation))
        except files.AlreadyExists:
            self._require_keys_of(mote, path)
            return False
        return True

    def revoke(
        self, addresses: list[bytes], generation: int | None, known: Notice | None
    ) -> tuple[Notice, bool]:
        """Returns the latest notice, and whether it is new. known is one that the inventory may have lost."""
        inventory = self.open_inventory()
        with inventory.signing() as to_store:
            latest = inventory.latest_notice()
            if known and known.number > (latest.number if latest else 0):
                to_store.append(known)
            earlier = [each for each in (latest, *to_store) if each]
            before = dict(earlier[-1].revoked) if earlier else {}
            wanted = [entry for notice in earlier for entry in notice.revoked.items()]
            wanted += [(address, generation or 0) for address in addresses]
            if generation is None:
                holders = (entry.holder for entry in inventory.entries())
                wanted += [(each.address, each.generation) for each in holders if each.address in addresses]
            # Sorted, so that an address's highest generation comes last and stays.
            if (revoked := dict(sorted(wanted))) == before:
                return earlier[-1], False
            number = earlier[-1].number + 1 if earlier else 1
            to_store.append(
                Notice.signed(self.centre, number, secrets.token_bytes(ADMISSION_KEY_SIZE), revoked)
            )
            return to_store[-1], True
