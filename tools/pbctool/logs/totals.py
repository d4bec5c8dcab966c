"""Follows one mote's "[PBC] energy" lines, each of which has the totals since boot."""

from pbctool.energy.log import energy_times
from pbctool.logs.since_boot import SinceBoot
from pbctool.logs.tick_rate import NATIVE_NOTE, foreign_note


class Totals(SinceBoot):
    def __init__(self, platform_hz: int) -> None:
        super().__init__(platform_hz)
        self._hz = platform_hz

    def add(self, line: int, text: str) -> None:
        """text follows the word "energy"."""
        words, end, _ = text.partition(" end")
        fields = {name: value for name, _, value in (word.partition("=") for word in words.split())}
        times = energy_times(fields | {"end": ""}) if end else None
        if times is None:
            self.cut.add(line)
            self.numbering.skip()
            return
        self.add_numbered(line, int(fields["n"]), times)
        if self._latest is times:
            self._hz = int(fields["hz"])

    def notes(self) -> list[str]:
        if self._hz == self.platform_hz:
            return super().notes()
        never_sleeps = not self.times()["rest.lpm"]
        return [*super().notes(), *[NATIVE_NOTE] * never_sleeps, foreign_note(self._hz, self.platform_hz)]
