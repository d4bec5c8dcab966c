"""The eta_T pairing. This is the form without square roots, and the library's is the one with them."""

from pbctool.curves.binary_field import BinaryField

Affine = tuple[int, int]
# The coefficients of 1, s, t and st, where s^2 = s + 1 and t^2 = t + s.
Value = tuple[int, int, int, int]
ONE: Value = 1, 0, 0, 0


class Tower:
    """GF(2^4m)."""

    def __init__(self, field: BinaryField) -> None:
        self.field = field

    def _mul2(self, a0: int, a1: int, b0: int, b1: int) -> tuple[int, int]:
        low = self.field.mul(a0, b0)
        return low ^ self.field.mul(a1, b1), low ^ self.field.mul(a0 ^ a1, b0 ^ b1)

    def mul(self, a: Value, b: Value) -> Value:
        low, high = self._mul2(*a[:2], *b[:2]), self._mul2(*a[2:], *b[2:])
        cross = self._mul2(a[0] ^ a[2], a[1] ^ a[3], b[0] ^ b[2], b[1] ^ b[3])
        return low[0] ^ high[1], low[1] ^ high[0] ^ high[1], cross[0] ^ low[0], cross[1] ^ low[1]

    def sqr(self, a: Value, times: int = 1) -> Value:
        for _ in range(times):
            one, s, t, st = map(self.field.sqr, a)
            a = one ^ s ^ st, s ^ t, t ^ st, st
        return a

    @staticmethod
    def conjugate(a: Value) -> Value:
        return a[0] ^ a[2], a[1] ^ a[3], a[2], a[3]

    def inv(self, a: Value) -> Value:
        c, d, _, _ = self.mul(a, self.conjugate(a))
        factor = self.field.inv(self.field.mul(c, c ^ d) ^ self.field.sqr(d))
        return self.mul(self.conjugate(a), (self.field.mul(c ^ d, factor), self.field.mul(d, factor), 0, 0))


def pairing(field: BinaryField, b: int, p: Affine, q: Affine) -> Value:
    """After Shirase and others (2009)."""
    m, tower = field.bits, Tower(field)
    delta = b if m % 8 in (1, 7) else 1 - b
    a, c, u, v = field.sqr(p[0]) ^ 1, field.sqr(p[1]) ^ 1, q[1] ^ b ^ delta, q[0] ^ 1
    f = line = ONE
    for step in range((m + 1) // 2):
        if step:
            a, c, u, v = field.sqr(a, 2), field.sqr(c, 2), u ^ v ^ 1, v ^ 1
        line = field.mul(a, v) ^ c ^ u, a ^ v ^ 1, 1, 0
        f = tower.mul(line, tower.sqr(f))
    f = tower.mul(f, (line[0] ^ field.sqr(a) ^ v ^ 1, line[1] ^ 1, 1, 0))

    f = tower.mul(tower.conjugate(f), tower.inv(f))
    middle = tower.sqr(f, (m + 1) // 2)
    top = tower.sqr(middle, m // 2)
    return tower.mul(tower.mul(top, f), middle if delta else tower.conjugate(middle))
