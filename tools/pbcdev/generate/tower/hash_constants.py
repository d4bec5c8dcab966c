"""The constants of pbc-lib/curve/bls12/pbc-sswu.h."""

import functools

from pbctool.curves.tower.curves import Curve
from pbctool.curves.tower.fields import Fp2
from pbctool.curves.tower.groups import Group
from pbctool.curves.tower.rfc9380 import MAPS, Map

from pbcdev.generate import c_text
from pbcdev.generate.c_text import braced
from pbcdev.generate.tower.constants import element

Polynomial = list[Fp2]  # the highest coefficient first


def _with_roots(one: Fp2, roots: list[Fp2]) -> Polynomial:
    polynomial, zero = [one], one * 0
    for root in roots:
        polynomial = [a - b * root for a, b in zip([*polynomial, zero], [zero, *polynomial], strict=True)]
    return polynomial


def _isogeny(mapping: Map, one: Fp2) -> tuple[Polynomial, Polynomial]:
    """n and h, where x becomes n / h^2."""
    roots = [x for x, _, _ in mapping.kernel]
    numerator = _with_roots(one, [one * 0, *roots, *roots])
    for x, v, u in mapping.kernel:
        others = [root for root in roots if root != x] * 2
        for factor, term in ((v, _with_roots(one, [x, *others])), (u, _with_roots(one, others))):
            for at, coefficient in enumerate(term, len(numerator) - len(term)):
                numerator[at] += factor * coefficient
    return [c / (one * mapping.scale**2) for c in numerator], _with_roots(one, roots)


def source(curve: Curve) -> list[str]:
    one, values = curve.element(1), {}
    for degree, m in MAPS.items():
        stored = functools.partial(element, Group(curve, degree))
        numerator, kernel = (braced(*map(stored, polynomial)) for polynomial in _isogeny(m, one))
        scalars = m.a, m.b, m.z, -m.b / m.a, m.b / (m.z * m.a), one * m.scale
        values[f"pbc_e{degree}_map_t pbc_e{degree}_map"] = braced(*map(stored, scalars), numerator, kernel)
        root = (-m.z if degree == 1 else -m.z * m.z.conjugate()).sqrt()
        assert root is not None and not root.c1
        values[f"pbc_fp_t pbc_e{degree}_root_factor"] = element(Group(curve, 1), root)
    values["pbc_fp_t pbc_fp_two_to_256"] = element(Group(curve, 1), curve.element(2**256))
    return ['#include "curve/bls12/pbc-sswu.h"', *c_text.definitions(values)]
