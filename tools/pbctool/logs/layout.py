"""Which column of a log has the motes' ids, and which the time.

No form of prefix is known in advance. The start of the log is read once for each column that could be the
id, and once with no ids. The right column sorts the lines into few motes, whose reports are whole and in
order. A time, tried as the id, makes a new mote of every report.
"""

import contextlib
import itertools
from collections import defaultdict
from dataclasses import dataclass, field

from pbctool.errors import UserError
from pbctool.logs.columns import (
    HIGHEST_ID,
    ID_BEFORE_CLOCK,
    ID_IN_CLOCK,
    Column,
    Name,
    clear_number,
    prefix_of,
)
from pbctool.logs.events import Event, events
from pbctool.logs.mote import Mote

MOST_COLUMNS = 12
SAMPLE_EVENTS = 600
NAME_THE_COLUMN = (
    "Name the column with --id-column N, counting the words with a digit in them from the start of the "
    "line; 0 means that the log has no ids."
)
# In the cost of a reading, each mote with a report counts 1. A break in a mote's reports counts more, so
# that a second mote is a better explanation than a reboot.
BREAK_COST = 2
# Added for a column that does not look like ids, and taken off for one that says that it has them.
LOOKS_COST = 2
# Motes that have made one report each have run for about as long.
SAME_AGE = 0.75
# Most networks' ids are below this, and most times in milliseconds above it.
USUAL_IDS = 1000

Lines = list[tuple[int, str]]


@dataclass(frozen=True)
class Layout:
    id_column: int | None  # From 0
    is_labelled: bool = False
    time_column: int | None = None
    notes: list[str] = field(default_factory=list)

    def name(self, event: Event) -> Name | None:
        columns, at = event.columns, self.id_column
        if at is None:
            return _sender(event)
        column = columns[at] if at < len(columns) else None
        if self.is_labelled and not (column and column.labelled):
            column = next((each for each in columns if each.labelled), column)
        return column.name if column else None

    def time(self, event: Event) -> float | None:
        at = self.time_column
        return event.columns[at].elapsed if at is not None and at < len(event.columns) else None


def _sender(event: Event) -> Name | None:
    """Powertrace prints two bytes of the mote's address, which under Rime are its id and 0."""
    if event.kind != "powertrace":
        return None
    low, _, high = event.match["sender"].partition(".")
    return event.match["sender"] if int(high) else int(low)


def _sample(lines: Lines) -> list[Event]:
    telling = (event for event in events(lines) if event.kind not in ("recording", "unknown"))
    return list(itertools.islice(telling, SAMPLE_EVENTS))


def _column(sample: list[Event], at: int) -> list[Column]:
    return [event.columns[at] for event in sample if at < len(event.columns)]


def _rises(values: list[float]) -> int:
    """Steps up, less steps down. A time has many, and ids that take turns have fewer."""
    return sum((a < b) - 4 * (a > b) for a, b in itertools.pairwise(values))


class _Trial:
    """The sample, read with one column as the id."""

    def __init__(self, sample: list[Event], at: int | None) -> None:
        cells = [] if at is None else _column(sample, at)
        self.layout = Layout(at, 2 * sum(bool(cell.labelled) for cell in cells) >= len(sample))
        self.names = [self.layout.name(event) for event in sample]
        numbers = [int(cell.number) for cell in cells if cell.number]
        self.is_number = 2 * len(numbers) > len(cells)
        self.highest = max(numbers, default=0)
        self.is_large = 2 * sum(number > HIGHEST_ID for number in numbers) > len(cells)
        self.only_rises = len(set(numbers)) > 1 and numbers == sorted(numbers)
        self.is_vague = at is None or self.is_large or 2 * self.names.count(None) > len(sample)
        self._read(sample)

    def _read(self, sample: list[Event]) -> None:
        motes: dict[Name | None, Mote] = defaultdict(Mote)
        for name, event in zip(self.names, sample, strict=True):
            with contextlib.suppress(UserError):
                motes[name].add(event)
        for mote in motes.values():
            mote.close()
        accounts = [mote.account for mote in motes.values() if mote.account.whole]
        seconds = [account.seconds() for account in accounts]
        self.cost = len(accounts) + BREAK_COST * sum(mote.breaks for mote in motes.values())
        self.cost += LOOKS_COST * (self.is_vague - self.layout.is_labelled)
        # A value that a second report comes back to is no time. Nor are those of one round of reports.
        self.comes_back = any(account.goes_on for account in accounts)
        self.is_one_round = len(accounts) < 2 or (
            min(seconds) >= SAME_AGE * max(seconds) and len({each.numbering.first for each in accounts}) == 1
        )

    @property
    def grouping(self) -> list[int]:
        order: dict[Name | None, int] = {}
        return [order.setdefault(name, len(order)) for name in self.names]

    @property
    def numbers(self) -> list[int | None]:
        return [None if name is None else clear_number(name) for name in self.names]

    @property
    def looks(self) -> tuple[bool, ...]:
        """Decides between columns that group the lines alike. The lowest looks most like an id."""
        has_no_number = all(number is None for number in self.numbers)
        return self.is_vague, has_no_number, self.only_rises, self.highest >= USUAL_IDS

    @property
    def title(self) -> str:
        at = self.layout.id_column
        return "no column" if at is None else f"column {at + 1}"


