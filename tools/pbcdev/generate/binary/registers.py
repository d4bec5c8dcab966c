"""Runs of words in registers, through the macros of pbc-lib/research/binary/pbc-gf2-asm.h."""

from collections.abc import Sequence

from pbcdev.generate.assembly import Code, Pointer


class RunCode(Code):
    def macro(self, name: str, arguments: Sequence[object], cycles: int) -> None:
        self.free(f"{name} {', '.join(map(str, arguments))}")
        self.cycles += cycles

    def clear(self, registers: Sequence[str]) -> None:
        if registers:
            self.macro("clear", registers, len(registers))

    def from_memory(self, operation: str, pointer: str, registers: Sequence[str]) -> None:
        self.macro("from_memory", [operation, pointer, *registers], 2 * len(registers))

    def to_memory(self, operation: str, word: int, pointer: str, registers: Sequence[str]) -> None:
        self.macro("to_memory", [operation, 2 * word, pointer, *registers], 4 * len(registers))

    def shift(self, bits: int, registers: Sequence[str]) -> None:
        """To the right if bits is negative. The least significant register comes first."""
        if bits > 0:
            self.macro("shift_left", [bits, *registers], bits * len(registers))
        elif bits < 0:
            self.macro("shift_right", [-bits, *reversed(registers)], -bits * (len(registers) + 1))

    def repeat(self, body: Code, times: int) -> None:
        """A loop at the label 1. Its body ends with the jump."""
        self.lines += ["1:", *body.lines]
        self.cycles += times * body.cycles

    def jump(self, instruction: str) -> None:
        self.free(instruction)
        self.cycles += 2


def words_of_bits(bits: range) -> range:
    return range(bits.start // 16, (bits.stop + 15) // 16)


class Block:
    """Some bits of a polynomial, held in registers and moved about there."""

    # r12 and r13 are pointers, and r15 is scratch.
    REGISTERS = ("r14", "r11", "r10", "r9", "r8", "r7", "r6", "r5", "r4")
    WORDS = len(REGISTERS) - 1

    def __init__(self, code: RunCode, source: Pointer, bits: range) -> None:
        self.code, self.source, self.source_bits = code, source, bits
        self.held: dict[int, str] = {}  # by word
        self.bits = bits
        self.load()

    def _hold(self, words: range) -> list[str]:
        """Returns the registers that this takes. Raises OverflowError if there are too few."""
        spare = [register for register in self.REGISTERS if register not in self.held.values()]
        missing = [word for word in words if word not in self.held]
        if len(missing) > len(spare):
            raise OverflowError("the block does not fit the registers")
        self.held = dict(sorted({**self.held, **dict(zip(missing, spare, strict=False))}.items()))
        return spare[: len(missing)]

    def _read(self, operation: str) -> None:
        words = words_of_bits(self.source_bits)
        self.source.seek(self.code, words.start)
        self.code.from_memory(operation, self.source.register, [self.held[word] for word in words])
        self.source.position = words.stop

    def load(self) -> None:
        self.held, self.bits = {}, self.source_bits
        self._hold(words_of_bits(self.bits))
        self._read("mov")

    def add_source(self) -> None:
        self.bits = range(
            min(self.bits.start, self.source_bits.start), max(self.bits.stop, self.source_bits.stop)
        )
        self.code.clear(self._hold(words_of_bits(self.bits)))
        self._read("xor")

    def shift(self, bits: int) -> None:
        self.bits = range(self.bits.start + bits, self.bits.stop + bits)
        words = words_of_bits(self.bits)
        self.code.clear(self._hold(words))
        self.code.shift(bits, list(self.held.values()))
        self.held = {word: self.held[word] for word in words}


def keeping_registers(body: Code) -> RunCode:
    """Saves those of the caller's registers that the body names, and returns."""
    words = " ".join(body.lines).replace(",", " ").split()
    lowest = min(number for number in range(4, 11) if f"r{number}" in words)
    code = RunCode()
    code.save(lowest)
    code.append(body)
    code.restore(lowest)
    code.emit("ret")
    return code
