"""The lines of Miller's loop for a SOK key, as pbc-lib/pairing/pbc-lines.h reads them."""

from collections.abc import Iterable

from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.groups import Affine, Group, Point, add, frobenius, multiply, negate, slope
from pbctool.curves.tower.parameters import Parameters

Line = tuple[Fp2, Fp2]  # a and b of a y + b x + 1 = 0


def g2_factor(curve: Parameters) -> int:
    """What a BLS12 curve's hash to G1 ends by multiplying with."""
    return 1 - curve.x


def g1_factor(curve: Parameters) -> int:
    """The m for which twisted(m P, Q) = optimal(P, h Q), where h Q ends a BLS12 curve's hash to G2.

    Modulo r^2, Frobenius has the eigenvalues alpha = 1 and beta = p (mod r). With Weil's pairing e, the
    reduced Tate pairings are t(P, Q) = e^((beta^12 - 1) / r) and t(Q, P) = e^(-(alpha^12 - 1) / r). With
    L = (x^12 - 1) / r, Hess, Smart and Vercauteren (2006) give t(Q, P)^L = optimal^(12 x^11), and
    t(P, Q)^L = twisted^(6 x^10). The quotient of those exponents turns one pairing into the other.

    h is (x^2 - x - 1) + (x - 1) pi + 2 pi^2, and pi acts as x.
    """
    x, p, r = curve.x, curve.p, curve.r
    trace = x + 1
    # One step of Newton's method on X^2 - trace X + p, from 1.
    alpha = 1 - (1 - trace + p) * pow(2 - trace, -1, r)
    a, b = ((pow(root, 12, r * r) - 1) // r for root in (alpha, trace - alpha))
    return -a * pow(2 * x * b, -1, r) * (4 * x * x - 2 * x - 1) % r


def line_count(curve: Parameters) -> int:
    loop = abs(curve.ate_loop)
    return loop.bit_length() + loop.bit_count() - (2 if curve.is_bls else 0)


def _line(one: Point, other: Point) -> Line:
    assert one and other
    m = slope(one, other)
    inverse = Fp2(m.p, 1) / (one[1] - m * one[0])
    return -inverse, m * inverse


def _loop(curve: Parameters, start: Point) -> tuple[list[Line], Point]:
    lines, r = [], start
    for bit in f"{abs(curve.ate_loop):b}"[1:]:
        for adds in range(1 + int(bit)):
            other = start if adds else r
            lines.append(_line(r, other))
            r = add(r, other)
    return lines, r


def _g2_lines(curve: Parameters, q: Affine) -> list[Line]:
    if curve.is_bls:
        return [(b * curve.xi, a * curve.xi) for a, b in _loop(curve, multiply(q, g2_factor(curve)))[0]]
    lines, r = _loop(curve, q)
    r = negate(r) if curve.x < 0 else r
    once = frobenius(curve, q)
    return [*lines, _line(r, once), _line(add(r, once), negate(frobenius(curve, once)))]


def _g1_values(curve: Parameters, p: Affine) -> Iterable[Fp2]:
    if not curve.is_bls:
        return p
    first, end = _loop(curve, multiply(p, g1_factor(curve)))
    return (
        value for pair in zip(first, _loop(curve, end)[0], strict=True) for line in pair for value in line
    )


def table_body(curve: Parameters, key: bytes) -> bytes:
    """Raises ValueError, naming the fault, unless both halves are in their groups."""
    g1, g2 = Group(curve, 1), Group(curve, 2)
    p, q = g1.decode(key[: g1.size]), g2.decode(key[g1.size :])
    if p is None or q is None:
        raise ValueError("the key is the point at infinity")
    values = [part for line in _g2_lines(curve, q) for value in line for part in (value.c0, value.c1)]
    values += [value.c0 for value in _g1_values(curve, p)]
    stored = (value * curve.montgomery_factor % curve.p for value in values)
    return b"".join(value.to_bytes(curve.field_size, "little") for value in stored)
