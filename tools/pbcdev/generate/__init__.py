"""Writes pbc-lib/generated from the curve descriptions. Run it with `make generate`."""
