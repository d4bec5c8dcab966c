"""A notice as lines that are short enough for a mote's serial line."""

import re
from collections.abc import Callable
from pathlib import Path

from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.schemes.notice import Notice
from pbctool.text import printable, read_small_text

BYTES_PER_LINE = 32
LINE = re.compile(r"PBCN \s*([0-9a-fA-F]{4})(.*)")


def lines_of(notice: Notice) -> list[str]:
    data = bytes(notice)
    return [
        f"PBCN {at:04x} {data[at : at + BYTES_PER_LINE].hex()}" for at in range(0, len(data), BYTES_PER_LINE)
    ]


def write_notice(path: Path, notice: Notice) -> None:
    files.create(path, "".join(f"{line}\n" for line in lines_of(notice)).encode())


def read_notice(path: Path, domain: bytes, is_signed: Callable[[bytes, bytes], bool]) -> Notice:
    """is_signed takes the subject and the signature. Other lines are passed over, as a mote does."""
    data = b""
    try:
        for offset, digits in LINE.findall(read_small_text(path)):
            if int(offset, 16) != len(data):
                raise ValueError(f"the line for offset {len(data):04x} is missing or cut short")
            data += bytes.fromhex(digits)
        notice = Notice.from_bytes(data)
    except ValueError as error:
        raise UserError(f"{printable(path)} is damaged, or is no revocation notice: {error}.") from None
    if notice.domain != domain:
        raise UserError(f"{printable(path)} is for the key domain {notice.domain.hex()}, not {domain.hex()}.")
    if not is_signed(notice.subject, notice.signature):
        raise UserError(f"{printable(path)} is forged: this network's key has not signed it.")
    return notice
