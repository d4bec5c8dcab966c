"""Works out the absolute slot number (ASN) of each TSCH frame, which is in its nonce but not on the air.

Beacons carry theirs, and every frame but an acknowledgement starts at the same point of its slot. So a
frame's number follows from the time since a beacon of its sender's network. There may be several networks at
once: after the coordinator reboots, the others keep the old count until they leave.
"""

import bisect
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pbctool.sim import tsch_frames
from pbctool.sim.lines import Line
from pbctool.sim.membership import JOINED_LINE, TICKS_PER_SECOND, has_left

BYTE_S = 32e-6
# As a share of a slot: an acknowledgement starts from 0.3 to 0.6 after the frame that it answers.
ACK_LAG = 0.45
# A mote logs that it has joined within this time of the beacon that let it.
JOINING_S = 2.0
# For this long, a clock that is 200 ppm off stays within a third of the shortest slot.
FRESH_S = 25.0


class Mark(NamedTuple):
    time_s: float
    asn: int


def _nearest(marks: list[Mark], time_s: float) -> Mark | None:
    later = bisect.bisect(marks, time_s, key=lambda mark: mark.time_s)
    return min(marks[max(0, later - 1) : later + 1], key=lambda m: abs(m.time_s - time_s), default=None)


@dataclass
class _Network:
    start: Mark  # by its first member's log line, which may be a slot or two off
    nominal_slot_s: float
    beacons: list[Mark] = field(default_factory=list)
    beacons_by_mote: defaultdict[int, list[Mark]] = field(default_factory=lambda: defaultdict(list))

    @property
    def slot_s(self) -> float:
        """All follow the coordinator's clock, which may drift against the simulation's."""
        first, last = (self.beacons[0], self.beacons[-1]) if self.beacons else (self.start, self.start)
        if last.time_s - first.time_s < FRESH_S or last.asn <= first.asn:
            return self.nominal_slot_s
        return (last.time_s - first.time_s) / (last.asn - first.asn)

    def slots_at(self, mote: int, time_s: float) -> float:
        """A mote's own beacon comes first, since the mote may have lost step with the others."""
        mark = _nearest(self.beacons_by_mote[mote], time_s)
        if not mark or abs(mark.time_s - time_s) > FRESH_S:
            mark = _nearest(self.beacons, time_s) or self.start
        return mark.asn + (time_s - mark.time_s) / self.slot_s


def _network_joined(networks: list[_Network], mote: int, joined: Mark) -> _Network | None:
    """The one in which another mote has just sent a beacon with about that number."""
    for network in reversed(networks):
        heard = (marks[-1] for sender, marks in network.beacons_by_mote.items() if marks and sender != mote)
        for beacon in heard:
            apart_s = abs(joined.asn - beacon.asn) * network.nominal_slot_s
            if joined.time_s - beacon.time_s < JOINING_S and apart_s < JOINING_S:
                return network
    return None


def slot_numbers(lines: list[Line], frames: Mapping[Line, bytes]) -> dict[Line, int]:
    """By the line of each frame, which is logged as the frame ends. A mote that never joined has none."""
    networks: list[_Network] = []
    current: dict[int, _Network] = {}
    # A mote's first frames may come before the line that says it has joined.
    early: defaultdict[int, list[Line]] = defaultdict(list)
    sent_in: dict[Line, _Network] = {}
    announced: dict[Line, int] = {}

    def start_of(line: Line) -> float:
        return line.time_s - BYTE_S * len(frames[line])

    for line in lines:
        if line in frames:
            if (asn := tsch_frames.announced_asn(tsch_frames.parse(frames[line]))) is not None:
                announced[line] = asn
            early[line.mote].append(line)
        elif match := JOINED_LINE.search(line.text):
            joined = Mark(line.time_s, int(match[1]))
            if not (network := _network_joined(networks, line.mote, joined)):
                networks.append(network := _Network(joined, int(match[2]) / TICKS_PER_SECOND))
            current[line.mote] = network
        elif has_left(line) or "[PBC] ready " in line.text:
            current.pop(line.mote, None)
        if network := current.get(line.mote):
            for sent in early.pop(line.mote, ()):
                sent_in[sent] = network
                if sent in announced:
                    bisect.insort(network.beacons, Mark(start_of(sent), announced[sent]))
                    network.beacons_by_mote[sent.mote].append(Mark(start_of(sent), announced[sent]))

    numbers = {}
    for line, network in sent_in.items():
        lag = ACK_LAG if tsch_frames.parse(frames[line]).type == tsch_frames.ACK else 0
        numbers[line] = max(0, round(network.slots_at(line.mote, start_of(line)) - lag))
    return numbers | announced
