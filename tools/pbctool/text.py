"""Reads users' files within limits. This is the one place where their bytes become text."""

import io
import json
import os
from collections.abc import Iterator
from pathlib import Path

from pbctool.errors import UserError

MIB = 1 << 20
SMALL_LIMIT = MIB
# In bytes: a line end of two characters, in UTF-32.
WIDEST_CHARACTER = 8


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark. Other bytes, as of Latin-1, become U+FFFD.

    JSON's rule suits any text that starts with an ASCII character, and involves no statistics.
    """
    return data.decode(json.detect_encoding(data), errors="replace")


def printable(name: object) -> str:
    """A user's text with its control codes spelled out, since a terminal would obey them and XML refuse."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(name))


def _unreadable(path: Path, error: OSError) -> UserError:
    return UserError(f"Cannot read {printable(path)}: {error.strerror}.")


def read_start(path: Path, characters: int) -> str:
    """Every line end becomes "\\n"."""
    text = decode_text(read_bytes(path, WIDEST_CHARACTER * (characters + 1)))
    return io.StringIO(text, newline=None).read(characters)


def read_small_text(path: Path) -> str:
    text = read_start(path, SMALL_LIMIT + 1)
    if len(text) > SMALL_LIMIT:
        raise UserError(f"{printable(path)} is over 1 MiB, too large for this kind of file.")
    return text


def read_bytes(path: Path, limit: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        raise _unreadable(path, error) from None


def read_pieces(path: Path, limit_mib: int) -> Iterator[bytes]:
    """A file is refused by its size before it is read, and a pipe or a device once it passes the limit."""
    too_large = UserError(f"{printable(path)} is over {limit_mib} MiB, too large for this kind of file.")
    left = limit_mib * MIB
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > left:
                raise too_large
            while piece := file.read(MIB):
                if (left := left - len(piece)) < 0:
                    raise too_large
                yield piece
    except OSError as error:
        raise _unreadable(path, error) from None


def read_small_bytes(path: Path) -> bytes:
    """For a file that may be text or binary."""
    return b"".join(read_pieces(path, SMALL_LIMIT // MIB))


def listed(motes: list[int]) -> str:
    return ", ".join(map(str, motes[:8])) + (f" and {len(motes) - 8} more" if len(motes) > 8 else "")
