"""Multiples of a point on y^2 = x^3 + b, with one inversion in all. (X, Y, Z) stands for (X/Z^2, Y/Z^3)."""

from functools import partial

from pbctool.curves.tower.fields import Fp2, Pair, times

Jacobian = tuple[Pair, Pair, Pair]
ZERO, ONE = (0, 0), (1, 0)
INFINITY = ONE, ONE, ZERO


def _less(a: Pair, b: Pair, count: int = 1) -> Pair:
    """a - count b, which the next product reduces."""
    return a[0] - count * b[0], a[1] - count * b[1]


def _scaled(a: Pair, factor: int) -> Pair:
    return factor * a[0], factor * a[1]


def _double(p: int, point: Jacobian) -> Jacobian:
    """The tangent's slope is 3x^2 / 2y, which is m / Z' for m = 3X^2 and Z' = 2YZ."""
    (x, y, z), mul = point, partial(times, p)
    yy = mul(y, y)
    m, s = _scaled(mul(x, x), 3), _scaled(mul(x, yy), 4)
    new_x = _less(mul(m, m), s, 2)
    return new_x, _less(mul(m, _less(s, new_x)), mul(yy, yy), 8), mul(_scaled(y, 2), z)


def _add(p: int, point: Jacobian, other_x: Pair, other_y: Pair) -> Jacobian:
    """The chord's slope is r / Z', for Z' = hZ. Opposite points give h = 0, and so infinity."""
    (x, y, z), mul = point, partial(times, p)
    if z == ZERO:
        return other_x, other_y, ONE
    zz = mul(z, z)
    h, r = _less(mul(other_x, zz), x), _less(mul(other_y, mul(z, zz)), y)
    if not any(value % p for value in (*h, *r)):
        return _double(p, point)
    hh = mul(h, h)
    hhh, v = mul(h, hh), mul(x, hh)
    new_x = _less(_less(mul(r, r), hhh), v, 2)
    return new_x, _less(mul(r, _less(v, new_x)), mul(y, hhh)), mul(h, z)


def multiple(x: Fp2, y: Fp2, count: int) -> tuple[Fp2, Fp2] | None:
    """For a count of 0 or more. None is the point at infinity."""
    p = x.p
    point: Jacobian = INFINITY
    for bit in f"{count:b}":
        point = _double(p, point)
        if bit == "1":
            point = _add(p, point, (x.c0, x.c1), (y.c0, y.c1))
    x, y, z = (Fp2(p, *pair) for pair in point)
    return (x / (z * z), y / (z * z * z)) if z else None
