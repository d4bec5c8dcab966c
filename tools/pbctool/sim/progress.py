"""Shows on the terminal how far one simulation has come."""

from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from pbctool.sim.keyed_links import KEY_LINE
from pbctool.sim.lines import Line


class RunProgress:
    def __init__(self, links: int = 0) -> None:
        self._keys: set[tuple[int, str]] = set()
        columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
        self._bar = Progress(*columns, console=Console(stderr=True))
        self._task = self._bar.add_task("", total=None)
        self.expect(links)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def expect(self, links: int) -> None:
        """0 where only the run will tell."""
        self._link_ends = 2 * links
        self._bar.update(self._task, total=self._link_ends or None)

    def doing(self, what: str) -> None:
        self._bar.update(self._task, description=what)

    def watch(self, lines: list[Line]) -> None:
        self._keys.update((line.mote, match[1]) for line in lines if (match := KEY_LINE.search(line.text)))
        if lines:
            of_all = f" of {self._link_ends}" if self._link_ends else ""
            said = f"{len(self._keys)}{of_all} keys at {lines[-1].time_s:.0f} s"
            self._bar.update(self._task, completed=len(self._keys), description=said)
