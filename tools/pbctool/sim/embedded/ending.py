"""When a run ends, by the rules that control.js follows in Cooja."""

from pbctool.sim.embedded.clock import SECOND
from pbctool.sim.engine import LINGER_S
from pbctool.sim.keyed_links import KEY_LINE, UNKEYED_LINE, KeyedLinks
from pbctool.sim.scenario import Scenario


class Ending:
    """A while after the last restart and the goal, or else at the time limit."""

    def __init__(self, scenario: Scenario, numbers: dict[str, int], restarts: int) -> None:
        """numbers has the motes by address."""
        self._goal, self._numbers, self._restarts_left = scenario.goal, numbers, restarts
        self._links = KeyedLinks(scenario.positions, scenario.links)
        self._limit = self.time = scenario.time_limit_s * SECOND
        self._linger = (scenario.run_on_s + LINGER_S) * SECOND
        self._is_ending = False

    @property
    def _is_goal_met(self) -> bool:
        return self._links.island_count == 1 if self._goal == "connected" else self._links.is_complete

    def _begin_if_done(self, now: int) -> None:
        if not (self._is_ending or self._restarts_left) and self._is_goal_met:
            self._is_ending, self.time = True, min(now, self._limit) + self._linger

    def _call_off_if_undone(self, now: int) -> None:
        if self._is_ending and not self._is_goal_met:
            self._is_ending, self.time = False, max(now + 1, self._limit)

    def read(self, now: int, mote: int, text: str) -> None:
        if key := KEY_LINE.match(text):
            # A new key also parts a link's ends for a moment, but that must not start the wait again.
            self._links.hold(now / SECOND, mote, self._numbers.get(key[1], 0), key[4])
            self._begin_if_done(now)
        elif loss := UNKEYED_LINE.match(text):
            self._links.hold(now / SECOND, mote, self._numbers.get(loss[1], 0), "")
            self._call_off_if_undone(now)

    def restarted(self, now: int, mote: int) -> None:
        self._links.reset(now / SECOND, mote)
        self._restarts_left -= 1
        self._begin_if_done(now)

    def comes_by(self, moment: int) -> bool:
        if moment >= self.time:
            self._call_off_if_undone(self.time - 1)
        return moment >= self.time
