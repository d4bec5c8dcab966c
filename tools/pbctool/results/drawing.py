"""What all plots share: one style, fit for print, and SVG that is the same on every run."""

import base64
import io
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import matplotlib.style
from matplotlib.figure import Figure

# Okabe and Ito's colours, which people with any kind of colour vision can tell apart.
BLUE, ORANGE, GREEN, RED = "#0072b2", "#e69f00", "#009e73", "#d55e00"
SKY, PURPLE, YELLOW, GREY = "#56b4e9", "#cc79a7", "#f0e442", "#999999"
COLOURS = (BLUE, ORANGE, GREEN, RED, SKY, PURPLE, YELLOW, GREY)
# For printing in grey.
HATCHES = ("", "////", "....", "xxxx", "\\\\\\\\")

# Inches: a paper's column, and its whole width.
NARROW, WIDE = 3.5, 7.0

STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial", "Helvetica"],
    "font.size": 8,
    "axes.titlesize": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e5e5e5",
    "hatch.linewidth": 0.4,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}


class Plot(NamedTuple):
    name: str  # of its file
    caption: str
    svg: str
    is_narrow: bool

    @property
    def link(self) -> str:
        return "data:image/svg+xml;base64," + base64.b64encode(self.svg.encode()).decode()


def draw(name: str, caption: str, paint: Callable[..., Figure], *arguments: object) -> Plot:
    text = io.StringIO()
    with matplotlib.style.context(["default", STYLE | {"svg.hashsalt": name}]):
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure = paint(*arguments)
        figure.savefig(text, format="svg", metadata=metadata)
    svg = text.getvalue()
    # Nothing refers to the groups' ids, and they would repeat on a page.
    svg = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
    return Plot(name, caption, svg, figure.get_figwidth() < WIDE)
