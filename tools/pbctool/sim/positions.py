"""A mote's position, and the limits on a network."""

# An emulated mote has a processor of its own to simulate, and costs far more than a native one.
MAX_MOTES, MAX_NATIVE_MOTES = 250, 2500
MAX_LINKS = 50_000
LARGEST_ID = 65535
FARTHEST_M = 1e7

# In metres: (x, y), or (x, y, z) for every mote of a network in which some height is not zero.
Position = tuple[float, ...]
