"""Product scanning on the multiplier's accumulator.

A column's products add up inside the multiplier: the first is an MPY and the rest are MACs. The sum
then joins three registers, so nothing is ever written to RESLO or RESHI (erratum MPY2). r15 points at
SUMEXT between columns.
"""

from dataclasses import dataclass

from pbctool.generator.assembly import Code, Pointer
from pbctool.generator.cache import Cache

SUM_REGISTERS = ["r11", "r10", "r9"]
CACHE_REGISTERS = ["r8", "r7", "r6", "r5", "r4"]


@dataclass(frozen=True)
class Product:
    first: str
    second: str


class ColumnSum:
    """The registers low, high and top. top is undefined until a carry needs it."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self.low, self.high, self.top = SUM_REGISTERS
        self._top_defined = False

    def add_products(self, products: list[Product], is_last: bool = False) -> None:
        """The last column wraps around, and so needs no carries."""
        may_carry = False
        for index, product in enumerate(products):
            operands = f"{product.first}, {product.second}"
            if may_carry:
                self._code.emit(
                    f"{'mac_carry' if self._top_defined else 'mac_first_carry'} {operands}, {self.top}"
                )
                self._top_defined = True
            else:
                self._code.emit(f"{'mac' if index else 'mpy'} {operands}")
            may_carry = index > 0 and not is_last
        if products:
            self._code.emit(f"add_result {self.low}, {self.high}")
            if not is_last:
                self.add_carry("@r15" if may_carry else "#0")

    def add_carry(self, addend: str = "#0") -> None:
        """Adds the carry flag to top, and so clears the flag."""
        if not self._top_defined:
            self._code.emit(f"mov #0, {self.top}")
            self._top_defined = True
        self._code.emit(f"addc {addend}, {self.top}")

    def shift(self) -> None:
        if not self._top_defined:
            self._code.emit(f"mov #0, {self.top}")
        self.low, self.high, self.top = self.high, self.top, self.low
        self._top_defined = False


def _scan(
    columns: dict[int, list[tuple[int, int]]], words: int, a: Pointer, b: Pointer, registers: list[str]
) -> Code:
    """Stores the sums of a[i] * b[j] at r12, up to this many words. A column's pairs have rising j."""
    uses: dict[int, list[int]] = {}
    for column, pairs in columns.items():
        for i, _ in pairs:
            uses.setdefault(i, []).append(column)
    code = Code()
    cache, total = Cache(a, registers, uses), ColumnSum(code)
    for column, pairs in columns.items():
        code.free(f"/* Column {column} */")
        cache.load(code, column)
        walks = len(pairs) > 1
        if walks:
            b.seek(code, pairs[0][1])
        products = []
        for i, j in pairs:
            first = cache.operand(i, column)
            products.append(Product(first, b.advance() if walks and j != pairs[-1][1] else b.read(j)))
        if column == min(columns):
            code.emit(f"mpy {products[0].first}, {products[0].second}", f"mov &RESLO, {2 * column}(r12)")
            code.emit(f"mov &RESHI, {total.low}", f"mov #0, {total.high}")
            continue
        total.add_products(products, is_last=column == words - 2)
        code.emit(f"mov {total.low}, {2 * column}(r12)")
        if column != max(columns):
            total.shift()
    for column, register in zip(range(max(columns) + 1, words), (total.high, total.top), strict=False):
        code.emit(f"mov {register}, {2 * column}(r12)")
    return code


def product(words: int, b: Pointer) -> Code:
    """The words at r13 times those at b, to r12. Keeps r12 and r13."""
    columns = {k: [(k - j, j) for j in range(words) if 0 <= k - j < words] for k in range(2 * words - 1)}
    return _scan(columns, 2 * words, Pointer("r13"), b, CACHE_REGISTERS)


def square(words: int) -> Code:
    """The words at r13 squared, to r12: the products off the diagonal, doubled, and then the diagonal."""
    columns = {k: [(k - j, j) for j in range(words) if 0 <= k - j < j] for k in range(1, 2 * words - 2)}
    a = Pointer("r13")
    code = _scan(columns, 2 * words, a, a, [*CACHE_REGISTERS, "r14"])
    a.seek(code, 0)
    result = Pointer("r12")
    code.emit("mov #0, 0(r12)", "sub #2, r15")
    result.seek(code, 1)
    code.chain("add", "addc", (f"{result.advance()}, -2(r12)" for _ in range(1, 2 * words)))
    for i in range(words):
        code.emit(f"mov {a.advance()}, r11", "mpy r11, r11")
        code.emit(
            f"{'addc' if i else 'add'} &RESLO, {result.at(2 * i)}", f"addc @r15, {result.at(2 * i + 1)}"
        )
    return code
