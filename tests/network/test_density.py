"""Networks with more neighbours than table entries, at a Z1's speed.

PBC_WHOLE_DAYS=1 runs 500 networks of each kind for a day, in place of the first few.
"""

import json
import os
import subprocess

import pytest
from support.host_programs import build

each_scheme = pytest.mark.parametrize("scheme", ["sok", "ecmqv"])
CASES = "sparse", "late-joiner", "traffic", "unicast", "pins", "shut-out", "healing", "captured", "refunds"
CASES += "replays", "busy-room", "absent-receivers", "flapping", "outage"


def managed(scheme, entries):
    """The spare is counted among the entries."""
    return [f"PBC_KEYING={scheme}", f"PBC_MAX_NEIGHBORS={entries - 1}", "PBC_MANAGE_NEIGHBORS=1"]


def networks(program, first, count, hours, place):
    lines = subprocess.check_output(
        [program, *map(str, (first, count, hours, place))], text=True
    ).splitlines()
    assert len(lines) == count
    return [json.loads(line) for line in lines]


@each_scheme
@pytest.mark.parametrize(("place", "entries", "first"), [("field", 6, 0), ("field", 8, 500), ("room", 3, 0)])
def test_any_order_of_booting_ends_in_one_island(tmp_path, scheme, place, entries, first):
    program = build(tmp_path, "crowds", [*managed(scheme, entries), "SANITIZE="])
    is_whole = bool(os.environ.get("PBC_WHOLE_DAYS"))
    days = networks(program, first, 500 if is_whole else 4, 24, place)
    runs = days if is_whole else days + networks(program, first + 4, 100, 0, place)
    times = sorted(run["connected_s"] for run in runs)
    print(f"{scheme}, {place} of {entries}: median {times[len(times) // 2]} s, longest {times[-1]} s")
    assert [run for run in runs if run["connected_s"] > 300 or not run["is_one"]] == []
    assert [run for run in days if run["late_computations"]] == []


@each_scheme
def test_what_else_management_promises(tmp_path, scheme):
    program = build(tmp_path, "manners", managed(scheme, 6))
    for case in CASES:
        done = subprocess.run([program, case, "4"], capture_output=True, text=True)
        assert done.returncode == 0, f"{case}: {done.stderr[-300:]}"
