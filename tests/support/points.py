"""Checks of the ECC curves' multiples, and points that every call must refuse."""

import functools

from support.builds import Status


@functools.cache
def multiple_or_infinity(curve, k):
    """Cached, since the model takes longer than the library, and many builds ask for the same."""
    return curve.public_key(k) if k % curve.n else Status.INFINITY


def check_scalar(ecc, k):
    curve, point = ecc.curve, ecc.curve.public_key(7)
    assert ecc.public_key(k) == (multiple_or_infinity(curve, k) if 0 < k < curve.n else Status.SCALAR)
    assert ecc.mul(k, point) == ecc.mul(k, point, "_vartime") == multiple_or_infinity(curve, 7 * k)


def malformed_points(curve):
    good, size, p = curve.public_key(5), curve.field_size, curve.p
    x, y = good[1 : 1 + size], good[1 + size :]
    return [
        (b"\0", Status.INFINITY),
        (b"", Status.LENGTH),
        (good[:-1], Status.LENGTH),
        (good + b"\0", Status.LENGTH),
        (b"\6" + x + y, Status.ENCODING),
        (b"\2" + x + y, Status.ENCODING),
        (b"\4" + x, Status.ENCODING),
        (bytes(len(good)), Status.ENCODING),
        (b"\4" + p.to_bytes(size) + y, Status.ENCODING),
        (b"\4" + x + p.to_bytes(size), Status.ENCODING),
        (b"\4" + y + x, Status.NOT_ON_CURVE),
        (b"\4" + bytes(2 * size), Status.NOT_ON_CURVE),
    ]


def check_refusals(ecc, points):
    good = ecc.curve.public_key(5)
    for point, status in points:
        outcomes = [
            ecc.decode(point),
            ecc.mul(3, point),
            ecc.mul(3, point, "_vartime"),
            ecc.double_mul(3, 3, point),
            ecc.ecdh(3, point),
            ecc.ecmqv(3, 4, point, good),
            ecc.ecmqv(3, 4, good, point),
            *(
                ecc.verify(ecc.scalar(1).rjust(32, b"\0")[-size:] + ecc.scalar(1), point, b"", scheme)
                for scheme, size in (("ecdsa", ecc.curve.scalar_size), ("ecss", 32))
            ),
        ]
        assert set(outcomes) == {status}, point.hex()
