"""The comb of López and Dahab (2000) with 4-bit digits, taken a strip of the product at a time.

A strip stays in registers through all four passes and the shifts between them, so each word of the
product is stored once, and a word of the table costs two cycles to add.
"""

from itertools import pairwise

from pbctool.curves.binary_field import BinaryField

from pbcdev.generate.assembly import CALL_CYCLES
from pbcdev.generate.binary.registers import RunCode

STRIP = [f"r{number}" for number in range(4, 13)]
OVERFLOW, DIGITS, ENTRY = "r13", "r14", "r15"
# Each step adds the second multiple to the first. From 1, 2, 4 and 8 they reach all the others.
TABLE_STEPS = (0, 1), (0, 2), (0, 1), (0, 3), (0, 2), (0, 1), (0, 2), (1, 2), (1, 3), (1, 2), (2, 3)


class _Comb:
    """The frame holds the address of each digit's entry, pass by pass, then the table and the arguments."""

    def __init__(self, field: BinaryField) -> None:
        self.field = field
        self.entry_words = (field.bits + 3 + 15) // 16
        # A top word with a single digit joins only the last pass.
        self.rows = (field.bits + 11) // 16
        self.has_lone_digit = self.rows < field.words
        self.lone_digit_at = 8 * self.rows
        self.table_at = self.lone_digit_at + 2 * self.has_lone_digit
        self.locals_size = self.table_at + 32 * self.entry_words
        self.result, self.factor, self.count = (f"{self.locals_size + 2 * n}(r1)" for n in range(3))

    def table(self) -> RunCode:
        """The 16 multiples of the polynomial at r14, a word of each at a time."""
        column, multiple = RunCode(), [1, 2, 4, 8]
        column.emit("mov @r14+, r4")
        column.lines.append("2:")
        for number in (5, 6, 7):
            column.emit(f"mov r{number - 1}, r{number}", "rla r8", f"rlc r{number}")
        column.emit("mov r4, r8", "clr 0(r12)")
        column.emit(*(f"mov r{4 + n}, {2 * self.entry_words * multiple[n]}(r12)" for n in range(4)))
        for target, source in TABLE_STEPS:
            multiple[target] ^= multiple[source]
            place = 2 * self.entry_words * multiple[target]
            column.emit(f"xor r{4 + source}, r{4 + target}", f"mov r{4 + target}, {place}(r12)")
        column.emit("incd r12", "dec r15")
        if self.entry_words > self.field.words:
            column.emit("mov #0, r4")
            column.jump("jz 2b")
            column.jump("jge 1b")
        else:
            column.jump("jnz 1b")
        code = RunCode()
        code.emit("mov r1, r12", f"add #{self.table_at}, r12", "clr r8", f"mov #{self.field.words}, r15")
        code.repeat(column, self.entry_words)
        return code

    def digits(self) -> RunCode:
        def store_entry(code: RunCode, index: str, place: str) -> None:
            code.emit(f"and r8, {index}", f"mov entry_offsets({index}), r6", "add r7, r6", f"mov r6, {place}")

        word = RunCode()
        word.emit("mov @r13+, r4", "mov r4, r5", "rla r4", "rra r5", "rra r5", "rra r5")
        for digit, register in enumerate(("r4", "r5", "r4", "r5")):
            word.emit(f"mov {register}, r6" if digit < 2 else f"swpb {register}")
            store_entry(word, "r6" if digit < 2 else register, f"{2 * self.rows * (3 - digit)}(r12)")
        word.emit("incd r12", "dec r15")
        word.jump("jnz 1b")
        code = RunCode()
        code.emit(f"mov {self.factor}, r13", "mov r1, r12", "mov r1, r7", f"add #{self.table_at}, r7")
        code.emit("mov #0x1E, r8", f"mov #{self.rows}, r15")
        code.repeat(word, self.rows)
        if self.has_lone_digit:
            code.emit("mov @r13+, r4", "rla r4")
            store_entry(code, "r4", f"{self.lone_digit_at}(r1)")
        return code

    def _row(self, code: RunCode, row: int, words: range, address: str) -> None:
        first, stop = max(row, words.start), min(row + self.entry_words, words.stop)
        code.emit(f"mov {address}, {ENTRY}")
        if first > row:
            code.emit(f"add #{2 * (first - row)}, {ENTRY}")
        code.from_memory("xor", ENTRY, STRIP[first - words.start : stop - words.start])

    def strip(self, words: range, is_top: bool) -> RunCode:
        registers = STRIP[: len(words)]
        reaching = range(words.start - self.entry_words + 1, words.stop)
        rows = [row for row in range(self.rows) if row in reaching]
        shift, one_pass, code = RunCode(), RunCode(), RunCode()
        if len(rows) < self.rows:
            shift.emit(f"add #{2 * (self.rows - len(rows))}, {DIGITS}")
        shift.shift(4, [*registers, OVERFLOW])
        for row in rows:
            self._row(one_pass, row, words, f"@{DIGITS}+")
        one_pass.emit(f"tst {OVERFLOW}")
        one_pass.jump("jge 1b")

        code.free(f"/* Words {words.start} to {words.stop - 1}. */")
        code.clear(registers)
        # This bit counts the passes: the third shift makes it the sign.
        code.emit(f"mov #8, {OVERFLOW}", f"mov r1, {DIGITS}")
        if rows and rows[0]:
            code.emit(f"add #{2 * rows[0]}, {DIGITS}")
        code.jump("jmp 2f")
        code.repeat(shift, 3)
        code.lines += ["2:", *one_pass.lines]
        code.cycles += 4 * one_pass.cycles
        if self.has_lone_digit and self.rows in reaching:
            self._row(code, self.rows, words, f"{self.lone_digit_at}(r1)")
        code.emit(f"mov {self.result}, r15")
        code.to_memory("mov", words.start, "r15", registers)
        if not is_top:
            code.emit(f"bic #0x8000, {OVERFLOW}", f"xor {OVERFLOW}, {2 * words.stop}(r15)")
        elif words.stop < 2 * self.field.words:
            code.emit(f"clr {2 * words.stop}(r15)")
        return code

    def strips(self, first_cut: int) -> RunCode:
        """From the top, so that each strip's overflow goes into a word that is already stored."""
        total, code = (2 * self.field.bits + 14) // 16, RunCode()
        for start, stop in reversed(list(pairwise([0, *range(first_cut, total, len(STRIP)), total]))):
            code.append(self.strip(range(start, stop), stop == total))
        return code


