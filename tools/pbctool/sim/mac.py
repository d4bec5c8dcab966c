"""The MAC layer of a scenario: CSMA or TSCH. docs/simulation.md describes its keys."""

from collections.abc import Collection, Iterable, Mapping

from pbctool.settings import Table
from pbctool.sim.faults import TEST_MOTE_KINDS, Fault

CSMA, TSCH = "csma", "tsch"
VARIABLE = "MAKE_MAC"
VALUES = {CSMA: "MAKE_MAC_CSMA", TSCH: "MAKE_MAC_TSCH"}
SCHEDULES = ("minimal", "orchestra")
SLOT_VARIABLE = "PBC_TSCH_SLOT_MS"
TSCH_KEYS = ("schedule", "slot_ms")
SHORTEST_SLOT_MS, LONGEST_SLOT_MS = 15, 60
BOARDS_WITHOUT_TSCH = {
    "sky": "TSCH and the keying service do not fit a Sky together",
    "cooja": "native motes do not model the time that a slot's interrupt takes",
}


def mac_in(options: Mapping[str, int | str]) -> str:
    """By a build's make variables."""
    return TSCH if options.get(VARIABLE) == VALUES[TSCH] else CSMA


def read_options(top: Table) -> dict[str, int | str]:
    """The make variables that the file asks for."""
    options: dict[str, int | str] = {VARIABLE: VALUES[top.choice("mac", VALUES)]} if "mac" in top else {}
    for key in TSCH_KEYS:
        if key in top and mac_in(options) != TSCH:
            raise top.fail(key, f'left out unless mac = "{TSCH}"')
    if "schedule" in top:
        options["MAKE_WITH_ORCHESTRA"] = int(top.choice("schedule", SCHEDULES) == "orchestra")
    if "slot_ms" in top:
        options[SLOT_VARIABLE] = top.integer("slot_ms", SHORTEST_SLOT_MS, LONGEST_SLOT_MS)
    return options


def built_with(builds: Collection[Mapping[str, str]]) -> dict[str, int | str]:
    """The MAC's make variables, from those that a network's images record. Raises ValueError."""
    macs, slots = set(map(mac_in, builds)), {build.get(SLOT_VARIABLE, "") for build in builds}
    if TSCH not in macs:
        return {}
    if len(macs) > 1:
        raise ValueError("some firmwares use CSMA and others TSCH, so they cannot hear each other")
    if len(slots) > 1:
        raise ValueError(f"the firmwares differ in {SLOT_VARIABLE}, so they cannot keep time together")
    [slot] = slots
    return {VARIABLE: VALUES[TSCH], **({SLOT_VARIABLE: int(slot)} if slot.isdecimal() else {})}


def tsch_obstacle(platform: str, options: Mapping[str, int | str], faults: Iterable[Fault]) -> str:
    """The first key that cannot go with TSCH, and why. Empty if there is none."""
    if platform in BOARDS_WITHOUT_TSCH:
        return f'platform = "{platform}": {BOARDS_WITHOUT_TSCH[platform]}. Use "exp5438" or "z1".'
    if options.get("PBC_RADIO_SLEEP"):
        return "radio_sleep = true: TSCH switches the radio itself. Remove it."
    for fault in faults:
        if fault.kind in TEST_MOTE_KINDS:
            return f'faults.kind = "{fault.kind}": its test mote speaks only CSMA. Remove it.'
    return ""
