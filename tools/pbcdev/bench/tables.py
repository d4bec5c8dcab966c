"""The published figures, and the manual's tables that set rows beside them."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pbctool.errors import UserError

from pbcdev.bench.row import Result

# What follows a figure, by its paper in published.csv. docs/comparison.md has the key.
MARKS = {"2012": "", "2009": "†", "2008": "‡", "thesis": "§", "Shirase": "‖", "TinyPBC": "¶"}


def published() -> dict[tuple[str, str], tuple[int, str]]:
    """Cycles, and the paper that gives them."""
    with Path(__file__).with_name("published.csv").open(newline="") as file:
        return {(row["id"], row["core"]): (int(row["cycles"]), row["paper"]) for row in csv.DictReader(file)}


def table(text_heads: Sequence[str], number_heads: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    head, *body = ("| " + " | ".join(cells) + " |" for cells in ([*text_heads, *number_heads], *rows))
    return [head, "|---" * len(text_heads) + "|--:" * len(number_heads) + "|", *body]


def by_row(results: Iterable[Result], cores: Sequence[str]) -> dict[str, dict[str, Result]]:
    """Each row's results on these cores, if it has any."""
    rows: dict[str, dict[str, Result]] = {}
    for result in results:
        if result.core in cores:
            rows.setdefault(result.id, {})[result.core] = result
    return rows


def cycles_table(results: Iterable[Result], cores: Sequence[str]) -> list[str]:
    """ROM and RAM are those on the first of the cores that a row has."""
    papers = published()

    def figures(result: Result | None) -> tuple[str, str, str]:
        if not result:
            return "", "", ""
        theirs, paper = papers.get((result.id, result.core), (0, ""))
        beside = (f"{theirs:,}{MARKS[paper]}", f"{result.cycles / theirs:.2f}") if theirs else ("", "")
        return f"{result.cycles:,}", *beside

    rows = []
    for row_id, row in by_row(results, cores).items():
        first = next(row[core] for core in cores if core in row)
        cells = [cell for core in cores for cell in figures(row.get(core))]
        rows.append([row_id, *cells, f"{first.rom:,}", f"{first.ram:,}"])
    heads = [head for core in cores for head in (f"`{core}`", "Published", "Ratio")]
    return table(["Operation"], [*heads, "ROM", "RAM"], rows)


def rewrite(page: Path, tables: Mapping[str, list[str]]) -> None:
    """Puts each table under the marker that has its name."""
    text = page.read_text()
    for name, lines in tables.items():
        marker = f"<!-- make bench writes these {name} -->\n"
        text, count = re.subn(rf"{marker}(?:\|.*\n)*", marker + "\n".join([*lines, ""]), text)
        if not count:
            raise UserError(f"{page} has lost the line {marker.strip()}. Put it back where its table goes.")
    page.write_text(text)
