import csv
import dataclasses
import sys
from concurrent.futures import ProcessPoolExecutor

from pbctool.bench import ecc_rows, page, pairing_rows
from pbctool.bench.row import Result, Row, measure
from pbctool.bn.curves import CURVES
from pbctool.chips import CHIPS
from pbctool.cli import run_for_user
from pbctool.ec.curves import ECC_CURVES
from pbctool.paths import BUILD


def all_rows() -> list[Row]:
    return [
        *(row for curve in CURVES.values() for row in pairing_rows.rows_for(curve)),
        *(row for curve in ECC_CURVES.values() for row in ecc_rows.rows_for(curve)),
    ]


def bench() -> None:
    work = [(row, core) for row in all_rows() for core in CHIPS]
    print(f"{'Simulated':30}{'core':9}{'cycles':>12}{'ROM':>8}{'RAM':>7}")
    results = []
    with ProcessPoolExecutor() as pool:
        for result in pool.map(measure, *zip(*work, strict=True)):
            print(
                f"{result.id:30}{result.core:9}{result.cycles:12,}{result.rom:8,}{result.ram:7,}", flush=True
            )
            results.append(result)
    with (BUILD / "bench.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(field.name for field in dataclasses.fields(Result))
        writer.writerows(map(dataclasses.astuple, results))
    page.write_tables(results)
    print(f"Written to {BUILD / 'bench.csv'} and {page.PAGE}")


if __name__ == "__main__":
    sys.exit(run_for_user(bench))
