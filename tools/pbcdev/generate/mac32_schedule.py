"""Orders straight-line code so that the CPU works while the 32-bit multiplier does.

The accesses to the multiplier keep their order. Every other instruction moves into a gap before one of them
if there is one within reach, and NOPs fill what is left. So no result is read early, and no write has to
wait: the code is right whatever MPYDLYWRTEN does.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from pbcdev.generate.assembly import Code, instruction_cycles

RESULTS = ("RES0", "RES1", "RES2", "RES3", "SUMEXT")
# Cycles until each of RESULTS is ready, by the words in OP1 and the register that was written.
LATENCY = {
    (1, "OP2L"): (3, 5, 6, 7, 7),
    (1, "OP2H"): (0, 3, 4, 4, 4),
    (2, "OP2L"): (3, 8, 10, 11, 11),
    (2, "OP2H"): (0, 3, 5, 6, 6),
}
LOW_WORD_OF = {"&MPY32H": "MPY32L", "&MAC32H": "MAC32L", "&OP2H": "OP2L"}
MULTIPLIER, FLAGS = "multiplier", "flags"
# How many instructions ahead to look for one that fills a gap.
REACH = 40


@dataclass(frozen=True)
class Operand:
    text: str
    cell: str = ""  # Names a word that the code both writes and reads, or one of RESULTS.


@dataclass(frozen=True)
class Instruction:
    """Has two operands. An absolute target is one of the multiplier's."""

    mnemonic: str
    source: Operand
    target: Operand
    comment: str = ""

    def __str__(self) -> str:
        return f"{self.mnemonic} {self.source.text}, {self.target.text}"

    @cached_property
    def cycles(self) -> int:
        """On the MSP430X."""
        return instruction_cycles(str(self)) - (self.mnemonic == "mov" and self.target.text[0] != "r")

    @cached_property
    def reads(self) -> set[str]:
        names = {*re.findall(r"r\d+", f"{self.source.text} {self.target.text}"), self.source.cell}
        return names - {""} | ({FLAGS} if self.mnemonic in ("addc", "subc") else set())

    @cached_property
    def writes(self) -> set[str]:
        names = {self.target.cell, *re.findall(r"r\d+(?=\+)", self.source.text)}
        if self.target.text[0] == "r":
            names.add(self.target.text)
        if self.target.text[0] == "&" or self.source.cell in RESULTS:
            names.add(MULTIPLIER)
        if self.mnemonic not in ("mov", "bis") or self.target.text == "r2":
            names.add(FLAGS)
        return names - {""}

    def conflicts_with(self, other: "Instruction") -> bool:
        return bool(self.writes & (other.reads | other.writes) or self.reads & other.writes)


class _Scheduler:
    def __init__(self, program: list[Instruction], scratch: str) -> None:
        self.code = Code()
        self._waiting, self._scratch = list(program), scratch
        self._now, self._ready, self._op1_words = 0, [0] * len(RESULTS), 2
        self._previous = ""

    def run(self) -> None:
        while access := next((i for i in self._waiting if MULTIPLIER in i.writes), None):
            for needed in self._needed_by(access):
                self._issue(needed)
            if self._gap(access) <= 0:
                self._issue(access)
            elif not self._fill(self._gap(access)):
                self._now += 1
                self._write("nop")
                self.code.cycles += 1
        for instruction in list(self._waiting):
            self._issue(instruction)

    def _before(self, instruction: Instruction) -> list[Instruction]:
        return self._waiting[: next(n for n, other in enumerate(self._waiting) if other is instruction)]

    def _needed_by(self, access: Instruction) -> list[Instruction]:
        needed = [access]
        for earlier in reversed(self._before(access)):
            if any(earlier.conflicts_with(later) for later in needed):
                needed.insert(0, earlier)
        return needed[:-1]

    def _gap(self, access: Instruction) -> int:
        """The cycles by which it would come too early."""
        if access.source.cell in RESULTS:
            read_cycle = 2 if access.source.text[0] == "@" else 3
            return self._ready[RESULTS.index(access.source.cell)] - self._now - read_cycle
        return 0 if access.target.text == "&OP2H" else max(self._ready) - self._now - access.cycles

    def _fill(self, gap: int) -> bool:
        for n, instruction in enumerate(self._waiting[:REACH]):
            if MULTIPLIER not in instruction.writes and not any(
                map(instruction.conflicts_with, self._waiting[:n])
            ):
                self._issue(instruction)
                return True
        return self._fetch_early(gap)

    def _fetch_early(self, gap: int) -> bool:
        """Loads an operand of a write that follows the gap, which is quicker from a register."""
        if any(self._scratch in instruction.reads for instruction in self._waiting[:REACH]):
            return False
        for write in [i for i in self._waiting[:REACH] if i.target.text[0] == "&"][1:3]:
            load = Instruction("mov", write.source, Operand(self._scratch))
            earlier = self._before(write)
            if 1 < load.cycles <= gap and not any(map(load.conflicts_with, earlier)):
                self._waiting[len(earlier) : len(earlier) + 1] = load, replace(write, source=load.target)
                self._issue(load)
                return True
        return False

    def _issue(self, instruction: Instruction) -> None:
        del self._waiting[len(self._before(instruction))]
        self._now += instruction.cycles
        self.code.cycles += instruction_cycles(str(instruction))
        register = instruction.target.text.removeprefix("&")
        if register.startswith(("MPY", "MAC")):
            self._op1_words = 2 if register.endswith("32H") else 1
        elif latency := LATENCY.get((self._op1_words, register)):
            self._ready = [max(old, self._now + new) for old, new in zip(self._ready, latency, strict=True)]
        if instruction.comment:
            self._write(f"/* {instruction.comment} */")
        low_word = LOW_WORD_OF.get(instruction.target.text)
        if low_word and (low := re.fullmatch(f"mov (.*), &{low_word}", self._previous)):
            self.code.lines.pop()
            self._write(f"write32 {low_word}, {low[1]}, {instruction.source.text}")
        else:
            self._write(str(instruction))

    def _write(self, line: str) -> None:
        self.code.free(line)
        self._previous = line


def schedule(program: list[Instruction], scratch: str) -> Code:
    """scratch is a register that the program does not use."""
    scheduler = _Scheduler(program, scratch)
    scheduler.run()
    return scheduler.code
