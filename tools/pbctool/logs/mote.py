"""All that a log says under one mote id, or under none."""

import re

from pbctool.logs.summaries import Summaries
from pbctool.logs.totals import Totals


class Mote:
    def __init__(self) -> None:
        self._summaries, self._totals = Summaries(), Totals()
        self._names: dict[str, str] = {}
        self._renamed_at = 0

    def add(self, line: int, event: re.Match[str]) -> None:
        """event is a match of syntax.EVENT."""
        match event.lastgroup:
            case "state":
                name, ticks, total, permil = event.group("name", "ticks", "whole", "permil")
                self._summaries.add_state(line, name, int(ticks), int(total), int(permil))
            # Without the tag, these common words may be the application's.
            case "total" if "energest" in event.string:
                self._summaries.add_total(line, int(event["total"]))
            case "heading":
                self._summaries.add_heading(line, int(event["number"]), int(event["seconds"]))
            case "cut_heading":
                self._summaries.add_cut_heading(line)
            case "energy":
                self._totals.add(line, event["energy"])
            case "boot" | "ready":
                self._summaries.boot(line)
                self._totals.boot(line)
                self._note_name(line, "address", event["address"])
            case "node" if "main" in event.string:
                self._note_name(line, "node id", event["node_id"])

    def _note_name(self, line: int, kind: str, name: str | None) -> None:
        if name and self._names.setdefault(kind, name) != name:
            self._renamed_at = self._renamed_at or line

    def close(self) -> None:
        self._summaries.close()

    @property
    def account(self) -> Summaries | Totals:
        """The keying service's lines are preferred, since they have phases."""
        if self._totals.whole or not (self._summaries.whole or self._summaries.notes()):
            return self._totals
        return self._summaries

    def sign_of_mixing(self) -> str:
        """Why this seems to be more than one mote, or ""."""
        if self._renamed_at:
            return f"line {self._renamed_at} gives a second node id or address"
        line = self._totals.numbering.crossings.line or self._summaries.numbering.crossings.line
        return f"two counts of reports alternate at line {line}" if line else ""
