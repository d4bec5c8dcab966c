"""pbc/ecc.h and pbc/signatures.h on every core, the matrices of their builds, and RFC 6979's nonces."""

import hashlib
import hmac
import random

from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.runner.build import HOST, Config

from support.builds import Status, each, machine_for
from support.results import outcome


def _config(core, ecc, profile, large=False):
    return Config(core, "bn254" if "256" in ecc else "bn158", profile, ecc=ecc, large=large)


HOST_BUILDS = [_config(HOST, ecc, profile) for ecc in ECC_CURVES for profile in ("small", "fast")]
# Each curve in both profiles, and each core in each of its memory models. For the slow tests.
_PAIRWISE = [
    _config("msp430", "p256", "small"),
    _config("msp430", "secp160r1", "fast"),
    _config("msp430x", "p256", "fast"),
    _config("msp430x", "secp160k1", "small"),
    _config("msp430x", "secp160r1", "small", large=True),
    _config("mpy32", "secp160k1", "fast"),
    _config("mpy32", "secp256k1", "small", large=True),
    _config("msp430", "secp256k1", "fast"),
]
# With these, each curve is on each core.
CHIP_BUILDS = [
    *_PAIRWISE,
    _config("msp430", "secp160k1", "fast"),
    _config("msp430x", "secp256k1", "fast", large=True),
    _config("mpy32", "p256", "small", large=True),
    _config("mpy32", "secp160r1", "fast"),
]
ECC_BUILDS = HOST_BUILDS + CHIP_BUILDS
pairwise_ecc_builds = each(_PAIRWISE)
every_ecc_build = each(ECC_BUILDS)
ecc_host_builds = each(HOST_BUILDS)
ecc_chip_builds = each(CHIP_BUILDS)


def _research(core, ecc, profile, large=False):
    return Config(core, "bn158", profile, ("PBC_KEYING=ecmqv",), large, ecc)


# The papers' curves have a few builds each.
KOBLITZ_ON_HOST = [_research(HOST, "k163", "small"), _research(HOST, "k283", "fast")]
KOBLITZ_ON_CHIPS = [
    _research("msp430", "k163", "fast"),
    _research("msp430", "k283", "fast"),
    _research("mpy32", "k283", "small", large=True),
]
# Each curve on the host and on a chip.
KOBLITZ_BUILDS = KOBLITZ_ON_HOST + KOBLITZ_ON_CHIPS[:2]
NANO_BUILDS = NANO_ON_HOST, NANO_ON_CHIP = (
    _research(HOST, "nano160", "fast"),
    _research("msp430x", "nano160", "small"),
)


def builds_with(ecc):
    return [config for config in ECC_BUILDS + KOBLITZ_BUILDS if config.ecc == ecc]


class Ecc:
    """Each call gives its result, or else its status. Integers are scalars."""

    def __init__(self, config):
        self.machine, self.curve = machine_for(config, "ecc"), ALL_ECC_CURVES[config.ecc]
        self.point_size = 1 + 2 * self.curve.field_size
        self.number_size = max(32, self.curve.scalar_size) + 4

    def scalar(self, value):
        return value.to_bytes(self.curve.scalar_size)

    def numbers(self, *values):
        """As the library keeps scalars in memory."""
        return bytearray(b"".join(value.to_bytes(self.number_size, "little") for value in values))

    def stored(self, *multiples):
        """These multiples of the generator, as the library keeps points in memory."""
        size = self.curve.field_size + self.curve.field_size % 2
        points = (self.curve.multiply(self.curve.generator, m) or (0, 0) for m in multiples)
        return bytearray(b"".join(value.to_bytes(size, "little") for point in points for value in point))

    def call(self, function, size, *arguments):
        return outcome(self.machine, function, size, *arguments)

    def public_key(self, d):
        return self.call("pbc_ecc_public_key", self.point_size, self.scalar(d))

    def decode(self, point):
        return self.call("pbc_ecc_decode", self.point_size, point, len(point))

    def mul(self, k, point, suffix=""):
        return self.call(f"pbc_ecc_mul{suffix}", self.point_size, self.scalar(k), point, len(point))

    def double_mul(self, k, m, point):
        scalars = self.scalar(k), self.scalar(m)
        return self.call("pbc_ecc_double_mul_vartime", self.point_size, *scalars, point, len(point))

    def ecdh(self, d, peer):
        return self.call("pbc_ecdh", self.curve.field_size, self.scalar(d), peer, len(peer))

    def ecmqv(self, static, ephemeral, peer_static, peer_ephemeral):
        pair = self.scalar(ephemeral) + self.curve.public_key(ephemeral or 1)
        peer = peer_static, len(peer_static), peer_ephemeral, len(peer_ephemeral)
        return self.call("pbc_ecmqv", self.curve.field_size, self.scalar(static), pair, *peer)

    def signature_size(self, scheme):
        return self.curve.scalar_size + (32 if scheme == "ecss" else self.curve.scalar_size)

    def sign(self, d, message, scheme="ecdsa", form=""):
        size = self.signature_size(scheme)
        return self.call(f"pbc_{scheme}_sign{form}", size, self.scalar(d), message, len(message))

    def verify(self, signature, key, message, scheme="ecdsa", form=""):
        arguments = signature, key, len(key), message, len(message)
        return Status(self.machine.call(f"pbc_{scheme}_verify{form}_vartime", *arguments))


