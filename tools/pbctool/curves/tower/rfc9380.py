"""RFC 9380's steps for BLS12-381, from a message to points that are not yet in the group."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.parameters import BLS12_381_X, bls12_prime

P = bls12_prime(BLS12_381_X)
BYTES_PER_ELEMENT = 64


def element(c0: int, c1: int = 0) -> Fp2:
    return Fp2(P, c0 % P, c1 % P)


def expand_message(tag: bytes, message: bytes, size: int) -> bytes:
    if len(tag) > 255:
        tag = hashlib.sha256(b"H2C-OVERSIZE-DST-" + tag).digest()
    suffix = tag + bytes([len(tag)])
    first = int.from_bytes(hashlib.sha256(bytes(64) + message + size.to_bytes(2) + b"\0" + suffix).digest())
    output = b""
    while len(output) < size:
        chained = (first ^ int.from_bytes(output[-32:])).to_bytes(32)
        output += hashlib.sha256(chained + bytes([len(output) // 32 + 1]) + suffix).digest()
    return output[:size]


@dataclass(frozen=True)
class Map:
    """The simplified SWU map to y^2 = x^3 + a x + b, and then Velu's isogeny from there."""

    degree: int  # of the field
    a: Fp2
    b: Fp2
    z: Fp2
    kernel_x: Fp2  # of a point that generates the kernel
    scale: int  # Velu's x and y are divided by its square and its cube

    def y_squared(self, x: Fp2) -> Fp2:
        return (x * x + self.a) * x + self.b

    @cached_property
    def kernel(self) -> list[tuple[Fp2, Fp2, Fp2]]:
        """Each (x_k, v, u) adds v / (x - x_k) + u / (x - x_k)^2 to x. Doubling reaches every x_k."""
        terms: list[tuple[Fp2, Fp2, Fp2]] = []
        x = self.kernel_x
        while not terms or x != self.kernel_x:
            rise, u = x * x * 3 + self.a, self.y_squared(x) * 4
            terms.append((x, rise * 2, u))
            x = rise * rise / u - x * 2
        return terms

    def _root(self, square: Fp2) -> Fp2 | None:
        root = square.sqrt()
        return None if root is None or (self.degree == 1 and root.c1) else root

    def point(self, u: Fp2) -> tuple[Fp2, Fp2] | None:
        one, t = element(1), self.z * u * u
        x = -self.b / self.a * (one + one / (t * t + t)) if t * t + t else self.b / (self.z * self.a)
        if (y := self._root(self.y_squared(x))) is None:
            x *= t
            y = self._root(self.y_squared(x))
        assert y is not None
        image, derivative = x, one
        for x_k, v, w in self.kernel:
            if x == x_k:
                return None
            inverse = one / (x - x_k)
            image += (v + w * inverse) * inverse
            derivative -= (v + w * inverse * 2) * inverse * inverse
        y = y if y.sign == u.sign else -y
        return image / element(self.scale**2), y * derivative / element(self.scale**3)

    def field_elements(self, tag: bytes, message: bytes) -> list[Fp2]:
        data = expand_message(tag, message, 2 * self.degree * BYTES_PER_ELEMENT)
        starts = range(0, len(data), BYTES_PER_ELEMENT)
        values = [int.from_bytes(data[at : at + BYTES_PER_ELEMENT]) for at in starts]
        return [element(*values[: self.degree]), element(*values[self.degree :])]


MAPS = {
    1: Map(
        degree=1,
        a=element(
            0x144698A3B8E9433D693A02C96D4982B0EA985383EE66A8D8E8981AEFD881AC98936F8DA0E0F97F5CF428082D584C1D
        ),
        b=element(
            0x12E2908D11688030018B12E8753EEE3B2016C1F0F24F4070A0B9C14FCEF35EF55A23215A316CEAA5D1CC48E98E172BE0
        ),
        z=element(11),
        kernel_x=element(
            0x10EF325DD1E98BDF0D97A4C6B7F968ED7F31F2FBFF088ACB39D5319CFC261EA18773405F325612742F0C5D90634BCF4
        ),
        scale=11,
    ),
    2: Map(
        degree=2,
        a=element(0, 240),
        b=element(1012, 1012),
        z=element(-2, -1),
        kernel_x=element(-6, 6),
        scale=-3,
    ),
}
