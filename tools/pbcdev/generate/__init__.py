"""Writes pbc-lib/generated from the curves of pbctool.curves. Run it with `make generate`.

Each package here is one part of the output, and its `sources.folders()` gives that part's files. The parts
`registry` and `supersingular` take one module each. The other modules are what the parts share: C text,
and the MSP430's multiplications and reductions.
"""
