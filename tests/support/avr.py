"""pbc-lib on the ATmega128, in simavr."""

import functools

from pbcdev.avr import build
from pbcdev.avr.machine import Atmega
from pbcdev.bench.avr_rows import SS239, SS271

CORE = build.CORE
# The benchmark's builds, named after the ECC curve that each has beside its pairing curve.
AVR_K163, AVR_NANO160 = SS239, SS271
COMMON = "pbc_slice_%", "pbc_sha256%", "pbc_hmac", "pbc_drbg_%"
ROOTS = {
    "kernels": (*COMMON, "pbc_gf2_%", "pbc_int_%", "pbc_fp_%", "pbc_wide_%", "pbc_row_%", "pbc_copy%"),
    "pairing": (
        *COMMON,
        "pbc_g1_%",
        "pbc_g2_%",
        "pbc_gt_%",
        "pbc_pairing%",
        "pbc_sok_derive",
        "pbc_sok_derive_start",
        "pbc_self_test",
    ),
    "ecc": (*COMMON, "pbc_ec%", "pbc_fq_%", "pbc_mod_%"),
}

image = functools.cache(build.image)


def atmega_for(config, family):
    return Atmega(image(config, ROOTS[family]))
