"""The multiplications that the papers compare. Each is called as those of arch/pbc-products.h are."""

from pbcdev.generate.assembly import Code, Pointer, function
from pbcdev.generate.carry_chains import returning
from pbcdev.generate.karatsuba import push_distance
from pbcdev.generate.methods import columns, steps
from pbcdev.generate.operand_scanning import SUM_REGISTERS, rotated
from pbcdev.generate.products import with_multiplier

CACHE = SUM_REGISTERS[:-1]


def _comba(words: int, pointer: Pointer) -> Code:
    return columns.with_mac(columns.whole(words, pointer), CACHE)


def _hybrid(words: int) -> Code:
    """Columns of blocks of two words by two, summed in registers. Wider blocks would not fit them."""
    code, a, b, sums = Code(), Pointer("r13"), Pointer("r14"), SUM_REGISTERS[:5]
    count, loaded = words // 2, -1
    code.emit("mov #RESHI, r15", *(f"mov #0, {register}" for register in sums[:3]))
    for k, column in enumerate(columns.whole(count, a).columns):
        code.emit(*(f"mov #0, {register}" for register in (*sums[3:], "r9")))
        for i, j in sorted(column, key=lambda pair: abs(pair[1] - loaded)):
            if j != loaded:
                b.seek(code, 2 * j)
                code.emit(f"mov {b.advance()}, r10", f"mov {b.advance()}, r11")
                loaded = j
            a.seek(code, 2 * i)
            steps.step(code, "block", *sums)
            a.position += 2
        code.emit(f"add r9, {sums[3]}", f"addc #0, {sums[4]}")
        done = sums[: 4 if k == 2 * count - 2 else 2]
        code.emit(*(f"mov {register}, {4 * k + 2 * n}(r12)" for n, register in enumerate(done)))
        sums = rotated(sums, 2)
    return code


def _each(template: str, offset: int = 0) -> list[str]:
    return [template.format(r=register, at=offset + 2 * n) for n, register in enumerate(SUM_REGISTERS)]


def _recombine(code: Code, size: int) -> None:
    """r12 has the quarters l0, h0, l2, h2. On the stack lies m, which is subtracted if r13 is all ones."""
    code.free("/* h0 + l2 joins both middle quarters, so its carry, in r14, joins both upper ones. */")
    code.emit("mov r12, r15", f"add #{size}, r15", *_each("mov @r15+, {r}"))
    code.chain("add", "addc", _each("@r15+, {r}"))
    code.emit("mov #0, r14", "addc #0, r14", *_each("mov {r}, {at}(r12)", 2 * size))
    code.chain("add", "addc", _each("@r12+, {r}"))
    code.emit(*_each("mov {r}, {at}(r12)"), *_each("addc @r15+, {at}(r12)", size))
    code.emit("mov r14, r15", "addc r13, r15")

    code.free("/* r15 gathers what passes to the last quarter, from -1 up. */")
    code.emit(*_each("pop {r}"), *_each("xor r13, {r}"), "rra r13", *_each("addc {r}, {at}(r12)"))
    code.emit("addc #0, r14", *_each("pop {r}"), *_each("xor r13, {r}"))
    code.chain("add r14,", "addc #0,", SUM_REGISTERS)
    code.emit("addc #0, r15")
    code.chain("add", "addc", _each("{r}, {at}(r12)", size))
    code.emit("addc #0, r15", "mov r15, r14", "swpb r14", "sxt r14")
    code.chain("add r15,", "addc r14,", _each("{at}(r12)", 2 * size))


def _karatsuba_over_comba() -> Code:
    """One subtractive level, over halves of 128 bits."""
    half, pointer, code = len(SUM_REGISTERS), Pointer("r13"), Code()
    size, subroutine = 2 * half, returning(_comba(half, pointer))
    code.free("/* The distance between each factor's halves, and between them the sign of their product. */")
    for factor in ("r14", "r13"):
        code.emit(*_each(f"mov @{factor}+, {{r}}"))
        push_distance(code, factor, "r15", SUM_REGISTERS, list(range(half)))
        code.emit("push r15" if factor == "r14" else f"xor r15, {size}(r1)")
    code.emit(f"sub #{2 * size}, r13", f"sub #{2 * size}, r14")
    code.call(".Lcomba_128", subroutine)
    pointer.seek(code, half)
    code.emit(f"add #{size}, r14", f"add #{2 * size}, r12")
    code.call(".Lcomba_128", subroutine)
    code.emit("mov r1, r13", "mov r1, r14", f"add #{size + 2}, r14", f"sub #{2 * size}, r12")
    code.emit(f"sub #{2 * size}, r1", "mov r1, r15", "push r12", "mov r15, r12")
    code.call(".Lcomba_128", subroutine)
    code.emit("pop r12", f"mov {3 * size}(r1), r13", "inv r13")
    _recombine(code, size)
    code.emit(f"add #{2 * size + 2}, r1")
    code = returning(with_multiplier(code))
    code.lines += [".Lcomba_128:", *subroutine.lines]
    return code


def source() -> list[str]:
    bodies = {
        "hybrid_160": _hybrid(10),
        "comba_no_mac_160": columns.without_mac(columns.whole(10, Pointer("r13"))),
        "comba_160": _comba(10, Pointer("r13")),
        "comba_256": _comba(16, Pointer("r13")),
    }
    lines = ['#include "arch/msp430/pbc-asm.h"', "", *steps.definitions(steps.STEPS)]
    for name, body in bodies.items():
        lines += function(f"pbc_int_mul_{name}", returning(with_multiplier(body)))
    return lines + function("pbc_int_mul_karatsuba_256", _karatsuba_over_comba())
