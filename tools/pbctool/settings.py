"""The tables of a TOML file, read with errors that name the key."""

import difflib
import os
import reprlib
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from pbctool.errors import UserError
from pbctool.text import printable, read_small_text

Values = dict[str, Any]


def read_toml(path: Path, version: int) -> Values:
    try:
        values = tomllib.loads(read_small_text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from None
    if str(values.get("version", version)) != str(version):
        found = reprlib.repr(values["version"])
        raise UserError(f"{path} has version {found}, and this pbctool reads version {version}.")
    return values


def _plain(word: str) -> str:
    return word.replace("-", "").replace("_", "")


class Table:
    def __init__(self, path: Path, values: Values, known: Collection[str], prefix: str = "") -> None:
        self.path, self._values, self._prefix = path, values, prefix
        for key in sorted(values.keys() - set(known)):
            close = difflib.get_close_matches(key[:80].lower(), known, 1)
            close = close or [name for name in known if name.startswith(f"{key.lower()}_")]
            fix = f"Did you mean {close[0]}?" if close else f"The keys here are {', '.join(known)}."
            if prefix and not close:
                fix += " A key of the whole file must stand above the first table."
            raise UserError(f"{path}: unknown key {prefix}{printable(key[:80])}. {fix}")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str) -> object:
        return self._values.get(key)

    def fail(self, key: str, expected: str) -> UserError:
        found = f"is {reprlib.repr(self._values[key])}" if key in self._values else "is missing"
        return UserError(f"{self.path}: {self._prefix}{key} {found}. It must be {expected}.")

    def choice(self, key: str, choices: Collection[str], default: str | None = None, when: str = "") -> str:
        value = str(self._values.get(key, default)).strip().lower()
        for choice in choices:
            if _plain(choice) == _plain(value):
                return choice
        hint = ". For several values, see pbctool sweep" if isinstance(self.get(key), list) else ""
        raise self.fail(key, "one of " + ", ".join(choices) + when + hint)

    def kind(self, keys_by_kind: dict[str, tuple[str, ...]]) -> str:
        """The choice that decides which other keys the table may have."""
        kind = self.choice("kind", keys_by_kind)
        keys = keys_by_kind[kind]
        for key in self._values:
            if key not in ("kind", *keys):
                raise self.fail(key, f'left out with kind = "{kind}", which takes {", ".join(keys)}')
        return kind

    def integer(self, key: str, low: int, high: int, default: int | None = None, why: str = "") -> int:
        value = self._values.get(key, default)
        if type(value) is not int or not low <= value <= high:
            raise self.fail(key, f"a whole number from {low} to {high}{why}")
        return value

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        value = self._values.get(key, default)
        if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
            raise self.fail(key, f"a number from {low:g} to {high:g}, without quotes or a unit")
        return float(value)

    def flag(self, key: str) -> bool:
        value = self._values.get(key, False)
        if type(value) is not bool:
            raise self.fail(key, "true or false, without quotes")
        return value

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str) or not 0 < len(value) <= longest or not value.isprintable():
            raise self.fail(key, f"one line in quotes, of up to {longest} characters")
        return value

    def place(self, key: str) -> Path:
        """A file or folder, relative to this file."""
        return (self.path.parent / os.path.expanduser(self.text(key, 1000))).resolve()

    def table(self, key: str, known: Collection[str]) -> "Table":
        if not isinstance(self._values.get(key), dict):
            raise self.fail(key, f"a table, [{key}], with {', '.join(known)}")
        return Table(self.path, self._values[key], known, f"{key}.")

    def tables(self, key: str, known: Collection[str]) -> list["Table"]:
        entries = self._values.get(key, [])
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise self.fail(key, f"a list of tables, each headed [[{key}]]")
        return [Table(self.path, entry, known, f"{key}[{n}].") for n, entry in enumerate(entries, 1)]
