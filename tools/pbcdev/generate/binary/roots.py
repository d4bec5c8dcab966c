"""The square root: the even bits, plus the odd bits times the root of z (Fong and others, 2004)."""

from itertools import groupby

from pbctool.curves.binary_field import BinaryField, exponents_of

from pbcdev.generate.assembly import Pointer
from pbcdev.generate.binary.reduction import nearest_words
from pbcdev.generate.binary.registers import Block, RunCode, keeping_registers
from pbcdev.generate.montgomery import words_of

# With more terms than this, the root of z is multiplied like any element.
MOST_TERMS = 9


def _separate(code: RunCode, field: BinaryField) -> None:
    """The even bits of the element at r13 go to r12, and the odd bits to the top of the stack."""
    code.emit("mov #0x55, r10")
    code.macro("separate", [field.words], 23 * field.words)
    if field.words % 2:
        code.emit(f"clr.b {field.words}(r12)", f"clr.b {field.words}(r1)")


def _clear(code: RunCode, words: list[int], pointer: str) -> None:
    code.emit(*(f"clr {2 * word}({pointer})" for word in words))


def _add_shifted_copies(code: RunCode, field: BinaryField, total_words: int) -> None:
    """Adds the odd bits times a sparse root of z to the even bits, and fills total_words at r12."""
    written, odd = set(range((field.words + 1) // 2)), Pointer("r13")
    places = sorted(map(nearest_words, exponents_of(field.root_of_z)), key=lambda place: place[1])
    code.emit("mov r1, r13")
    for start in range(0, field.bits // 2, 16 * Block.WORDS):
        block, shifted = Block(code, odd, range(start, min(start + 16 * Block.WORDS, field.bits // 2))), 0
        for distance, shift in places:
            if shifted < 0 < shift:
                block.load()
                shifted = 0
            block.shift(shift - shifted)
            shifted = shift
            targets = [(word + distance, register) for word, register in block.held.items()]
            for is_written, run in groupby(targets, lambda target: target[0] in written):
                words, registers = zip(*run, strict=True)
                code.to_memory("xor" if is_written else "mov", words[0], "r12", registers)
                written.update(words)
    _clear(code, [word for word in range(total_words) if word not in written], "r12")


def _add_product(code: RunCode, field: BinaryField, product_at: int) -> None:
    """Leaves the sum at product_at in the frame, and r12 as it was."""
    half = (field.words + 1) // 2
    _clear(code, list(range(half, field.words)), "r1")
    code.emit("mov r12, r10", "mov r1, r12", f"add #{product_at}, r12", "mov r1, r13", "mov #z_root, r14")
    code.emit(f"call #{field.function('poly_mul')}", "mov r10, r12")
    code.emit(*(f"xor @r10+, {product_at + 2 * word}(r1)" for word in range(half)))


def is_sparse(field: BinaryField) -> bool:
    return field.root_of_z.bit_count() <= MOST_TERMS


def constants(field: BinaryField) -> list[str]:
    if is_sparse(field):
        return []
    words = ", ".join(f"0x{word:04X}" for word in words_of(field.root_of_z, field.words))
    return ["", '  .section .rodata.z_root, "a", @progbits', "  .balign 2", "z_root:", f"  .word {words}"]


def square_root(field: BinaryField) -> RunCode:
    code, odd_size = RunCode(), 2 * field.words
    needs_reduction = field.root_of_z.bit_length() + field.bits // 2 - 1 > field.bits
    frame = 3 * odd_size + 2 if needs_reduction else odd_size
    code.emit(f"sub #{frame}, r1")
    if not needs_reduction:
        _separate(code, field)
        _add_shifted_copies(code, field, field.words)
    else:
        if is_sparse(field):
            code.emit(f"mov r12, {frame - 2}(r1)", "mov r1, r12", f"add #{odd_size}, r12")
            _separate(code, field)
            _add_shifted_copies(code, field, 2 * field.words)
            code.emit(f"mov {frame - 2}(r1), r12")
        else:
            _separate(code, field)
            _add_product(code, field, odd_size)
        code.emit("mov r1, r13", f"add #{odd_size}, r13", f"call #{field.function('reduce')}")
    code.emit(f"add #{frame}, r1")
    return keeping_registers(code)
