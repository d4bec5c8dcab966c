"""How far and how fast a scenario's notices spread."""

import re

from pbctool.energy.report import Json
from pbctool.schemes.interface import Identity
from pbctool.sim.keyed_links import KEY_LINE
from pbctool.sim.lines import Line
from pbctool.sim.scenario import Scenario
from pbctool.text import listed

# The number is that of the notice in force, whatever became of the last one offered.
NOTICE_LINE = re.compile(r"\[PBC\] notice v=1 status=\d+ number=(\d+) ")


def add_to(report: Json, scenario: Scenario, identities: dict[int, Identity], lines: list[Line]) -> None:
    """With several notices, revoked_everywhere_s is the slowest one's."""
    times = []
    for number, fault in enumerate(scenario.revocations, 1):
        known_at: dict[int, float] = {}
        for line in lines:
            if (notice := NOTICE_LINE.search(line.text)) and int(notice[1]) >= number:
                known_at.setdefault(line.mote, line.time_s)
            key = KEY_LINE.search(line.text)
            if key and line.mote in known_at and key[1] == identities[fault.mote].address.hex():
                report["problems"].append(
                    f"Mote {line.mote} took a key with mote {fault.mote} after its notice."
                )
        if unaware := [mote for mote in scenario.honest_motes if mote not in known_at]:
            report["problems"].append(
                f"Mote(s) {listed(unaware)} never got the notice that revokes mote {fault.mote}."
            )
        else:
            times.append(max(known_at[mote] for mote in scenario.honest_motes) - fault.at_s)
    if scenario.revocations:
        is_everywhere = len(times) == len(scenario.revocations)
        report["revoked_everywhere_s"] = round(max(times), 6) if is_everywhere else None
