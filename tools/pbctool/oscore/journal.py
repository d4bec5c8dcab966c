"""The ID Contexts that a server has ever seen, so that a new one needs no challenge."""

import os
import sqlite3

from pbctool.errors import UserError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"PBCJ")


class Journal:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        if not os.path.isfile(path):
            raise UserError(
                f"There is no journal {path}, and a new one would take recorded requests for fresh ones. "
                "If this key has never served any, create it as an empty file."
            )
        try:
            # Absolute, since SQLite takes ":memory:" for a database that is not kept.
            self._database = sqlite3.connect(
                os.path.abspath(path), isolation_level=None, check_same_thread=False
            )
            self._database.execute("BEGIN IMMEDIATE")
            if not self._database.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._database.execute("CREATE TABLE seen (id_context BLOB PRIMARY KEY) WITHOUT ROWID")
                self._database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._database.execute(f"PRAGMA user_version = {VERSION}")
            self._database.execute("COMMIT")
            marks = self._database.execute("SELECT * FROM pragma_application_id, pragma_user_version")
        except sqlite3.Error as error:
            raise UserError(f"Cannot use {path} as a journal: {error}.") from None
        if marks.fetchone() != (APPLICATION_ID, VERSION):
            raise UserError(f"{path} is no journal, or needs a later pbctool.")

    def enter(self, id_context: bytes) -> bool:
        """Whether it is new. It is on the disk before this returns."""
        return self._database.execute("INSERT OR IGNORE INTO seen VALUES (?)", [id_context]).rowcount == 1
