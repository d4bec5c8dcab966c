"""Product scanning on 32-bit digits, for the 32-bit multiplier.

A column's products add up inside the multiplier, the first being an MPY, and the sum then
joins the CPU's registers. Bounds that are known while generating decide which carries are read.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pbcdev.generate.assembly import Code, Pointer, immediate
from pbcdev.generate.mac32_schedule import RESULTS, Instruction, Operand, schedule

WORD_MAX = 0xFFFF
RESULT_WORDS = 4
ZERO = Operand("#0")
# Taken in turn, so that a word can wait in its register for a gap in which to be stored.
SUM_REGISTERS = ["r11", "r10", "r9", "r8", "r7"]
SUMEXT_POINTER, SCRATCH = "r6", "r5"
LOWEST_REGISTER = 5


@dataclass(frozen=True)
class Word:
    """One of an array in memory. Words with the same name and index are the same cell."""

    array: Pointer
    index: int
    name: str = ""

    @property
    def cell(self) -> str:
        return self.name and f"{self.name}[{self.index}]"


# One or two words, the lower first: each a constant, a register's name, or in memory.
Digit = tuple[int | str | Word, ...]


def maximum_of(digit: Digit) -> int:
    return sum((word if isinstance(word, int) else WORD_MAX) << 16 * n for n, word in enumerate(digit))


def digit_at(array: Pointer, first: int, words: int, name: str = "") -> Digit:
    """The words first and first + 1 of an array of this many, which has zeros on either side."""
    return tuple(Word(array, n, name) if n >= 0 else 0 for n in (first, first + 1) if n < words)


class Columns:
    """Writes the code for a sum of this many words. r12 to r14 are left to the caller."""

    def __init__(self, words: int) -> None:
        self._program: list[Instruction] = []
        self._words_left = words
        self._free = list(SUM_REGISTERS)
        self._sum: dict[int, str] = {}  # A word without a register is zero.
        self._sum_maximum = self._multiplier_maximum = self._column = 0
        self._results = Pointer("r15")
        self._comment = "Column 0"
        self.emit("mov", "#RES0", self._results.register)
        self.emit("mov", "#SUMEXT", SUMEXT_POINTER)

    def emit(self, mnemonic: str, source: Operand | str, target: Operand | str) -> None:
        source, target = (Operand(o) if isinstance(o, str) else o for o in (source, target))
        comment = ""
        if target.text[0] == "&":
            comment, self._comment = self._comment, ""
        self._program.append(Instruction(mnemonic, source, target, comment))

    def _seek(self, array: Pointer, index: int) -> None:
        distance, array.position = 2 * (index - array.position), index
        if distance:
            self.emit("add" if distance > 0 else "sub", f"#{abs(distance)}", array.register)

    def operands(self, digit: Digit) -> list[Operand]:
        """To be read in order, once each. Spoils the flags."""
        operands = []
        for word in digit:
            if isinstance(word, Word):
                self._seek(word.array, word.index)
                operands.append(Operand(word.array.advance(), word.cell))
            else:
                operands.append(Operand(_constant(word) if isinstance(word, int) else word))
        return operands

    def store(self, register: str, word: Word) -> None:
        self.emit("mov", register, Operand(word.array.at(word.index), word.cell))

    def start(self, a: Digit, b: Digit, accumulates: bool = False) -> None:
        """Starts a multiplication, and keeps the flags unless a digit is in memory."""
        # A short first operand saves a write and three cycles of waiting. Two short ones would make a
        # 16 x 16 operation, whose sum has only 32 bits.
        a, b = sorted((a, b), key=len)
        first, second = self.operands(a), [*self.operands(b), ZERO]
        mode = "MAC" if accumulates else "MPY"
        for operand, suffix in zip(first, ("32L", "32H") if len(a) == 2 else ("",), strict=True):
            self.emit("mov", operand, f"&{mode}{suffix}")
        if accumulates:
            # Only here is the last product's carry both ready and still there.
            self._add_words(RESULT_WORDS, self._carry(), RESULT_WORDS + 1)
        self.emit("mov", second[0], "&OP2L")
        self.emit("mov", second[1], "&OP2H")

    def multiply(self, a: Digit, b: Digit) -> None:
        """Adds a product to the multiplier's sum for this column."""
        self.start(a, b, accumulates=self._multiplier_maximum > 0)
        self._multiplier_maximum += maximum_of(a) * maximum_of(b)

    def rewind_results(self) -> None:
        self._seek(self._results, 0)

    def next_result(self) -> Operand:
        part = RESULTS[self._results.position]
        return Operand(self._results.advance(), part)

    def _carry(self) -> list[Operand]:
        may_carry = self._multiplier_maximum >> 16 * RESULT_WORDS and self._words_left > RESULT_WORDS
        return [Operand(f"@{SUMEXT_POINTER}", "SUMEXT")] if may_carry else []

    def double_carries(self) -> None:
        """Before collecting the column's products twice."""
        if carries := self._sum.get(RESULT_WORDS):
            self.emit("add", carries, carries)

    def collect(self) -> None:
        """Adds the multiplier's sum to the registers."""

        def words() -> Iterator[Operand]:
            for _ in range(min(RESULT_WORDS, _words_in(self._multiplier_maximum))):
                yield self.next_result()
            yield from self._carry()

        self.rewind_results()
        self.add(words(), self._multiplier_maximum)

    def add(self, words: Iterable[Operand], maximum: int, at: int = 0, with_carry: str | None = None) -> None:
        """Adds a number at this word. with_carry is "addc" or "subc", to take in the carry flag."""
        self._sum_maximum += maximum << 16 * at
        self._add_words(at, words, min(_words_in(self._sum_maximum), self._words_left), with_carry)

    def _add_words(self, at: int, words: Iterable[Operand], end: int, with_carry: str | None = None) -> None:
        remaining, carries = iter(words), with_carry is not None
        for index in range(at, end):
            word = next(remaining, ZERO)
            if word is ZERO and not carries:
                break
            if index not in self._sum and not carries:
                self.emit("mov", word, self._take_register(index))
            else:
                mnemonic = "addc" if word is ZERO else with_carry or ("addc" if carries else "add")
                self.emit(mnemonic, word, self.register(index))
                carries = True

    def _take_register(self, index: int) -> str:
        self._sum[index] = self._free.pop(0)
        return self._sum[index]

    def register(self, index: int) -> str:
        """The one that holds this word of the sum."""
        if index not in self._sum:
            self.emit("mov", ZERO, self._take_register(index))
        return self._sum[index]

    def store_digit(self, array: Pointer, first: int) -> None:
        for n in range(2):
            self.store(self.register(n), Word(array, first + n))

    def next_column(self) -> None:
        self._free += [self._sum[n] for n in range(2)]
        self._sum = {index - 2: register for index, register in self._sum.items() if index >= 2}
        self._sum_maximum >>= 32
        self._multiplier_maximum = 0
        self._words_left -= 2
        self._column += 1
        self._comment = f"Column {self._column}"

    def finish(self) -> Code:
        """The scheduled code, between what saves and restores the caller's registers."""
        code = Code()
        code.save(LOWEST_REGISTER)
        code.free("claim_multiplier")
        code.append(schedule(self._program, SCRATCH))
        code.free("release_multiplier")
        code.restore(LOWEST_REGISTER)
        return code


def _constant(word: int) -> str:
    """The schedule must see that all ones come from the constant generator, a cycle sooner."""
    return "#-1" if word == WORD_MAX else immediate(word)


def _words_in(value: int) -> int:
    return (value.bit_length() + 15) // 16
