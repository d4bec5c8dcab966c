"""The script that runs a scenario inside Cooja: meters.js and control.js, with their plan."""

import json
from pathlib import Path

from pbctool.sim.positions import Position
from pbctool.sim.scenario import Scenario

A_YEAR_S = 365 * 86400
SOURCE = "".join(Path(__file__).with_name(name).read_text() for name in ("meters.js", "control.js"))


def waiting_places(scenario: Scenario) -> dict[int, Position]:
    """Cooja starts every mote at once, so a late joiner waits where nobody hears it."""
    late = [fault.mote for fault in scenario.faults if fault.kind == "late_join"]
    gap, edge = 3 * scenario.topology.range_m, min(place[1] for place in scenario.positions.values())
    return {mote: (-gap * n, edge - gap) for n, mote in enumerate(late)}


def script(
    scenario: Scenario,
    addresses: dict[int, bytes],
    linger_s: int,
    captures: bool,
    learns_links: bool = False,
    ends_run: bool = True,
) -> str:
    """With learns_links, the frames decide which links to wait for. Without ends_run, another script must."""
    ends = [end for a, b in scenario.links for end in ((a, b), (b, a))]
    plan = {
        "ends": {f"{own} {addresses[peer].hex()}": [own, peer] for own, peer in ends},
        "learns_links": learns_links,
        "addresses": {mote: address.hex() for mote, address in addresses.items() if learns_links},
        "faults": [
            {
                "kind": fault.kind,
                "mote": fault.mote,
                # A test mote keeps its own time, from a boot within the first second.
                "at_ms": 1000 * ((fault.until_s or fault.at_s) + bool(fault.near)),
                "place": scenario.positions.get(fault.mote),
            }
            for fault in scenario.faults
        ],
        "limit_ms": 1000 * scenario.time_limit_s * ends_run,
        "linger_ms": 1000 * (scenario.run_on_s + linger_s) * ends_run,
        "captures": captures,
    }
    # Cooja would otherwise stop any script after 20 minutes.
    timeout_s = scenario.time_limit_s + scenario.run_on_s + linger_s + 1 if ends_run else A_YEAR_S
    return f"\nTIMEOUT({1000 * timeout_s}, log.testOK());\nvar plan = {json.dumps(plan)};\n{SOURCE}"
