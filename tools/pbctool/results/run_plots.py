"""The plots of one run, or of one log."""

import bisect
import itertools
from statistics import fmean

from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from pbctool.energy.report import SPLIT, Json, parts_in
from pbctool.results.drawing import BLUE, GREEN, GREY, NARROW, ORANGE, PURPLE, RED, SKY, WIDE, Plot, draw
from pbctool.results.topology_plot import topology_plot
from pbctool.results.wording import MOST_NAMED_MOTES

SPLIT_COLOURS = dict(zip(SPLIT, (BLUE, RED, SKY, ORANGE, GREEN, PURPLE), strict=True))
STATE_PARTS = {
    "cpu": ("CPU", BLUE),
    "tx": ("Transmit", RED),
    "rx": ("Receive", ORANGE),
    "lpm": ("Sleep", GREEN),
    "radio_off": ("Radio off", PURPLE),
}
# By the keys of a mote's timeline: the title, the colour and the height of a bar.
LAYERS = {"radio_on_s": ("Radio on", "#f7dca3", 0.85), "busy_s": ("CPU busy", BLUE, 0.4)}
MOST_STEPS = 400


def _row_height(rows: int) -> float:
    return 0.2 if rows <= 30 else 0.11


def _parts_of(rows: list[Json]) -> dict[str, tuple[str, str]]:
    """Their titles and colours."""
    return {part: (SPLIT[part], SPLIT_COLOURS[part]) for part in parts_in(rows)} or STATE_PARTS


def _add_legend(figure: Figure, parts: int) -> None:
    """More than five titles are wider than the page."""
    figure.legend(
        loc="outside upper center", ncols=3 if parts > 5 else parts, columnspacing=1, handlelength=1.2
    )


def stacked_bars(rows: list[tuple[str, Json]], label: str) -> Figure:
    """Each row has millijoules by the parts of SPLIT, or else by state."""
    parts = _parts_of([values for _, values in rows])
    figure = Figure((WIDE, 0.9 + _row_height(len(rows)) * len(rows)))
    axes = figure.subplots()
    starts = [0.0] * len(rows)
    for part, (title, colour) in parts.items():
        joules = [values.get(part, 0) / 1000 for _, values in rows]
        axes.barh(range(len(rows)), joules, 0.75, starts, color=colour, label=title)
        starts = [start + more for start, more in zip(starts, joules, strict=True)]
    axes.set_yticks(range(len(rows)), [name for name, _ in rows], fontsize=8 if len(rows) <= 30 else 6)
    axes.set(xlabel=label, ylim=(len(rows) - 0.5, -0.5), xlim=(0, 1.02 * max(starts) or 1))
    axes.grid(axis="x")
    _add_legend(figure, len(parts))
    return figure


