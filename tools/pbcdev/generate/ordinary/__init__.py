"""The generated files of the pairings of embedding degree 4 and 6."""
