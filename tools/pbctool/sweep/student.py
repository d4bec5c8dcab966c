"""Student's t distribution, for whole degrees of freedom."""

import functools
import math

# Each halves the range, which is then narrower than a float can tell.
BISECTIONS = 60


def _central_probability(angle: float, freedom: int) -> float:
    """P(|T| < t) for t = sqrt(freedom) tan(angle): Abramowitz and Stegun, 26.7.3 and 26.7.4.

    With that substitution the density is a multiple of cos^(freedom - 1). Integrating by parts lowers the
    power by two and leaves a term in sin cos^k, until the integral is of 1 (odd) or of cos (even).
    """
    is_odd, cosine = freedom % 2, math.cos(angle)
    term, total = cosine**is_odd, 0.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if is_odd else total


@functools.cache
def critical_value(confidence: float, freedom: int) -> float:
    """The t for which P(|T| < t) is the confidence."""
    low, high = 0.0, math.pi / 2
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        low, high = (middle, high) if _central_probability(middle, freedom) < confidence else (low, middle)
    return math.sqrt(freedom) * math.tan(high)
