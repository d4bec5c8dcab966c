"""The keying service's log lines. pbctool.logs reads whole logs."""

import re

from pbctool.errors import UserError

# Seconds by "phase.state". Only the keying service knows phases; other logs have "all".
# Deep sleep is no part of "lpm". "all.deep_lpm" is left out where it is zero.
Times = dict[str, float]

PHASE_FIELDS = (
    *("compute.cpu", "handshake.cpu", "handshake.tx", "handshake.rx"),
    *("rest.cpu", "rest.lpm", "rest.tx", "rest.rx"),
)
# Only TSCH has these. The second is a part of the time for which the radio is off.
JOINING, RADIO_DOWN = "join.rx", "rest.radio_down"
TSCH_FIELDS = {JOINING: "join.rx", RADIO_DOWN: "radio_down"}
# Only a CC2538 has this.
DEEP_SLEEP = "rest.deep_lpm"

NUMBER = re.compile("[0-9]{1,20}")
SERVICE_LINE = re.compile(r"\[PBC\]\s+(\w+)\s+(.*)")


def service_fields(line: str) -> tuple[str, dict[str, str]]:
    """The kind of a keying service's line, and its name=value words. The kind is "" for other lines."""
    match = SERVICE_LINE.search(line)
    if not match:
        return "", {}
    return match[1], {name: value for name, _, value in (word.partition("=") for word in match[2].split())}


def energy_times(fields: dict[str, str]) -> Times | None:
    """None if the line was cut off or garbled."""
    version = fields.get("v", "")
    if version != "1" and re.fullmatch("[0-9]{1,3}", version) and "end" in fields:
        raise UserError(f"The log has energy lines of version {version}, which need a later pbctool.")
    words = {name: name for name in PHASE_FIELDS}
    if any(word in fields for word in TSCH_FIELDS.values()):
        words |= TSCH_FIELDS
    if DEEP_SLEEP in fields:
        words[DEEP_SLEEP] = DEEP_SLEEP
    numbers = [fields.get(word, "") for word in ("n", "hz", *words.values())]
    if "end" not in fields or not all(map(NUMBER.fullmatch, numbers)) or not (hz := int(fields["hz"])):
        return None
    return {name: int(fields[word]) / hz for name, word in words.items()}
