"""Follows one mote's lines from Contiki's powertrace.

A line has the mote's clock, "P", its address and a number. Six totals since boot follow, in ticks: CPU,
LPM, transmit, listen, and two parts of the last two. Then come the same six for the period just ended.
"""

from pbctool.logs.since_boot import SinceBoot

STATES = ("all.cpu", "all.lpm", "all.tx", "all.rx")
FIGURES = 13
# The totals are unsigned longs, which overflow after 36 hours.
WRAP = 1 << 32
# The rate of the mote's clock, on every platform that we know.
CLOCK_HZ = 128
CLOCK_TOLERANCE = 0.1


class Powertrace(SinceBoot):
    def __init__(self, platform_hz: int) -> None:
        super().__init__(platform_hz)
        self._number = self._clock = -2
        self._printed = self._expected = self._overflows = [0] * len(STATES)
        self._clock_misfits = 0

    def add(self, line: int, clock: str, counts: str) -> None:
        figures = [int(word) for word in counts.split()]
        if len(figures) != FIGURES or not clock.isdigit():
            self.cut.add(line)
            self.numbering.skip()
            return
        number, totals, period = figures[0], figures[1:5], figures[7:11]
        if number == self._number + 1:
            self._check_clock(int(clock) - self._clock, period[0] + period[1])
        self._clock = int(clock)
        if not self._adds_up(number, totals, period):
            self.cut.add(line)
            self.numbering.skip()
            return
        ticks = (total + WRAP * count for total, count in zip(totals, self._overflows, strict=True))
        seconds = {name: n / self.platform_hz for name, n in zip(STATES, ticks, strict=True)}
        self.add_numbered(line, number, seconds)

    def _check_clock(self, steps: int, ticks: int) -> None:
        if steps > 0 and ticks < WRAP // 2:
            is_misfit = abs(ticks / steps * CLOCK_HZ / self.platform_hz - 1) > CLOCK_TOLERANCE
            self._clock_misfits += 1 if is_misfit else -1

    def _adds_up(self, number: int, totals: list[int], period: list[int]) -> bool:
        """A total is the last one plus the period's, where the last is as printed or as it should be."""
        before = [(total - part) % WRAP for total, part in zip(totals, period, strict=True)]
        is_next = number == self._number + 1
        adds_up = not is_next or before in (self._printed, self._expected)
        if number < self._number:
            self._overflows = [0] * len(STATES)
        elif adds_up:
            # A fall of over half the range is an overflow, if the period's own figure is a likely one.
            self._overflows = [
                count + (last - total > WRAP // 2 > part)
                for count, last, total, part in zip(
                    self._overflows, self._expected, totals, period, strict=True
                )
            ]
        expected = [(last + part) % WRAP for last, part in zip(self._printed, period, strict=True)]
        self._number, self._printed, self._expected = number, totals, totals if adds_up else expected
        return adds_up

    def notes(self) -> list[str]:
        doubt = (
            f"powertrace's ticks do not fit its clock as this platform's do. The seconds assume "
            f"{self.platform_hz:,} ticks a second, and are wrong if the mote has another rate."
        )
        return [*super().notes(), *[doubt] * (self._clock_misfits > 0)]
