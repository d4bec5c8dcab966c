"""Reduction modulo R - c, for a c of a few signed powers of 2^32, from the double words at r13 to r12.

Each half of the result is summed in registers, by carry chains that take one limb of the input for each of
theirs. That leaves L + top R for a small top, which is finished as in pseudo_mersenne.py.
"""

from collections import Counter

from pbcdev.generate import carry_chains
from pbcdev.generate.assembly import Code, Pointer
from pbcdev.generate.operand_scanning import SUM_REGISTERS

LIMB_BITS = 32
TOP = "r14"

# For each limb of a sum, how many times each limb of the input joins it.
Terms = list[Counter[int]]


def _terms(p: int, limbs: int) -> Terms:
    c, digits = 2 ** (LIMB_BITS * limbs) - p, []
    for _ in range(limbs):
        digits.append((c + 1) % 2**LIMB_BITS - 1)
        c = (c - digits[-1]) >> LIMB_BITS
    powers = [digits]
    while len(powers) < limbs:
        *rest, top = powers[-1]
        powers.append([shifted + top * digit for shifted, digit in zip([0, *rest], digits, strict=True)])
    return [Counter({i: 1, **dict(enumerate(row, limbs))}) for i, row in enumerate(zip(*powers, strict=True))]


def corrections(p: int, words: int) -> dict[int, int]:
    """For each top, what to add to L. A negative top needs no 1 added."""
    last = _terms(p, words // 2)[-1].values()
    tops = range(sum(n for n in last if n < 0) - 1, sum(n for n in last if n > 0) + 1)
    return {top: (top + (top >= 0)) * -p for top in tops}


def _chains(terms: Terms) -> list[dict[int, int]]:
    """Shares out terms of one sign. Limbs that follow each other in both numbers are read quickest."""
    chains = []
    while any(terms):
        distances = Counter(j - i for i, row in enumerate(terms) for j in row)
        [(best, _)] = distances.most_common(1)
        chain = {
            i: i + best if i + best in row else min(row, key=lambda j: distances[j - i])
            for i, row in enumerate(terms)
            if row
        }
        terms = [row - Counter([chain.get(i, -1)]) for i, row in enumerate(terms)]
        chains.append(chain)
    return chains


def _emit_chain(code: Code, source: Pointer, chain: dict[int, int], first: str, then: str) -> None:
    start = min(chain)
    # Only here may the pointer move, since that spoils the carry.
    if chain.get(start + 1) == chain[start] + 1:
        source.seek(code, 2 * chain[start])
    operands = []
    for n, register in enumerate([*SUM_REGISTERS, TOP][2 * start :], 2 * start):
        if n // 2 not in chain:
            operands.append(f"#0, {register}")
            continue
        word = 2 * chain[n // 2] + n % 2
        operands.append(f"{source.advance() if word == source.position else source.at(word)}, {register}")
    code.chain(first, then, operands)


def _sum(code: Code, source: Pointer, terms: Terms, is_empty: bool = True) -> None:
    for chain in _chains([+row for row in terms]):
        if is_empty:
            assert len(chain) == len(terms)
        _emit_chain(code, source, chain, *(("mov", "mov") if is_empty else ("add", "addc")))
        is_empty = False
    for chain in _chains([-row for row in terms]):
        _emit_chain(code, source, chain, "sub", "subc")


def reduction(p: int, words: int) -> Code:
    """Reads the table .Lcorrections."""
    half, terms = words // 2, _terms(p, words // 2)
    assert half == len(SUM_REGISTERS)
    lower, upper = terms[: half // 2], terms[half // 2 :]
    places = [f"{2 * n}(r12)" for n in range(words)]
    code, source = Code(), Pointer("r13")
    code.save(4)
    _sum(code, source, lower)
    code.emit(*(f"mov {register}, {place}" for register, place in zip(SUM_REGISTERS, places, strict=False)))
    code.emit(f"mov {TOP}, r15")

    code.free("/* The upper half has many terms twice, and starts with those. */")
    _sum(code, source, [Counter({j: n // 2 for j, n in (+row).items()}) for row in upper])
    code.chain("add", "addc", (f"{register}, {register}" for register in (*SUM_REGISTERS, TOP)))
    rest = [Counter({j: n % 2 if n > 0 else n for j, n in row.items()}) for row in upper]
    _sum(code, source, rest, is_empty=False)
    code.emit("mov r15, r13", "swpb r13", "sxt r13")
    code.chain("add r15,", "addc r13,", [*SUM_REGISTERS, TOP])

    result = [*places[:half], *SUM_REGISTERS]
    code.emit(*[f"add {TOP}, {TOP}"] * (carry_chains.TABLE_STRIDE.bit_length() - 1))
    code.emit(f"add #.Lcorrections + {-min(corrections(p, words)) * carry_chains.TABLE_STRIDE}, {TOP}")
    code.chain(f"add @{TOP}+,", f"addc @{TOP}+,", result)
    code.emit("subc r15, r15")
    code.append(carry_chains.masked_addition(p, result))
    code.emit(*(f"mov {r}, {place}" for r, place in zip(SUM_REGISTERS, places[half:], strict=True)))
    code.restore(4)
    return carry_chains.returning(code)
