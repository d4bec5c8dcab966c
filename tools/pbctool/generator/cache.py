"""Chooses which operand words wait in registers, and during which columns."""

from dataclasses import dataclass

from pbctool.generator.assembly import Code, Pointer

SAVED_PER_USE = 2
LOAD_CYCLES = 3


@dataclass(frozen=True)
class Stay:
    word: int
    columns: range
    saving: int


def _candidates(word: int, uses: list[int]) -> list[Stay]:
    stays = []
    for last, end in enumerate(uses):
        for first, start in enumerate(uses[: last + 1]):
            stays.append(Stay(word, range(start, end + 1), SAVED_PER_USE * (last - first + 1) - LOAD_CYCLES))
    return [stay for stay in stays if stay.saving > 0]


class Cache:
    """uses gives each word's columns in order."""

    def __init__(self, memory: Pointer, registers: list[str], uses: dict[int, list[int]]) -> None:
        self._memory = memory
        candidates = [s for word in uses for s in _candidates(word, uses[word])]
        chosen: list[Stay] = []
        for stay in sorted(candidates, key=lambda stay: -stay.saving / len(stay.columns)):
            rivals = [[other.word for other in chosen if column in other.columns] for column in stay.columns]
            if all(len(words) < len(registers) and stay.word not in words for words in rivals):
                chosen.append(stay)
        self._register: dict[Stay, str] = {}
        for stay in sorted(chosen, key=lambda stay: (stay.columns.start, stay.word)):
            taken = {name for other, name in self._register.items() if stay.columns.start in other.columns}
            self._register[stay] = next(name for name in registers if name not in taken)

    def load(self, code: Code, column: int) -> None:
        for stay, register in self._register.items():
            if stay.columns.start == column:
                code.emit(f"mov {self._memory.read(stay.word)}, {register}")

    def register(self, word: int, column: int) -> str | None:
        return next((r for s, r in self._register.items() if s.word == word and column in s.columns), None)

    def operand(self, word: int, column: int) -> str:
        return self.register(word, column) or self._memory.read(word)
