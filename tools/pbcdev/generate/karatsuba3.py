"""Karatsuba's method on three parts, for numbers whose thirds fit in registers: six products for nine.

With B = 2^(16 third), z_i = a_i b_i and d_ij = (a_i - a_j)(b_i - b_j):

    a b = (1 + B + B^2)(z_0 + B z_1 + B^2 z_2) - B d_01 - B^2 d_02 - B^3 d_12.

The result has six blocks. The second factor above has four, which wait in blocks 0, 3, 4 and 5: each is read
for the last time just before its place is written. Before that, blocks 1, 2 and 5 hold b for the rows.
"""

from pbcdev.generate import operand_scanning
from pbcdev.generate.assembly import Code, Pointer
from pbcdev.generate.karatsuba import push_distance

PAIRS = (0, 1), (0, 2), (1, 2)
PLACES_OF_B = 1, 2, 5
PLACES_OF_SUM = 0, 3, 4, 5


class _Product:
    def __init__(self, third: int) -> None:
        self.code, self.subroutine = Code(), operand_scanning.product(third)
        self._third, self._size = third, 2 * third
        self._registers, low_pointer = operand_scanning.registers_for(third)
        assert not low_pointer
        self._order = operand_scanning.reading_order(third)
        # On the stack, each pair has a mask and its two distances.
        self._pair_size = 2 + 2 * self._size

    def _each(self, template: str, offset: int = 0) -> list[str]:
        return [template.format(r=r, at=offset + 2 * n) for n, r in enumerate(self._registers)]

    def _multiply(self) -> None:
        self.code.emit("mov #RESHI, r15")
        self.code.call(".Lblock", self.subroutine)

    def _prepare(self) -> None:
        """Pushes the result's address, and then the pairs, so that the first is on top."""
        code, third, a, b = self.code, self._third, Pointer("r13"), Pointer("r14")
        for place in PLACES_OF_B:
            targets = (place * self._size + 2 * self._order.index(n) for n in range(third))
            code.emit(*(f"mov {b.advance()}, {target}(r12)" for target in targets))
        code.emit("push r12")
        for i, j in reversed(PAIRS):
            for pointer, mask, order in ((b, "r15", self._order), (a, "r12", list(range(third)))):
                pointer.seek(code, i * third)
                code.emit(*(f"mov {pointer.advance()}, {register}" for register in self._registers))
                pointer.seek(code, j * third)
                push_distance(code, pointer.register, mask, self._registers, order)
                pointer.position += third
            code.free("/* All ones if this product is to be subtracted. */")
            code.emit("xor r15, r12", "inv r12", "push r12")
        a.seek(code, 0)
        code.emit(f"mov {len(PAIRS) * self._pair_size}(r1), r12")

    def _sum_of_plain_products(self) -> None:
        """Leaves r12 at block 1."""
        code, size = self.code, self._size
        code.emit(*self._each("mov #0, {r}"), "mov r12, r14", f"add #{size}, r14")
        self._multiply()
        code.emit(f"add #{3 * size}, r12")
        self._multiply()
        code.emit(f"add #{size}, r12", f"add #{2 * size}, r14")
        self._multiply()
        code.emit(*self._each("mov {r}, {at}(r12)", size), f"sub #{3 * size}, r12")

    def _mask(self, block: int) -> int:
        """Where the stack has the mask of this block's pair, above a word that stands for block 0's.

        Once used, a mask is the borrow that its product leaves two blocks up, and the carries of the block
        between join it.
        """
        return 2 + (block - 1) * self._pair_size if block else 0

    def _load_pending(self, block: int) -> None:
        """Into r13, with its sign in r15."""
        self.code.emit(f"mov {self._mask(block - 2)}(r1), r13", "mov r13, r15", "swpb r15", "sxt r15")

    def _gather(self, block: int) -> None:
        """Adds this block of (1 + B + B^2) times the sum to the registers, and counts the carries in r15."""
        code, source = self.code, Pointer("r13")
        if block == 1:
            code.emit("mov #0, r15")
        else:
            self._load_pending(block)
            code.emit("rra r14")
            code.chain("addc r13,", "addc r15,", self._registers)
            code.emit("addc #0, r15")
        code.emit("mov r12, r13")
        source.position = block * self._third
        for place in PLACES_OF_SUM[max(block - 2, 0) : block + 1]:
            source.seek(code, place * self._third)
            operands = [f"{source.advance()}, {register}" for register in self._registers]
            if (block, place) == (1, 0):
                code.chain("mov", "mov", operands)
            else:
                code.chain("add", "addc", operands)
                code.emit("addc #0, r15")
        code.emit(f"add r15, {self._mask(block - 1)}(r1)" if block > 1 else "push r15")

    def _add_signed_product(self, block: int) -> None:
        """x - y is ~(~x + y) + B - B^2. The mask stays in r14, to supply that B as a carry."""
        code, mask = self.code, self._mask(block)
        code.emit("mov r1, r13", f"add #{mask}, r13", "mov @r13+, r14", *self._each("xor r14, {r}"))
        code.emit("mov r13, r14", f"add #{self._size}, r14")
        self._multiply()
        code.emit(f"mov {mask}(r1), r14", *self._each("xor r14, {at}(r12)"), *self._each("xor r14, {r}"))
        code.emit(f"add #{self._size}, r12")

    def write(self) -> None:
        self._prepare()
        self._sum_of_plain_products()
        for block in range(1, 5):
            self.code.free(f"/* Block {block} */")
            self._gather(block)
            if block <= len(PAIRS):
                self._add_signed_product(block)
        self.code.emit(*self._each("mov {r}, {at}(r12)"))
        self._load_pending(5)
        self.code.chain("add r13,", "addc r15,", self._each("{at}(r12)", self._size))
        self.code.emit(f"add #{len(PAIRS) * self._pair_size + 4}, r1")


def product(words: int) -> tuple[Code, Code]:
    """The words at r13 times those at r14, to r12; and the subroutine .Lblock that this calls."""
    writer = _Product(words // 3)
    writer.write()
    return writer.code, writer.subroutine
