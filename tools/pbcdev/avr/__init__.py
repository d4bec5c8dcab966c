"""pbc-lib on the ATmega128, in simavr."""
