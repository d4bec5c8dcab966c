"""A pairing field's additions. They share a few carry chains, and most come for Fp and for Fp2.

The chains leave their source pointers after what they read, so the second half of a pair only needs r12
moved. A correction by a multiple of p adds an entry of .Lfold_multiples, chosen as in carry_chains.py.
"""

from pbcdev.generate import carry_chains
from pbcdev.generate.assembly import Code, function, immediate
from pbcdev.generate.carry_chains import returning
from pbcdev.generate.montgomery import words_of

# The registers of the multiplication by 4: five words, the word below them, and the addition's carry.
CHUNK, BELOW, CARRY = ["r7", "r8", "r9", "r10", "r11"], "r13", "r14"


def fold_bits(p: int, words: int) -> int:
    """So many top bits tell a number to within less than p."""
    return 16 * words + 1 - p.bit_length()


def fold_multiples(p: int, words: int) -> list[int]:
    """For each value of a signed number's top bits, the k for which adding k p lands in [-p, p)."""
    count = 2 ** fold_bits(p, words)
    lows = [(top - count * (2 * top >= count)) * 2 ** (16 * words) // count for top in range(count)]
    return [-(low // p) - 1 for low in lows]


class Sums:
    """Gathers the assembly in lines. A local routine charges nothing: its callers do that."""

    def __init__(self, p: int, words: int) -> None:
        self._p, self._words, self._size = p, words, 2 * words
        self._cycles: dict[str, int] = {}
        multiples = fold_multiples(p, words)
        assert (multiples[0], *multiples[-2:]) == (-1, 1, 0)
        # The top byte, with only those bits left, is an entry's offset or a third of it.
        self._bits_stride = 256 // len(multiples)
        self._stride = self._bits_stride * (1 if self._size <= self._bits_stride else 3)
        assert self._size <= self._stride
        self._last_entry = (len(multiples) - 1) * self._stride
        self.lines = carry_chains.table("fold_multiples", [k * p for k in multiples], words, self._stride)

    def code(self, *instructions: str) -> Code:
        """Counts the cycles of the local routines that it calls or ends in."""
        code = Code()
        code.emit(*instructions)
        code.cycles += sum(
            self._cycles[i.split("#")[1]] for i in instructions if i.startswith(("call", "br"))
        )
        return code

    def local(self, name: str, body: Code, after: list[str] | None = None) -> None:
        self._cycles[name] = body.cycles
        self.lines += ["", f"function {name}, .local", *body.lines, *(after or []), f"end_function {name}"]

    def export(self, name: str, *instructions: str) -> None:
        self.lines += function(f"pbc_{name}", self.code(*instructions))

    def _export_both(self, name: str, pair_name: str, body: Code) -> None:
        """Local callers enter at .L<name>, after the charge."""
        self._cycles[f".L{name}"] = body.cycles
        body.lines.insert(0, f".L{name}:")
        self.lines += function(f"pbc_{name}", body)
        self._export_pair(pair_name, f".L{name}", self._size)

    def _export_pair(self, name: str, routine: str, step: int, *first: str) -> None:
        self.export(name, *first, f"call #{routine}", f"add #{step}, r12", f"br #{routine}")

    def add_p_if_borrow(self) -> list[str]:
        entry = f"add #.Lfold_multiples + {self._last_entry}, r15"
        return ["subc r15, r15", f"and #{-self._stride}, r15", entry, "clrc", "br #.Ladd_upper"]

    def add_p_if_negative(self, top_word: str) -> list[str]:
        return ["mov #0x7FFF, r15", f"cmp {top_word}, r15", *self.add_p_if_borrow()]

    def fold(self) -> list[str]:
        """Brings the signed number at r12 into [0, p)."""
        entry = [f"mov.b {self._size - 1}(r12), r15", f"and #0x{256 - self._bits_stride:X}, r15"]
        if self._stride > self._bits_stride:
            entry += ["mov r15, r11", "add r15, r15", "add r11, r15"]
        entry.append("add #.Lfold_multiples, r15")
        return [*entry, "call #.Ladd_upper", *self.add_p_if_negative(f"{self._size - 2}(r12)")]

    def _in_place(self, operation: str) -> None:
        """From r15 into the double words around r12, or from the second label into the upper ones alone."""
        lower, upper = Code(), Code()
        lower.chain(operation, f"{operation}c", (f"@r15+, {2 * n}(r12)" for n in range(-self._words, 0)))
        upper.lines.append(f".L{operation}_upper:")
        upper.emit(*(f"{operation}c @r15+, {2 * n}(r12)" for n in range(self._words)), "ret")
        self._cycles[f".L{operation}_upper"] = upper.cycles
        lower.append(upper)
        self.local(f"{operation}_wide", lower)
        to_middle = "mov r13, r15", f"add #{self._size}, r12"
        self.export(f"wide_{operation}", *to_middle, f"br #{operation}_wide")
        self._export_pair(f"wide2_{operation}", f"{operation}_wide", 2 * self._size, *to_middle)
        name, flag = ("increase", "clrc") if operation == "add" else ("decrease", "setc")
        self.export(f"int_{name}", "mov r13, r15", flag, f"br #.L{operation}_upper")

    def _subtract_p_unless_below(self) -> list[str]:
        """Comparing in a register is quicker than subtracting in memory."""
        steps = []
        for n, word in enumerate(words_of(self._p, self._words)):
            steps += ["mov @r15+, r11", f"{'subc' if n else 'sub'} {immediate(word)}, r11"]
        entry = ["subc r15, r15", f"and #{self._last_entry}, r15", "add #.Lfold_multiples, r15"]
        return ["mov r12, r15", *steps, *entry, "br #.Ladd_upper"]

    def _combinations(self) -> None:
        self._export_both(
            "int_add", "int2_add", returning(carry_chains.combination("add", "addc", self._words))
        )
        self._export_both("fp_add", "fp2_add", self.code("call #.Lint_add", *self._subtract_p_unless_below()))
        self.local("sub_words", returning(carry_chains.combination("sub", "subc", self._words)))
        self.export("int_sub", "call #sub_words", "subc r12, r12", "ret")
        self._export_both("fp_sub", "fp2_sub", self.code("call #sub_words", *self.add_p_if_borrow()))

    def _add_four_times(self) -> None:
        """As add_wide, for four times the number."""
        code = Code()
        code.emit(f"mov #0, {BELOW}", f"mov #0, {CARRY}")
        for first in range(-self._words, self._words, len(CHUNK)):
            code.emit(*(f"mov @r15+, {register}" for register in CHUNK))
            for _ in range(2):
                code.chain("add", "addc", (f"{register}, {register}" for register in (BELOW, *CHUNK)))
            code.emit(f"rra {CARRY}", *(f"addc {r}, {2 * (first + n)}(r12)" for n, r in enumerate(CHUNK)))
            code.emit(f"mov r2, {CARRY}", f"mov -2(r15), {BELOW}")
        self.local("add_four_times", returning(code))

    def _xi(self, xi_real: int) -> None:
        size = self._size
        # With r12 in the middle of r's imaginary part, and r15 at a's real part.
        self.local("add_i", self.code("call #add_wide", f"sub #{2 * size}, r12", "br #sub_wide"))
        self.export("wide2_add_i", "mov r13, r15", f"add #{3 * size}, r12", "br #add_i")
        routine, code = "add_wide", Code()
        if xi_real > 1:
            assert xi_real == 4 and 2 * self._words % len(CHUNK) == 0
            routine = "add_four_times"
            self._add_four_times()
            code.save(7)
        code.append(self.code("mov r13, r15", f"add #{size}, r12", f"call #{routine}"))
        code.append(self.code(f"add #{2 * size}, r12", f"call #{routine}"))
        if xi_real > 1:
            code.restore(7)
        code.append(self.code(f"sub #{4 * size}, r15", "br #add_i"))
        self.lines += function("pbc_wide2_add_xi", code)

    def write(self, xi_real: int) -> None:
        self._in_place("add")
        self._in_place("sub")
        self._combinations()
        self._xi(xi_real)
        self.local("add_p_if_borrow", self.code(*self.add_p_if_borrow()))
        shifts = (f"rrc {2 * n}(r12)" for n in reversed(range(self._words)))
        self.export(
            "fp_halve", "mov @r12, r15", "inv r15", "rra r15", "call #add_p_if_borrow", *shifts, "ret"
        )
