"""The tables in docs/performance.md and docs/comparison.md."""

from collections.abc import Sequence

from pbctool.chips import CHIPS
from pbctool.paths import ROOT

from pbcdev.bench import claims
from pbcdev.bench.row import Result
from pbcdev.bench.tables import by_row, cycles_table, rewrite, table

PAGE = ROOT / "docs/performance.md"
COMPARISON = ROOT / "docs/comparison.md"
CORES = tuple(CHIPS)
OWN_ROWS = {
    "P-256": ("point-mul-p256", "ecdsa-sign-p256", "ecdsa-verify-p256", "pairing-bn254"),
    "P-256, with the signer's table": ("", "", "ecdsa-verify-prepared-p256", ""),
    "secp256k1": ("point-mul-secp256k1", "ecdsa-sign-secp256k1", "ecdsa-verify-secp256k1", ""),
    "X25519": ("x25519", "", "", ""),
}


def _operands_table(results: Sequence[Result]) -> list[str]:
    def share(result: Result | None) -> str:
        return f"{result.operand_cycles / result.cycles:.0%}" if result else ""

    rows = [
        [f"`{row_id}`", *(share(row.get(core)) for core in CORES)]
        for row_id, row in by_row(results, CORES).items()
        if row_id.startswith("pairing-")
    ]
    return table(["Pairing"], [f"`{core}`" for core in CORES], rows)


def _own_table(results: Sequence[Result]) -> list[str]:
    """In the form of the other libraries' table."""
    rows = by_row(results, CORES)

    def cell(row_id: str) -> str:
        return " / ".join(f"{rows[row_id][core].cycles / 1e6:.1f}" for core in rows.get(row_id, ()))

    lines = [[name, *map(cell, ids)] for name, ids in OWN_ROWS.items()]
    return table(["This library"], ["ECDH", "Sign", "Verify", "BN-254 pairing"], lines)


def write_tables(results: Sequence[Result], main_ids: set[str]) -> None:
    main = [result for result in results if result.id in main_ids]
    others = [result for result in results if result.id not in main_ids]
    tables = {"cycles": cycles_table(main, CORES), "shares": _operands_table(main)}
    rewrite(PAGE, tables | {"own figures": _own_table(main)})
    # The AVR's rows share their ids with the MSP430's, the main ones included.
    figures = {"cycles": cycles_table(others, CORES), "AVR cycles": cycles_table(results, ["avr"])}
    rewrite(COMPARISON, figures | claims.tables(results))


def recorded_cycles(row_id: str, core: str) -> int:
    line = next(line for line in PAGE.read_text().splitlines() if line.startswith(f"| {row_id} |"))
    return int(line.split("|")[2 + 3 * CORES.index(core)].replace(",", ""))
