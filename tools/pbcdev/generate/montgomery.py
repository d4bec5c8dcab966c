"""Montgomery reduction by rows, with the prime's words as immediates.

It computes (m p - T) / R, which for T below p R lies between -p and p, so one conditional addition finishes
it and no comparison is needed. The result is -T/R: field elements are kept as multiples of -R.

A prime of ten words has its whole sum in registers. A longer one is cut in two: rows of its lower half find
half of m, rows of its upper half follow, and the same code then serves the other half of m. One that is
longer still is cut into blocks of eight words, and works on T in place.
"""

import itertools
from collections.abc import Callable, Sequence

from pbcdev.generate.assembly import Code, by_profile, immediate
from pbcdev.generate.operand_scanning import Row, Term, rotated

SUM_REGISTERS = [f"r{n}" for n in range(4, 14)]
LOW_POINTER = "r14"
BLOCK_WORDS = 8


def words_of(value: int, count: int) -> list[int]:
    return [value >> 16 * n & 0xFFFF for n in range(count)]


def quotient_factor(p: int) -> int:
    return -pow(p, -1, 2**16) % 2**16


def _fastest_row(new_row: Callable[[], Row], terms: list[Term], cancels: bool) -> Code:
    """Tries every way to share the terms between two carry chains."""
    options = []
    for choice in itertools.product((0, 1), repeat=len(terms) - 1):
        chains = [[t for t, c in zip(terms, (0, *choice), strict=True) if c == n] for n in range(2)]
        if all(a.end <= b.position for chain in chains for a, b in itertools.pairwise(chain)):
            row = new_row()
            for chain in filter(None, chains):
                row.add_chain(chain, cancels)
            options.append(row.code)
    return min(options, key=lambda code: code.cycles)


def _cancelling_row(p: int, registers: Sequence[str], place: str) -> Code:
    """Adds the multiple of p's lower words that clears the lowest register. Its factor goes to place."""
    code, low = Code(), registers[0]
    # The low word of m * p[0] cancels low, and carries unless that is zero.
    code.emit(f"mpy {low}, {immediate(quotient_factor(p))}", f"cmp #1, {low}")
    code.emit(
        *([f"mov @{LOW_POINTER}, {low}", f"mov {low}, &MPY"] if place else [f"mov @{LOW_POINTER}, &MPY"])
    )
    terms = [Term(j, immediate(word)) for j, word in enumerate(words_of(p, len(registers))) if word]
    retire = [f"mov {low}, {place}"] if place else []
    code.append(_fastest_row(lambda: Row(registers, retire, LOW_POINTER), terms, cancels=True))
    return code


def _following_row(upper: list[int], registers: Sequence[str], place: str) -> Code:
    """Adds p's upper words times the next word at r13. The lowest register goes to place."""
    code = Code()
    code.emit("mov @r13+, &MPY")
    terms = [Term(j, "-2(r13)" if w == 1 else immediate(w), w == 1) for j, w in enumerate(upper) if w]
    retire = [f"mov {registers[0]}, {place}"]
    code.append(_fastest_row(lambda: Row(registers, retire, LOW_POINTER), terms, cancels=False))
    return code


RowWriter = Callable[[list[str], int], Code]


def _rows(registers: list[str], row: RowWriter, count: int) -> Code:
    code = Code()
    code.emit(f"mov #RESLO, {LOW_POINTER}")
    for i in range(count):
        code.free(f"/* Row {i} */")
        code.append(row(rotated(registers, i), 2 * i))
    return code


def _subroutine(registers: list[str], row: RowWriter, output: str) -> Code:
    """A row for each register. To save flash, the small profile has half as many and runs them twice."""
    count = len(registers) // 2
    whole, half, code = _rows(registers, row, 2 * count), _rows(registers, row, count), Code()
    whole.emit("ret")
    for low, high in zip(registers[:count], registers[count:], strict=True):
        half.emit(f"mov {low}, {LOW_POINTER}", f"mov {high}, {low}", f"mov {LOW_POINTER}, {high}")
    half.emit("ret")
    for operation in ("add", "sub"):
        code.call("1f", half)
        code.emit(f"{operation} #{2 * count}, {output}")
    code.emit("ret")
    code.lines = by_profile(whole.lines, [*code.lines, "1:", *half.lines])
    return code


def _subtract(code: Code, registers: list[str], pointer: str, is_first: bool = False) -> None:
    """Takes T's next words from the sum. The borrow of the last ones is popped."""
    if is_first:
        code.emit(*(f"mov #0, {register}" for register in registers))
    else:
        code.emit("pop r15", "rra r15")
    code.chain("sub" if is_first else "subc", "subc", (f"@{pointer}+, {r}" for r in registers))


def _whole(p: int, words: int) -> Code:
    code, registers = Code(), SUM_REGISTERS[:words]
    code.emit("push r12", "mov r13, r14")
    _subtract(code, registers, "r14", is_first=True)
    code.emit("push r2", "push r14", "mov #RESHI, r15")
    code.append(_rows(registers, lambda turned, _: _cancelling_row(p, turned, ""), words))
    code.emit("pop r14")
    _subtract(code, registers, "r14")
    code.emit("pop r14", *(f"mov {register}, {2 * n}(r14)" for n, register in enumerate(registers)))
    code.emit(f"mov {registers[-1]}, r11", "mov r14, r12")
    return code


