"""Parts the time that motes take to join a TSCH network from the time that they take to key their links."""

from collections import Counter, defaultdict
from collections.abc import Collection
from statistics import median

from pbctool.energy.report import Json
from pbctool.sim.keyed_links import KeyedLinks, link_of
from pbctool.sim.lines import Line
from pbctool.sim.membership import JOINED_LINE, has_left


class Joining:
    def __init__(self, motes: Collection[int], lines: list[Line]) -> None:
        self._times: defaultdict[int, list[float]] = defaultdict(list)
        self._departures: Counter[int] = Counter()
        for line in (line for line in lines if line.mote in motes):
            self._departures[line.mote] += has_left(line)
            if JOINED_LINE.search(line.text):
                self._times[line.mote].append(line.time_s)
        self.never_joined = sorted(mote for mote in motes if mote not in self._times)

    def add_to(self, report: Json, keyed: KeyedLinks) -> None:
        for row in report["motes"]:
            row["joined_s"] = min(self._times.get(row["id"], ()), default=None)
            row["times_left"] = self._departures[row["id"]]
        for link in report["links"]:
            keyed_s, link["keying_s"] = keyed.first_keyed_at.get(link_of(*link["motes"])), None
            if keyed_s is not None and all(mote in self._times for mote in link["motes"]):
                link["keying_s"] = round(keyed_s - max(self._times[mote][-1] for mote in link["motes"]), 6)
        spans = [link["keying_s"] for link in report["links"] if link["keying_s"] is not None]
        if report["summary"]:
            report["summary"] |= {
                "last_joined_s": None if self.never_joined else max(map(min, self._times.values())),
                "times_left": self._departures.total(),
                "median_keying_s": round(median(spans), 6) if spans else None,
                "longest_keying_s": max(spans, default=None),
            }
