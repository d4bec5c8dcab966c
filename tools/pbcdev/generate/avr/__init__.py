"""The generated kernels of the ATmega128."""
