"""The MAC32 generators, also at sizes and for moduli that no curve has."""

import itertools
import random

import pytest
from pbcdev.generate import mac32, mac32_montgomery
from pbctool.chips import CHIPS
from pbctool.curves.tower.curves import CURVES
from pbctool.runner.machine import Machine
from support.runner import assemble

pytestmark = pytest.mark.msp430


def machine_with(tmp_path, code, ending=""):
    text = "\n".join(['#include "arch/msp430/pbc-asm.h"', *code.lines, ending, "ret"])
    return Machine(CHIPS["mpy32"], assemble(tmp_path, "mpy32", text))


def number(rng, words):
    return sum(rng.choice([0, 1, 0xFFFF, 0xFFFF, rng.getrandbits(16)]) << 16 * n for n in range(words))


def samples(words, count):
    rng = random.Random(words)
    return [0, 1, 2 ** (16 * words) - 1, *(number(rng, words) for _ in range(count))]


@pytest.mark.parametrize("words", [1, 2, 3, 10, 11, 16, 24])
@pytest.mark.parametrize("squares", [False, True], ids=["product", "square"])
def test_multiplication(tmp_path, words, squares):
    machine = machine_with(tmp_path, (mac32.square if squares else mac32.product)(words))
    pairs = (
        [(a, a) for a in samples(words, 400)] if squares else itertools.product(samples(words, 20), repeat=2)
    )
    for a, b in pairs:
        result = bytearray(b"\xa5" * (4 * words + 2))
        machine.call("start", result, *(x.to_bytes(2 * words, "little") for x in (a, b)))
        assert result == (a * b).to_bytes(4 * words, "little") + b"\xa5\xa5"
    assert machine.state.stalls == 0


MODULI = [(curve.p, curve.field_size // 2) for curve in CURVES.values()]
MODULI += [(2**255 - 19, 16), (2**160 + 0x1F4C8F927AED3CA752257, 12), (2**126 + 1, 8)]
MODULI += [
    (number(random.Random(words), words) >> 1 | 1 | 1 << 16 * words - 2, words) for words in range(2, 26, 2)
]


@pytest.mark.parametrize(("p", "words"), MODULI, ids=[f"{p:x}"[:12] for p, _ in MODULI])
def test_reduction(tmp_path, p, words):
    machine, top = (
        machine_with(tmp_path, mac32_montgomery.reduction(p, words), "mov r11, r12"),
        2 ** (16 * words),
    )
    for t in [t % (p * top) for t in samples(2 * words, 200)] + [m * p for m in samples(words, 200)]:
        result = bytearray(2 * words)
        sign = machine.call("start", result, t.to_bytes(4 * words, "little")) >> 15
        expected = (t * pow(p, -1, top) % top * p - t) // top
        assert (int.from_bytes(result, "little", signed=True), sign) == (expected, expected < 0)
    assert machine.state.stalls == 0