def source(field: BinaryField) -> list[str]:
    comb, single, pair = _Comb(field), field.function("poly_mul"), field.function("poly_mul_pair")
    start, product, end = RunCode(), comb.digits(), RunCode()
    start.save(4)
    start.emit("push r15", "push r13", "push r12", f"sub #{comb.locals_size}, r1")
    start.append(comb.table())
    product.append(min((comb.strips(cut + 1) for cut in range(len(STRIP))), key=lambda code: code.cycles))
    product.emit(f"dec {comb.count}")
    product.jump("jz 4f")
    product.emit(f"add #{4 * field.words}, {comb.result}", f"add #{2 * field.words}, {comb.factor}", "br #3b")
    end.emit(f"add #{comb.locals_size + 6}, r1")
    end.restore(4)
    end.emit("ret")
    fixed = CALL_CYCLES + start.cycles + end.cycles
    return [
        "",
        '  .section .rodata.entry_offsets, "a", @progbits',
        "  .balign 2",
        "entry_offsets:",
        f"  .word {', '.join(str(2 * comb.entry_words * digit) for digit in range(16))}",
        "",
        f"function {single}",
        f"  spend {fixed + product.cycles}",
        "  mov #1, r15",
        "  jmp 5f",
        f"  .global {pair}",
        f"{pair}:",
        f"  spend {fixed + 2 * product.cycles}",
        "  mov #2, r15",
        "5:",
        *start.lines,
        "3:",
        *product.lines,
        "4:",
        *end.lines,
        f"end_function {single}",
    ]
