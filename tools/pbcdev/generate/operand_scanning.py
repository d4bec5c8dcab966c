"""Operand scanning on the 16-bit multiplier: one latched word times a row of others, summed in registers.

Products two words apart do not overlap, so one carry chain takes every other product, and a second the
rest. A product is then one write and two additions, and SUMEXT is never read. r15 points at RESHI.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pbcdev.generate.assembly import Code

SUM_REGISTERS = [f"r{n}" for n in range(4, 12)]


@dataclass(frozen=True)
class Term:
    """The latched word times operand, at this word of the sum."""

    position: int
    operand: str
    is_addend: bool = False  # The factor is 1, and operand is the latched word itself.

    @property
    def end(self) -> int:
        return self.position + (1 if self.is_addend else 2)


def rotated(registers: Sequence[str], count: int) -> list[str]:
    return [*registers[count:], *registers[:count]]


class Row:
    """The lowest register is done with first, and then holds the new top word.

    retire lists the instructions that dispose of its value. low_pointer, if any, points at RESLO.
    """

    def __init__(self, registers: Sequence[str], retire: Sequence[str], low_pointer: str = "") -> None:
        self.code = Code()
        self._sum = [*registers, registers[0]]
        self._low_pointer = low_pointer
        self._idle = [*retire, f"mov #0, {registers[0]}"]
        self._last_constant = ""

    def add_chain(self, terms: Sequence[Term], cancels: bool = False) -> None:
        """With cancels, the first low word only cancels the sum's, and the caller has set its carry."""
        at, add = terms[0].position, "add"
        for term in terms:
            carries = [f"addc #0, {register}" for register in self._sum[at : term.position]]
            if term.is_addend:
                self.code.emit(*carries, f"{add} {term.operand}, {self._sum[term.position]}")
            elif cancels and term.position == 0:
                self._multiply(term.operand, [self._idle.pop(0)])
                self._add("addc @r15", 1)
            else:
                # A read through a pointer is a cycle shorter, but cannot come straight after the write.
                if self._low_pointer and term.position and not carries and self._idle:
                    carries = [self._idle.pop(0)]
                has_waited = self._multiply(term.operand, carries)
                low = f"@{self._low_pointer}" if self._low_pointer and has_waited else "&RESLO"
                self._add(f"{add} {low}", term.position)
                self._add("addc @r15", term.position + 1)
            at, add = term.end, "addc"
        for position in range(at, len(self._sum)):
            self._add("addc #0", position)

    def _multiply(self, operand: str, meanwhile: list[str]) -> bool:
        is_known = operand == self._last_constant
        self.code.emit(*([] if is_known else [f"mov {operand}, &OP2"]), *meanwhile)
        self._last_constant = operand if operand[0] == "#" else ""
        return is_known or bool(meanwhile)

    def _add(self, operation: str, position: int) -> None:
        if position == len(self._sum) - 1:
            self.code.emit(*self._idle)
            self._idle = []
        self.code.emit(f"{operation}, {self._sum[position]}")


def registers_for(words: int) -> tuple[list[str], str]:
    """Those for a sum of this many words, and a spare one to point at RESLO if there is one."""
    return SUM_REGISTERS[-words:], SUM_REGISTERS[-words - 1] if words < len(SUM_REGISTERS) else ""


def reading_order(words: int) -> list[int]:
    """How product() wants the words of its second factor laid out."""
    return [*range(0, words, 2), *range(1, words, 2)]


def product(words: int) -> Code:
    """A subroutine that adds the words at r13 times those at r14 to the registers.

    The lower half goes to r12, and the upper stays in the registers. r13 advances.
    """
    code, (registers, low_pointer) = Code(), registers_for(words)
    for i in range(words):
        code.free(f"/* Row {i} */")
        row = Row(rotated(registers, i), [f"mov {registers[i]}, {2 * i}(r12)"], low_pointer)
        for first in range(2):
            row.add_chain([Term(j, "@r14+") for j in range(first, words, 2)])
        code.emit(*([f"sub #{2 * words}, r14"] if i else []), "mov @r13+, &MPY")
        code.append(row.code)
    code.emit("ret")
    return code
