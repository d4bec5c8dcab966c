"""What the emulator saw the motes do, from the lines that meters.js logs."""

import itertools
import re
from collections import defaultdict

from pbctool.energy.log import Times, energy_times, service_fields
from pbctool.energy.platforms import STATES
from pbctool.energy.report import Json
from pbctool.sim import tsch_frames
from pbctool.sim.capture import CHECKSUM_SIZE, frames
from pbctool.sim.judging.boots import ends_sessions
from pbctool.sim.lines import Line

SENT_LINE = re.compile(r"\[SIM\] sent bytes=(\d+) type=(\d)")
STATE_LINE = re.compile(r"\[SIM\] state busy=([01]) radio=([01])")
METERS_LINE = re.compile(r"\[SIM\] meters cycles=(\d+) hz=([1-9]\d*) on_us=(\d+) tx_us=(\d+)")
HEARD_LINE = re.compile(r"\[SIM\] heard from=(\d{1,5})")
FRAME_KINDS = ("handshake", "data", "ack")
TSCH_FRAME_KINDS = (*FRAME_KINDS, "beacon", "keep_alive")
KIND_BY_FRAME_TYPE = {"3": "handshake", "2": "ack"}

Seconds = dict[str, float]


def read_meters(text: str) -> Seconds | None:
    """None for any other line."""
    if not (match := METERS_LINE.fullmatch(text)):
        return None
    cycles, hz, on_us, tx_us = map(int, match.groups())
    return {"cpu": cycles / hz, "tx": tx_us / 1e6, "rx": (on_us - tx_us) / 1e6}


def by_state(times: Times) -> Seconds:
    return {state: sum(t for name, t in times.items() if name.endswith(state)) for state in STATES}


def heard_both_ways(lines: list[Line]) -> list[tuple[int, int]]:
    heard = {(line.mote, int(match[1])) for line in lines if (match := HEARD_LINE.fullmatch(line.text))}
    return sorted((a, b) for a, b in heard if a < b and (b, a) in heard)


def _sent(lines: list[Line], is_tsch: bool) -> list[tuple[str, int]]:
    """Each frame's kind and size. Under TSCH a handshake is a data frame, so its type does not tell."""
    if is_tsch:
        return [(tsch_frames.kind_of(frame), len(frame) + CHECKSUM_SIZE) for _, frame in frames(lines)]
    matches = filter(None, (SENT_LINE.fullmatch(line.text) for line in lines))
    return [(KIND_BY_FRAME_TYPE.get(match[2], "data"), int(match[1])) for match in matches]


def traffic(lines: list[Line], until_s: float, is_tsch: bool = False) -> Json:
    """What one mote sent, retransmissions included."""
    kinds = TSCH_FRAME_KINDS if is_tsch else FRAME_KINDS
    counts, sizes = dict.fromkeys(kinds, 0), dict.fromkeys(kinds, 0)
    for kind, size in _sent([line for line in lines if line.time_s <= until_s], is_tsch):
        counts[kind] += 1
        sizes[kind] += size
    return {
        "frames_sent": {"total": sum(counts.values()), **counts},
        "bytes_sent": {"total": sum(sizes.values()), **sizes},
    }


def timeline(lines: list[Line], until_s: float) -> Json:
    """The spans in which one mote's CPU was mostly busy, and those in which its radio was on."""
    changes = [(line.time_s, m) for line in lines if (m := STATE_LINE.fullmatch(line.text))]
    spans: Json = {"busy_s": [], "radio_on_s": []}
    for group, found in enumerate(spans.values(), 1):
        runs = itertools.groupby(((time, m[group]) for time, m in changes if time < until_s), lambda c: c[1])
        starts = [next(run) for _, run in runs]
        for (start, state), (end, _) in itertools.pairwise([*starts, (until_s, "")]):
            if state == "1":
                found.append([round(start, 3), round(end, 3)])
    return spans


def _readings(lines: list[Line]) -> dict[tuple[int, int], list[tuple[Seconds, Seconds]]]:
    """Energest's totals and the emulator's at the same moments, by mote and boot."""
    readings = defaultdict(list)
    boots: defaultdict[int, int] = defaultdict(int)
    for line, following in itertools.pairwise(lines):
        boots[line.mote] += ends_sessions(line)
        meters = read_meters(following.text) if following.mote == line.mote else None
        if meters and (times := energy_times(service_fields(line.text)[1])):
            readings[line.mote, boots[line.mote]].append((by_state(times), meters))
    return readings


def cross_check(lines: list[Line]) -> Json:
    """All motes' seconds between the first and the last energy line of each boot, by both meters."""
    spans = [(readings[0], readings[-1]) for readings in _readings(lines).values()]
    return {
        state: {
            meter: round(sum((last[n][state] - first[n][state] for first, last in spans), 0.0), 6)
            for n, meter in enumerate(("energest_s", "emulator_s"))
        }
        for state in ("cpu", "tx", "rx")
    }
