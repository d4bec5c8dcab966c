"""The rows of the supersingular curves."""

import functools
import random

from pbctool.curves.supersingular.curves import CURVES, SupersingularCurve
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench import sok_trial
from pbcdev.bench.row import CONSTANT_TIME_SAMPLES, SAMPLES, Row


def _pairing(curve: SupersingularCurve, machine: Machine, rng: random.Random) -> bool:
    p, q = (curve.hash(b"bench", rng.randbytes(8)) or curve.generator for _ in range(2))
    value, encoding = curve.field.stored(0, 0, 0, 0), bytearray(4 * curve.field.size)
    machine.call("pbc_pairing", value, curve.field.stored(*p), curve.field.stored(*q))
    machine.call("pbc_gt_encode", encoding, value)
    return encoding == curve.encode(curve.pairing(p, q))


def _agreement(curve: SupersingularCurve, machine: Machine, rng: random.Random) -> bool:
    return sok_trial.trial(curve, None, machine, rng)


def rows() -> list[Row]:
    kinds = (
        ("pairing", "pbc_pairing", _pairing, CONSTANT_TIME_SAMPLES, ("pbc_gt_encode",)),
        ("sok", "pbc_sok_derive", _agreement, SAMPLES, ()),
    )
    return [
        Row(
            f"{name}-{key}",
            Config("", key, "fast"),
            (timed,),
            functools.partial(trial, curve),
            count,
            untimed,
        )
        for key, curve in CURVES.items()
        for name, timed, trial, count, untimed in kinds
    ]
