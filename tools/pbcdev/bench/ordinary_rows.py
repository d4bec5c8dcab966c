"""The rows of the pairings of embedding degree 4 and 6."""

import random
from collections.abc import Callable
from functools import partial

from pbctool.curves.ordinary import pairings
from pbctool.curves.ordinary.curves import CURVES
from pbctool.curves.ordinary.fields import Element
from pbctool.curves.ordinary.groups import Group, Point
from pbctool.curves.ordinary.parameters import PARAMETERS, Parameters
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench import sok_trial
from pbcdev.bench.row import SAMPLES, Row
from pbcdev.generate.ordinary.sources import stored_factor

Model = Callable[[Parameters, Point, Point], Element]


def stored(curve: Parameters, encoding: bytes) -> bytes:
    """A point's or a pairing's encoding, in the form that the library keeps it in."""
    size, factor = curve.field_size, stored_factor(curve)
    values = (int.from_bytes(encoding[n : n + size]) for n in range(0, len(encoding), size))
    return b"".join((value * factor % curve.p).to_bytes(size, "little") for value in values)


def _pairing(curve: Parameters, function: str, model: Model, machine: Machine, rng: random.Random) -> bool:
    g1, g2, result = Group(curve, 1), Group(curve, 2), bytearray(curve.k * curve.field_size)
    p, q = (group.multiply(group.generator, rng.randrange(curve.r)) for group in (g1, g2))
    machine.call(function, result, stored(curve, g1.encode(p)), stored(curve, g2.encode(q)))
    return result == stored(curve, pairings.encode(model(curve, p, q)))


def rows() -> list[Row]:
    found = []
    for key, curve in PARAMETERS.items():
        config = Config("", key, "fast")
        calls = [(f"pairing-{key}", "pbc_pairing", pairings.pairing)]
        if curve.uses_ate:
            calls.append((f"pairing-tate-{key}", "pbc_tate_pairing", pairings.tate))
        found += [Row(name, config, (f,), partial(_pairing, curve, f, model)) for name, f, model in calls]
        found += [
            Row(
                f"sok-hash-g{n}-{key}",
                config,
                ("pbc_sok_derive",),
                partial(sok_trial.trial, CURVES[key], n),
                SAMPLES,
            )
            for n in (1, 2)
        ]
    return found
