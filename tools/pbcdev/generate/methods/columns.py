"""Product scanning on the 16-bit multiplier, after Comba.

The first factor is read with post-increment, or is a constant. The second lies at r14, and as much of it
as fits is kept in registers. Each column begins with the word that the last one left latched.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pbcdev.generate.assembly import Code, Pointer, immediate
from pbcdev.generate.methods.steps import step
from pbcdev.generate.operand_scanning import rotated

Column = list[tuple[int, int]]  # which word of each factor
Reader = Callable[[Code, int], str]


@dataclass(frozen=True)
class Product:
    columns: list[Column]
    first: Reader  # gives the operand for a word of the first factor
    places: list[str]  # for each column's word, and perhaps for the one after the last


def at_pointer(pointer: Pointer) -> Reader:
    def read(code: Code, index: int) -> str:
        pointer.seek(code, index)
        return pointer.advance()

    return read


def whole(words: int, pointer: Pointer) -> Product:
    """The words at the pointer times those at r14, to r12."""
    columns = [[(i, k - i) for i in range(words) if 0 <= k - i < words] for k in range(2 * words - 1)]
    return Product(columns, at_pointer(pointer), [f"{2 * n}(r12)" for n in range(2 * words)])


def by_constant(constant: list[int], second: range, wanted: range, places: list[str]) -> Product:
    """Some columns of the constant times these words at r14. The constant's zeros are skipped."""
    columns = [[(i, k - i) for i, word in enumerate(constant) if word and k - i in second] for k in wanted]
    return Product(columns, lambda _, index: immediate(constant[index]), places)


def _operands(code: Code, product: Product, spare: Sequence[str]) -> Iterator[Iterator[tuple[str, str]]]:
    """For each column, each product's operands. The first is empty if it is latched already."""
    uses = Counter(j for column in product.columns for _, j in column)
    free, cached, latched = list(spare), dict[int, str](), -1

    def pairs(column: Column) -> Iterator[tuple[str, str]]:
        nonlocal latched
        for i, j in sorted(column, key=lambda pair: pair[0] != latched):
            # A load takes three cycles, and saves two on each use.
            if j not in cached and free and uses[j] > 1:
                cached[j] = free.pop()
                code.emit(f"mov {2 * j}(r14), {cached[j]}")
            yield "" if i == latched else product.first(code, i), cached.get(j, f"{2 * j}(r14)")
            latched = i
            uses[j] -= 1
            if not uses[j] and j in cached:
                free.append(cached.pop(j))

    return map(pairs, product.columns)


def _begin(code: Code, register: str, operands: tuple[str, str]) -> None:
    first, second = operands
    code.emit(*([f"mov {first}, &{register}"] if first else []), f"mov {second}, &OP2")


def with_mac(product: Product, spare: Sequence[str]) -> Code:
    """The column's sum stays in the multiplier, and r11 counts its carries."""
    code = Code()
    code.emit("mov #SUMEXT, r15", "mov #0, &RESLO", "mov #0, &RESHI")
    for number, column in enumerate(_operands(code, product, spare)):
        _begin(code, "MAC", next(column))
        counting = "mov"
        for operands in column:
            step(code, "mac", counting, *operands)
            counting = "add"
        if number < len(product.columns) - 1:
            step(code, "shift_mac", counting, product.places[number])
    last = product.places[len(product.columns) - 1 :]
    code.emit(*(f"mov &{part}, {place}" for part, place in zip(("RESLO", "RESHI"), last, strict=False)))
    return code


def without_mac(product: Product) -> Code:
    """The column's sum takes three registers, and r11 points at RESLO."""
    code, sums = Code(), ["r8", "r9", "r10"]
    code.emit("mov #RESLO, r11", "mov #RESHI, r15", "mov #0, r8", "mov #0, r9")
    for column, place in zip(
        _operands(code, product, ["r4", "r5", "r6", "r7"]), product.places, strict=False
    ):
        code.emit(f"mov #0, {sums[2]}")
        _begin(code, "MPY", next(column))
        for operands in column:
            step(code, "multiply", *operands, *sums)
        step(code, "collect", *sums)
        code.emit(f"mov {sums[0]}, {place}")
        sums = rotated(sums, 1)
    code.emit(f"mov {sums[0]}, {product.places[-1]}")
    return code
