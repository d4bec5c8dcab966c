"""The model's shortcuts give what the definitions give."""

import functools

import pytest
from pbctool.curves.binary_method import repeat
from pbctool.curves.tower import groups, pairing
from pbctool.curves.tower.curves import BN158, CURVES


@pytest.mark.parametrize("degree", [1, 2])
@pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)
def test_multiples_are_repeated_sums(curve, degree):
    point, r = groups.Group(curve, degree).generator, curve.r
    by_sums = functools.partial(repeat, groups.add, None, point)
    # On the way, r + 2 adds the point to itself, r to its opposite, and 2r + 1 to infinity.
    for count in (0, 1, 2, 3, r // 7, r, r + 2, 2 * r + 1):
        assert groups.multiply(point, count) == by_sums(count % r)
    assert groups.multiply(point, -5) == groups.negate(by_sums(5))
    assert groups.multiply(None, 5) is None


def test_the_final_power_is_that_of_the_whole_exponent():
    value = [BN158.element(k + 2, k * k) for k in range(6)]
    exponent = (BN158.p**12 - 1) // BN158.r * BN158.pairing_power
    assert pairing._final_power(BN158, value) == pairing.power(BN158, value, exponent)
