"""Pieces of addition, subtraction and halving that all fields share.

A correction by a multiple of p adds a table entry whose address depends on a secret. That is safe on a
processor without a cache.
"""

from pbcdev.generate.assembly import Code, immediate
from pbcdev.generate.montgomery import words_of

# A table's entries are this far apart, so that the top three bits of a byte index it directly.
TABLE_STRIDE = 32


def returning(code: Code) -> Code:
    code.emit("ret")
    return code


def table(label: str, values: list[int], words: int, stride: int = TABLE_STRIDE) -> list[str]:
    lines = ["", f'  .section .rodata.{label}, "a", @progbits', "  .balign 2", f".L{label}:"]
    for value in values:
        entry = words_of(value % 2 ** (16 * words), stride // 2)
        lines.append("  .word " + ", ".join(f"0x{word:04X}" for word in entry))
    return lines


def in_place(first: str, then: str, words: int, source: str) -> Code:
    code = Code()
    code.chain(first, then, (f"@{source}+, {2 * n}(r12)" for n in range(words)))
    return code


def combination(first: str, then: str, words: int) -> Code:
    code = Code()
    code.combine(first, then, words)
    return code


def combination_in_place_or_not(first: str, then: str, words: int) -> Code:
    """Most results replace the first operand, which saves a copy."""
    code = Code()
    code.emit("cmp r12, r13", "jnz 1f")
    code.lines += [*in_place(first, then, words, "r14").lines, "  jmp 2f", "1:"]
    code.combine(first, then, words)
    code.lines.append("2:")
    return code


def masked_addition(p: int, targets: list[str]) -> Code:
    """Adds p if the mask in r15 is set. Its words other than 0 and 0xFFFF need r13 and r14."""
    code, words = Code(), words_of(p, len(targets))
    operands = {0: "#0", 0xFFFF: "r15"}
    for word, register in zip(sorted(set(words) - set(operands)), ("r13", "r14"), strict=False):
        code.emit(f"mov {immediate(word)}, {register}", f"and r15, {register}")
        operands[word] = register
    code.chain("add", "addc", (f"{operands[w]}, {target}" for w, target in zip(words, targets, strict=True)))
    return code


def _addition_of_p(p: int, words: int) -> Code:
    return returning(masked_addition(p, [f"{2 * n}(r12)" for n in range(words)]))


def prelude(p: int, words: int) -> list[str]:
    """What the code below refers to."""
    return ["", "function add_p, .local", *_addition_of_p(p, words).lines, "end_function add_p"]


def add_p_by_mask(code: Code, p: int, words: int, transfer: str = "br") -> Code:
    """To the words at r12. The mask is in r15, and the carry is left."""
    code.emit(f"{transfer} #add_p")
    code.cycles += _addition_of_p(p, words).cycles
    return code


def add_p_if_borrow(code: Code, p: int, words: int) -> Code:
    code.emit("subc r15, r15")
    return add_p_by_mask(code, p, words)


def subtract_p(code: Code, p: int, words: int) -> None:
    operands = ("#-1" if word == 0xFFFF else immediate(word) for word in words_of(p, words))
    code.chain("sub", "subc", (f"{operand}, {2 * n}(r12)" for n, operand in enumerate(operands)))


def halving(p: int, words: int) -> Code:
    """In place."""
    code = Code()
    code.emit("mov @r12, r15", "and #1, r15", "xor #-1, r15", "add #1, r15")
    add_p_by_mask(code, p, words, "call")
    code.emit(*(f"rrc {2 * n}(r12)" for n in reversed(range(words))))
    return returning(code)
