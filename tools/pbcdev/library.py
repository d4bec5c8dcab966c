"""pbc-lib's arithmetic on the cycle runner, in the integers and points of pbctool.curves.tower."""

from pbctool.curves.tower import pairing
from pbctool.curves.tower.curves import Curve
from pbctool.curves.tower.groups import Group, Point
from pbctool.runner.machine import Machine


class Library:
    def __init__(self, machine: Machine, curve: Curve) -> None:
        self.machine, self.curve, self.size = machine, curve, curve.field_size
        self.g1, self.g2 = Group(curve, 1), Group(curve, 2)
        self.factor = curve.montgomery_factor

    def words(self, value: int, elements: int = 1) -> bytearray:
        return bytearray(value.to_bytes(elements * self.size, "little"))

    def scalar(self, value: int) -> bytes:
        return value.to_bytes(self.curve.scalar_size)

    def stored(self, encoding: bytes) -> bytearray:
        """A run of big-endian field elements, in the form that the library keeps them in."""
        values = (int.from_bytes(encoding[at : at + self.size]) for at in range(0, len(encoding), self.size))
        return bytearray(b"".join(self.words(value * self.factor % self.curve.p) for value in values))

    def point(self, group: Group, point: Point) -> bytearray:
        parts = [part for value in point or () for part in (value.c0, value.c1)[: group.degree]]
        return self.stored(b"".join(part.to_bytes(self.size) for part in parts).ljust(group.size, b"\0"))

    def gt(self, value: pairing.Fp12) -> bytearray:
        return self.stored(pairing.encode(self.curve, value))

    def result(self, function: str, elements: int, *arguments: int | bytes | bytearray) -> bytearray:
        """Calls a function whose first argument receives this many field elements."""
        result = bytearray(b"\xa5" * elements * self.size)
        self.machine.call(function, result, *arguments)
        return result
