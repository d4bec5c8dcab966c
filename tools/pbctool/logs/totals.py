"""Follows one mote's "[PBC] energy" lines, each of which has the totals since boot."""

from pbctool.energy.log import PHASE_FIELDS, Times, energy_times
from pbctool.logs.notes import Tally
from pbctool.logs.numbering import Numbering, Step
from pbctool.logs.tick_rate import MSP430_HZ, NATIVE_NOTE, foreign_note

# The phases are rounded one by one, so only their sum in each state is sure never to fall.
FIELDS_BY_STATE = [[n for n in PHASE_FIELDS if n.endswith(state)] for state in ("cpu", "lpm", "tx", "rx")]
ROUNDING_S = 1e-6


def _falls(earlier: Times, later: Times) -> bool:
    return any(sum(earlier[n] - later[n] for n in names) > ROUNDING_S for names in FIELDS_BY_STATE)


class Totals:
    def __init__(self) -> None:
        self.numbering = Numbering()
        self.whole = 0
        self._cut, self._fallen = Tally(), Tally()
        self._hz = MSP430_HZ
        self._earlier_boots: Times = dict.fromkeys(PHASE_FIELDS, 0.0)
        self._this_boot: Times = dict.fromkeys(PHASE_FIELDS, 0.0)
        self._doubted: Times | None = None

    def boot(self, line: int) -> None:
        self.numbering.boot(line)

    def add(self, line: int, text: str) -> None:
        """text follows the word "energy"."""
        words, end, _ = text.partition(" end")
        fields = {name: value for name, _, value in (word.partition("=") for word in words.split())}
        times = energy_times(fields | {"end": ""}) if end else None
        if times is None:
            self._cut.add(line)
            self.numbering.skip()
            return
        if int(fields["n"]) == 0 and self.numbering.is_at_start() and times == self._this_boot:
            self.numbering.repeats.add(line)
            return
        has_fallen = _falls(self._this_boot, times)
        step = self.numbering.advance(int(fields["n"]), line, has_grown=not has_fallen)
        if step is Step.REPEAT:
            return
        if step is Step.NEW_BOOT:
            self._earlier_boots = self.times()
        elif has_fallen and (not self._doubted or _falls(self._doubted, times)):
            # Either line may be the wrong one. The next decides.
            self._doubted = times
            self._fallen.add(line)
            return
        self._this_boot, self._doubted, self._hz = times, None, int(fields["hz"])
        self.whole += 1

    def times(self) -> Times:
        return {name: self._earlier_boots[name] + self._this_boot[name] for name in PHASE_FIELDS}

    def notes(self) -> list[str]:
        is_foreign = self._hz != MSP430_HZ
        return [
            *self._cut.told("cut-off or garbled Energest report(s) left out"),
            *self._fallen.told(
                "report(s) left out, whose totals are below the one before",
                "A line is garbled, or a reboot is missing from the log.",
            ),
            *[NATIVE_NOTE] * (is_foreign and not self.times()["rest.lpm"]),
            *[foreign_note(self._hz)] * is_foreign,
            *self.numbering.missing.told(
                "report(s) missing, by a gap in the numbers", "A later one has the totals since boot."
            ),
            *self.numbering.notes(),
        ]
