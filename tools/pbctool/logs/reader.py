"""Reads a whole log."""

import itertools
from collections.abc import Iterator
from typing import BinaryIO

from pbctool.curves.tiers import Tier
from pbctool.energy.log import Times
from pbctool.energy.platforms import CRYSTAL_HZ
from pbctool.errors import UserError
from pbctool.logs import syntax
from pbctool.logs.columns import Name, any_number, clear_number
from pbctool.logs.coverage import shortfalls
from pbctool.logs.events import events
from pbctool.logs.layout import NAME_THE_COLUMN, SAMPLE_EVENTS, Layout, Lines, find_layout
from pbctool.logs.mote import Mote
from pbctool.logs.notes import Tally, arrange
from pbctool.logs.source import LONGEST_LINE, Source

MOST_MOTES = 5000
SHOWN_WITH_ERROR = 5
# The most of a log's start that is held back to find its columns.
SAMPLE_CHARACTERS = 150_000
# A report's first line is enough to place it in time.
TIMED = frozenset(("heading", "energy", "powertrace", "radio_seconds", "boot", "ready"))

ADD_MODULE = "add MODULES += os/services/simple-energest to the Makefile, and let it run for over a minute."
TURN_ON = f"The keying service logs one when it runs; in other firmware, {ADD_MODULE}"
UNKNOWN = "Energest line(s) in a form that pbctool does not know"
KNOWN_FORMS = (
    "It reads those of the keying service, simple-energest, powertrace and Contiki-NG's Energest tutorial. "
    f"To log one of these as well, {ADD_MODULE}"
)
LOG_IDS = (
    "Save each mote's serial line to its own file, or let Cooja's script log ids: "
    'log.log(time + " " + id + " " + msg + "\\n").'
)

Found = dict[Name | None, Mote]


def _hold_back(lines: Iterator[tuple[int, str]]) -> Lines:
    """The first lines that say something of Energest or a boot."""
    held: Lines = []
    with_events = size = 0
    for line, text in lines:
        has_event = bool(syntax.EVENT.search(text))
        if has_event or syntax.unknown_form(text):
            held.append((line, text))
            with_events += has_event
            size += len(text)
            if with_events >= SAMPLE_EVENTS or size >= SAMPLE_CHARACTERS:
                break
    return held


def _gather(lines: Iterator[tuple[int, str]], layout: Layout, platform_hz: int) -> tuple[Found, list[str]]:
    motes: Found = {}
    recordings = Tally()
    later_version, is_broken = "", False
    for event in events(lines):
        if event.kind == "recording":
            recordings.add(event.line)
            continue
        is_broken = is_broken or syntax.BROKEN_CURVE in event.match.string
        if (name := layout.name(event)) not in motes:
            if len(motes) - (None in motes) >= MOST_MOTES and name is not None:
                raise UserError(f"Line {event.line} passes the limit of {MOST_MOTES:,} motes. Split the log.")
            motes[name] = Mote(platform_hz)
        try:
            motes[name].add(event)
        except UserError as error:
            # Noise can make one line look like a later version, which must not cost the whole log.
            later_version = later_version or f"{error} The first is line {event.line}."
        if event.kind in TIMED and (time := layout.time(event)) is not None:
            motes[name].note_time(event, time)
    for mote in motes.values():
        mote.close()
    notes = [later_version] if later_version else []
    notes += Tier.BROKEN.warnings("The firmware's pairing curve") if is_broken else []
    if recordings.count > 1:
        notes.append(f"The log holds {recordings.count} recordings from Cooja, which are added together.")
    return motes, notes


def _numbered(named: dict[Name, Mote]) -> tuple[dict[int, Mote], list[str]]:
    """A name gives its number, if each has one of its own."""
    # Stray text can pass for a name, and must not cost the others their numbers.
    named = {name: mote for name, mote in named.items() if mote.has_reports or clear_number(name)} or named
    number_in = any_number if len(named) > 1 else clear_number
    motes = {number: mote for name, mote in named.items() if (number := number_in(name)) is not None}
    if len(motes) == len(named):
        return dict(sorted(motes.items())), []
    note = "The motes' names have no numbers of their own, so they are numbered in order of appearance."
    return dict(enumerate(named.values(), 1)), [note] * (len(named) > 1)


