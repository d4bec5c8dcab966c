"""Adds up one mote's simple-energest periods."""

from collections import Counter
from dataclasses import dataclass, field

from pbctool.energy.log import Times
from pbctool.logs.account import CUT, RESET_CAUSE, Account, without_idle_deep_sleep
from pbctool.logs.notes import Tally
from pbctool.logs.numbering import Step
from pbctool.logs.tick_rate import NATIVE_NOTE, TickRate

STATE_OF = {"cpu": "cpu", "lpm": "lpm", "deep lpm": "deep_lpm", "radio tx": "tx", "radio rx": "rx"}
PLACE_OF = {name: place for place, name in enumerate(("total", *STATE_OF, "radio total"), 1)}
# A platform may read its total from a clock of its own, a moment apart from the states.
TOLERANCE = 0.001
# The module prints differences as unsigned numbers of 64 bits, so a fall shows as one above this.
NEGATIVE = 1 << 63


@dataclass(slots=True)
class _Period:
    line: int
    seconds: int | None  # None without a whole heading
    is_repeat: bool = False
    place: int = 0
    total: int = 0
    is_consistent: bool = True
    ticks: dict[str, int] = field(default_factory=dict)

    def adds_up(self) -> bool:
        processor = self.ticks["cpu"] + self.ticks["lpm"] + self.ticks["deep lpm"]
        radio = self.ticks["radio tx"] + self.ticks["radio rx"]
        return (
            self.is_consistent
            and abs(processor - self.total) <= TOLERANCE * self.total
            and self.ticks.get("radio total", radio) == radio
        )


class Summaries(Account):
    def __init__(self, platform_hz: int) -> None:
        super().__init__(platform_hz)
        self._wrong = Tally()
        self._ticks: Counter[str] = Counter()
        self._rate = TickRate(platform_hz)
        self._period: _Period | None = None

    def add_heading(self, line: int, number: int, seconds: int) -> None:
        self.close()
        self._period = _Period(line, seconds, self.numbering.advance(number, line) is Step.REPEAT)

    def add_cut_heading(self, line: int) -> None:
        self.close()
        self.numbering.skip()
        self._period = _Period(line, None)

    def add_total(self, line: int, ticks: int) -> None:
        if self._period and not self._period.place:
            self.add_state(line, "total", ticks, ticks, 1000)

    def add_state(self, line: int, name: str, ticks: int, total: int, permil: int) -> None:
        period = self._period
        if not period or PLACE_OF[name] <= period.place:
            self.close()
            period = self._period = _Period(line, None)
        period.place = PLACE_OF[name]
        period.ticks[name] = ticks
        period.total = period.total or total
        if not total or total != period.total or abs(1000 * ticks // total - permil) > 1:
            period.is_consistent = False

    def close(self) -> None:
        period, self._period = self._period, None
        if not period or period.is_repeat:
            return
        if period.seconds is None or not period.ticks.keys() >= STATE_OF.keys():
            self.cut.add(period.line)
        elif max(period.ticks.values()) >= NEGATIVE:
            self.resets.add(period.line)
        elif not period.adds_up():
            self._wrong.add(period.line)
        else:
            self.whole += 1
            self._rate.add(period.total, period.seconds)
            for name, state in STATE_OF.items():
                self._ticks[state] += period.ticks[name]

    def times(self) -> Times:
        hz, _ = self._rate.judge()
        return without_idle_deep_sleep({f"all.{state}": ticks / hz for state, ticks in self._ticks.items()})

    @property
    def breaks(self) -> int:
        return super().breaks + self._wrong.count

    def notes(self) -> list[str]:
        return [
            *[NATIVE_NOTE] * (self.whole > 0 and not self._ticks["lpm"] + self._ticks["deep_lpm"]),
            *self._rate.judge()[1],
            *self.cut.told(CUT),
            *self.resets.told("period(s) left out, in which the totals fell with no reboot", RESET_CAUSE),
            *self._wrong.told("period(s) left out, whose lines do not add up to the total"),
            *self.numbering.missing.told(
                "period(s) missing, by a gap in the numbers", "Their time is not counted."
            ),
            *self.numbering.notes(),
        ]
