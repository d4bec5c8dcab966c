"""Squaring by rows, for halves or thirds that fit in registers.

With B = 2^(16 half):   a^2 = a0^2 + B a0 (2 a1) + B^2 a1^2.

Both halves are doubled first, so that no sum has to be. Until their turn comes, the result's second and
fourth quarters hold them, in the order that the rows read. The bit that a doubling loses comes back as a
masked addition.
"""

from pbcdev.generate import operand_scanning
from pbcdev.generate.assembly import Code
from pbcdev.generate.operand_scanning import Row, Term


def _add_if_top_bit(code: Code, registers: list[str], count: int) -> None:
    """If r14's top bit is set, adds count words of the half below r13. Keeps r13, and leaves the carry."""
    code.emit("add r14, r14", "subc r15, r15", f"sub #{2 * len(registers)}, r13")
    for n, register in enumerate(registers[:count]):
        code.emit("mov @r13+, r14", "bic r15, r14", f"{'addc' if n else 'add'} r14, {register}")
    for register in registers[count:]:
        code.emit("mov @r13+, r14", f"addc #0, {register}")


def _half_square(words: int) -> Code:
    """As operand_scanning.product(), to square the words at r13. Their double lies a half above r12."""
    code, (registers, low_pointer) = Code(), operand_scanning.registers_for(words)
    order = operand_scanning.reading_order(words)
    code.emit("mov #RESHI, r15", "mov @r13+, r14")
    for i in range(words):
        code.free(f"/* Row {i} */")
        code.emit("mov r14, &MPY")
        row = Row(operand_scanning.rotated(registers, i), [f"mov {registers[i]}, {2 * i}(r12)"], low_pointer)
        doubled = [Term(j, f"{2 * (words + order.index(j))}(r12)") for j in range(i + 2, words)]
        row.add_chain([Term(i, "r14"), *doubled[::2]])
        if i + 1 < words:
            # The next word is doubled alone, without the bit that this one would hand it.
            row.code.emit("mov @r13, r14", "add r14, r14")
            row.add_chain([Term(i + 1, "r14"), *doubled[1::2]])
            row.code.emit("mov @r13+, r14")
        code.append(row.code)
    _add_if_top_bit(code, registers, words - 1)
    code.emit("ret")
    return code


def _double_parts(code: Code, count: int, words: int) -> None:
    """Each into the block above its square's place. Leaves r13 at the first part, and the sum at 0."""
    size, order = 2 * words, operand_scanning.reading_order(words)
    for block in range(1, 2 * count, 2):
        for n in range(words):
            code.emit("mov @r13+, r14", f"{'addc' if n else 'add'} r14, r14")
            code.emit(f"mov r14, {block * size + 2 * order.index(n)}(r12)")
    registers, _ = operand_scanning.registers_for(words)
    code.emit(f"sub #{count * size}, r13", *(f"mov #0, {register}" for register in registers))


def square_by_thirds(words: int) -> tuple[Code, Code]:
    """As square(), with a^2 = a0^2 + B a0 (2 a1) + B^2 (a1^2 + a0 (2 a2)) + B^3 a1 (2 a2) + B^4 a2^2.

    It calls karatsuba3's .Lblock. Carries wait on the stack for the block that they belong to.
    """
    third = words // 3
    size, (registers, _) = 2 * third, operand_scanning.registers_for(third)
    subroutine, code = _half_square(third), Code()

    def each(template: str, block: int = 0) -> list[str]:
        return [template.format(r=r, at=block * size + 2 * n) for n, r in enumerate(registers)]

    def cross_product(blocks_to_double: int, parts_apart: int) -> None:
        """Of the part at r13 and the double of a later one. Leaves the carry."""
        code.emit("mov r12, r14", f"add #{blocks_to_double * size}, r14", "mov #RESHI, r15")
        code.call(".Lblock", operand_scanning.product(third))
        code.emit(f"mov {parts_apart * size - 2}(r13), r14")
        _add_if_top_bit(code, registers, third)

    _double_parts(code, 3, third)
    code.call(".Lhalf_square", subroutine)
    code.emit(f"add #{size}, r12", f"sub #{size}, r13")
    cross_product(2, 1)
    code.emit("push r2", f"add #{size}, r12")
    code.call(".Lhalf_square", subroutine)
    code.emit(
        *each("mov {r}, {at}(r12)", 1), "mov r12, r14", *each("mov @r14+, {r}"), f"sub #{2 * size}, r13"
    )
    cross_product(3, 2)
    code.emit("mov #0, r15", "addc #0, r15", f"add #{size}, r12", "pop r14", "rra r14", "mov r12, r14")
    code.emit(*each("addc @r14+, {r}"), "addc #0, r15", "push r15")
    cross_product(2, 1)
    code.emit("mov #0, r15", "addc #0, r15", "pop r14")
    code.chain("add r14,", "addc #0,", registers)
    code.emit("addc #0, r15", "push r15", f"add #{size}, r12")
    code.call(".Lhalf_square", subroutine)
    code.emit("pop r14")
    code.chain("add r14,", "addc #0,", registers)
    code.emit(*each("mov {r}, {at}(r12)", 1))
    return code, subroutine


def square(words: int) -> tuple[Code, Code]:
    """The words at r13 squared, to r12; and the subroutine .Lhalf_square. Also calls karatsuba's .Lhalf."""
    half = words // 2
    size = 2 * half
    registers, low_pointer = operand_scanning.registers_for(half)
    subroutine, code = _half_square(half), Code()

    _double_parts(code, 2, half)
    code.emit(*([f"mov #RESLO, {low_pointer}"] if low_pointer else []))
    code.call(".Lhalf_square", subroutine)

    code.emit(f"add #{size}, r12", f"sub #{size}, r13", "mov r12, r14", f"add #{2 * size}, r14")
    code.emit("mov #RESHI, r15")
    code.call(".Lhalf", operand_scanning.product(half))
    code.emit(f"mov {size - 2}(r13), r14")
    _add_if_top_bit(code, registers, half)

    code.emit("push r2", f"add #{size}, r12")
    code.call(".Lhalf_square", subroutine)
    code.emit("pop r14", "rra r14")
    for n, register in enumerate(registers):
        code.emit(f"addc #0, {register}", f"mov {register}, {size + 2 * n}(r12)")
    return code, subroutine
