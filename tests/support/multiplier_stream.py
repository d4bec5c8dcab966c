"""A seeded stream of MPY32 register accesses, with what plain integer arithmetic says each read gives.

It keeps to what TI's manual defines. So it never reads RES2 or RES3 after a 16x16 operation, nor SUMEXT in
the fractional or saturating mode, and it saturates only signed operations.
"""

import random
from dataclasses import dataclass

BASE = 0x04C0
MPY, MPYS, MAC, MACS = range(4)
OP1, OP2, RESLO, SUMEXT = BASE, BASE + 0x08, BASE + 0x0A, BASE + 0x0E
OP1_32, OP2_32, RES0, CONTROL = BASE + 0x10, BASE + 0x20, BASE + 0x24, BASE + 0x2C
CARRY, FRACTIONAL, SATURATING, DELAYED_WRITES = 0x001, 0x004, 0x008, 0x100
# Enough for the slowest result, in any mode.
SETTLING_NOPS = 6


@dataclass(frozen=True)
class Write:
    address: int
    value: int
    is_byte: bool = False


@dataclass(frozen=True)
class Read:
    address: int
    expected: int


def _signed(value, bits):
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def _clamped(value, bits):
    return max(-(2 ** (bits - 1)), min(value, 2 ** (bits - 1) - 1))


def _pattern(rng, bits):
    top = 2**bits
    return rng.choice(
        [0, 1, top // 2 - 1, top // 2, top - 1, top - 1, *(rng.randrange(top) for _ in range(6))]
    )


def _operand(short_address, long_address, value, bits):
    if bits <= 16:
        return [Write(short_address, value, bits == 8)]
    return [Write(long_address, value & 0xFFFF), Write(long_address + 2, value >> 16, bits == 24)]


def _words(value, bits):
    return [value >> shift & 0xFFFF for shift in range(0, bits, 16)]


def _sum_of_products(rng):
    """Up to four operations, all signed or all unsigned, whose results are all 32 or all 64 bits wide."""
    bits, is_signed = rng.choice([32, 64, 64]), rng.random() < 0.4
    control = rng.choice([0, DELAYED_WRITES]) | rng.choice([0, 0, 0, FRACTIONAL])
    control |= rng.choice([0, SATURATING]) if is_signed else 0
    sizes = [
        (a, b) for a in (8, 16, 24, 32, 32) for b in (8, 16, 24, 32, 32) if (max(a, b) > 16) == (bits > 32)
    ]

    def number(pattern, size):
        return _signed(pattern, size) if is_signed else pattern

    def result_address(index):
        return rng.choice([RES0, RESLO] if index < 2 else [RES0]) + 2 * index

    total = number(_pattern(rng, bits), bits)
    is_preloaded = rng.random() < 0.5
    steps = [Write(CONTROL, control | (CARRY if total < 0 else 0))]
    if is_preloaded:
        steps += [Write(result_address(n), word) for n, word in enumerate(_words(total, bits))]

    mode = a = a_bits = None
    for index in range(rng.randint(1, 4)):
        accumulates = is_preloaded or index > 0
        next_mode = (MAC if accumulates else MPY) + is_signed
        if next_mode == mode and rng.random() < 0.3:
            # The first operand stays latched.
            b_bits = rng.choice([second for first, second in sizes if first == a_bits])
        else:
            mode, (a_bits, b_bits) = next_mode, rng.choice(sizes)
            a = _pattern(rng, a_bits)
            steps += _operand(OP1 + 2 * mode, OP1_32 + 4 * mode, a, a_bits)
        b = _pattern(rng, b_bits)
        steps += _operand(OP2, OP2_32, b, b_bits)

        exact = number(a, a_bits) * number(b, b_bits) + (total if accumulates else 0)
        total = _clamped(exact, bits) if control & SATURATING else number(exact % 2**bits, bits)
        shown = 2 * total if control & FRACTIONAL else total
        shown = _clamped(shown, bits) if control & SATURATING else shown
        carry = exact >> bits & 1
        steps += [Read(result_address(n), word) for n, word in enumerate(_words(shown, bits))]
        if not control & (FRACTIONAL | SATURATING):
            steps.append(Read(SUMEXT, (0xFFFF if total < 0 else 0) if is_signed else carry))
        steps.append(Read(CONTROL, control | (b_bits > 16) << 7 | (a_bits > 16) << 6 | mode << 4 | carry))
        if is_signed and total != exact and not control & SATURATING:
            break  # The manual leaves the carry after an overflow open.
    return steps


def stream(seed, sums=150):
    """Each sum takes about 150 bytes of code in assembly(), and makes about 12 reads."""
    rng = random.Random(seed)
    return [step for _ in range(sums) for step in _sum_of_products(rng)]


def expected(steps):
    return [step.expected for step in steps if isinstance(step, Read)]


def assembly(steps):
    """The body of void f(uint16_t *readings), without its return. It stores one word for each Read."""
    lines, previous = [], None
    for step in steps:
        if isinstance(step, Write):
            lines.append(f"mov{'.b' if step.is_byte else ''} #{step.value:#x}, &{step.address:#x}")
        else:
            lines += ["nop"] * (SETTLING_NOPS if isinstance(previous, Write) else 0)
            lines += [f"mov &{step.address:#x}, 0(r12)", "incd r12"]
        previous = step
    return "\n".join(lines)
