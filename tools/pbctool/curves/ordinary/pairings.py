"""The pairings by their definitions: affine lines, bit by bit, and the final exponent as one number."""

from pbctool.curves.ordinary.fields import Element
from pbctool.curves.ordinary.groups import Group, Point
from pbctool.curves.ordinary.parameters import Parameters


def _embedded(curve: Parameters, a: Element) -> Element:
    """u is w^2."""
    return curve.element(curve.k, *(value for c in a.coefficients for value in (c, 0)))


def _reduced_miller(group: Group, count: int, base: Point, other: Point) -> Element:
    curve = group.curve
    f, w = curve.element(curve.k, 1), curve.element(curve.k, 0, 1)
    if not (base and other):
        return f
    # The other point, on the curve that base lies on.
    scale = f / w if group.number == 1 else w
    x, y = _embedded(curve, other[0]) * scale**2, _embedded(curve, other[1]) * scale**3

    def step(f: Element, total: Point, addend: Point) -> tuple[Element, Point]:
        assert total and addend
        if (slope := group.slope(total, addend)) is not None:
            f *= y - _embedded(curve, slope) * x + _embedded(curve, slope * total[0] - total[1])
        return f, group.add(total, addend)

    total: Point = base
    for bit in f"{count:b}"[1:]:
        f, total = step(f * f, total, total)
        if bit == "1":
            f, total = step(f, total, base)
    power: Element = f ** ((curve.p**curve.k - 1) // curve.r)
    return power


def tate(curve: Parameters, p: Point, q: Point) -> Element:
    return _reduced_miller(Group(curve, 1), curve.r, p, q)


def ate(curve: Parameters, p: Point, q: Point) -> Element:
    return _reduced_miller(Group(curve, 2), curve.ate_loop, q, p)


def pairing(curve: Parameters, p: Point, q: Point) -> Element:
    """What pbc_pairing computes."""
    return (ate if curve.uses_ate else tate)(curve, p, q)


def encode(value: Element) -> bytes:
    return bytes(value.like(*value.coefficients[0::2], *value.coefficients[1::2]))
