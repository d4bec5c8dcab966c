"""Binary fields in plain integers: bit j is the coefficient of z^j, and addition is ^."""

from dataclasses import dataclass
from functools import cached_property


def poly_mul(a: int, b: int) -> int:
    multiples = [0]
    for bit in range(4):
        multiples += [multiple ^ b << bit for multiple in multiples]
    product = 0
    for byte in a.to_bytes((a.bit_length() + 7) // 8):
        product = product << 8 ^ multiples[byte >> 4] << 4 ^ multiples[byte & 15]
    return product


def poly_sqr(a: int) -> int:
    return int(f"{a:b}", 4)


def even_bits(a: int) -> int:
    return int(f"{a:b}"[::-2][::-1], 2)


def exponents_of(a: int) -> list[int]:
    return [bit for bit in range(a.bit_length()) if a >> bit & 1]


@dataclass(frozen=True)
class BinaryField:
    bits: int
    exponents: tuple[int, ...]  # of the modulus's terms below z^bits, lowest first

    @property
    def size(self) -> int:
        """The bytes of an encoding."""
        return (self.bits + 7) // 8

    @property
    def words(self) -> int:
        return (self.bits + 15) // 16

    @cached_property
    def modulus(self) -> int:
        return sum(1 << exponent for exponent in (*self.exponents, self.bits))

    @cached_property
    def root_of_z(self) -> int:
        return self.sqr(2, self.bits - 1)

    @cached_property
    def trace_mask(self) -> int:
        """The powers of z whose trace is 1, by Newton's identities."""
        mask = 1
        for power in range(1, self.bits):
            gaps = [self.bits - exponent for exponent in self.exponents]
            total = sum(mask >> power - gap for gap in gaps if gap < power) + power * (power in gaps)
            mask |= total % 2 << power
        return mask

    def reduce(self, a: int) -> int:
        while high := a >> self.bits:
            a ^= high << self.bits
            for exponent in self.exponents:
                a ^= high << exponent
        return a

    def mul(self, a: int, b: int) -> int:
        return self.reduce(poly_mul(a, b))

    def sqr(self, a: int, times: int = 1) -> int:
        for _ in range(times):
            a = self.reduce(poly_sqr(a))
        return a

    def sqrt(self, a: int) -> int:
        return even_bits(a) ^ self.mul(even_bits(a >> 1), self.root_of_z)

    def inv(self, a: int) -> int:
        """0 gives 0."""
        other, factor, other_factor = self.modulus, 1, 0
        while a > 1:
            shift = a.bit_length() - other.bit_length()
            if shift < 0:
                a, other, factor, other_factor, shift = other, a, other_factor, factor, -shift
            a, factor = a ^ other << shift, factor ^ other_factor << shift
        return factor * a

    def trace(self, a: int) -> int:
        return (a & self.trace_mask).bit_count() % 2

    def half_trace(self, a: int) -> int:
        """An r with r^2 + r = a + trace(a). The other is r + 1."""
        result = a
        for _ in range(self.bits // 2):
            result = self.sqr(result, 2) ^ a
        return result

    def stored(self, *elements: int) -> bytearray:
        """As the library keeps them in memory."""
        return bytearray(b"".join(element.to_bytes(2 * self.words, "little") for element in elements))

    def function(self, name: str) -> str:
        """The library's symbol for one of this field's functions."""
        return f"pbc_gf2_{self.bits}_{name}"


FIELDS = {
    field.bits: field
    for field in (
        BinaryField(163, (0, 3, 6, 7)),
        BinaryField(239, (0, 36)),
        BinaryField(271, (0, 201)),
        BinaryField(283, (0, 5, 7, 12)),
        BinaryField(353, (0, 95)),
    )
}
