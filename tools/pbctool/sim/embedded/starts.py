"""When each mote is switched on. A seed gives the times that it gives in Cooja, so that runs compare."""

from collections.abc import Iterator

from pbctool.sim.embedded.clock import MICROSECOND, SECOND

# The linear congruential generator that the Java SE specification prescribes for java.util.Random.
MULTIPLIER, INCREMENT, STATE_BITS, DRAW_BITS = 0x5DEECE66D, 11, 48, 31
CHOICES = SECOND // MICROSECOND


def start_times(seed: int) -> Iterator[int]:
    """Within the first second, for the motes in the order of their numbers."""
    state = seed ^ MULTIPLIER
    while True:
        state = (state * MULTIPLIER + INCREMENT) % 2**STATE_BITS
        rounds, choice = divmod(state >> (STATE_BITS - DRAW_BITS), CHOICES)
        # A draw from the last, incomplete round would favour the early times.
        if rounds < 2**DRAW_BITS // CHOICES:
            yield choice * MICROSECOND
