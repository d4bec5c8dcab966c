"""AVR assembly text, with a running count of its cycles for the slice."""

from collections.abc import Iterable
from dataclasses import dataclass, field

X, Y, Z = 26, 28, 30
MAX_DISPLACEMENT = 63
CYCLES = {
    **dict.fromkeys(("ld", "ldd", "st", "std", "mul", "push", "pop", "adiw", "sbiw", "rjmp"), 2),
    **dict.fromkeys(("add_word", "load_word"), 2),
    **{"lpm": 3, "rcall": 3, "call": 4, "ret": 4, "get_sp": 4, "move_sp": 9},
}
# The caller's arguments and call, and the slice check.
CALL_CYCLES = 24
HEADER = '#include "arch/avr/pbc-avr.h"'


@dataclass
class Code:
    lines: list[str] = field(default_factory=list)
    cycles: int = 0

    def emit(self, *instructions: str) -> "Code":
        self.lines += [f"  {instruction}" for instruction in instructions]
        self.cycles += sum(CYCLES.get(instruction.split()[0], 1) for instruction in instructions)
        return self

    def append(self, other: "Code") -> "Code":
        self.lines += other.lines
        self.cycles += other.cycles
        return self

    def _enclose(self, directive: str, times: int, body: "Code") -> "Code":
        if times:
            self.lines += [f"  {directive}", *(f"  {line}" for line in body.lines), "  .endr"]
            self.cycles += times * body.cycles
        return self

    def repeat(self, times: int, body: "Code") -> "Code":
        return self._enclose(f".rept {times}", times, body)

    def each(self, values: Iterable[int], *instructions: str) -> "Code":
        """The instructions for each value in turn, which stands in them as #."""
        texts = list(map(str, values))
        body = Code().emit(*(instruction.replace("#", r"\n") for instruction in instructions))
        return self._enclose(f".irp n, {', '.join(texts)}", len(texts), body)

    def use(self, line: str, body: "Code") -> "Code":
        """A macro or a call, and what it runs."""
        self.cycles += body.cycles
        return self.emit(line)

    def saving(self, lowest: int, body: "Code") -> "Code":
        self.cycles += 4 * (20 - lowest)
        return self.emit(f"save {lowest}").append(body).emit(f"restore {lowest}")


def macro(heading: str, body: Code) -> list[str]:
    return ["", f".macro {heading}", *body.lines, ".endm"]


def subroutine(name: str, body: Code, scope: str = ".local") -> list[str]:
    return ["", f"function {name}, {scope}", *body.lines, "  ret", f"end_function {name}"]


def function(name: str, body: Code) -> list[str]:
    charge = f"  spend {body.cycles + CALL_CYCLES}"
    return ["", f"function {name}", charge, *body.lines, "  clr r1", "  ret", f"end_function {name}"]
