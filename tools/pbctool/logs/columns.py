"""Splits what a script, terminal or testbed puts before a mote's text into columns.

A column is a word with a digit in it. A date or a time of day is one column, whatever it is made of.
"""

import re
from typing import NamedTuple

LONGEST_PREFIX = 256
# Contiki-NG's node_id has 16 bits.
HIGHEST_ID = 65535

# What a log calls a mote.
Name = int | str

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_SIXTIETHS = ":[0-5][0-9](?![0-9])"
# Cooja's GUI counts hours without padding or end. Other clocks begin with two digits.
_CLOCK = (
    rf"(?:[0-9]{{2}}(?:{_SIXTIETHS}){{1,2}}+|[0-9]{{1,4}}+(?:{_SIXTIETHS}){{2}}(?!{_SIXTIETHS}))"
    r"(?:\.[0-9]++|,[0-9]{3}(?![0-9,]))?+"
)
_TIME = "|".join(
    (
        r"(?:[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}[t_])?" + _CLOCK + r"(?:z| ?[-+][01][0-9]:?[034][05]\b)?",
        r"[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}\b|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}\b",
        rf"{_MONTH} [0-9]{{1,2}}\b(?:,? 20[0-9]{{2}}\b)?|[0-9]{{1,2}}[ /-]{_MONTH}[ /-]20[0-9]{{2}}\b",
        r"(?<=:[0-9]{2} )20[0-9]{2}(?=\])",
        r"[0-9]++(?:\.[0-9]++(?:e\+?[0-9]{1,2})?(?:[mun]?s\b)?|[mun]?s\b)",
    )
)
_ADDRESS = (
    r"[0-9a-f]{2}(?:[:-][0-9a-f]{2}){5,7}\b|[0-9a-f]{4}::(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4}\b"
    r"|[0-9]{1,3}(?:\.[0-9]{1,3}){3}\b|[0-9a-f]{4}(?:\.[0-9a-f]{4}){3}\b"
)
_WORD = r"(?=[a-z._/-]{0,40}+[0-9]|[a-z]{1,20}+\[[0-9]{1,9}+\])[a-z0-9]++(?:[._/-][a-z0-9]++|\[[0-9]++\])*+"
_COLUMN = re.compile(
    r"(?=[a-z0-9])(?<![a-z0-9])(?:"
    # Most columns are plain numbers, which this settles at once.
    r"([0-9]{1,20}+)(?=[,;|]| (?!" + _MONTH + r"[ ]20)|$)"
    r"""|(?:node|mote|id)(?:[ _-]?id)?["']?[ :=#_-]{0,3}+["']?([0-9]{1,9}+)(?![._-]?[a-z0-9])"""
    rf"|({_ADDRESS})|({_TIME})|([0-9]{{1,20}}+)(?![._]?[a-z0-9])|({_WORD}))"
)
# Contiki-NG's own tag, after which all text is the mote's.
_TAG = re.compile(r"\[(?:info|warn|err|dbg) ?:")
# Clocks that may have swallowed an id. Colons go on parting the columns in "14:10.000:", and only Cooja's
# GUI, which labels its ids, writes a clock like "14:10.000". Either end of "14:23:59:45" may be the id.
_TIME_OF_DAY_AFTER = rf"(?:{_SIXTIETHS}){{3}}(?!:[0-9a-f]{{2}}\b)"
ID_IN_CLOCK = re.compile(
    rf"(?<![0-9a-f:.])({_CLOCK}(?=:(?! ))|[0-9]{{2}}(?:{_SIXTIETHS}\.[0-9]++|{_TIME_OF_DAY_AFTER}))"
)
ID_BEFORE_CLOCK = re.compile(rf"(?<![0-9a-f:.])[0-9]{{1,5}}+{_TIME_OF_DAY_AFTER}")
_SET_OFF = re.compile(r"(?:^|(?<=[._-]))[0-9]{1,9}(?=$|[._-])")
_ATTACHED = re.compile(r"[a-z]{2}([0-9]{1,9})$")
_ELAPSED = re.compile(r"(?:.{10}[t_])?([0-9]{1,20}(?::[0-9]{2}){0,2})(?:[.,]([0-9]{1,9}))?(?![0-9./-])")


class Column(NamedTuple):
    """One of the fields is set."""

    number: str
    labelled: str  # The digits of "ID:3" or "node-3"
    time: str
    word: str

    @property
    def name(self) -> Name | None:
        digits = self.number or self.labelled
        return int(digits) if digits else self.word or None

    @property
    def elapsed(self) -> float | None:
        """As a time, in the column's own unit. That of a clock is the second."""
        if not (match := _ELAPSED.match(self.number or self.time)):
            return None
        whole = sum(int(part) * 60.0**power for power, part in enumerate(reversed(match[1].split(":"))))
        return whole + float(f"0.{match[2] or 0}")


def prefix_of(before: str) -> str:
    """From the text before an event."""
    tag = _TAG.search(before, 0, LONGEST_PREFIX)
    return before[: tag.start() if tag else LONGEST_PREFIX]


def split(prefix: str) -> list[Column]:
    return [
        Column(plain or number, labelled, time, address or word)
        for plain, labelled, address, time, number, word in _COLUMN.findall(prefix)
    ]


def clear_number(name: Name) -> int | None:
    """The 3 of "m3-3.lyon" or "firefly.3". Addresses have several numbers, and give none."""
    if isinstance(name, int):
        return name
    numbers = _SET_OFF.findall(name)
    return int(numbers[0]) if len(numbers) == 1 else None


def any_number(name: Name) -> int | None:
    """Also the 3 of "ttyusb3", which is worth keeping only if it tells motes apart."""
    attached = _ATTACHED.search(str(name))
    number = clear_number(name)
    return int(attached[1]) if number is None and attached else number
