"""The kernels of research/binary/pbc-gf2-kernels.h.

MUL by a power of two shifts a byte, and gives its two parts in r0 and r1. The passes here therefore
hold two neighbouring bytes of the sum, which change roles at each step.
"""

from pbctool.curves.binary_field import BinaryField, exponents_of

from pbcdev.generate.avr.assembly import HEADER, Code, X, Y, Z, function, macro
from pbcdev.generate.avr.polynomials import Multiplier

SUMS, BYTE, FACTORS = (18, 19), 20, 21

_SHIFTED = Code().emit(rf"mul {BYTE}, \factor", r"eor \lower, r0", r"eor \upper, r1")
_ODD = Code().emit(rf"ldd {BYTE}, Y + \at", rf"ldi {FACTORS}, \factor")
_ODD.use(rf"add_shifted \lower, \upper, {FACTORS}", _SHIFTED)


def tables() -> list[str]:
    """One interleaves the bits of a byte's two nibbles. The other undoes that."""
    lines = [HEADER]
    for name, places in (("interleaved", (0, 2, 4, 6, 1, 3, 5, 7)), ("separated", (0, 4, 1, 5, 2, 6, 3, 7))):
        entry = " | ".join(f"((.Ln >> {bit} & 1) << {place})" for bit, place in enumerate(places))
        lines += ["", f'  .section .progmem.pbc_avr_{name}, "a", @progbits', "  .balign 256"]
        lines += [f"  .global pbc_avr_{name}", f"pbc_avr_{name}:", "  .Ln = 0"]
        lines += Code().repeat(256, Code().emit(f".byte {entry}", ".Ln = .Ln + 1")).lines
    return lines


def _addition(size: int) -> Code:
    code = Code().emit(f"movw r18, {Y}", f"movw {Z}, r24", f"movw {X}, r22", f"movw {Y}, r20")
    code.repeat(size, Code().emit("ld r0, X+", "ld r1, Y+", "eor r0, r1", "st Z+, r0"))
    return code.emit(f"movw {Y}, r18")


def _squaring(size: int) -> Code:
    code = Code().emit(
        f"movw r20, {Y}", f"movw {Y}, r24", f"movw {X}, r22", "ldi r31, hi8(pbc_avr_interleaved)"
    )
    step = Code().emit(
        "ld r30, X+", "lpm r18, Z", "mov r19, r18", "lsr r19", "andi r18, 0x55", "andi r19, 0x55"
    )
    return code.repeat(size, step.emit("st Y+, r18", "st Y+, r19")).emit(f"movw {Y}, r20")


def _reduction(field: BinaryField) -> Code:
    """Z goes down the wide polynomial. A byte is final before it is itself folded."""
    m, size = field.bits, field.size
    top = (2 * m - 2) // 8
    # A term moves a byte down by so many bytes, and then up by so many bits.
    terms = [(-((exponent - m) // 8), (exponent - m) % 8) for exponent in field.exponents]
    assert len(terms) <= 4 and min(terms)[0] >= 2
    start = max(size - 1, top + 1 - min(terms)[0])
    code = Code().emit(
        f"movw {X}, r24", f"adiw {X}, {2 * field.words}", f"movw {Z}, r22", f"adiw {Z}, {start}"
    )
    code.emit(*["st -X, r1"] * (size % 2), f"ld {SUMS[start % 2]}, Z")
    code.emit(*(f"ldi {FACTORS + n}, {1 << shift}" for n, (_, shift) in enumerate(terms)))
    for at in range(start, -1, -1):
        upper, lower, loaded = SUMS[at % 2], SUMS[1 - at % 2], 0
        code.emit(f"ld {lower}, -Z" if at else f"sbiw {Z}, 1")
        for n, (distance, _) in enumerate(terms):
            if size - 1 <= at - 1 + distance <= top:
                code.emit(*[f"ldd {BYTE}, Z + {distance}"] * (distance != loaded))
                code.use(f"add_shifted {lower}, {upper}, {FACTORS + n}", _SHIFTED)
                loaded = distance
        if at == size - 1:
            code.emit(f"mov {BYTE}, {upper}", f"andi {BYTE}, {0x100 - (1 << m % 8)}", f"std Z + 1, {BYTE}")
            code.emit(f"eor {upper}, {BYTE}")
        code.emit(f"std Z + 1, {upper}" if at >= size else f"st -X, {upper}")
    return code


def _square_root(field: BinaryField) -> Code:
    """The even bits, plus the odd bits times the root of z. Both halves wait at Y."""
    half, exponents = field.words, exponents_of(field.root_of_z)
    reduces = max(exponents) + field.bits // 2 > field.bits
    length = 4 * half if reduces else 2 * half
    frame = 2 * half + length * reduces
    code = Code().emit(f"move_sp {Y}, {-frame}", f"movw {X}, r22", "ldi r31, hi8(pbc_avr_separated)")
    split = (
        Code()
        .each(SUMS, "ld r30, X+", "lpm #, Z")
        .emit("swap r19", "mov r0, r18", "eor r0, r19", "and r0, r20")
    )
    split.emit("eor r18, r0", "eor r19, r0", "swap r19", "std Y + .Ln, r18", f"std Y + {half} + .Ln, r19")
    code.emit("ldi r20, 0xF0", ".Ln = 1").repeat(half, split.emit(".Ln = .Ln + 1"))
    code.emit(*([f"movw {X}, {Y}", f"adiw {X}, {1 + 2 * half}"] if reduces else [f"movw {X}, r24"]))
    code.emit(f"clr {SUMS[0]}")
    for at in range(length):
        lower, upper = SUMS[at % 2], SUMS[1 - at % 2]
        code.emit(f"clr {upper}", *[f"ldd r0, Y + {1 + at}", f"eor {lower}, r0"] * (at < half))
        for distance, shift in (divmod(exponent, 8) for exponent in exponents):
            if 0 <= at - distance < half:
                code.use(f"add_odd {1 + half + at - distance}, {1 << shift}, {lower}, {upper}", _ODD)
        code.emit(f"st X+, {lower}")
    if reduces:
        code.emit(
            "clr r1", f"movw r22, {Y}", f"add_word 22, {1 + 2 * half}", f"call {field.function('reduce')}"
        )
    return Code().saving(18, code.emit(f"move_sp {Y}, {frame}"))


def source(field: BinaryField, has_square_root: bool) -> list[str]:
    multiplier = Multiplier(field)
    kernels = {
        "add": _addition(2 * field.words),
        "poly_mul": multiplier.body(1),
        "poly_mul_pair": multiplier.body(2),
        "poly_sqr": _squaring(2 * field.words),
        "reduce": _reduction(field),
    }
    lines = [HEADER, *macro("add_shifted lower, upper, factor", _SHIFTED)]
    if has_square_root:
        lines += macro("add_odd at, factor, lower, upper", _ODD)
        kernels["sqrt"] = _square_root(field)
    lines += multiplier.subroutines()
    return lines + [line for name, body in kernels.items() for line in function(field.function(name), body)]
