"""The rows of the BN and BLS12 curves."""

import dataclasses
import functools
import hashlib
import random
from collections.abc import Callable

from pbctool.curves.tower import pairing
from pbctool.curves.tower.curves import Curve
from pbctool.curves.tower.groups import Group, multiply
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

from pbcdev.bench import sok_trial
from pbcdev.bench.row import CONSTANT_TIME_SAMPLES, SAMPLES, Row
from pbcdev.bench.tables_in_flash import HALF_READER, HALF_READER_SOURCE, READER
from pbcdev.library import Library

Trial = Callable[[Library, random.Random], bool]


def _product(library: Library, rng: random.Random) -> bool:
    a, b = (rng.getrandbits(8 * library.size) for _ in range(2))
    return library.result(
        f"pbc_int_mul_{8 * library.size}", 2, library.words(a), library.words(b)
    ) == library.words(a * b, 2)


def _square(library: Library, rng: random.Random) -> bool:
    a = rng.getrandbits(8 * library.size)
    return library.result(f"pbc_int_sqr_{8 * library.size}", 2, library.words(a)) == library.words(a * a, 2)


def _reduction(library: Library, rng: random.Random) -> bool:
    p = library.curve.p
    t = rng.randrange(p * p)
    return library.result("pbc_fp_redc", 1, library.words(t, 2)) == library.words(
        t * pow(library.factor, -1, p) % p
    )


def _inversion(library: Library, rng: random.Random) -> bool:
    p = library.curve.p
    a = rng.randrange(1, p)
    return library.result("pbc_fp_inv", 1, library.words(a)) == library.words(
        library.factor**2 * pow(a, -1, p) % p
    )


def _pairing(library: Library, rng: random.Random) -> bool:
    p, q = (multiply(group.generator, rng.randrange(library.curve.r)) for group in (library.g1, library.g2))
    result = library.result("pbc_pairing", 12, library.point(library.g1, p), library.point(library.g2, q))
    return result == library.gt(pairing.pairing(library.curve, p, q))


def _multiplication(degree: int, library: Library, rng: random.Random) -> bool:
    group, k = Group(library.curve, degree), rng.randrange(library.curve.r)
    point = library.point(group, group.generator)
    result = library.result(f"pbc_g{degree}_mul", 2 * degree, point, library.scalar(k))
    return result == library.point(group, multiply(group.generator, k))


def _power(library: Library, rng: random.Random) -> bool:
    curve, k = library.curve, rng.randrange(library.curve.r)
    base = pairing.pairing(curve, library.g1.generator, library.g2.generator)
    result = library.result("pbc_gt_pow", 12, library.gt(base), library.scalar(k))
    return result == library.gt(pairing.power(curve, base, k))


def _agreement(peer_degree: int, library: Library, rng: random.Random) -> bool:
    return sok_trial.trial(library.curve, peer_degree, library.machine, rng)


def _short_signature(verifies: bool, library: Library, rng: random.Random) -> bool:
    curve, g1, g2 = library.curve, library.g1, library.g2
    x, message = rng.randrange(1, curve.r), rng.randbytes(32)
    h = int.from_bytes(hashlib.sha256(f"pbc1 {curve.name} zss\0".encode() + message).digest())
    signature = g1.compress(multiply(g1.generator, pow(h + x, -1, curve.r)))
    if verifies:
        key = library.point(g2, multiply(g2.generator, x))
        return not library.machine.call("pbc_zss_verify_vartime", signature, key, message, 32)
    return library.result("pbc_zss_sign", 1, library.scalar(x), message, 32) == signature


def _bls_signature(verifies: bool, library: Library, rng: random.Random) -> bool:
    g1, g2, x, message = library.g1, library.g2, rng.randrange(1, library.curve.r), rng.randbytes(32)
    signature = g1.compress(multiply(g1.hash(b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_", message), x))
    if verifies:
        key = library.point(g2, multiply(g2.generator, x))
        return not library.machine.call("pbc_bls_verify_vartime", signature, key, message, 32)
    return library.result("pbc_bls_sign", 1, library.scalar(x), message, 32) == signature


def _with_library(trial: Trial, curve: Curve, machine: Machine, rng: random.Random) -> bool:
    return trial(Library(machine, curve), rng)


def rows_for(curve: Curve) -> list[Row]:
    bits, key, partial = 8 * curve.field_size, curve.key, functools.partial

    def row(name: str, function: str, trial: Trial, samples: int = CONSTANT_TIME_SAMPLES) -> Row:
        profile = "small" if name.endswith("small") else "fast"
        config = Config("", key, profile)
        made = Row(name, config, (function,), partial(_with_library, trial, curve), samples)
        if function != sok_trial.PREPARED:
            return made
        if curve.is_bls:
            return dataclasses.replace(made, untimed=(HALF_READER,), extra=(HALF_READER_SOURCE,))
        return dataclasses.replace(made, untimed=(READER,))

    # RFC 9380's hash takes the same time for every identity.
    identities = CONSTANT_TIME_SAMPLES if curve.is_bls else SAMPLES
    bls = [
        row(f"bls-sign-{key}", "pbc_bls_sign", partial(_bls_signature, False)),
        row(f"bls-verify-{key}", "pbc_bls_verify_vartime", partial(_bls_signature, True)),
    ]
    return [
        row(f"int-mul-{bits}", f"pbc_int_mul_{bits}", _product),
        row(f"int-sqr-{bits}", f"pbc_int_sqr_{bits}", _square),
        row(f"redc-{key}", "pbc_fp_redc", _reduction),
        row(f"fp-inv-{key}", "pbc_fp_inv", _inversion),
        *(row(f"g{n}-mul-{key}", f"pbc_g{n}_mul", partial(_multiplication, n)) for n in (1, 2)),
        row(f"gt-pow-{key}", "pbc_gt_pow", _power),
        row(f"pairing-{key}", "pbc_pairing", _pairing),
        row(f"pairing-{key}-small", "pbc_pairing", _pairing),
        *(
            row(f"sok-hash-g{n}-{key}{form}", function, partial(_agreement, n), identities)
            for form, function in (("", sok_trial.PREPARED), ("-no-table", "pbc_sok_derive"))
            for n in (1, 2)
        ),
        row(f"zss-sign-{key}", "pbc_zss_sign", partial(_short_signature, False)),
        row(f"zss-verify-{key}", "pbc_zss_verify_vartime", partial(_short_signature, True)),
        *(bls if curve.is_bls else []),
    ]
