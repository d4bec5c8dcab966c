"""Each mote's seconds over a whole run: by its own Energest, and by the emulator where that falls short.

Energest misses the start of every boot, all between its last line and a reboot, and whatever an
application erases with energest_init(). The emulator's meters miss nothing, but know no phases.
"""

import bisect
from collections import defaultdict
from dataclasses import dataclass, field, replace

from pbctool.energy.log import (
    JOINING,
    PHASE_FIELDS,
    RADIO_DOWN,
    TSCH_FIELDS,
    Times,
    energy_times,
    service_fields,
)
from pbctool.energy.platforms import STATES
from pbctool.sim.judging.activity import Seconds, by_state, read_meters
from pbctool.sim.judging.boots import LATE_JOIN, ends_sessions
from pbctool.sim.lines import Line
from pbctool.sim.membership import JOINED_LINE, has_left

# The two may differ by this much over one span. The seconds allow for the time between taking Energest's
# totals and the end of their line, when the meters are read.
SLACK_S, SLACK_SHARE = 0.15, 0.03
NOTHING = dict.fromkeys(PHASE_FIELDS, 0.0)


@dataclass(frozen=True)
class Reading:
    time_s: float
    boot: int
    energest: Times | None = None  # since that boot
    meters: Seconds | None = None  # since the power came on
    outside_s: float = 0.0  # without energest: for how long the mote has been in no TSCH network


@dataclass
class Ledger:
    """One mote's running totals."""

    moments: list[float] = field(default_factory=list)
    totals: list[Times] = field(default_factory=list)
    disputed_s: float = 0.0  # of the spans within a boot in which Energest was wrong

    def add(self, moment: float, span: Times) -> None:
        before = self.totals[-1] if self.totals else NOTHING
        self.moments.append(moment)
        self.totals.append({name: before.get(name, 0.0) + span.get(name, 0.0) for name in before | span})

    def at(self, moment: float | None) -> Times:
        """None is the end. A key is followed by an energy line, so no keying is spread out here."""
        later = len(self.moments) if moment is None else bisect.bisect_left(self.moments, moment)
        if moment is None or later in (0, len(self.moments)):
            return self.totals[-1 if later else 0]
        start, end = self.moments[later - 1 : later + 1]
        before, after = self.totals[later - 1 : later + 1]
        share = (moment - start) / (end - start)
        return {name: before.get(name, 0.0) + share * more for name, more in _less(after, before).items()}

    def between(self, start: float, end: float) -> Times:
        return _less(self.at(end), self.at(start))


def _less(later: dict[str, float], earlier: dict[str, float]) -> dict[str, float]:
    return {name: later[name] - earlier.get(name, 0.0) for name in later}


def _readings(lines: list[Line]) -> tuple[dict[int, list[Reading]], dict[int, Reading]]:
    """By mote; and for those that joined late, the reading as they did."""
    readings: defaultdict[int, list[Reading]] = defaultdict(list)
    boots: defaultdict[int, int] = defaultdict(int)
    outside_since: dict[int, float] = {}
    arrivals = {}
    for line in lines:
        own = readings[line.mote]
        boots[line.mote] += ends_sessions(line)
        kind, fields = service_fields(line.text)
        if JOINED_LINE.search(line.text):
            outside_since.pop(line.mote, None)
        elif has_left(line) or ends_sessions(line):
            outside_since.setdefault(line.mote, line.time_s)
        if line.text == LATE_JOIN and own:
            arrivals[line.mote] = own[-1]
            own.clear()
            boots[line.mote] += 1
        elif kind == "energy" and (times := energy_times(fields)):
            own.append(Reading(line.time_s, boots[line.mote], times))
        elif meters := read_meters(line.text):
            if own and own[-1].time_s == line.time_s and not own[-1].meters:
                own[-1] = replace(own[-1], meters=meters)
            else:
                outside_s = line.time_s - outside_since.get(line.mote, line.time_s)
                own.append(Reading(line.time_s, boots[line.mote], meters=meters, outside_s=outside_s))
    return readings, arrivals


def _metered(before: Reading | None, now: Reading) -> Seconds | None:
    """The emulator's seconds in each state between the two."""
    if not now.meters or (before and not before.meters):
        return None
    if not before or not before.meters:
        # When the power came on is not logged, but a mote does not sleep before Energest starts.
        return now.meters | {"lpm": by_state(now.energest or NOTHING)["lpm"]}
    span = {state: max(0.0, seconds) for state, seconds in _less(now.meters, before.meters).items()}
    elapsed = now.time_s - before.time_s
    span["cpu"] = min(span["cpu"], elapsed)
    return span | {"lpm": elapsed - span["cpu"]}


def _agree(logged: Times, metered: Seconds) -> bool:
    own = by_state(logged)
    own["lpm"] += own["cpu"]
    theirs = metered | {"lpm": metered["lpm"] + metered["cpu"]}
    return all(abs(own[state] - theirs[state]) <= SLACK_S + SLACK_SHARE * theirs[state] for state in STATES)


def _filled(logged: Times, metered: Seconds) -> Times:
    """The emulator's seconds. The service's phases keep what Energest gave them, and the rest is "rest"."""
    span, left = {}, dict(metered)
    left["radio_down"] = _radio_off(metered)
    for name in sorted(logged, key=lambda name: name.startswith("rest.")):
        phase, _, state = name.partition(".")
        takes_all = phase == "rest" and name != RADIO_DOWN
        span[name] = left[state] if takes_all else min(max(0.0, logged[name]), left[state])
        left[state] -= span[name]
    return {name: span[name] for name in logged}


def _radio_off(seconds: Seconds) -> float:
    return max(0.0, seconds["cpu"] + seconds["lpm"] - seconds["tx"] - seconds["rx"])


def _ledger(readings: list[Reading], arrival: Reading | None) -> Ledger:
    ledger, before = Ledger(), arrival
    last_logged: Reading | None = None
    is_tsch = any(TSCH_FIELDS.keys() <= (reading.energest or {}).keys() for reading in readings)
    # The emulator does not meter the radio's oscillator. Where Energest is silent or wrong, it is taken to
    # be off for the same share of the radio's rest as in the last span that was logged.
    down_share = 0.0
    for now in readings:
        is_same_boot = bool(last_logged and last_logged.boot == now.boot)
        earlier = last_logged.energest if last_logged and is_same_boot else None
        span = _less(now.energest, earlier or NOTHING) if now.energest else NOTHING
        if metered := _metered(before, now):
            has_two_lines = is_same_boot and before is last_logged and bool(now.energest)
            is_disputed = has_two_lines and not _agree(span, metered)
            if is_tsch and not now.energest:
                span = span | {JOINING: now.outside_s}
            if is_tsch and (is_disputed or not now.energest):
                span = span | {RADIO_DOWN: down_share * _radio_off(metered)}
            if is_disputed or not has_two_lines:
                span = _filled(span, metered)
            ledger.disputed_s += is_disputed * (metered["cpu"] + metered["lpm"])
        if is_tsch and (off_s := _radio_off(by_state(span))) > SLACK_S:
            down_share = min(1.0, span.get(RADIO_DOWN, 0.0) / off_s)
        ledger.add(now.time_s, span)
        before, last_logged = now, now if now.energest else last_logged
    return ledger


def ledgers_of(lines: list[Line]) -> dict[int, Ledger]:
    """Of the motes that lived to log their energy."""
    readings, arrivals = _readings(lines)
    return {
        mote: _ledger(own, arrivals.get(mote))
        for mote, own in readings.items()
        if any(reading.energest for reading in own)
    }
