"""The port to the ATmega128: its generated kernels, and its measurement on simavr."""
