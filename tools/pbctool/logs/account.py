"""What the forms of report have in common."""

import abc

from pbctool.energy.log import Times
from pbctool.logs.notes import Tally
from pbctool.logs.numbering import Numbering

CUT = "cut-off or garbled Energest report(s) left out"
RESET_CAUSE = (
    "The application seems to call energest_init(), which also stops the radio's time until the radio is "
    "next switched. The mote's energy is too low: remove the call."
)


def elapsed(times: Times) -> float:
    """The processor is always in one of its states."""
    return sum(seconds for name, seconds in times.items() if name.endswith(("cpu", "lpm")))


def without_idle_deep_sleep(times: Times) -> Times:
    return {name: seconds for name, seconds in times.items() if seconds or name != "all.deep_lpm"}


class Account(abc.ABC):
    """One mote's reports in one form."""

    def __init__(self, platform_hz: int) -> None:
        self.platform_hz = platform_hz
        self.numbering = Numbering()
        self.whole = 0
        self.cut, self.resets = Tally(), Tally()

    def boot(self, line: int) -> None:
        self.close()
        self.numbering.boot(line)

    def close(self) -> None:  # noqa: B027 (a report of one line leaves nothing to close)
        """Ends a report whose lines are still coming."""

    @abc.abstractmethod
    def times(self) -> Times: ...

    @abc.abstractmethod
    def notes(self) -> list[str]: ...

    def seconds(self) -> float:
        return elapsed(self.times())

    @property
    def goes_on(self) -> bool:
        """Whether some report was a later one of the same count."""
        again = self.resets, self.numbering.restarts, self.numbering.crossings
        return self.whole > 1 + sum(tally.count for tally in again)

    @property
    def breaks(self) -> int:
        """How often a report was not simply the next one."""
        return self.cut.count + self.resets.count + self.numbering.breaks
