"""Shows how far a sweep has come: a line for each run, and on a terminal a bar too."""

import time
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from pbctool.sweep.plan import Run


def weight(run: Run) -> int:
    """Cooja's time goes into the computations, and there are two to a link."""
    return len(run.scenario.links) + 1


class SweepProgress(Progress):
    def __init__(self) -> None:
        columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
        super().__init__(*columns, console=Console(stderr=True), transient=True)
        self._task = self.add_task("Starting", total=None)
        self._runs = self._ended = self._work = self._worked = 0
        self._since = time.monotonic()

    def say(self, text: str) -> None:
        self.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)

    def doing(self, text: str) -> None:
        self.update(self._task, description=text)
        if not self.console.is_terminal:
            self.say(text)

    def begin(self, runs: list[Run]) -> None:
        self._runs, self._work, self._since = len(runs), sum(map(weight, runs)), time.monotonic()
        self.update(self._task, total=self._work)
        self.doing(f"{len(runs)} run(s) to do")

    def end(self, run: Run, outcome: str) -> None:
        self._ended += 1
        self._worked += weight(run)
        seconds = (time.monotonic() - self._since) * (self._work / self._worked - 1)
        said = f"{self._ended} of {self._runs}, about {timedelta(seconds=round(seconds))} left"
        self.update(self._task, completed=self._worked, description=said)
        self.say(f"[{said}] {run.name}: {outcome}")
