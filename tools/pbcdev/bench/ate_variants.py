"""R-ate and Xate, as powers of the optimal Ate pairing."""

from pbctool.curves.tower import pairing
from pbctool.curves.tower.curves import Curve
from pbctool.curves.tower.groups import Point

VARIANTS = ("rate", "xate")


def _tate_power(curve: Curve, variant: str) -> int:
    """A pairing that rests on sum c[j] p^j = n r is this power of Tate's (Vercauteren 2010)."""
    x, p, r = curve.x, curve.p, curve.r
    relation = {
        "optimal": {0: 6 * x + 2, 1: 1, 2: -1, 3: 1},
        "rate": {0: 6 * x + 2, 1: 6 * x + 3, 10: -1},
        "xate": {0: -x, 1: -x - 1, 3: -x, 10: -x},
    }[variant]
    n: int = sum(c * p**j for j, c in relation.items()) // r
    derivative: int = sum(j * c * p ** (j - 1) for j, c in relation.items() if j)
    return (n - derivative * ((p**12 - 1) // r) * pow(12 * p**11, -1, r)) % r


def value(curve: Curve, variant: str, p: Point, q: Point) -> pairing.Fp12:
    exponent = _tate_power(curve, variant) * pow(_tate_power(curve, "optimal"), -1, curve.r)
    return pairing.power(curve, pairing.pairing(curve, p, q), exponent % curve.r)
