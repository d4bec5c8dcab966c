"""The keying service's counters, from its log lines to the report."""

import re
from collections import Counter, defaultdict

from rich import box
from rich.console import Console
from rich.table import Table

from pbctool.energy.report import Json
from pbctool.sim.judging.boots import is_boot
from pbctool.sim.lines import Line
from pbctool.sim.mac import TSCH

COUNTERS_LINE = re.compile(r"\[PBC\] counters v=1 ((?:[\w.]+=\d{1,10} )+)end")

# As in pbc/status.h, without PBC_ERR_.
REASONS = {
    **dict(enumerate(("length", "encoding", "not_on_curve", "subgroup", "infinity", "identity"), 10)),
    **dict(enumerate(("scalar", "signature_range", "signature"), 16)),
    **dict(enumerate(("truncated", "frame_version", "frame_type", "domain", "admission", "stale"), 30)),
    **dict(enumerate(("confirmation", "table_full", "no_key", "forged", "replay", "exhausted"), 36)),
    **dict(enumerate(("certificate_format", "certificate_identity", "authority"), 42)),
    **dict(enumerate(("plaintext", "revoked"), 45)),
}


def _as_json(counts: Counter[str]) -> Json:
    refused = {int(m[1]): n for name, n in counts.items() if (m := re.fullmatch(r"refused\.(\d{1,5})", name))}
    return {
        "handshakes": counts["handshakes"],
        "computations": counts["computations"],
        "refused": {REASONS.get(status, str(status)): refused[status] for status in sorted(refused)},
    }


def counters_by_mote(lines: list[Line]) -> dict[int, Json]:
    """The sum of each boot's last whole line."""
    boots: defaultdict[int, list[Counter[str]]] = defaultdict(lambda: [Counter()])
    for line in lines:
        if is_boot(line) and line.mote in boots:
            boots[line.mote].append(Counter())
        elif match := COUNTERS_LINE.search(line.text):
            words = (word.split("=") for word in match[1].split())
            boots[line.mote][-1] = Counter({name: int(value) for name, value in words})
    return {mote: _as_json(sum(counts, Counter())) for mote, counts in boots.items()}


def print_counters(report: Json, console: Console) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Mote", "Handshakes", "Computations"):
        table.add_column(heading, justify="right")
    has_joining = report.get("mac") == TSCH
    for heading in ("Joined (s)", "Times left") if has_joining else ():
        table.add_column(heading, justify="right")
    table.add_column("Refused")
    for mote in report["motes"]:
        if counters := mote.get("counters"):
            refused = ", ".join(f"{count} {reason}" for reason, count in counters["refused"].items())
            cells = [mote["id"], counters["handshakes"], counters["computations"]]
            if has_joining:
                cells += ["-" if mote["joined_s"] is None else f"{mote['joined_s']:.1f}", mote["times_left"]]
            table.add_row(*map(str, cells), refused or "-")
    if table.rows:
        console.print("Counts over the whole run:")
        console.print(table)
