"""A list of motes to issue keys for, as a spreadsheet saves it or a person types it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pbctool.errors import UserError
from pbctool.keys.records import parse_address
from pbctool.schemes.peer import Peer
from pbctool.text import printable, read_small_text

SEPARATORS = ",;\t|"
ADDRESS_HEADING = re.compile(r"(mote|node|link(layer)?|mac|ieee)?addr(ess)?|mac|eui(64)?")
GENERATION_HEADING = re.compile(r"(key)?gen(eration)?")
MOST_TITLE_LINES, MOST_COLUMNS, MOST_FAULTS_SHOWN, MOST_QUOTED = 100, 256, 20, 60
# What a spreadsheet leaves of an address that it has taken for a number.
AS_A_NUMBER = re.compile(r"\d{1,15}|\d([.,]\d+)?E[+-]?\d+", re.I)
ADD_A_HEADER = 'Start it with a line that names the columns, of which one is "address".'


@dataclass(frozen=True)
class Listed:
    line: int
    mote: Peer
    columns: dict[str, str]  # the user's own


def refuse_lines(path: Path, faults: dict[int, str]) -> None:
    if faults:
        said = [f"{printable(path)}, line {line}: {fault}" for line, fault in sorted(faults.items())]
        more = [f"{len(said) - MOST_FAULTS_SHOWN} more lines have faults."] * (len(said) > MOST_FAULTS_SHOWN)
        raise UserError("\n".join([*said[:MOST_FAULTS_SHOWN], *more, "No key was written."]))


def _headed(cells: list[str], heading: re.Pattern[str]) -> list[int]:
    plain = (re.sub(r"\(.*\)|[^a-z0-9]", "", cell[:MOST_QUOTED].lower()) for cell in cells)
    return [at for at, cell in enumerate(plain) if heading.fullmatch(cell)]


def _find_header(lines: list[str]) -> tuple[int, str] | None:
    """Its index, and the separator. Titles above it are passed over."""
    for at, line in enumerate(lines[:MOST_TITLE_LINES]):
        split = {each: next(csv.reader([line], delimiter=each, skipinitialspace=True)) for each in SEPARATORS}
        if fitting := [each for each, cells in split.items() if _headed(cells, ADDRESS_HEADING)]:
            return at, max(fitting, key=lambda each: len(split[each]))
        if _starts_with_address(line):
            break
    return None


def _address(cell: str) -> bytes:
    # A spreadsheet keeps digits as text in either of these forms.
    text = re.sub(r"""^'|^="(.*)"$""", r"\1", cell)
    if not text:
        raise UserError("It has no address.")
    if len(text) != 16 and AS_A_NUMBER.fullmatch(text):
        raise UserError(
            f"{text[:MOST_QUOTED]!r} is not 16 hex digits. If a spreadsheet took the address for a number, "
            "format the column as text and enter it again."
        )
    return parse_address(text[:MOST_QUOTED])


def _starts_with_address(line: str) -> bool:
    try:
        return bool(_address(re.split(f"[{SEPARATORS}]", line)[0].strip(' "\n')))
    except UserError:
        return False


def _rows(path: Path, lines: list[str], start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of its first line. Empty rows and comments are left out."""
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for row in reader:
            cells, end = [cell.strip() for cell in row], start + reader.line_num
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MOST_COLUMNS:
                refuse_lines(path, {line: f"It has over {MOST_COLUMNS} columns."})
            if any(map(_starts_with_address, lines[line:end])):
                raise csv.Error("a quotation mark opens a cell that takes in the next motes")
            # A mote may well be called "#7", so a comment is a row with nothing else in it.
            if cells[1:] or (cells and not re.match(r"#(\s|#|$)", cells[0])):
                yield line, cells
            line = end + 1
    except csv.Error as error:
        refuse_lines(path, {line: f"It is not valid CSV: {error}."})


def _listed(line: int, cells: list[str], header: list[str], ours: list[int], generation: int) -> Listed:
    """ours has the column of the address, and then that of the generation if there is one."""
    if cells[len(header) :]:
        raise UserError(
            f"It has more cells than the header. {ADD_A_HEADER if len(header) == 1 else ''}".strip()
        )
    own = dict(enumerate(cells + [""] * (len(header) - len(cells))))
    address = _address(own.pop(ours[0]))
    for cell in filter(None, map(own.pop, ours[1:])):
        if not (whole := re.fullmatch(r"([0-9]{1,9})([.,]00?)?", cell)):
            raise UserError(f"The generation must be a whole number, not {cell[:MOST_QUOTED]!r}.")
        generation = int(whole[1])
    columns = {header[at] or f"column {at + 1}": cell for at, cell in own.items() if header[at] or cell}
    return Listed(line, Peer(address, generation), columns)


def _check_header(path: Path, line: int, header: list[str]) -> None:
    twice = [name for name in filter(None, header) if header.count(name) > 1]
    twice += [
        header[at] for each in (ADDRESS_HEADING, GENERATION_HEADING) for at in _headed(header, each)[1:]
    ]
    if twice:
        refuse_lines(
            path, {line: f"{twice[0][:MOST_QUOTED]!r} repeats another column's name or meaning. Rename one."}
        )


def read_mote_list(path: Path, generation: int = 0) -> list[Listed]:
    """generation is for the rows that give none."""
    lines = [f"{line}\n" for line in read_small_text(path).split("\n")]
    try:
        found = _find_header(lines)
    except csv.Error as error:
        raise UserError(f"{printable(path)} is not valid CSV: {error}.") from None
    rows, header = _rows(path, lines, *(found or (0, ","))), ["address"]
    if found:
        header_line, header = next(rows, (0, header))
        _check_header(path, header_line, header)
    ours = _headed(header, ADDRESS_HEADING) + _headed(header, GENERATION_HEADING)
    motes: dict[bytes, Listed] = {}
    faults = {}
    for line, cells in rows:
        try:
            if cells != header:
                mote = _listed(line, cells, header, ours, generation)
                if (first := motes.setdefault(mote.mote.address, mote)) is not mote:
                    raise UserError(f"{mote.mote} is already on line {first.line}.")
        except UserError as error:
            faults[line] = str(error)
    if not motes and not found:
        raise UserError(
            f"{printable(path)} is no list of bare addresses, and has no column for them. {ADD_A_HEADER}"
        )
    refuse_lines(path, faults)
    if not motes:
        raise UserError(f"{printable(path)} has a header, and no motes.")
    return list(motes.values())
