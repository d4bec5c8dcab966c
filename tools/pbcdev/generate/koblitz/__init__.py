"""The generated files of K-163, K-283 and NanoECC's curve."""
