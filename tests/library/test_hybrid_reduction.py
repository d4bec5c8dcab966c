"""The reduction of Fan, Vercauteren and Verbauwhede (2009), in assembly, against the one that ships.

It writes numbers as polynomials in the curve's x = 2^m + s, and divides by x with a shift and a product
by s. That needs a small s, which only BN-158 has. This version is flattered: it leaves the coefficients
a few bits too wide for the next multiplication.
"""

import random

import pytest
from pbctool.chips import CHIPS
from pbctool.curves.tower.curves import BN158
from pbctool.paths import BUILD
from pbctool.runner import build
from pbctool.runner.machine import Machine

SHIFT, WORDS, ROUNDS = 38, 5, 5
REST, QUOTIENT = ["r4", "r5", "r6", "r7"], ["r8", "r9", "r10"]
SPARE, SIGN = ["r11", "r13", "r14"], "r15"


def coefficient(number):
    return [f"{2 * (WORDS * number + word)}(r12)" for word in range(WORDS)]


def chain(operation, sources, targets):
    """Over as many words as the shorter of the two has."""
    onward = {"add": "addc", "sub": "subc", "mov": "mov"}[operation]
    pairs = enumerate(zip(sources, targets, strict=False))
    return [f"{onward if n else operation} {source}, {target}" for n, (source, target) in pairs]


def sign_of(top):
    return [f"bit #0x8000, {top}", f"subc {SIGN}, {SIGN}", f"inv {SIGN}"]


def carry(number):
    """Leaves the coefficient's remainder by x in REST and SIGN, and adds the quotient to the next."""
    low, middle, high = QUOTIENT
    code = chain("mov", coefficient(number), REST[:2] + QUOTIENT)
    code += [f"mov {low}, {REST[2]}", f"and #0x3F, {REST[2]}"]
    code += [f"rra {high}", f"rrc {middle}", f"rrc {low}"] * (SHIFT - 32)
    code += sign_of(high) + chain("add", [*QUOTIENT, SIGN, SIGN], coefficient(number + 1))
    double, add_once = chain("add", SPARE, SPARE), chain("add", QUOTIENT, SPARE)
    times_49 = chain("mov", QUOTIENT, SPARE) + double + add_once + 4 * double + add_once
    return code + times_49 + chain("sub", SPARE, REST)


def cancel(number):
    """Subtracts the remainder times 6 x + 24 x^2 + 36 x^3 + 36 x^4, which is p - 1."""
    saved = [*QUOTIENT, SPARE[0]]
    save, double, add_saved = chain("mov", REST, saved), chain("add", REST, REST), chain("add", saved, REST)
    multiples = save + double + add_saved + double, double + save + double, add_saved, []
    code = [*sign_of(REST[2]), f"mov {SIGN}, {REST[3]}"]
    for power, steps in enumerate(multiples, 1):
        code += steps + chain("sub", [*REST, SIGN], coefficient(number + power))
    return code


def source():
    code = [f"push r{n}" for n in range(4, 11)]
    for number in range(ROUNDS):
        code += carry(number) + cancel(number)
    for number in range(ROUNDS, 9):
        code += carry(number) + chain("mov", REST[:3], coefficient(number))
    code += [f"pop r{n}" for n in range(10, 3, -1)]
    return "\n".join([".text", ".global hybrid_reduce", "hybrid_reduce:", *code, "ret", ""])


@pytest.mark.msp430
@pytest.mark.parametrize("core", CHIPS)
def test_montgomerys_reduction_is_the_faster(core):
    x, p, size = BN158.x, BN158.p, 2 * WORDS
    assert x == 2**SHIFT + 49
    path = BUILD / f"hybrid-{core}.S"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source())
    config = build.Config(core, "bn158", "fast")
    machine = Machine(CHIPS[core], build.library(config, "hybrid", ["hybrid_reduce", "pbc_fp_redc"], [path]))

    rng = random.Random(1)
    for a, b in [(p - 1, p - 1), (0, 0), *((rng.randrange(p), rng.randrange(p)) for _ in range(20))]:
        product = [0] * 10
        for i in range(5):
            for j in range(5):
                product[i + j] += (a // x**i % x) * (b // x**j % x)
        words = bytearray(b"".join(each.to_bytes(size, "little") for each in product))
        machine.call("hybrid_reduce", words)
        result = [int.from_bytes(words[size * n :][:6], "little", signed=True) for n in range(ROUNDS, 10)]
        assert sum(each * x ** (ROUNDS + n) for n, each in enumerate(result)) % p == a * b % p
    hybrid = machine.last.cycles
    for _ in range(2):  # The first call also refills the slice's budget.
        machine.call("pbc_fp_redc", bytearray(20), bytearray((a * b).to_bytes(40, "little")))
    print(f"{core}: {hybrid} cycles, against Montgomery's {machine.last.cycles}")
    assert machine.last.cycles < hybrid
