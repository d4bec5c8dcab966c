"""One HTML page that needs nothing beside it."""

from pathlib import Path

import jinja2

from pbctool.energy.platforms import STATES
from pbctool.energy.report import SPLIT, describe_currents, other_boards, parts_in
from pbctool.results import wording

_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals.update(
    wording=wording,
    describe_currents=describe_currents,
    other_boards=other_boards,
    parts_in=parts_in,
    SPLIT=SPLIT,
    STATES=STATES,
)


def render(template: str, **values: object) -> str:
    return _environment.get_template(f"{template}.html").render(**values)
