"""Reads the motes' positions from a CSV file, as people and spreadsheets save it."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from pbctool.errors import UserError
from pbctool.text import read_small_text

MAX_MOTES = 250
FARTHEST_M = 1e7
ID_HEADINGS = ("id", "mote", "node", "moteid", "nodeid")
NUMBER = re.compile(r"[-+]?(?:[0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?")
HEADING = re.compile(r"(?:pos|position)?([xyz])(?:m|metres|meters)?")

Position = tuple[float, float]
Row = tuple[int, list[str]]


def _column(heading: str) -> str:
    word = re.sub(r"[\W_]", "", heading.lower())
    match = HEADING.fullmatch(word)
    return match[1] if match else "id" if word in ID_HEADINGS else ""


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for row in reader:
        cells = [cell.strip() for cell in row]
        if any(cells) and not cells[0].startswith("#"):
            yield reader.line_num, cells


def _is_header(cells: list[str]) -> bool:
    return {"x", "y"} <= set(map(_column, cells))


def _find_table(path: Path, lines: list[str]) -> tuple[str, list[str], list[Row]]:
    """The separator, the columns' names, and the rows of motes. Titles above a header are passed over."""
    tables = {separator: list(_rows(lines, separator)) for separator in ",;\t| "}
    for separator, rows in tables.items():
        for at, (_, cells) in enumerate(rows):
            if _is_header(cells):
                return separator, [_column(cell) for cell in cells], rows[at + 1 :]
    raise UserError(
        f"{path} has no header with the columns x and y. Start it with the line id,x,y, "
        "or with x,y to number the motes in order. Positions are in metres."
    )


def _number(where: str, name: str, cell: str, separator: str) -> float:
    text = cell.replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}", text) and separator != ";":
        raise UserError(f"{where}: the comma in {cell!r} is ambiguous. Write a decimal point, or nothing.")
    text = text.replace(",", ".")
    if not NUMBER.fullmatch(text) or abs(float(text)) > FARTHEST_M:
        raise UserError(
            f"{where}: {name} is {cell[:40]!r}. It must be a plain number, of {FARTHEST_M:,.0f} at most."
        )
    return float(text)


def read_positions(path: Path) -> dict[int, Position]:
    try:
        separator, columns, rows = _find_table(path, read_small_text(path).split("\n"))
    except csv.Error as error:
        raise UserError(f"{path} is not valid CSV: {error}.") from None
    if twice := [name for name in ("id", "x", "y", "z") if columns.count(name) > 1]:
        raise UserError(f"{path} has two columns for {twice[0]}. Rename one.")
    rows = [(line, cells) for line, cells in rows if not _is_header(cells)]
    if not 2 <= len(rows) <= MAX_MOTES:
        raise UserError(f"{path} has {len(rows)} mote(s). It must have from 2 to {MAX_MOTES}.")
    positions: dict[int, Position] = {}
    heights = set()
    for line, cells in rows:
        where = f"{path}, line {line}"
        if any(cells[len(columns) :]):
            raise UserError(f"{where} has more cells than the header. Write decimals with a point.")
        padded = zip(columns, cells + [""] * len(columns), strict=False)
        values = {name: _number(where, name, cell, separator) for name, cell in padded if name}
        mote = values.get("id", len(positions) + 1)
        if mote != int(mote) or not 1 <= mote <= MAX_MOTES or mote in positions:
            raise UserError(
                f"{where}: the id is {mote:g}. Each mote needs a whole number of its own, from 1 to "
                f"{MAX_MOTES}. Without an id column, they are numbered in order."
            )
        heights.add(values.get("z"))
        if len(heights) > 1:
            raise UserError(f"{where}: z differs from the rows above, and networks are flat. Remove z.")
        positions[int(mote)] = values["x"], values["y"]
    return dict(sorted(positions.items()))
