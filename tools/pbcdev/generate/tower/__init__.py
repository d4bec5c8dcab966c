"""The generated files of the BN and BLS12 curves."""