def _refuse_mixing(mote: Mote, layout: Layout) -> None:
    if (sign := mote.sign_of_mixing()) and mote.has_reports:
        has_columns = layout.time_column is not None
        advice = f"{LOG_IDS} If the lines do have ids: {NAME_THE_COLUMN}" if has_columns else LOG_IDS
        problem = f"The log mixes several motes and has no mote ids: {sign}."
        raise UserError(" ".join([problem, *layout.notes, advice]))


def _settle_ids(found: Found, layout: Layout) -> tuple[dict[int, Mote], list[str]]:
    """A log has ids or it has none. Lines of the rarer kind are damaged, and belong to no known mote."""
    named = {name: mote for name, mote in found.items() if name is not None}
    nameless = found.get(None, Mote())
    named_reports = sum(mote.account.whole for mote in named.values())
    if named and named_reports >= nameless.account.whole and (named_reports or not nameless.has_reports):
        # Neither a constant name, such as the host's, nor powertrace's address has to tell motes apart.
        for name, mote in named.items():
            if layout.id_column is None or (len(named) == 1 and clear_number(name) is None):
                _refuse_mixing(mote, layout)
        motes, notes = _numbered(named)
        strays = "Energest lines with no mote id are left out, since the others have one."
        return motes, notes + [strays] * nameless.has_reports
    _refuse_mixing(nameless, layout)
    notes = [f"{named_reports} report(s) with a mote id are left out, since the others have none."]
    return {1: nameless}, notes if named_reports else []


def _why_nothing(source: Source, found: Found, warnings: list[str]) -> str:
    if source.is_empty:
        return f"The log is empty, with no Energest report. {TURN_ON}"
    if source.looks_binary:
        return (
            "The file is binary data, with no Energest report. Give the motes' serial output, and no packet "
            "capture. If it is from a serial line, check the baud rate, which is usually 115200."
        )
    unknown = Tally()
    for each in sorted((mote.unknown_lines for mote in found.values()), key=lambda tally: tally.line):
        unknown.add(each.line, each.count)
    if unknown.count:
        advice = f"It has {unknown.told(UNKNOWN, KNOWN_FORMS)[0]}"
    elif any(mote.has_reports for mote in found.values()):
        advice = "Its Energest lines are damaged, or in a form that pbctool does not know."
    else:
        advice = TURN_ON
    return "\n".join([f"The log has no whole Energest report. {advice}", *warnings[:SHOWN_WITH_ERROR]])


def _notes_by_mote(motes: dict[int, Mote]) -> dict[int, list[str]]:
    reporting = {number: mote for number, mote in motes.items() if mote.account.whole}
    notes = {number: mote.account.notes() for number, mote in motes.items()}
    for number, mote in motes.items():
        if sign := mote.sign_of_mixing():
            notes[number].insert(0, f"{sign}, so the totals may mix motes or runs.")
        if reporting and number not in reporting:
            notes[number] += [
                *mote.unknown_lines.told(UNKNOWN),
                "no whole Energest report, and so no totals.",
            ]
    for number, note in shortfalls(reporting).items():
        notes[number].append(note)
    return notes


def read_log(
    file: BinaryIO, id_column: int | None = None, platform_hz: int = CRYSTAL_HZ
) -> tuple[dict[int, Times], list[str]]:
    """Each mote's totals, and warnings. A log without mote ids is mote 1's.

    id_column counts from 1, and 0 says that there is none. By default it is found from the log.
    """
    source = Source(file)
    lines = source.lines(syntax.WORDS)
    start = _hold_back(lines)
    layout = find_layout(start, id_column)
    found, general = _gather(itertools.chain(start, lines), layout, platform_hz)
    general += source.long_lines.told(f"line(s) of over {LONGEST_LINE:,} characters skipped")
    motes, about_ids = _settle_ids(found, layout)
    times = {number: mote.account.times() for number, mote in motes.items() if mote.account.whole}
    warnings = arrange(general + layout.notes + about_ids, _notes_by_mote(motes))
    if not times:
        raise UserError(_why_nothing(source, found, warnings))
    return times, warnings
