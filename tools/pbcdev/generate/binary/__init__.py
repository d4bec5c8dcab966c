"""The generated kernels of the binary fields."""
