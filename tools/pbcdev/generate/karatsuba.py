"""One level of subtractive Karatsuba, for halves that fit in registers.

With B = 2^(16 half), z0 = a0 b0 and z2 = a1 b1:   a b = (1 + B)(z0 + B z2) - B (a0 - a1)(b0 - b1).

A product of halves is added to what the registers hold, which makes two of these sums free. Until their
turn comes, the result's second and fourth quarters hold b0 and b1 in the order that the rows read them.
"""

from pbcdev.generate import operand_scanning
from pbcdev.generate.assembly import Code


def push_distance(code: Code, pointer: str, mask: str, registers: list[str], order: list[int]) -> None:
    """Pushes |the registers - the words at pointer|, and leaves its sign in mask."""
    code.chain("sub", "subc", (f"@{pointer}+, {register}" for register in registers))
    code.emit(f"subc {mask}, {mask}", *(f"xor {mask}, {register}" for register in registers))
    code.chain("sub", "subc", (f"{mask}, {register}" for register in registers))
    code.emit(*(f"push {registers[n]}" for n in reversed(order)))


def product(words: int) -> tuple[Code, Code]:
    """The words at r13 times those at r14, to r12; and the subroutine .Lhalf that this calls."""
    half = words // 2
    size, order = 2 * half, operand_scanning.reading_order(half)
    registers, low_pointer = operand_scanning.registers_for(half)
    subroutine, code = operand_scanning.product(half), Code()

    def each(template: str, offset: int = 0) -> list[str]:
        return [template.format(r=register, at=offset + 2 * n) for n, register in enumerate(registers)]

    code.emit(*each("mov @r14+, {r}"))
    code.emit(*(f"mov {registers[n]}, {size + 2 * order.index(n)}(r12)" for n in range(half)))
    code.emit(*(f"mov @r14+, {3 * size + 2 * order.index(n)}(r12)" for n in range(half)), f"sub #{size}, r14")
    push_distance(code, "r14", "r14", registers, order)
    code.emit(*each("mov @r13+, {r}"))
    push_distance(code, "r13", "r15", registers, list(range(half)))
    code.free("/* All ones if the middle product is to be subtracted. */")
    code.emit("xor r15, r14", "inv r14", "push r14")

    code.free("/* z0 + B z2, to the first, third and fourth quarters. */")
    code.emit(*([f"mov #RESLO, {low_pointer}"] if low_pointer else []))
    code.emit("mov #RESHI, r15", f"sub #{2 * size}, r13", "mov r12, r14", f"add #{size}, r14")
    code.emit(*each("mov #0, {r}"))
    code.call(".Lhalf", subroutine)
    code.emit(f"add #{2 * size}, r12", f"add #{size}, r14")
    code.call(".Lhalf", subroutine)
    code.emit(*each("mov {r}, {at}(r12)", size))

    code.free("/* The second quarter, where x - y is ~(~x + y). Its carry waits on the stack. */")
    code.emit("mov r12, r13", f"sub #{2 * size}, r12", *each("mov @r12+, {r}"))
    code.chain("add", "addc", each("@r13+, {r}"))
    code.emit("mov r1, r13", "push r2", "mov @r13+, r14", *each("xor r14, {r}"))
    code.emit("mov r13, r14", f"add #{size}, r14")
    code.call(".Lhalf", subroutine)
    code.emit("pop r13", "pop r14", *each("xor r14, {at}(r12)"), *each("xor r14, {r}"))

    code.free("/* The third quarter. r14 passes from -1 to 1 to the fourth, besides the last carry. */")
    code.emit(f"add #{2 * size}, r12", "rra r14", *each("addc @r12+, {r}"))
    code.emit("addc #0, r14", "mov r14, r15", "rra r15", "rra r13")
    code.emit(*each("addc {r}, {at}(r12)", -2 * size))
    code.chain("addc r14,", "addc r15,", each("{at}(r12)", -size))
    code.emit(f"add #{2 * size}, r1")
    return code, subroutine
