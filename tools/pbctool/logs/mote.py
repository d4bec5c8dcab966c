"""All that a log says under one mote id, or under none."""

from typing import TypeVar, cast

from pbctool.energy.platforms import CRYSTAL_HZ
from pbctool.logs.account import Account
from pbctool.logs.events import Event, powertrace_clock
from pbctool.logs.notes import Tally
from pbctool.logs.powertrace import Powertrace
from pbctool.logs.summaries import Summaries
from pbctool.logs.totals import Totals
from pbctool.logs.tutorial import Tutorial

# The keying service's lines have phases, and the tutorial's have only whole seconds.
BY_PREFERENCE = (Totals, Summaries, Powertrace, Tutorial)

Form = TypeVar("Form", bound=Account)


class Mote:
    def __init__(self, platform_hz: int = CRYSTAL_HZ) -> None:
        self._platform_hz = platform_hz
        self._accounts: dict[type[Account], Account] = {}
        self._names: dict[str, str] = {}
        self._renamed_at = 0
        self.unknown_lines = Tally()
        # From the mote's first event to its last, in the unit of the log's time.
        self.span = 0.0
        self.seconds_before_span = 0.0
        self._time: float | None = None

    def _in(self, form: type[Form]) -> Form:
        if form not in self._accounts:
            self._accounts[form] = form(self._platform_hz)
        return cast(Form, self._accounts[form])

    def add(self, event: Event) -> None:
        line, kind, found, _ = event
        match kind:
            case "state":
                name, ticks, total, permil = found.group("name", "ticks", "whole", "permil")
                self._in(Summaries).add_state(line, name, int(ticks), int(total), int(permil))
            # Without the tag, these common words may be the application's.
            case "total" if "energest" in found.string:
                self._in(Summaries).add_total(line, int(found["total"]))
            case "heading":
                self._in(Summaries).add_heading(line, int(found["number"]), int(found["seconds"]))
            case "cut_heading":
                self._in(Summaries).add_cut_heading(line)
            case "energy":
                self._in(Totals).add(line, found["energy"])
            case "powertrace":
                self._in(Powertrace).add(line, powertrace_clock(found), found["counts"])
            case "processor_seconds":
                self._in(Tutorial).add_processor(line, found[0])
            case "radio_seconds":
                self._in(Tutorial).add_radio(line, found[0])
            case "boot" | "ready":
                for account in self._accounts.values():
                    account.boot(line)
                self._note_name(line, "address", found["address"])
            case "node" if "main" in found.string:
                self._note_name(line, "node id", found["node_id"])
            case "unknown":
                self.unknown_lines.add(line)

    def note_time(self, event: Event, time: float) -> None:
        """After the event was added. A clock may go back, at midnight or in a second recording."""
        if self._time is None:
            is_period = event.kind == "heading"
            self.seconds_before_span = int(event.match["seconds"]) if is_period else self.account.seconds()
        else:
            self.span += max(0.0, time - self._time)
        self._time = time

    def _note_name(self, line: int, kind: str, name: str | None) -> None:
        if name and self._names.setdefault(kind, name) != name:
            self._renamed_at = self._renamed_at or line

    def close(self) -> None:
        for account in self._accounts.values():
            account.close()

    @property
    def account(self) -> Account:
        """The best form with a whole report, or else one that can say what went wrong."""
        accounts = [self._accounts[form] for form in BY_PREFERENCE if form in self._accounts]
        telling = [each for each in accounts if each.whole] or [each for each in accounts if each.notes()]
        return telling[0] if telling else Totals(self._platform_hz)

    @property
    def has_reports(self) -> bool:
        """Whole or not."""
        return bool(self.account.whole or self.account.notes())

    @property
    def breaks(self) -> int:
        return sum(account.breaks for account in self._accounts.values()) + bool(self._renamed_at)

    def sign_of_mixing(self) -> str:
        """Why this seems to be more than one mote, or ""."""
        if self._renamed_at:
            return f"line {self._renamed_at} gives a second node id or address"
        line = max((account.numbering.crossings.line for account in self._accounts.values()), default=0)
        return f"two counts of reports alternate at line {line}" if line else ""
