"""The script that runs a scenario inside Cooja: the JavaScript files beside this one, with their plan."""

import json
from pathlib import Path

from pbctool.energy.platforms import NATIVE
from pbctool.energy.report import Json
from pbctool.keys.notice_file import lines_of
from pbctool.sim.positions import Position
from pbctool.sim.provisioning import issuer_for
from pbctool.sim.revocation import notices_of
from pbctool.sim.scenario import Scenario

A_YEAR_S = 365 * 86400
# The longest notice is then typed within a second, and no line overflows a busy mote's buffer.
LINE_GAP_MS = 60
STARTS, *ALWAYS = (
    Path(__file__).with_name(f"{name}.js").read_text() for name in ("starts", "meters", "links", "control")
)
SOURCE = "".join([STARTS, *ALWAYS])


def waiting_places(scenario: Scenario) -> dict[int, Position]:
    """A late joiner waits where nobody hears it."""
    late = [fault.mote for fault in scenario.faults if fault.kind == "late_join"]
    gap, edge = 3 * scenario.topology.range_m, min(place[1] for place in scenario.positions.values())
    return {mote: (-gap * n, edge - gap) for n, mote in enumerate(late)}


def _notice_events(scenario: Scenario, addresses: dict[int, bytes]) -> list[Json]:
    """The lines of each notice, typed on the serial line of the mote that is told."""
    notices = notices_of(scenario, issuer_for(scenario).centre, addresses) if scenario.revocations else ()
    return [
        {
            "kind": "type",
            "mote": fault.told,
            "at_ms": 1000 * fault.at_s + LINE_GAP_MS * n,
            "text": line,
            "is_held": False,
        }
        for fault, notice in notices
        for n, line in enumerate(lines_of(notice))
    ]


def _events(scenario: Scenario) -> list[Json]:
    """A mote that waits for its turn is a late joiner too. One that is not held back is reset as it joins."""
    faults = [
        {
            "kind": fault.kind,
            "mote": fault.mote,
            # A test mote keeps its own time, from a boot within the first second.
            "at_ms": 1000 * ((fault.until_s or fault.at_s) + bool(fault.near)),
            "place": scenario.positions[fault.mote] if fault.kind == "late_join" else None,
            "is_held": fault.kind == "late_join" and scenario.platform.name == NATIVE,
        }
        for fault in scenario.faults
    ]
    turns = scenario.turns_ms.items()
    return [
        *faults,
        *({"kind": "late_join", "mote": mote, "at_ms": at_ms, "is_held": True} for mote, at_ms in turns),
    ]


def script(
    scenario: Scenario,
    addresses: dict[int, bytes],
    linger_s: int,
    captures: bool,
    learns_links: bool = False,
    ends_run: bool = True,
) -> str:
    """With learns_links, the frames decide which links to wait for. Without ends_run, another script must."""
    events = _events(scenario) + _notice_events(scenario, addresses)
    plan = {
        "goal": scenario.goal,
        "addresses": {mote: addresses[mote].hex() for mote in scenario.positions},
        "links": scenario.links,
        "learns_links": learns_links,
        "events": events,
        "limit_ms": 1000 * scenario.time_limit_s * ends_run,
        "linger_ms": 1000 * (scenario.run_on_s + linger_s) * ends_run,
        "is_tsch": scenario.uses_tsch,
        # Under TSCH, only a frame's bytes tell a handshake from data.
        "captures": captures or scenario.uses_tsch,
    }
    # Cooja would otherwise stop any script after 20 minutes.
    timeout_s = scenario.time_limit_s + scenario.run_on_s + linger_s + 1 if ends_run else A_YEAR_S
    held = [event["mote"] for event in events if event["is_held"]]
    # As text, since Cooja's JavaScript is slow to compile the literal of a large network.
    return (
        f"\nTIMEOUT({1000 * timeout_s}, log.testOK());\nvar plan = JSON.parse('{json.dumps(plan)}');\n"
        + (f"function heldMotes() {{ return {held}; }}\n{STARTS}" if held else "")
        + "".join(ALWAYS)
    )
