"""The lines in which a mote joins and leaves a TSCH network."""

import re

from pbctool.sim.lines import Line

JOINED_LINE = re.compile(r"\[PBC\] joined v=1 asn=(\d{1,13}) slot_ticks=([1-9]\d{0,4})\b")
LEFT = "[PBC] left v=1"
TICKS_PER_SECOND = 32768


def has_left(line: Line) -> bool:
    return LEFT in line.text


def voids_keys(line: Line) -> bool:
    """A mote ends all its sessions as it joins, so its keys are of no use from the moment it leaves."""
    return has_left(line) or bool(JOINED_LINE.search(line.text))
