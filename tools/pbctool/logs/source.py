"""Gives a log's lines in lower case and without noise, in bounded memory."""

import contextlib
import os
import re
from collections.abc import Iterator
from typing import BinaryIO

import filetype

from pbctool.errors import UserError
from pbctool.logs.notes import Tally
from pbctool.text import decode_text

LARGEST_FILE = 1 << 30
LONGEST_LINE = 4096
LONGEST_RUN = 16 << 20
CHUNK = 1 << 16
SIGNATURE_SIZE = 512

# A mote that powers up puts zeros and stray bytes on its serial line, which can pass for a byte-order mark.
# All that it reports is ASCII, so the rest is masked before decoding, and zeros are dropped. That also keeps
# the lines that a Windows shell appends in UTF-16 to a log in UTF-8. C2 and A0 are a no-break space.
PLAIN = bytes(
    ord(" ") if byte in b"\t\xc2\xa0" else byte if 32 <= byte < 127 or byte in b"\r\n\x1b" else ord("?")
    for byte in range(256)
).lower()
TEXT_BYTES = bytes(range(32, 127)) + b"\t\r\n\x1b\0"
TERMINAL_CODE = re.compile(r"\x1b\[[0-?]{0,32}+[@-~]")

# By filetype's names. Its other kinds are not refused, since boot noise may begin like any short signature.
ADVICE = {
    "gz": "compressed with gzip. Unpack it, or pipe it: zcat LOG | pbctool report - ...",
    "xz": "compressed with xz. Unpack it, or pipe it: xzcat LOG | pbctool report - ...",
    "bz2": "compressed with bzip2. Unpack it, or pipe it: bzcat LOG | pbctool report - ...",
    "zst": "compressed with zstd. Unpack it, or pipe it: zstdcat LOG | pbctool report - ...",
    "zip": "a zip archive or an office document. Unpack the log, or save it as plain text.",
    "7z": "a 7z archive. Unpack the log.",
    "pdf": "a PDF document. Save the log as plain text.",
    "rtf": "an RTF document. Save the log as plain text.",
    "elf": "an ELF firmware or program. Give the serial output of its run.",
}


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise UserError(
            f"The log is over the limit of {LARGEST_FILE >> 30} GiB. "
            "Keep what counts: grep -aE 'Energest|PBC|Main| P |CPU|Radio' LOG | pbctool report - ..."
        )


class Source:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.long_lines = Tally()
        self.is_empty = True
        self.looks_binary = False

    def _inspect(self, start: bytes) -> None:
        if (kind := filetype.archive_match(start[:SIGNATURE_SIZE])) and kind.extension in ADVICE:
            raise UserError(f"This file is {ADVICE[kind.extension]}")
        self.is_empty = not start
        self.looks_binary = len(start.translate(None, TEXT_BYTES)) > len(start) / 4

    def _chunks(self) -> Iterator[bytes]:
        with contextlib.suppress(OSError):  # A stream in memory has no descriptor.
            _check_size(os.fstat(self._file.fileno()).st_size)
        chunk = self._file.read(CHUNK)
        self._inspect(chunk)
        size = run = 0
        while chunk:
            size += len(chunk)
            _check_size(size)
            run = 0 if b"\n" in chunk or b"\r" in chunk else run + len(chunk)
            if run > LONGEST_RUN:
                raise UserError(
                    f"The file has over {LONGEST_RUN >> 20} MiB with no line end, so it is not a log. "
                    f"A line may have {LONGEST_LINE:,} characters."
                )
            yield chunk.translate(PLAIN, b"\0")
            chunk = self._file.read(CHUNK)

    def _blocks(self) -> Iterator[str]:
        """Whole lines, each with "\\n" at its end. One that is too long may lose its middle."""
        rest, after_return = "", False
        for chunk in filter(None, self._chunks()):
            text = decode_text(chunk)
            if after_return:
                text = text.removeprefix("\n")
            after_return = chunk.endswith(b"\r")
            whole, end, rest = (rest + text.replace("\r\n", "\n").replace("\r", "\n")).rpartition("\n")
            rest = rest[: LONGEST_LINE + 1]
            yield whole + end
        yield rest + "\n"

    def lines(self, words: tuple[str, ...]) -> Iterator[tuple[int, str]]:
        """The lines with one of these words, and their numbers. Runs of spaces become one."""
        has_word = re.compile("|".join(map(re.escape, words))).search
        first = 1
        for block in self._blocks():
            # Most of a large log is the application's own talk, which is passed over in bulk.
            if any(word in block for word in words) or block.find("\n") > LONGEST_LINE:
                for number, line in enumerate(block.split("\n"), first):
                    if len(line) > LONGEST_LINE:
                        self.long_lines.add(number)
                    elif line and has_word(line):
                        yield number, " ".join(TERMINAL_CODE.sub("", line).split())
            first += block.count("\n")
