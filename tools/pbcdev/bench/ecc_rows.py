"""The rows of the curves without a pairing."""

import functools
import hashlib
import random
from collections.abc import Callable

from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.ecc_curve import EccCurve, Point
from pbctool.runner.build import Config
from pbctool.runner.machine import Argument, Machine
from pbctool.schemes import prepared

from pbcdev.bench.row import CONSTANT_TIME_SAMPLES, SAMPLES, Row
from pbcdev.bench.tables_in_flash import LARGEST_TABLE, READER, source_for

DRBG_ROOM = 80
CERTIFICATE_HEADER_SIZE = 24
PREPARED = "pbc_ecdsa_verify_from_vartime"
Trial = Callable[[EccCurve, Machine, random.Random], bool]


def _result(machine: Machine, function: str, size: int, *arguments: Argument) -> bytes:
    result = bytearray(size)
    machine.call(function, result, *arguments)
    return bytes(result)


def _key(curve: EccCurve, rng: random.Random) -> tuple[int, bytes, bytes]:
    """A scalar, its bytes and its public key."""
    scalar = rng.randrange(1, curve.n)
    return scalar, scalar.to_bytes(curve.scalar_size), curve.public_key(scalar)


def _field(function: str, curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    a, b, size = rng.randrange(1, curve.p), rng.randrange(curve.p), curve.field_size
    expected = {"pbc_fq_mul": a * b, "pbc_fq_sqr": a * a, "pbc_fq_inv": pow(a, -1, curve.p)}[function]
    result = _result(machine, function, size, a.to_bytes(size, "little"), b.to_bytes(size, "little"))
    return int.from_bytes(result, "little") == expected % curve.p


def _base_multiplication(curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    _, private, public = _key(curve, rng)
    return _result(machine, "pbc_ecc_public_key", len(public), private) == public


def _multiplication(function: str, curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    (k, scalar, _), (d, _, point) = _key(curve, rng), _key(curve, rng)
    return _result(machine, function, len(point), scalar, point, len(point)) == curve.public_key(k * d)


def _double_multiplication(curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    (k, first, _), (m, second, _), (d, _, point) = (_key(curve, rng) for _ in range(3))
    result = _result(machine, "pbc_ecc_double_mul_vartime", len(point), first, second, point, len(point))
    return result == curve.public_key(k + m * d)


def _new_pair(curve: EccCurve, machine: Machine, rng: random.Random) -> tuple[int, bytes]:
    drbg = bytearray(DRBG_ROOM)
    machine.call("pbc_drbg_seed", drbg, rng.randbytes(32), 32)
    pair = _result(machine, "pbc_ecc_generate", curve.scalar_size + 1 + 2 * curve.field_size, drbg)
    return int.from_bytes(pair[: curve.scalar_size]), pair


def _generation(curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    d, pair = _new_pair(curve, machine, rng)
    return pair[curve.scalar_size :] == curve.public_key(d)


def _x(point: Point) -> int:
    return point[0] if point else 0


def _agreement(curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    def implicit_signature(static: int, ephemeral: int) -> int:
        half = 1 << (curve.n.bit_length() + 1) // 2
        return ephemeral + (_x(curve.multiply(curve.generator, ephemeral)) % half + half) * static

    (w, private, _), (peer_w, _, static), (peer_r, _, ephemeral) = (_key(curve, rng) for _ in range(3))
    r, pair = _new_pair(curve, machine, rng)
    peer = static, len(static), ephemeral, len(ephemeral)
    scalar = curve.cofactor * implicit_signature(w, r) * implicit_signature(peer_w, peer_r)
    shared = curve.multiply(curve.generator, scalar)
    return int.from_bytes(_result(machine, "pbc_ecmqv", curve.field_size, private, pair, *peer)) == _x(shared)


def _holds(scheme: str, curve: EccCurve, d: int, message: bytes, signature: bytes) -> bool:
    r, s = int.from_bytes(signature[: -curve.scalar_size]), int.from_bytes(signature[-curve.scalar_size :])
    if scheme == "ecss":
        return r == int.from_bytes(hashlib.sha256(curve.public_key(s - r * d)[1:] + message).digest())
    e = int.from_bytes(hashlib.sha256(message).digest()) >> max(0, 256 - curve.n.bit_length())
    return s > 0 and r == _x(curve.multiply(curve.generator, (e + r * d) * pow(s, -1, curve.n))) % curve.n


def _signing(scheme: str, verifies: bool, curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    (d, private, public), message = _key(curve, rng), rng.randbytes(32)
    size = curve.scalar_size + (32 if scheme == "ecss" else curve.scalar_size)
    signature = _result(machine, f"pbc_{scheme}_sign", size, private, message, 32)
    if verifies and machine.call(f"pbc_{scheme}_verify_vartime", signature, public, len(public), message, 32):
        return False
    return _holds(scheme, curve, d, message, signature)


def _prepared_check(size: int, curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    """Of a message of this size. The signature comes from the host."""
    signer, message = PrivateKey(curve, rng.randrange(1, curve.n)), rng.randbytes(size)
    source = source_for(machine, prepared.signer_table(signer.public, LARGEST_TABLE))
    return not machine.call(PREPARED, signer.sign(message).raw(curve), source, message, size)


def _first_contact(curve: EccCurve, machine: Machine, rng: random.Random) -> bool:
    """The keying service checks both of the peer's points early, hashes the certificate, and verifies it."""
    certified = CERTIFICATE_HEADER_SIZE + 1 + 2 * curve.field_size
    whole = certified + 2 * curve.scalar_size
    points = [_key(curve, rng)[2] for _ in range(2)]
    machine.call("pbc_sha256", bytearray(32), bytes(whole), whole)
    return (
        all(_result(machine, "pbc_ecc_decode", len(point), point, len(point)) == point for point in points)
        and _prepared_check(certified, curve, machine, rng)
        and _agreement(curve, machine, rng)
    )


def rows_for(curve: EccCurve) -> list[Row]:
    config = Config("", "bn254" if curve.field_size >= 32 else "bn158", "fast", ecc=curve.key)
    few, partial = CONSTANT_TIME_SAMPLES, functools.partial

    def row(name: str, timed: str, trial: Trial, samples: int = few, untimed: str = "") -> Row:
        functions = tuple(timed.split()), tuple(untimed.split())
        return Row(f"{name}-{curve.key}", config, functions[0], partial(trial, curve), samples, functions[1])

    rows = [row(f"fp-{op}", f"pbc_fq_{op}", partial(_field, f"pbc_fq_{op}")) for op in ("mul", "sqr", "inv")]
    rows += [
        row("base-mul", "pbc_ecc_public_key", _base_multiplication),
        row("point-mul", "pbc_ecc_mul", partial(_multiplication, "pbc_ecc_mul")),
        row(
            "point-mul-vartime",
            "pbc_ecc_mul_vartime",
            partial(_multiplication, "pbc_ecc_mul_vartime"),
            SAMPLES,
        ),
        row("double-mul", "pbc_ecc_double_mul_vartime", _double_multiplication, SAMPLES),
        row("keygen", "pbc_ecc_generate", _generation, untimed="pbc_drbg_seed"),
        row("ecmqv", "pbc_ecc_generate pbc_ecmqv", _agreement, untimed="pbc_drbg_seed"),
    ]
    for scheme in ("ecdsa", "ecss"):
        sign, verify = f"pbc_{scheme}_sign", f"pbc_{scheme}_verify_vartime"
        rows.append(row(f"{scheme}-sign", sign, partial(_signing, scheme, False), SAMPLES))
        rows.append(row(f"{scheme}-verify", verify, partial(_signing, scheme, True), SAMPLES, sign))
    if curve.key in ECC_CURVES:
        contact = f"pbc_ecc_decode pbc_sha256 {PREPARED} pbc_ecc_generate pbc_ecmqv"
        rows += [
            row("ecdsa-verify-prepared", PREPARED, partial(_prepared_check, 32), untimed=READER),
            row("first-contact", contact, _first_contact, untimed=f"{READER} pbc_drbg_seed"),
        ]
    return rows
