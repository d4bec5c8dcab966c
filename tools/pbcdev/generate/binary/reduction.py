"""Reduction by shifts and exclusive ors, a block of the product's upper half at a time."""

import contextlib
from collections.abc import Iterator
from itertools import groupby, pairwise, product

from pbctool.curves.binary_field import BinaryField

from pbcdev.generate.assembly import Pointer
from pbcdev.generate.binary.registers import Block, RunCode, keeping_registers


def nearest_words(bits: int) -> tuple[int, int]:
    """A distance as whole words, and the shift that remains."""
    words = (bits + 8) // 16
    return words, bits - 16 * words


class _Reduction:
    """From r13 to r12. A word of the lower half moves to the result when something is first added to it."""

    def __init__(self, field: BinaryField, block_words: int, reverse: bool) -> None:
        self.field, self.code, self.product = field, RunCode(), Pointer("r13")
        self.moved: set[int] = set()
        distances = sorted((exponent - field.bits for exponent in field.exponents), reverse=reverse)
        for bits in self._blocks(block_words):
            if bits.start == field.bits:
                self._split_middle_word()
            block = Block(self.code, self.product, bits)
            if field.exponents[-1] < 16:
                self._fold_together(block, distances)
            else:
                self._fold_apart(block, distances)

    def _blocks(self, block_words: int) -> Iterator[range]:
        """No block may fold into itself."""
        m, stop = self.field.bits, 2 * self.field.bits - 1
        while stop > m:
            reach = stop - m + self.field.exponents[-1]
            start = 16 * ((stop + 15) // 16 - block_words)
            start = m if max(start, reach) <= m else max(start, 16 * ((reach + 15) // 16))
            yield range(start, stop)
            stop = start

    def _split_middle_word(self) -> None:
        word, mask = self.field.words - 1, (1 << self.field.bits % 16) - 1
        self.product.seek(self.code, word)
        self.code.emit("mov @r13, r15", f"and #{mask}, r15", f"mov r15, {2 * word}(r12)", "xor r15, 0(r13)")
        self.moved.add(word)

    def _fold_together(self, block: Block, distances: list[int]) -> None:
        """Terms that lie within a word are summed by Horner's rule, and stored once."""
        for previous, distance in pairwise(distances):
            block.shift(previous - distance)
            block.add_source()
        words, shift = nearest_words(distances[-1])
        block.shift(shift)
        self._add(block, words, is_last_use=True)

    def _fold_apart(self, block: Block, distances: list[int]) -> None:
        shifted = 0
        for distance in distances:
            words, shift = nearest_words(distance)
            block.shift(shift - shifted)
            shifted = shift
            self._add(block, words, is_last_use=distance == distances[-1])

    def _add(self, block: Block, distance: int, is_last_use: bool) -> None:
        def place(item: tuple[int, str]) -> str:
            return (
                "result" if item[0] in self.moved else "upper" if item[0] >= self.field.words - 1 else "lower"
            )

        targets = [(word + distance, register) for word, register in block.held.items()]
        for where, run in groupby(targets, place):
            words, registers = zip(*run, strict=True)
            if where == "result":
                self.code.to_memory("xor", words[0], "r12", registers)
            elif where == "upper":
                self.code.to_memory("xor", words[0] - self.product.position, "r13", registers)
            else:
                self.product.seek(self.code, words[0])
                self.product.position += len(words)
                self.moved.update(words)
                if is_last_use:
                    self.code.from_memory("xor", "r13", registers)
                    self.code.to_memory("mov", words[0], "r12", registers)
                else:
                    self.code.macro("merge", [2 * words[0], *registers], 7 * len(words))


def reduction(field: BinaryField) -> RunCode:
    """The fastest over the sizes of a block and the two orders of the terms."""
    candidates = []
    for block_words, reverse in product(range(4, Block.WORDS + 1), (False, True)):
        with contextlib.suppress(OverflowError):
            candidates.append(keeping_registers(_Reduction(field, block_words, reverse).code))
    return min(candidates, key=lambda code: code.cycles)