def _width(sample: list[Event]) -> int:
    return min(MOST_COLUMNS, max((len(event.columns) for event in sample), default=0))


def _credible_trials(sample: list[Event]) -> list[_Trial]:
    places = range(_width(sample))
    clocks = {at for at in places if 2 * sum(bool(cell.time) for cell in _column(sample, at)) > len(sample)}
    trials = [_Trial(sample, at) for at in places if at not in clocks]
    if any(trial.layout.is_labelled for trial in trials):
        return [trial for trial in trials if trial.layout.is_labelled or not trial.is_number]
    has_time = bool(clocks) or any(trial.is_large for trial in trials)

    def seems_a_time(trial: _Trial) -> bool:
        if trial.comes_back:
            return False
        could_be_ids = trial.is_one_round and (trial.highest < USUAL_IDS or len(trials) == 1)
        return trial.is_large or (trial.only_rises and not has_time and not could_be_ids)

    return [*itertools.filterfalse(seems_a_time, trials), _Trial(sample, None)]


def _choose(sample: list[Event]) -> tuple[Layout, list[str]]:
    # Of two that look the same, the later is taken: most scripts print the time, and then the id.
    best, *others = sorted(reversed(_credible_trials(sample)), key=lambda trial: (trial.cost, trial.looks))
    notes = []
    for other in others:
        # To read a log as having no ids adds its motes together, so a column that works is never overruled.
        is_rival = other.cost <= best.cost or (best.is_vague and other.comes_back)
        if other.is_vague or not is_rival:
            continue
        doubt = f"The motes' ids are ambiguous: {best.title} and {other.title} both fit."
        if other.grouping != best.grouping:
            raise UserError(f"{doubt} {NAME_THE_COLUMN}")
        if other.looks == best.looks and other.numbers != best.numbers:
            notes = [f"{doubt} They give the same totals, and {best.title} is shown. {NAME_THE_COLUMN}"]
    if best.is_number and not (best.comes_back or best.is_one_round or notes):
        notes = [f"No mote reports twice, so it is not certain that {best.title} has ids. {NAME_THE_COLUMN}"]
    return best.layout, notes


def _time_column(sample: list[Event], id_column: int | None) -> int | None:
    def rises(at: int) -> int:
        return _rises([time for cell in _column(sample, at) if (time := cell.elapsed) is not None])

    places = [at for at in reversed(range(_width(sample))) if at != id_column and rises(at) > 0]
    return max(places, key=rises, default=None)


def _doubt_about_clocks(sample: list[Event], layout: Layout) -> list[str]:
    """Nothing tells mote 14 at 10 s from a clock at 14 minutes and 10 s, so the user must be asked."""
    prefixes = [prefix_of(event.match.string[: event.match.start()]) for event in sample]
    ids_may_lead = all(map(ID_BEFORE_CLOCK.search, prefixes))
    for event, prefix in zip(sample, prefixes, strict=True):
        if (ids_may_lead or layout.name(event) is None) and (clock := ID_IN_CLOCK.search(prefix)):
            return [
                f'Line {event.line} has "{clock[1]}", which is read as a time. If part of it is the mote\'s '
                "id, put a space between the id and the time."
            ]
    return []


def find_layout(lines: Lines, id_column: int | None) -> Layout:
    """From the first lines of a log. id_column is the user's choice: from 1, or 0 for no ids."""
    sample = _sample(lines)
    notes: list[str] = []
    if id_column is None:
        found, notes = _choose(sample) if sample else (Layout(None), [])
        notes += [] if found.is_labelled else _doubt_about_clocks(sample, found)
    else:
        found = Layout(id_column - 1 if id_column else None)
        if id_column and sample and all(found.name(event) is None for event in sample):
            raise UserError(
                f"Column {id_column} has no ids. Line {sample[0].line} has {len(sample[0].columns)} "
                f"column(s) before the mote's text, and a date or a clock is no id. {NAME_THE_COLUMN}"
            )
    return Layout(found.id_column, found.is_labelled, _time_column(sample, found.id_column), notes)
