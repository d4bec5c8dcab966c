"""Results as CSV. A column's name is its path in the JSON."""

import csv
import io
from collections.abc import Iterable

from pbctool.energy.report import Json

FORMULA_STARTS = ("=", "+", "-", "@")
# They say how a row came about, so that it can stand alone.
PROVENANCE = ("scenario", "platform", "clock_mhz", "keying", "curve", "profile", "seed", "currents")
OF_NETWORK = ("islands", "connected_s")


def _as_text(value: object) -> object:
    """A spreadsheet would run some text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS) else value


def _flat(values: Json, prefix: str = "") -> Json:
    cells: Json = {}
    for key, value in values.items():
        if isinstance(value, dict):
            cells |= _flat(value, f"{prefix}{key}.")
        elif not isinstance(value, list):
            cells[str(_as_text(prefix + key))] = _as_text(value)
    return cells


def table(rows: Iterable[Json]) -> str:
    flat = [_flat(row) for row in rows]
    text = io.StringIO()
    writer = csv.DictWriter(text, list({name: None for row in flat for name in row}), lineterminator="\n")
    writer.writeheader()
    writer.writerows(flat)
    return text.getvalue()


def motes(report: Json) -> str:
    about = {
        key: report[key]
        for key in (*PROVENANCE, "timed_as", "curve_warning", "battery_mah", "versions", *OF_NETWORK, "mac")
        if key in report
    }
    places = report.get("topology", {}).get("positions_m", {})
    return table(
        {"id": mote["id"], **dict(zip(("x_m", "y_m", "z_m"), places.get(str(mote["id"]), ()), strict=False))}
        | mote
        | {key: value for key, value in about.items() if key not in mote}
        for mote in report["motes"]
    )


def links(report: Json) -> str:
    return table({"mote_a": link["motes"][0], "mote_b": link["motes"][1]} | link for link in report["links"])
