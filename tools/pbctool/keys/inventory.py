"""What a network's key has issued and revoked. SQLite makes each change whole, and one at a time."""

import contextlib
import datetime
import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.schemes.notice import Notice
from pbctool.schemes.peer import Peer
from pbctool.text import printable

VERSION = 1
APPLICATION_ID = int.from_bytes(b"PBCF")
WAIT_SECONDS = 60
SCHEMA = f"""
PRAGMA page_size = 1024;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE network (domain BLOB NOT NULL);
CREATE TABLE keys (
    address BLOB NOT NULL, generation INTEGER NOT NULL, name TEXT NOT NULL, issued TEXT NOT NULL,
    file BLOB NOT NULL, is_written INTEGER NOT NULL, columns TEXT NOT NULL, PRIMARY KEY (address, generation)
);
CREATE TABLE notices (number INTEGER PRIMARY KEY, signed TEXT NOT NULL, content BLOB NOT NULL);
"""
# Keys that are issued again keep their first date, and their old file until the new one is written.
RECORD_KEY = """
INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (address, generation) DO UPDATE
SET file = excluded.file, is_written = excluded.is_written, columns = json_patch(columns, excluded.columns)
WHERE excluded.is_written OR NOT is_written
"""


@dataclass(frozen=True)
class Entry:
    holder: Peer
    file: Path | None  # None for keys that are known only from their revocation
    columns: dict[str, str]
    issued: str | None = None
    revoked_on: str | None = None


def path_beside(folder: Path, domain: bytes) -> Path:
    """Named by the key domain, so that a new master key under an old name does not inherit one."""
    return folder / f"{domain.hex()}.inventory"


class Inventory:
    def __init__(self, path: Path) -> None:
        self.path, self._folder = path, path.resolve().parent
        if not path.is_file():
            raise UserError(f"There is no inventory {printable(path)}.")
        with self._reading() as database:
            marks = database.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
            if marks != (APPLICATION_ID, VERSION):
                raise UserError(f"{printable(path)} is no inventory, or needs a later pbctool.")
            self.domain: bytes = database.execute("SELECT domain FROM network").fetchone()[0]

    @classmethod
    def of(cls, path: Path, domain: bytes) -> Self:
        """Creates it if there is none."""
        if not os.path.lexists(path):
            with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
                empty.executescript(SCHEMA)
                empty.execute("INSERT INTO network VALUES (?)", [domain])
                # Another command may be first.
                with contextlib.suppress(files.AlreadyExists):
                    files.create(path, empty.serialize())
        inventory = cls(path)
        if inventory.domain != domain:
            raise UserError(
                f"{printable(path)} is for the key domain {inventory.domain.hex()}, not {domain.hex()}."
            )
        return inventory

    @contextlib.contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with contextlib.closing(
                sqlite3.connect(self.path.resolve(), WAIT_SECONDS, isolation_level=None)
            ) as database:
                yield database
        except sqlite3.Error as error:
            raise UserError(f"Cannot use the inventory {printable(self.path)}: {error}.") from None

    @contextlib.contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        """Other commands can read meanwhile, and wait to change. So can this one, on other connections."""
        with self._reading() as database:
            database.execute("BEGIN IMMEDIATE")
            yield database
            database.execute("COMMIT")

    def _notices(self) -> list[tuple[str, Notice]]:
        with self._reading() as database:
            rows = database.execute("SELECT signed, content FROM notices ORDER BY number").fetchall()
        try:
            return [(date, Notice.from_bytes(content)) for date, content in rows]
        except ValueError as error:
            raise UserError(f"A notice in {printable(self.path)} is damaged: {error}.") from None

    def latest_notice(self) -> Notice | None:
        return notices[-1][1] if (notices := self._notices()) else None

    def entries(self) -> list[Entry]:
        """In the order of issuing. A key that a command never got to write is left out."""
        notices = self._notices()

        def revoked_on(holder: Peer) -> str | None:
            return next(
                (date for date, each in notices if each.revokes(holder.address, holder.generation)), None
            )

        with self._reading() as database:
            rows = database.execute("SELECT * FROM keys ORDER BY rowid").fetchall()
        entries = {}
        for address, generation, name, issued, file, is_written, columns in rows:
            holder, path = (
                Peer(address, generation, name),
                Path(os.path.normpath(self._folder / os.fsdecode(file))),
            )
            if is_written or path.exists():
                entries[address, generation] = Entry(
                    holder, path, json.loads(columns), issued, revoked_on(holder)
                )
        for revoked in notices[-1][1].revoked.items() if notices else ():
            entries.setdefault(revoked, Entry(Peer(*revoked), None, {}, None, revoked_on(Peer(*revoked))))
        return list(entries.values())

    def record(self, entries: Iterable[Entry], are_written: bool) -> None:
        """Call it before their files are written, so that no key is ever unknown, and again afterwards."""
        today = datetime.date.today().isoformat()
        with self._changing() as database:
            for each in entries:
                assert each.file
                file, holder = os.fsencode(os.path.relpath(each.file.resolve(), self._folder)), each.holder
                row = holder.address, holder.generation, holder.name, today, file, are_written
                database.execute(RECORD_KEY, (*row, json.dumps(each.columns)))

    @contextlib.contextmanager
    def signing(self) -> Iterator[list[Notice]]:
        """Stores the notices that are put in the list. No other command signs one meanwhile."""
        notices: list[Notice] = []
        with self._changing() as database:
            yield notices
            today = datetime.date.today().isoformat()
            database.executemany(
                "INSERT INTO notices VALUES (?, ?, ?)",
                [(each.number, today, bytes(each)) for each in notices],
            )
