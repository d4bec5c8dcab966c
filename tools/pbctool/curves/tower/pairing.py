"""The pairing close to its definition: affine lines, and a final power by a general method."""

import functools

from pbctool.curves.binary_method import repeat
from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.groups import Point, add, frobenius, negate, slope
from pbctool.curves.tower.parameters import Parameters

Fp12 = list[Fp2]  # the coefficients of 1, w, ..., w^5, where w^6 = xi


def one(curve: Parameters) -> Fp12:
    return [curve.element(k == 0) for k in range(6)]


def product(curve: Parameters, a: Fp12, b: Fp12) -> Fp12:
    real, imaginary = [0] * 12, [0] * 12
    for j, u in enumerate(a):
        for k, v in enumerate(b):
            real[j + k] += u.c0 * v.c0 - u.c1 * v.c1
            imaginary[j + k] += u.c0 * v.c1 + u.c1 * v.c0
    terms = [curve.element(*pair) for pair in zip(real, imaginary, strict=True)]
    return [terms[k] + terms[k + 6] * curve.xi for k in range(6)]


def power(curve: Parameters, a: Fp12, exponent: int) -> Fp12:
    return repeat(functools.partial(product, curve), one(curve), a, exponent)


def encode(curve: Parameters, a: Fp12) -> bytes:
    return b"".join(v.to_bytes(curve.field_size) for c in a[0::2] + a[1::2] for v in (c.c0, c.c1))


def _conjugates(curve: Parameters, a: Fp12) -> list[Fp12]:
    """Entry k is a^(p^k)."""
    powers = [a]
    for _ in range(11):
        powers.append([c.conjugate() * gain for c, gain in zip(powers[-1], curve.frobenius, strict=True)])
    return powers


def _final_power(curve: Parameters, f: Fp12) -> Fp12:
    """f to the power pairing_power (p^12 - 1) / r, where p^12 - 1 = (p^6 - 1)(p^2 + 1)(p^4 - p^2 + 1)."""
    p, multiply = curve.p, functools.partial(product, curve)
    # The product of all twelve conjugates lies in Fp, which gives 1 / f.
    conjugates = _conjugates(curve, f)
    others = functools.reduce(multiply, conjugates[1:])
    norm = multiply(f, others)[0]
    f = multiply(conjugates[6], [c / norm for c in others])
    f = multiply(f, _conjugates(curve, f)[2])
    # Now f^order = 1. The exponent's four digits to the base p share their squarings (Straus's method).
    order = p**4 - p**2 + 1
    exponent = order // curve.r * curve.pairing_power % order
    digits = [exponent // p**k % p for k in range(4)]
    table = [one(curve)]
    for conjugate in _conjugates(curve, f)[:4]:
        table += [multiply(entry, conjugate) for entry in table]
    result = one(curve)
    for bit in reversed(range(p.bit_length())):
        entry = sum((digit >> bit & 1) << k for k, digit in enumerate(digits))
        result = multiply(multiply(result, result), table[entry])
    return result


def pairing(curve: Parameters, p: Point, q: Point) -> Fp12:
    if p is None or q is None:
        return one(curve)
    px, py = p
    zero = curve.element(0)

    def step(f: Fp12, a: Point, b: Point) -> tuple[Fp12, Point]:
        assert a is not None and b is not None
        m = slope(a, b)
        by_x, constant = -m * px, m * a[0] - a[1]
        line = [constant, zero, by_x, py] if curve.is_bls else [py, by_x, zero, constant]
        return product(curve, f, [*line, zero, zero]), add(a, b)

    f: Fp12 = one(curve)
    r: Point = q
    for bit in f"{abs(curve.ate_loop):b}"[1:]:
        f, r = step(product(curve, f, f), r, r)
        if bit == "1":
            f, r = step(f, r, q)
    if curve.x < 0:
        f, r = [-c if k % 2 else c for k, c in enumerate(f)], negate(r)
    if not curve.is_bls:
        f, r = step(f, r, frobenius(curve, q))
        f, r = step(f, r, negate(frobenius(curve, frobenius(curve, q))))
    return _final_power(curve, f)
