"""Warnings. They hold numbers and our own words, never a log's text, so they are safe to show anywhere."""

from dataclasses import dataclass

MOST_WARNINGS = 50
MOST_NAMED = 8


@dataclass(slots=True)
class Tally:
    """How often something happened, and on which line first."""

    count: int = 0
    line: int = 0

    def add(self, line: int, count: int = 1) -> None:
        self.count += count
        self.line = self.line or line

    def told(self, what: str, consequence: str = "") -> list[str]:
        if not self.count:
            return []
        where = "at" if self.count == 1 else "the first at"
        return [f"{self.count} {what} ({where} line {self.line}). {consequence}".strip()]


def _name(motes: list[int]) -> str:
    if len(motes) == 1:
        return f"Mote {motes[0]}"
    others = f" and {len(motes) - MOST_NAMED} more" if len(motes) > MOST_NAMED else ""
    return f"Motes {', '.join(map(str, motes[:MOST_NAMED]))}{others}"


def arrange(general: list[str], by_mote: dict[int, list[str]]) -> list[str]:
    """What holds for many motes is said once, and early enough to survive the limit."""
    shared: dict[str, list[int]] = {}
    for mote, notes in by_mote.items():
        for note in notes:
            shared.setdefault(note, []).append(mote)
    widest_first = sorted(shared.items(), key=lambda pair: -len(pair[1]))
    warnings = general + [f"{_name(motes)}: {note}" for note, motes in widest_first]
    if len(warnings) > MOST_WARNINGS:
        hidden = len(warnings) - MOST_WARNINGS + 1
        warnings[-hidden:] = [f"{hidden} more warnings are not shown."]
    return warnings
