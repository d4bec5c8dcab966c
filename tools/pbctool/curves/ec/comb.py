"""The comb of a point, as pbc-lib/curve/pbc-ec-comb.h reads it."""

import functools
import math

from pbctool.curves.ecc_curve import EccCurve, Point
from pbctool.curves.lattice import Lattice


def lanes(curve: EccCurve) -> int:
    """Where a is 0 a scalar is split into halves, which share one table."""
    return 2 if curve.a else 1


def point_count(curve: EccCurve, teeth: int) -> int:
    return lanes(curve) << teeth - 1


@functools.lru_cache(maxsize=4)  # Every mote of a simulation has the same authority.
def table_body(curve: EccCurve, point: Point, teeth: int) -> bytes:
    bits = curve.n.bit_length() if curve.a else Lattice(curve.n).half_bits
    spacing, entries = math.ceil(bits / (lanes(curve) * teeth)), []
    for lane in range(lanes(curve)):
        *others, last = (curve.multiply(point, 1 << (lane * teeth + n) * spacing) for n in range(teeth))
        sums = [last]
        for tooth in others:
            assert tooth
            sums = [curve.add(each, (tooth[0], y)) for y in (curve.p - tooth[1], tooth[1]) for each in sums]
        entries += sums
    return b"".join(value.to_bytes(curve.field_size, "little") for entry in entries for value in entry or ())
