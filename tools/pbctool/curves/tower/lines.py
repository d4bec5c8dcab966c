"""The lines of Miller's loop for a SOK key, as pbc-lib/pairing/pbc-lines.h reads them."""

from collections.abc import Iterable

from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.groups import Affine, Group, Point, add, frobenius, multiply, negate, slope
from pbctool.curves.tower.parameters import Parameters

Line = tuple[Fp2, Fp2]  # a and b of a y + b x + 1 = 0


def g2_factor(curve: Parameters) -> int:
    """What a BLS12 curve's hash to G1 ends by multiplying with."""
    return 1 - curve.x


def _root_of_one(curve: Parameters, root: int) -> int:
    """The number that is a root of 1 modulo r^2 too. Miller's function for such a count pairs to 1."""
    return pow(root, curve.r, curve.r**2)


def twisted_loop(curve: Parameters) -> int:
    return abs(curve.x if curve.is_bls else 2 * curve.x + 1)


def sixth_root(curve: Parameters) -> int:
    """On a BN curve, p = 1 - (2x + 1)(1 + this) modulo r. Multiplying by it maps (x, y) to (beta x, -y)."""
    return _root_of_one(curve, pow(curve.p, -2, curve.r))


def twisted_scalar(curve: Parameters) -> int:
    """What one twisted loop multiplies its point by. Modulo r it is p or -p."""
    if curve.is_bls:
        return twisted_loop(curve)
    return (1 if curve.x < 0 else -1) + twisted_loop(curve) * (1 + sixth_root(curve))


def g1_factor(curve: Parameters) -> int:
    """The m for which twisted(m P, Q) = optimal(P, h Q), where h Q ends the hash to G2.

    A Miller function whose count is k r, plus or minus roots of 1 modulo r^2, gives the k-th power of Tate's
    pairing t. So the twisted pairing is a known power of t(P, Q), and the optimal one of t(Q, P).

    Modulo r^2, Frobenius has the eigenvalues alpha = 1 and beta = p (mod r). With Weil's pairing e,
    t(P, Q) = e^((beta^12 - 1) / r) and t(Q, P) = e^(-(alpha^12 - 1) / r).
    """
    x, p, r = curve.x, curve.p, curve.r
    trace, pi = (x + 1 if curve.is_bls else 6 * x * x + 1), _root_of_one(curve, p)
    # One step of Newton's method on X^2 - trace X + p, from 1.
    alpha = 1 - (1 - trace + p) * pow(2 - trace, -1, r)
    a, b = ((pow(root, 12, r * r) - 1) // r for root in (alpha, trace - alpha))
    twisted = (twisted_scalar(curve) ** 2 - pi**2) // r
    if curve.is_bls:
        optimal, h = (x - pi) // r, x * x - x - 1 + (x - 1) * pi + 2 * pi**2
    else:
        optimal, h = (6 * x + 2 + pi - pi**2 + pi**3) // r, x + 3 * x * pi + x * pi**2 + pi**3
    return -a * optimal * h * pow(b * twisted, -1, r) % r


def twisted_line_count(curve: Parameters) -> int:
    """Of each of the two loops."""
    loop = twisted_loop(curve)
    return loop.bit_length() + (loop.bit_count() - 2 if curve.is_bls else 2 * loop.bit_count() - 1)


def line_count(curve: Parameters) -> int:
    loop = abs(curve.ate_loop)
    return loop.bit_length() + loop.bit_count() - (2 if curve.is_bls else 0)


def _line(one: Point, other: Point) -> Line:
    assert one and other
    m = slope(one, other)
    inverse = Fp2(m.p, 1) / (one[1] - m * one[0])
    return -inverse, m * inverse


def _loop(count: int, addends: list[Point], last: Point = None) -> tuple[list[Line], Point]:
    """To count times the sum of the addends, and then the last point. None stands for a doubling."""
    steps = addends[1:]
    for bit in f"{count:b}"[1:]:
        steps += [None, *addends * int(bit)]
    lines, r = [], addends[0]
    for step in steps + [last] * bool(last):
        lines.append(_line(r, step or r))
        r = add(r, step or r)
    return lines, r


def _twisted_loop(curve: Parameters, p: Point) -> tuple[list[Line], Point]:
    if curve.is_bls:
        return _loop(twisted_loop(curve), [p])
    turned = multiply(p, sixth_root(curve) % curve.r)
    return _loop(twisted_loop(curve), [p, turned], p if curve.x < 0 else negate(p))


def _g2_lines(curve: Parameters, q: Affine) -> list[Line]:
    if curve.is_bls:
        lines, _ = _loop(abs(curve.ate_loop), [multiply(q, g2_factor(curve))])
        return [(b * curve.xi, a * curve.xi) for a, b in lines]
    lines, r = _loop(abs(curve.ate_loop), [q])
    r = negate(r) if curve.x < 0 else r
    once = frobenius(curve, q)
    return [*lines, _line(r, once), _line(add(r, once), negate(frobenius(curve, once)))]


def _g1_values(curve: Parameters, p: Affine) -> Iterable[Fp2]:
    first, end = _twisted_loop(curve, multiply(p, g1_factor(curve)))
    pairs = zip(first, _twisted_loop(curve, end)[0], strict=True)
    return (value for pair in pairs for line in pair for value in line)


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
