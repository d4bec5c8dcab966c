"""Follows totals that count from boot, through reboots, garbled lines and calls of energest_init()."""

from pbctool.energy.log import Times
from pbctool.logs.account import CUT, RESET_CAUSE, Account
from pbctool.logs.notes import Tally
from pbctool.logs.numbering import Step

ROUNDING_S = 1e-6


def _state(name: str) -> str:
    return name.partition(".")[2]


def falls(earlier: Times, later: Times) -> int:
    """In how many states. Phases are rounded one by one, so only their sum is sure never to fall."""
    drops: Times = {}
    for name, seconds in earlier.items():
        if drop := seconds - later.get(name, 0.0):
            drops[_state(name)] = drops.get(_state(name), 0.0) + drop
    return sum(drop > ROUNDING_S for drop in drops.values())


def _added(one: Times, other: Times) -> Times:
    return {name: one.get(name, 0.0) + other.get(name, 0.0) for name in one | other}


def _across_reset(before: Times, after: Times) -> Times:
    """The keying service's own counters outlive energest_init(), so both lines hold the same phase."""
    times = _added(before, after)
    for name in before:
        if not name.startswith(("all.", "rest.")):
            twice = min(before[name], after.get(name, 0.0))
            times[name] -= twice
            times[f"rest.{_state(name)}"] += twice
    return times


class SinceBoot(Account):
    def __init__(self, platform_hz: int) -> None:
        super().__init__(platform_hz)
        self._fallen = Tally()
        self._earlier_boots: Times = {}
        self._before_reset: Times = {}
        self._previous: Times = {}
        self._latest: Times = {}
        self._doubted: Times = {}

    def add_numbered(self, line: int, number: int, times: Times) -> None:
        if number == 0 and self.numbering.is_at_start() and times == self._latest:
            self.numbering.repeats.add(line)
            return
        fallen_states = falls(self._latest, times)
        step = self.numbering.advance(number, line, has_grown=not fallen_states)
        if step is Step.NEW_BOOT:
            self.begin_boot(times)
        elif step is Step.ONWARD and fallen_states:
            self._judge_fall(line, times, fallen_states)
        elif step is Step.ONWARD:
            self.accept(times)

    def begin_boot(self, times: Times) -> None:
        self._earlier_boots = self.times()
        self._before_reset = self._latest = {}
        self.accept(times)

    def accept(self, times: Times) -> None:
        self._previous, self._latest, self._doubted = self._latest, times, {}
        self.whole += 1

    def _judge_fall(self, line: int, times: Times, fallen_states: int) -> None:
        """Noise spoils one figure of a line, and energest_init() clears them all."""
        is_confirmed = bool(self._doubted) and not falls(self._doubted, times)
        if fallen_states > 1 or (is_confirmed and falls(self._previous, self._doubted)):
            self.resets.add(line)
            self._before_reset, self._latest = _across_reset(self._before_reset, self._latest), {}
        elif not is_confirmed:
            # Either line may be the wrong one. The next decides.
            self._doubted = times
            self._fallen.add(line)
            return
        self.accept(times)

    def times(self) -> Times:
        return _added(self._earlier_boots, _across_reset(self._before_reset, self._latest))

    @property
    def breaks(self) -> int:
        return super().breaks + self._fallen.count

    def notes(self) -> list[str]:
        return [
            *self.cut.told(CUT),
            *self.resets.told(
                "fall(s) of the totals with no reboot",
                f"The parts are added, but the time between a report and a fall is lost. {RESET_CAUSE}",
            ),
            *self._fallen.told(
                "report(s) left out, whose totals are below the one before",
                "A line is garbled, a reboot is missing from the log, or the application calls "
                "energest_init().",
            ),
            *self.numbering.missing.told(
                "report(s) missing, by a gap in the numbers", "A later one has the totals since boot."
            ),
            *self.numbering.notes(),
        ]
