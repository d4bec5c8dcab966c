"""The tests' own C functions, which are linked with pbc-lib."""

from pbctool.paths import ROOT

PROBES = [ROOT / "tests/firmware/probes.c"]
