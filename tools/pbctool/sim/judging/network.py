"""The figures of a whole network that a report adds to each mote's energy."""

from collections import defaultdict
from statistics import fmean

from pbctool.energy.report import Json, parts_in
from pbctool.sim.judging import activity
from pbctool.sim.judging.counters import counters_by_mote
from pbctool.sim.lines import Line
from pbctool.sim.scenario import Scenario
from pbctool.sim.topology import USUAL_SPACING, Topology


def describe_link(scenario: Scenario, a: int, b: int) -> Json:
    distance = scenario.topology.distance(a, b)
    loss = scenario.loss_percent * (distance / (USUAL_SPACING * scenario.topology.range_m)) ** 2
    return {"distance_m": round(distance, 3), "loss_percent": round(loss, 3)}


def describe_topology(topology: Topology) -> Json:
    return {
        "kind": topology.kind,
        "range_m": topology.range_m,
        "largest_degree": topology.largest_degree,
        "mean_degree": round(2 * len(topology.links) / len(topology.positions), 3),
        "positions_m": {str(mote): list(position) for mote, position in topology.positions.items()},
    }


def add_activity(motes: list[Json], lines: list[Line], until_s: float, is_tsch: bool) -> None:
    counters = counters_by_mote(lines)
    by_mote = defaultdict(list)
    for line in lines:
        by_mote[line.mote].append(line)
    for row in motes:
        if row["id"] in counters:
            row["counters"] = counters[row["id"]]
        row |= activity.traffic(by_mote[row["id"]], until_s, is_tsch)
        row["timeline"] = activity.timeline(by_mote[row["id"]], until_s)


def summary(motes: list[Json], links_keyed: int) -> Json | None:
    """None if no mote lived to log its energy."""
    if not motes:
        return None
    totals = [mote["energy_mj"]["total"] for mote in motes]
    splits = [mote["split_mj"] for mote in motes]
    split = {part: sum(each.get(part, 0.0) for each in splits) for part in parts_in(splits)}

    def per_key(millijoules: float) -> float | None:
        return round(millijoules / 1000 / links_keyed, 6) if links_keyed else None

    steady = [mote["steady"] for mote in motes if "steady" in mote]
    lifetimes = [each["lifetime_days"] for each in steady if each["lifetime_days"] is not None]
    figures = {
        "mean_energy_mj": round(fmean(totals), 6),
        "largest_energy_mj": max(totals),
        "mean_split_mj": {part: round(value / len(motes), 6) for part, value in split.items()},
        "joules_per_key": per_key(sum(totals)),
        "keying_joules_per_key": per_key(split["cryptography"] + split["handshake"]),
        "largest_battery_percent": max(mote["battery_percent"] for mote in motes),
        "frames_sent": sum(mote["frames_sent"]["total"] for mote in motes),
        "bytes_sent": sum(mote["bytes_sent"]["total"] for mote in motes),
    }
    if steady:
        figures["steady_radio_on_percent"] = round(fmean(each["radio_on_percent"] for each in steady), 4)
        figures["shortest_lifetime_days"] = min(lifetimes, default=None)
    return figures
