"""What the terminal and the page both say."""

from typing import NamedTuple

from pbctool.energy.report import SPLIT, Json
from pbctool.text import listed


class Metric(NamedTuple):
    title: str
    unit: str
    scale: float = 1

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.unit})" if self.unit else self.title


# By their keys in a report or its summary.
METRICS = {
    "latency_s": Metric("All links keyed after", "s"),
    "connected_s": Metric("One island after", "s"),
    "islands": Metric("Islands at the end", ""),
    "last_joined_s": Metric("All motes joined after", "s"),
    "median_keying_s": Metric("Median keying time, once joined", "s"),
    "longest_keying_s": Metric("Longest keying time, once joined", "s"),
    "times_left": Metric("Times a mote left the network", ""),
    "revoked_everywhere_s": Metric("Revoked everywhere after", "s"),
    "mean_energy_mj": Metric("Energy per mote", "J", 1e-3),
    "largest_energy_mj": Metric("Energy of the costliest mote", "J", 1e-3),
    "joules_per_key": Metric("Energy per key", "J"),
    "keying_joules_per_key": Metric("Cryptography and handshake per key", "J"),
    "largest_battery_percent": Metric("Largest share of a battery", "%"),
    "frames_sent": Metric("Frames sent", ""),
    "bytes_sent": Metric("Bytes sent", ""),
    "steady_radio_on_percent": Metric("Radio on, once keyed", "%"),
    "shortest_lifetime_days": Metric("Shortest battery lifetime", "days"),
}
# Only a run that goes on after its keying has these.
STEADY_METRICS = ("steady_radio_on_percent", "shortest_lifetime_days")
# Only a run under TSCH has these.
JOINING_METRICS = ("last_joined_s", "median_keying_s", "longest_keying_s", "times_left")
OPTIONAL_METRICS = (*JOINING_METRICS, "revoked_everywhere_s", *STEADY_METRICS)
# Above this many motes, tables have only the costliest, and plots have no row or label for each.
MOST_NAMED_MOTES, COSTLIEST_MOTES = 100, 20
MOST_NOTES = 60


def metric_in(results: Json, key: str) -> Metric:
    """For a sweep, in which the goals say what the latency is."""
    is_other_goal = key == "latency_s" and results["goals"] != ["links"]
    return Metric("Goal reached after", "s") if is_other_goal else METRICS[key]


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def metrics_of(report: Json) -> Json:
    figures = report | (report["summary"] or {})
    return {key: figures.get(key) for key in METRICS if key in figures or key not in OPTIONAL_METRICS}


def keyed_times(report: Json) -> list[float]:
    return sorted(link["keyed_at_s"] for link in report["links"] if link["keyed_at_s"] is not None)


def estimate(key: str, interval: Json | None) -> str:
    if not interval:
        return "-"
    mean, margin = interval["mean"], interval["margin"]
    scale = METRICS[key].scale
    return number(mean * scale) + ("" if margin is None else f" ± {float(f'{margin * scale:.2g}'):,g}")


def simulated(report: Json) -> str:
    """For a run's report, or a sweep's results."""
    return "simulated on the cycle runner" if report.get("engine") == "runner" else "simulated in Cooja"


def _checked(report: Json) -> str:
    if report["links_compared"]:
        return f"a sample of {report['links_recomputed']} links checked by the host"
    return "each key checked by the host"


def headline(report: Json) -> str:
    said = f"{report['links_keyed']} of {report['links_expected']} links keyed"
    if report["latency_s"] is None:
        said += f", in {report['islands']} islands" if report["islands"] > 1 else ""
    elif report["goal"] == "connected":
        said = f"one island after {report['latency_s']:.1f} s, with {said}, {_checked(report)}"
    else:
        said += f" in {report['latency_s']:.1f} s, {_checked(report)}"
    scheme = f"{report['keying'].upper()} on {report['curve']}"
    scheme += ", TSCH" if report.get("mac") == "tsch" else ""
    return f"{report['scenario']}: {said} ({scheme}, {report['profile']}, {simulated(report)})."


def window_end(report: Json) -> str:
    """What a run's times and energies are counted up to."""
    if not report["latency_s"]:
        return "the end of the run"
    return "the moment when the network became one" if report["goal"] == "connected" else "the last key"


def island_notes(report: Json) -> list[str]:
    notes = []
    if report["islands"] > 1:
        notes.append(f"Motes in each island: {listed(list(map(len, report['island_motes'])))}.")
    if report["shut_out"]:
        notes.append(f"Mote(s) {listed(report['shut_out'])} logged that they were shut out of an island.")
    return notes


def first_few(notes: list[str]) -> list[str]:
    """A fault in a large network may draw a note from every mote."""
    more = len(notes) - MOST_NOTES
    return [*notes[:MOST_NOTES], f"The JSON has {more} more."] if more > 0 else notes


def abridged(report: Json) -> Json:
    """A run's report for tables, without the rows that nobody would read."""
    motes = report["motes"]
    if len(motes) <= MOST_NAMED_MOTES or "links" not in report:
        return report
    return report | {
        "motes": sorted(motes, key=lambda mote: -mote["energy_mj"]["total"])[:COSTLIEST_MOTES],
        "abridgement": f"These are the {COSTLIEST_MOTES} costliest of {len(motes)} motes. motes.csv has all.",
    }


def network_figures(report: Json) -> list[tuple[str, str]]:
    figures = [
        (METRICS[key].title, f"{number(value * METRICS[key].scale)} {METRICS[key].unit}".strip())
        for key, value in metrics_of(report).items()
        if value is not None and (key, report["goal"]) != ("latency_s", "connected")
    ]
    if (summary := report["summary"]) and summary["mean_energy_mj"]:
        for part in (part for part in ("joining", "listening") if part in summary["mean_split_mj"]):
            share = summary["mean_split_mj"][part] / summary["mean_energy_mj"]
            figures.append((f"{SPLIT[part]}'s share of the energy", f"{share:.0%}"))
    return figures
