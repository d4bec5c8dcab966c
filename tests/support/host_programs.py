"""The programs in tests/network, which run whole networks of the real state machines on the host."""

from pbctool.make import make
from pbctool.paths import ROOT


def build(folder, program, options):
    make(folder, ["-f", str(ROOT / "tests/network/build.mk"), *options, program])
    return folder / program
