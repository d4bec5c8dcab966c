"""Measures the rows whose ids match the arguments, or else all. The others keep their last figures."""

import csv
import dataclasses
import fnmatch
import sys
from concurrent.futures import ProcessPoolExecutor

from pbctool.chips import CHIPS
from pbctool.cli.stopping import run_for_user
from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.tower.curves import CURVES
from pbctool.errors import UserError
from pbctool.paths import BUILD

from pbcdev.bench import (
    avr_rows,
    binary_rows,
    cipher_rows,
    ecc_rows,
    koblitz_rows,
    methods_rows,
    ordinary_rows,
    page,
    pairing_rows,
    supersingular_rows,
    x25519_rows,
)
from pbcdev.bench.row import Result, Row, measure

FIGURES = BUILD / "bench.csv"


def main_rows() -> list[Row]:
    return [
        *(row for curve in CURVES.values() for row in pairing_rows.rows_for(curve)),
        *(row for curve in ECC_CURVES.values() for row in ecc_rows.rows_for(curve)),
        *x25519_rows.rows(),
        *cipher_rows.rows(),
    ]


def all_rows() -> list[Row]:
    families = binary_rows, koblitz_rows, supersingular_rows, ordinary_rows, methods_rows
    rows = main_rows() + [row for family in families for row in family.rows()]
    return rows + avr_rows.rows(rows)


def _measure(row: Row, core: str) -> Result:
    return measure(row, core) if core in CHIPS else avr_rows.measure(row)


def _last_results() -> dict[tuple[str, str], Result]:
    if not FIGURES.exists():
        return {}
    with FIGURES.open(newline="") as file:
        _, *lines = csv.reader(file)
    return {(name, core): Result(name, core, *map(int, numbers)) for name, core, *numbers in lines}


def bench(patterns: list[str]) -> None:
    every = [(row, core) for row in all_rows() for core in row.cores]
    work = [(row, core) for row, core in every if any(fnmatch.fnmatch(row.id, each) for each in patterns)]
    if not work:
        raise UserError(f"No row's id matches {' or '.join(patterns)}. docs/performance.md lists them.")
    known = _last_results() if len(work) < len(every) else {}
    print(f"{'Simulated':36}{'core':9}{'cycles':>12}{'ROM':>8}{'RAM':>7}")
    with ProcessPoolExecutor() as pool:
        for result in pool.map(_measure, *zip(*work, strict=True)):
            print(
                f"{result.id:36}{result.core:9}{result.cycles:12,}{result.rom:8,}{result.ram:7,}", flush=True
            )
            known[result.id, result.core] = result
    results = [known[row.id, core] for row, core in every if (row.id, core) in known]
    with FIGURES.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(field.name for field in dataclasses.fields(Result))
        writer.writerows(map(dataclasses.astuple, results))
    print(f"Written to {FIGURES}")
    if len(results) == len(every):
        page.write_tables(results, {row.id for row in main_rows()})
        print("The manual's tables are rewritten too.")


if __name__ == "__main__":
    sys.exit(run_for_user(lambda: bench(sys.argv[1:] or ["*"])))
