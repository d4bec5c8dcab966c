"""A sweep's settings side by side."""

import itertools
import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from pbctool.energy.report import Json
from pbctool.results.drawing import COLOURS, HATCHES, NARROW, WIDE, Plot, draw
from pbctool.results.run_plots import stacked_bars
from pbctool.results.wording import Metric, metric_in

COMPARED = ("latency_s", "connected_s", "islands", "mean_energy_mj", "keying_joules_per_key", "bytes_sent")
COMPARED_UNDER_TSCH = ("last_joined_s", "median_keying_s")
COLUMNS, MOST_PANELS, MOST_BARS = 3, 24, 250


@dataclass(frozen=True)
class Layout:
    """One axis of the sweep gets the colours, the last of the rest runs along x, and others get panels."""

    settings: list[Json]
    series_axis: str
    x_axis: str

    @classmethod
    def of(cls, results: Json) -> "Layout":
        settings, names = results["settings"], list(results["axes"])

        def sets_the_protocol(name: str) -> bool:
            return (
                len({(each["labels"][name], each["keying"]) for each in settings})
                == len(results["axes"][name])
                and len({each["keying"] for each in settings}) > 1
            )

        series = next(filter(sets_the_protocol, names), names[0] if len(names) > 1 else "")
        return cls(settings, series, next((name for name in reversed(names) if name != series), ""))

    def labels(self, axis: str) -> list[str]:
        return list(dict.fromkeys(each["labels"].get(axis, "") for each in self.settings))

    def place(self, setting: Json, axis: str) -> int:
        return self.labels(axis).index(setting["labels"].get(axis, ""))

    def panels(self, *within: str) -> dict[str, list[Json]]:
        panels: dict[str, list[Json]] = {}
        for setting in self.settings:
            title = ", ".join(label for axis, label in setting["labels"].items() if axis not in within)
            panels.setdefault(title, []).append(setting)
        return dict(itertools.islice(panels.items(), MOST_PANELS))


def _panels(
    panels: dict[str, list[Json]], figure: Figure, height: float
) -> Iterator[tuple[Axes, list[Json]]]:
    columns = min(COLUMNS, len(panels))
    rows = math.ceil(len(panels) / columns)
    figure.set_size_inches(WIDE if columns > 1 else NARROW, 0.4 + height * rows)
    for number, (title, settings) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, number)
        axes.set_title(textwrap.fill(title, 32))
        axes.grid(axis="y")
        yield axes, settings


def _look(series: int) -> Json:
    colour, hatch = COLOURS[series % len(COLOURS)], HATCHES[series % len(HATCHES)]
    return {"facecolor": colour, "hatch": hatch, "edgecolor": "white", "linewidth": 0}


def _comparison(layout: Layout, key: str, metric: Metric) -> Figure:
    figure = Figure()
    series, name = layout.labels(layout.series_axis), layout.x_axis.removeprefix("topology.")
    ticks = [label.removeprefix(f"{name}=") for label in layout.labels(layout.x_axis)]
    width = 0.8 / len(series)
    for axes, settings in _panels(layout.panels(layout.series_axis, layout.x_axis), figure, 2.2):
        for setting in settings:
            number = layout.place(setting, layout.series_axis)
            x = layout.place(setting, layout.x_axis) - 0.4 + width * (number + 0.5)
            if interval := setting["metrics"][key]:
                margin = None if interval["margin"] is None else interval["margin"] * metric.scale
                whiskers = {"elinewidth": 0.7, "capthick": 0.7, "capsize": 1.5}
                axes.bar(
                    x, interval["mean"] * metric.scale, width, yerr=margin, error_kw=whiskers, **_look(number)
                )
            if setting["complete"] < setting["runs"] and key != "islands":
                said = f" {setting['complete']} of {setting['runs']} runs"
                axes.text(x, 0, said, rotation=90, ha="center", va="bottom", size=6)
        crowded = len(ticks) * max(map(len, ticks)) > 26
        slant: Json = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
        axes.set_xticks(range(len(ticks)), ticks, **slant)
        axes.set(xlabel=name, xlim=(-0.5, len(ticks) - 0.5), ylim=0)
    figure.supylabel(textwrap.fill(metric.heading, 30), size=8, multialignment="center")
    if layout.series_axis:
        handles = [Patch(**_look(number)) for number in range(len(series))]
        figure.legend(handles, series, loc="outside upper center", ncols=min(4, len(series)))
    return figure


def _links_over_time(layout: Layout, runs: list[Json]) -> Figure:
    figure = Figure()
    axis = layout.series_axis or layout.x_axis
    for axes, settings in _panels(layout.panels(axis), figure, 1.5):
        for setting in settings:
            colour = COLOURS[layout.place(setting, axis) % len(COLOURS)]
            for run in (run for run in runs if run["labels"] == setting["labels"] and "keyed_at_s" in run):
                shares = [100 * n / run["links_expected"] for n in range(len(run["keyed_at_s"]) + 1)]
                axes.step([0, *run["keyed_at_s"]], shares, colour, where="post", linewidth=0.9, alpha=0.8)
        axes.set(xlim=0, ylim=(0, 103))
    figure.supxlabel("Time (s)", size=8)
    figure.supylabel("Links keyed (%)", size=8)
    if axis:
        labels = layout.labels(axis)
        handles = [Line2D([], [], color=COLOURS[n % len(COLOURS)]) for n in range(len(labels))]
        figure.legend(handles, labels, loc="outside upper center", ncols=min(4, len(labels)))
    return figure


def _compare(layout: Layout, key: str, metric: Metric) -> Plot:
    runs = "complete and incomplete runs" if key == "islands" else "complete runs"
    method = f"The mean of the {runs}, with its 95% confidence interval. Each panel has its own scale."
    return draw(key, f"{metric.heading}. {method}", _comparison, layout, key, metric)


def comparison_plots(results: Json) -> list[Plot]:
    layout = Layout.of(results)
    rows = [(each["name"], each["mean_split_mj"]) for each in results["settings"] if each["mean_split_mj"]]
    if not rows:
        has_islands = any(each["metrics"]["islands"] for each in results["settings"])
        return [_compare(layout, "islands", metric_in(results, "islands"))] if has_islands else []
    keys = (key for key in (*COMPARED, *COMPARED_UNDER_TSCH) if key in results["settings"][0]["metrics"])
    return [
        *(_compare(layout, key, metric_in(results, key)) for key in keys),
        draw("energy", "Where a mote's energy went.", stacked_bars, rows[:MOST_BARS], "Energy per mote (J)"),
        draw(
            "links", "Links keyed over time, a line for each run.", _links_over_time, layout, results["runs"]
        ),
    ]
