"""Follows one mote's lines in the form of Contiki-NG's Energest tutorial.

A report is two lines, the processor's and the radio's, with whole seconds since boot and no number.
"""

import re

from pbctool.energy.log import Times
from pbctool.logs.account import CUT, without_idle_deep_sleep
from pbctool.logs.since_boot import SinceBoot, falls

# Each of three figures is rounded down.
ROUNDING_S = 3
ROUNDED_NOTE = "the log has whole seconds, so each state's time may be up to 1 s too short for each boot."
# After a reboot the totals rise by a period, as they did before. A larger leap is back to another mote's.
LEAP = 2.5


def _figures(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", text)]


class Tutorial(SinceBoot):
    def __init__(self, platform_hz: int) -> None:
        super().__init__(platform_hz)
        self._processor: tuple[int, list[int]] | None = None
        self._total = self._abandoned = 0
        self._has_booted = False

    def boot(self, line: int) -> None:
        self.close()
        if self.whole and not self._has_booted:
            self.numbering.reboots.add(line)
        self._has_booted = True

    def close(self) -> None:
        if self._processor:
            self.cut.add(self._processor[0])
        self._processor = None

    def add_processor(self, line: int, text: str) -> None:
        self.close()
        self._processor = line, _figures(text)

    def add_radio(self, line: int, text: str) -> None:
        if not self._processor:
            self.cut.add(line)
            return
        first_line, (cpu, lpm, deep, total) = self._processor
        rx, tx, off = _figures(text)
        self._processor = None
        if max(abs(cpu + lpm + deep - total), abs(rx + tx + off - total)) > ROUNDING_S:
            self.cut.add(first_line)
            return
        states = {"cpu": cpu, "lpm": lpm, "deep_lpm": deep, "tx": tx, "rx": rx}
        self._add(first_line, total, {f"all.{state}": float(count) for state, count in states.items()})

    def _add(self, line: int, total: int, times: Times) -> None:
        if self._has_booted or not self.whole:
            self._abandoned = 0
            self.begin_boot(times)
        elif total < self._total:
            self._abandoned = self._total
            self.resets.add(line)
            self.begin_boot(times)
        else:
            has_leapt = 0 < self._abandoned < total and total > LEAP * self._total
            if total == self._total or has_leapt or falls(self._latest, times):
                self.numbering.crossings.add(line)
            self._abandoned = 0
            self.accept(times)
        self._total, self._has_booted = total, False

    def times(self) -> Times:
        return without_idle_deep_sleep(super().times())

    def notes(self) -> list[str]:
        return [
            *self.cut.told(CUT),
            *self.resets.told(
                "fall(s) of the totals with no boot message",
                "The parts are added, but the time between a report and a fall is lost. The mote rebooted, "
                "the application calls energest_init(), or the log mixes motes or runs.",
            ),
            *self.numbering.notes(),
            *[ROUNDED_NOTE] * (self.whole > 0),
        ]
