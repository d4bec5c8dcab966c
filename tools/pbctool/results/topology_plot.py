"""A run's motes where they stand, with their energy, their links and their islands."""

import math

from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from pbctool.energy.report import Json
from pbctool.results.drawing import GREY, NARROW, RED, WIDE, Plot, draw
from pbctool.results.wording import MOST_NAMED_MOTES

# Colour shows the energy, so shape shows the island. The small islands share the last one.
SHAPES = ("o", "s", "^", "D", "v", "X")
LABELLED_AREA = 150  # of a mote, in square points
# More would hide the motes, and make the file large.
MOST_LINES = 12_000
RING: Json = {"facecolors": "none", "edgecolors": "black", "linewidths": 0.9}

Places = dict[int, list[float]]


def _links_to_draw(report: Json, is_keyed: bool) -> list[Json]:
    """Where one island is the goal, most links in range may rightly have no key."""
    links = [link for link in report["links"] if (link["keyed_at_s"] is not None) == is_keyed]
    if report["goal"] == "connected" and not is_keyed:
        island_of = {mote: n for n, island in enumerate(report["island_motes"]) for mote in island}
        links = [link for link in links if len({island_of[mote] for mote in link["motes"]}) > 1]
    return links


def _draw_links(axes: Axes, report: Json, places: Places, width: float) -> None:
    keyed, mainland = _links_to_draw(report, True), set(report["island_motes"][0])
    for links, colour, style in (
        (_links_to_draw(report, False), RED, "dashed"),
        ([link for link in keyed if link["motes"][0] in mainland], GREY, "solid"),
        ([link for link in keyed if link["motes"][0] not in mainland], "black", "solid"),
    ):
        # One line with gaps, which takes a third of the bytes of a line for each link.
        points = [
            point
            for link in links[:: math.ceil(len(links) / MOST_LINES) or 1]
            for point in (*(places[mote] for mote in link["motes"]), (math.nan, math.nan))
        ]
        if points:
            weight = width if colour == GREY else max(width, 0.9)
            axes.plot(*zip(*points, strict=True), color=colour, linestyle=style, linewidth=weight, zorder=1)


def _groups(islands: list[list[int]]) -> dict[str, list[int]]:
    """The motes of each shape, by its words in the legend."""
    named = islands if len(islands) <= len(SHAPES) else islands[: len(SHAPES) - 1]
    groups = {f"Island {number} ({len(island)})": island for number, island in enumerate(named, 1)}
    if rest := [mote for island in islands[len(named) :] for mote in island]:
        groups[f"{len(islands) - len(named)} more ({len(rest)})"] = rest
    return groups


def _key(label: str, shape: str, size: float) -> Line2D:
    return Line2D([], [], label=label, marker=shape, ms=size, mfc="white", mec="black", mew=0.7, ls="none")


def _paint(report: Json) -> Figure:
    places = {int(mote): place[:2] for mote, place in report["topology"]["positions_m"].items()}
    joules = {mote["id"]: mote["energy_mj"]["total"] / 1000 for mote in report["motes"]}
    least, most = min(joules.values()), max(joules.values())
    is_labelled = len(places) <= MOST_NAMED_MOTES
    area = LABELLED_AREA if is_labelled else min(60, 20_000 / len(places))
    figure = Figure((NARROW, 2.9) if len(places) <= 30 else (WIDE, 5.8))
    axes = figure.subplots()
    _draw_links(axes, report, places, 0.8 if is_labelled else 0.5)
    scale, keys = Normalize(least, most), []
    for shape, (label, motes) in zip(SHAPES, _groups(report["island_motes"]).items(), strict=False):
        xs, ys = zip(*(places[mote] for mote in motes), strict=True)
        # A mote that never logged its energy is left hollow.
        values = [joules.get(mote, math.nan) for mote in motes]
        look: Json = {"edgecolors": "#333", "linewidths": 0.5 if is_labelled else 0.2, "plotnonfinite": True}
        # A few motes that are cut off must not get lost among thousands.
        size = max(area, min(45, 2000 / len(motes)))
        dots = axes.scatter(xs, ys, size, values, marker=shape, cmap="viridis", norm=scale, **look)
        keys += [_key(label, shape, 5)] if report["islands"] > 1 else []
    if shut_out := [places[mote] for mote in report["shut_out"]]:
        xs, ys = zip(*shut_out, strict=True)
        axes.scatter(xs, ys, max(2.6 * area, 140), **RING)
        keys.append(_key("Ringed: shut out", "none", 0))
    for mote, (x, y) in places.items() if is_labelled else ():
        colour = "white" if joules.get(mote, math.inf) <= least + 0.6 * (most - least) else "black"
        axes.text(x, y, str(mote), ha="center", va="center", size=5.5, color=colour)
    if keys:
        columns, title = 2 if len(places) <= 30 else 4, "Islands, with their numbers of motes"
        figure.legend(handles=keys, title=title, loc="outside upper center", ncols=columns, handletextpad=0.2)
    axes.set(xlabel="x (m)", ylabel="y (m)")
    axes.set_aspect("equal", "datalim")
    axes.margins(0.1 if is_labelled else 0.03)
    bar = figure.colorbar(dots, label="Energy (J)")
    assert bar.solids
    bar.solids.set(rasterized=False, edgecolor="face")
    return figure


def topology_plot(report: Json, name: str) -> Plot:
    caption = "The motes, by energy."
    if report["islands"] > 1:
        caption += " Shapes tell the islands apart, and all but the largest have black links."
    if report["goal"] == "links":
        caption += " A dashed link has no key."
    else:
        caption += " Solid links are keyed." + " A dashed one could join two islands." * (
            report["islands"] > 1
        )
    if any(len(_links_to_draw(report, is_keyed)) > MOST_LINES for is_keyed in (False, True)):
        caption += " There are too many links to draw them all."
    return draw(name, caption, _paint, report)