def _by_halves(p: int, words: int) -> tuple[Code, list[str]]:
    half = words // 2
    size, registers, upper = 2 * half, SUM_REGISTERS[:half], words_of(p, words)[half:]
    # What the rows of each half leave in the registers can then be added without a carry.
    assert registers[-1] == "r11" and p % 2 ** (16 * half) + (p >> 16 * half) + 2 < 2 ** (16 * half)
    subroutines = {
        ".Lcancel": _subroutine(
            registers, lambda turned, at: _cancelling_row(p, turned, f"{at}(r13)"), "r13"
        ),
        ".Lfollow": _subroutine(
            registers, lambda turned, at: _following_row(upper, turned, f"{at}(r12)"), "r12"
        ),
    }
    code = Code()

    def call(label: str) -> None:
        code.emit("push r2", "mov #RESHI, r15")
        code.call(label, subroutines[label])

    def subtract_quarter(number: int, r13_offset: int = 0) -> None:
        code.emit("mov r13, r14", *([f"add #{number * size - r13_offset}, r14"] if number else []))
        _subtract(code, registers, "r14", is_first=number == 0)

    def store_upper_half() -> None:
        code.emit(*(f"mov {register}, {size + 2 * n}(r12)" for n, register in enumerate(registers)))

    subtract_quarter(0)
    call(".Lcancel")
    subtract_quarter(1)
    call(".Lfollow")
    store_upper_half()
    code.emit(*(f"mov @r12+, {register}" for register in registers), f"sub #{size}, r13")
    code.call(".Lcancel", subroutines[".Lcancel"])
    code.chain("add", "addc", (f"@r12+, {register}" for register in registers))
    code.emit(f"sub #{2 * size}, r12")
    subtract_quarter(2)
    call(".Lfollow")
    subtract_quarter(3, r13_offset=size)
    store_upper_half()
    return code, [line for label, body in subroutines.items() for line in (f"{label}:", *body.lines)]


def _by_blocks(p: int, words: int) -> tuple[Code, list[str]]:
    """Each step turns the block at r13 into one of m, and adds its multiple of p to the blocks above.

    A block of T is subtracted when the sum first reaches it, in one borrow chain that waits on the stack.
    """
    registers, size, count = SUM_REGISTERS[:BLOCK_WORDS], 2 * BLOCK_WORDS, words // BLOCK_WORDS
    # The last rows of a step leave room in the registers for a carry.
    assert words % BLOCK_WORDS == 0 and p.bit_length() < 16 * words

    def following(block: int) -> Code:
        part = words_of(p >> 16 * BLOCK_WORDS * block, BLOCK_WORDS)
        return _subroutine(registers, lambda turned, at: _following_row(part, turned, f"{at}(r12)"), "r12")

    cancelling = _subroutine(registers, lambda turned, at: _cancelling_row(p, turned, f"{at}(r13)"), "r13")
    subroutines = {f".Lblock{n}": following(n) if n else cancelling for n in range(count)}
    code = Code()

    def point(register: str, block: int) -> None:
        code.emit(f"mov r13, {register}", *([f"add #{block * size}, {register}"] if block else []))

    def join(step: int, block: int) -> None:
        point("r14", block)
        if not step:
            _subtract(code, registers, "r14", is_first=block == 0)
            return
        if block > 1:
            code.emit("pop r15", "rra r15")
        if block == count:
            code.emit(*(f"addc #0, {register}" for register in registers))
            _subtract(code, registers, "r14")
        else:
            first, then = ("mov", "mov") if not block else ("add" if block == 1 else "addc", "addc")
            code.chain(first, then, (f"@r14+, {register}" for register in registers))

    code.emit("push r12")
    for step in range(count):
        is_last = step == count - 1
        code.free(f"/* Step {step} */")
        for block, (label, subroutine) in enumerate(subroutines.items()):
            join(step, block)
            if block > 1:
                code.emit("push r2", f"add #{size}, r12")
            elif block:
                code.emit(
                    "push r2", *(["mov 4(r1), r12"] if is_last else ["mov r13, r12", f"add #{size}, r12"])
                )
            elif not step:
                code.emit("push r2")
            code.emit("mov #RESHI, r15")
            code.call(label, subroutine)
            code.emit(*([f"sub #{size}, r13"] if block else []))
        join(step, count)
        code.emit(*(f"mov {register}, {size + 2 * n}(r12)" for n, register in enumerate(registers)))
        code.emit(*(["pop r12"] if is_last else ["push r2", f"add #{size}, r13"]))
    return code, [line for label, body in subroutines.items() for line in (f"{label}:", *body.lines)]


def reduction(p: int, words: int) -> tuple[Code, list[str]]:
    """From the double words at r13, which it may overwrite, to r12; and the subroutines that this calls.

    The result's top word is left in r11.
    """
    if words <= len(SUM_REGISTERS):
        return _whole(p, words), []
    return (_by_halves if words <= 2 * BLOCK_WORDS else _by_blocks)(p, words)
