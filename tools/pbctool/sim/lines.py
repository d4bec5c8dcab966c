"""A run's log: what each mote said, and when. Every engine gives its lines in this form."""

import re
from dataclasses import dataclass
from pathlib import Path

from pbctool.text import decode_text

# Cooja chooses this name, and the other engine follows it.
LOG_NAME = "COOJA.testlog"
SERIAL_LINE = re.compile(r"^(\d+) (\d+) (.*)\n", re.MULTILINE)


@dataclass(frozen=True)
class Line:
    time_s: float
    mote: int
    text: str


def parse_lines(data: bytes) -> list[Line]:
    text = decode_text(data).replace("\r\n", "\n")
    return [Line(int(time) / 1e6, int(mote), line) for time, mote, line in SERIAL_LINE.findall(text)]


def read_lines(log: Path) -> list[Line]:
    return parse_lines(log.read_bytes()) if log.exists() else []


def write_lines(log: Path, lines: list[Line]) -> None:
    """As our scripts make Cooja write them."""
    text = "".join(f"{round(line.time_s * 1e6)} {line.mote} {line.text}\n" for line in lines)
    log.write_text(text, encoding="utf-8")
