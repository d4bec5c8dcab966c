"""pbc-lib on every core behind one interface, and the matrices of the pairing curves' builds."""

import enum
import functools
import re

import pytest
from pbcdev.library import Library
from pbctool.chips import CHIPS
from pbctool.curves.tower.curves import BLS12_381, CURVES
from pbctool.paths import LIBRARY
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.runner.machine import Machine

from support import arm, avr
from support.host import Host
from support.probes import PROBES

Status = enum.IntEnum(
    "Status",
    {
        name: int(number)
        for name, number in re.findall(
            r"PBC_(?:ERR_)?(\w+) = (\d+)", (LIBRARY / "include/pbc/status.h").read_text()
        )
    },
)


_UNUSED = ("keying/", "schemes/pbc-ec", "schemes/pbc-sig", "curve/pbc-ec", "field/pbc-ec", "field/pbc-fq")


class Lean(Config):
    """Without keying and the ECC curve, which would take half of the time to compile."""

    def __init__(self, core, curve, profile="small", large=False):
        unused = " ".join(f"$(PBC_LIB)/{start}%" for start in _UNUSED)
        super().__init__(core, curve, profile, (f"SOURCES=$(filter-out {unused},$(PBC_LIB_SOURCES))",), large)

    def __str__(self):
        return "-".join([self.core, *["large"] * self.large, self.curve, self.profile, "lean"])


@functools.cache
def _image(config, family):
    return build.library(config, f"tests-{family}", [*build.roots_of(config, family), "probe_%"], PROBES)


def machine_of(config, image):
    """The host or an MSP430, loaded with an image that was built for it."""
    return Host(image) if config.core == HOST else Machine(CHIPS[config.core], image)


def machine_for(config, family="pairing"):
    """A fresh machine with a family of the library's functions. An ARM board has room for all of them."""
    if config.core in arm.CORES:
        return arm.Board(config)
    if config.core == avr.CORE:
        return avr.atmega_for(config, family)
    return machine_of(config, _image(config, family))


def library_for(config, family="pairing"):
    return Library(machine_for(config, family), CURVES[config.curve])


_TOOLCHAINS = {
    HOST: [],
    avr.CORE: [pytest.mark.avr],
    **{core: [pytest.mark.arm] for core in arm.CORES},
    **{core: [pytest.mark.msp430] for core in CHIPS},
}


def each(*groups):
    """Runs a test on each build of these lists, as "config", marked with the compiler that it needs."""
    cases = [pytest.param(c, id=str(c), marks=_TOOLCHAINS[c.core]) for group in groups for c in group]
    return pytest.mark.parametrize("config", cases)


BLS = BLS12_381.key
BN_CURVES = [key for key, curve in CURVES.items() if not curve.is_bls]


def _matrix(*cores):
    return [
        Config(core, curve, profile) for core in cores for curve in BN_CURVES for profile in ("small", "fast")
    ]


# Each core in each memory model that it has.
CHIP_MODELS = [Config(core) for core in CHIPS] + [
    Config(core, large=True) for core, chip in CHIPS.items() if chip.far_flash
]
_LARGE = [
    Config("msp430x", "bn254", "small", large=True),
    Config("msp430x", "bn158", "fast", large=True),
    Config("mpy32", "bn254", "small", large=True),
    Config("mpy32", "bn158", "fast", large=True),
]
# Every pair of core, curve, profile and memory model. For the slow tests.
_PAIRWISE = [
    Config("msp430", "bn254", "small"),
    Config("msp430", "bn158", "fast"),
    Config("msp430x", "bn254", "fast"),
    Config("msp430x", "bn158", "small"),
    Config("msp430x", "bn158", "fast", large=True),
    Config("mpy32", "bn254", "small", large=True),
    Config("mpy32", "bn158", "fast"),
]
_BENCHMARKED = [config for config in _matrix(*CHIPS) if config.profile == "fast"]
# BLS12-381 takes three times as long, so it has two builds. test_bls12.py adds the benchmark's.
BLS_HOST, BLS_PLAIN = Config(HOST, BLS, "fast"), Config("msp430", BLS, "small")
BLS_MPY32 = Config("mpy32", BLS, "fast", large=True)
_BLS = [BLS_PLAIN, BLS_MPY32]
_BN_HOSTS = [Config(HOST, "bn254", "fast"), Config(HOST, "bn158", "small")]

PAIRING_BUILDS = [*_matrix(HOST, *CHIPS), *_LARGE, BLS_HOST, *_BLS]
CORE_BUILDS = [Config(HOST), *CHIP_MODELS]

every_build = each(PAIRING_BUILDS)
every_chip_build = each(_matrix(*CHIPS) + _LARGE + _BLS)
every_core = each(CORE_BUILDS)
# For code that never multiplies: the msp430x and the mpy32 get the same objects of it.
every_instruction_set = each([Config(HOST), Config("msp430"), Config("msp430x"), Config("mpy32", large=True)])
pairwise_and_benchmarked_builds = each(dict.fromkeys(_PAIRWISE + _BENCHMARKED + _BLS))
pairwise_chip_builds = each(_PAIRWISE + _BLS)
pairwise_builds = each([*_BN_HOSTS, *_PAIRWISE, BLS_HOST, *_BLS])