def long_calls(ecc):
    """Each call that has a job: its name, the size of its result, and its other arguments."""
    message = b"a message " * 30
    curve, point_size, d = ecc.curve, ecc.point_size, ecc.curve.n // 3
    key, text, drbg = ecc.scalar(d), (message, len(message)), bytearray(80)
    whole = curve.public_key(d), point_size
    short = curve.compress(curve.multiply(curve.generator, 77)), 1 + curve.field_size
    ecc.machine.call("pbc_drbg_seed", drbg, bytes(16), 16)
    return [
        ("pbc_ecc_generate", curve.scalar_size + point_size, drbg),
        ("pbc_ecc_public_key", point_size, key),
        ("pbc_ecc_decode", point_size, *short),
        ("pbc_ecc_mul", point_size, key, *short),
        ("pbc_ecc_mul_vartime", point_size, key, *short),
        ("pbc_ecc_double_mul_vartime", point_size, ecc.scalar(d // 5), key, *whole),
        ("pbc_ecdh", curve.field_size, key, *short),
        ("pbc_ecmqv", curve.field_size, key, ecc.scalar(5) + curve.public_key(5), *whole, *short),
        ("pbc_ecdsa_sign", ecc.signature_size("ecdsa"), key, *text),
        ("pbc_ecdsa_sign_digest", ecc.signature_size("ecdsa"), key, *text),
        ("pbc_ecss_sign", ecc.signature_size("ecss"), key, *text),
        ("pbc_ecdsa_verify_vartime", 0, ecc.sign(d, message), *whole, *text),
        ("pbc_ecdsa_verify_digest_vartime", 0, ecc.sign(d, message, form="_digest"), *whole, *text),
        ("pbc_ecss_verify_vartime", 0, ecc.sign(d, message, "ecss"), *whole, *text),
    ]


def scalars(order, count=32):
    """The edges, sparse values and dense ones, and then seeded ones."""
    rng, bits = random.Random(5), order.bit_length()
    special = [
        1,
        order - 1,
        2,
        order - 2,
        3,
        2**16,
        2**64 + 1,
        2 ** (bits - 1),
        2 ** (bits - 1) - 1,
        order // 2,
    ]
    return special + [rng.randrange(order) for _ in range(count - len(special))]


def leftmost_bits(curve, digest):
    return int.from_bytes(digest) >> max(0, 8 * len(digest) - curve.n.bit_length())


def rfc_6979(curve, d, digest, extra=b""):
    """The nonce, and how many candidates came before it."""
    seed = (
        b"".join(v.to_bytes(curve.scalar_size) for v in (d, leftmost_bits(curve, digest) % curve.n)) + extra
    )
    key, value = bytes(32), b"\1" * 32
    for rejected, data in enumerate([b"\0" + seed, b"\1" + seed] + [b"\0"] * 100, -1):
        key = hmac.digest(key, value + data, "sha256")
        value = hmac.digest(key, value, "sha256")
        if rejected >= 0:
            blocks = b""
            while len(blocks) < curve.scalar_size:
                blocks += (value := hmac.digest(key, value, "sha256"))
            if 0 < (k := leftmost_bits(curve, blocks)) < curve.n:
                return k, rejected
    raise AssertionError("no nonce")


def nonce_of(curve, scheme, d, message):
    digest = hashlib.sha256(message).digest()
    return rfc_6979(curve, d, digest, digest if scheme == "ecss" else b"")
