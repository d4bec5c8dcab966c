"""A mote's position, and the limits on a network."""

MAX_MOTES = 250
LARGEST_ID = 65535
FARTHEST_M = 1e7

# In metres: (x, y), or (x, y, z) for every mote of a network in which some height is not zero.
Position = tuple[float, ...]