def _ranked_energy(rows: list[Json]) -> Figure:
    """The motes side by side, in groups if there are more than the plot has room for."""
    parts = _parts_of(rows)
    rows = sorted(rows, key=lambda row: -sum(row.get(part, 0) for part in parts))
    edges = sorted({len(rows) * step // MOST_STEPS for step in range(MOST_STEPS + 1)})
    figure = Figure((WIDE, 2.9))
    axes = figure.subplots()
    below = [0.0] * (len(edges) - 1)
    for part, (title, colour) in parts.items():
        joules = [fmean(row.get(part, 0) for row in rows[a:b]) / 1000 for a, b in itertools.pairwise(edges)]
        above = [start + more for start, more in zip(below, joules, strict=True)]
        axes.stairs(above, edges, baseline=below, fill=True, color=colour, label=title)
        below = above
    axes.set(xlabel="Motes, the costliest first", ylabel="Energy (J)", xlim=(0, len(rows)))
    axes.set_ylim(0, 1.05 * max(below) or 1)
    _add_legend(figure, len(parts))
    return figure


def _links_over_time(report: Json) -> Figure:
    motes = len(report["topology"]["positions_m"])
    changes = [[0, 0, motes], *report["history"]]
    last_s = 1.05 * max(report["end_s"], changes[-1][0])
    times, keyed, islands = zip(*changes, [last_s, *changes[-1][1:]], strict=True)
    figure = Figure((NARROW, 2.9))
    upper, lower = figure.subplots(2, sharex=True)
    for axes, counts, label in ((upper, keyed, "Links keyed"), (lower, islands, "Islands")):
        axes.step(times, counts, BLUE, where="post")
        axes.set_ylabel(label)
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid()
        if report["connected_s"] is not None:
            axes.axvline(report["connected_s"], color="black", linestyle="dotted", linewidth=0.8)
    if report["goal"] == "links":
        upper.axhline(report["links_expected"], color=GREY, linestyle="dashed", linewidth=0.8)
    upper.set_ylim(0)
    lower.set(xlabel="Time (s)", xlim=0, ylim=0)
    if motes > MOST_NAMED_MOTES:
        # The last few islands are those that matter.
        lower.set_ylim(0.7, 1.5 * motes)
        lower.set_yscale("log")
        lower.yaxis.set_major_formatter("{x:g}")
    return figure


def _share_in(spans: list[list[float]], motes: int, end_s: float) -> list[float]:
    """The percentage of the motes that are within one of these spans, at the middle of each step."""
    starts, ends = (sorted(span[side] for span in spans) for side in (0, 1))
    moments = (end_s * (step + 0.5) / MOST_STEPS for step in range(MOST_STEPS))
    return [100 * (bisect.bisect(starts, at) - bisect.bisect(ends, at)) / motes for at in moments]


def _activity(report: Json) -> Figure:
    motes, end_s = report["motes"], report["end_s"]
    figure = Figure((WIDE, 2.4))
    axes = figure.subplots()
    edges = [end_s * step / MOST_STEPS for step in range(MOST_STEPS + 1)]
    for key, (title, colour, _) in LAYERS.items():
        spans = [span for mote in motes for span in mote["timeline"][key]]
        axes.stairs(_share_in(spans, len(motes), end_s), edges, fill=True, color=colour, label=title)
    axes.set(xlabel="Time (s)", ylabel="Motes (%)", xlim=(0, end_s), ylim=(0, 100))
    figure.legend(loc="outside upper center", ncols=len(LAYERS))
    return figure


def _timeline(report: Json) -> Figure:
    motes = report["motes"]
    rows = {mote["id"]: row for row, mote in enumerate(motes)}
    figure = Figure((WIDE, 0.9 + _row_height(len(motes)) * len(motes)))
    axes = figure.subplots()
    for row, mote in enumerate(motes):
        for key, (_, colour, height) in LAYERS.items():
            spans = [(start, end - start) for start, end in mote["timeline"][key]]
            axes.broken_barh(spans, (row - height / 2, height), color=colour, linewidth=0)
    keys = [
        (link["keyed_at_s"], rows[mote])
        for link in report["links"]
        for mote in link["motes"]
        if link["keyed_at_s"] is not None and mote in rows
    ]
    times, places = [time for time, _ in keys], [row for _, row in keys]
    marks = axes.plot(times, places, "D", ms=3.5, mfc="white", mec="black", mew=0.7, label="Link keyed")
    if joins := [(m["joined_s"], row) for row, m in enumerate(motes) if m.get("joined_s") is not None]:
        marks += axes.plot(*zip(*joins, strict=True), ">", ms=4, color=GREEN, label="Joined")
    axes.set_yticks(range(len(motes)), list(map(str, rows)), fontsize=8 if len(rows) <= 30 else 6)
    axes.set(xlabel="Time (s)", ylabel="Mote", xlim=(0, 1.02 * report["end_s"]), ylim=(len(rows) - 0.5, -0.5))
    patches = [Patch(color=colour, label=title) for title, colour, _ in LAYERS.values()]
    figure.legend(handles=[*patches, *marks], loc="outside upper center", ncols=len(patches) + len(marks))
    return figure


def energy_by_mote(report: Json, prefix: str = "") -> Plot:
    motes, caption = report["motes"], "Where each mote's energy went."
    key = "split_mj" if all("split_mj" in mote for mote in motes) else "energy_mj"
    if len(motes) > MOST_NAMED_MOTES:
        return draw(f"{prefix}energy", caption, _ranked_energy, [mote[key] for mote in motes])
    rows = [(f"Mote {mote['id']}", mote[key]) for mote in motes]
    return draw(f"{prefix}energy", caption, stacked_bars, rows, "Energy (J)")


def network_plots(report: Json, prefix: str = "") -> list[Plot]:
    if not report["motes"]:
        return []
    growth = "Keyed links and islands over time."
    growth += "" if report["connected_s"] is None else " From the dotted line on, the network is one."
    what, paint = "What each mote did", _timeline
    if len(report["motes"]) > MOST_NAMED_MOTES:
        what, paint = "How many motes listened and computed", _activity
    method = "sampled ten times a second."
    method += " A slot is too short to show." if report.get("mac") == "tsch" else ""
    return [
        topology_plot(report, f"{prefix}topology"),
        draw(f"{prefix}links", growth, _links_over_time, report),
        draw(f"{prefix}timeline", f"{what}, {method}", paint, report),
    ]
