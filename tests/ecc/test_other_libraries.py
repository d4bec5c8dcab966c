"""The ECC curves against OpenSSL, Bouncy Castle and ECPy."""

import functools
import hashlib
import os
import random
import re
import subprocess

from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature, encode_dss_signature
from ecpy.curves import Curve
from ecpy.ecschnorr import ECSchnorr
from ecpy.keys import ECPrivateKey
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.paths import ROOT
from pbctool.runner.build import HOST
from support.builds import Status, each
from support.ecc import ECC_BUILDS, KOBLITZ_BUILDS, Ecc, every_ecc_build, nonce_of
from support.oracles import openssl

DIGEST_SIZES = (21, 1, 20, 32, 33, 64)


@each(ECC_BUILDS, KOBLITZ_BUILDS)
def test_openssl_both_ways(config, tmp_path):
    ecc, message = Ecc(config), b"a reading"
    curve, size = ecc.curve, ecc.curve.scalar_size
    theirs, ours, signature = (tmp_path / name for name in ("theirs.pem", "ours.der", "signature.der"))
    theirs.write_bytes(openssl("ecparam", "-name", curve.openssl_name, "-genkey", "-noout"))
    container = openssl("ec", "-in", theirs, "-pubout", "-outform", "DER")
    wrapping, their_point = container[: -ecc.point_size], container[-ecc.point_size :]
    compressed = openssl("ec", "-in", theirs, "-pubout", "-outform", "DER", "-conv_form", "compressed")
    their_short_point = compressed[-1 - curve.field_size :]
    d = random.Random(str(config)).randrange(1, curve.n)
    ours.write_bytes(wrapping + ecc.public_key(d))
    print(theirs.read_text())  # OpenSSL takes no seed, so a failure must show its key.

    secret = openssl("pkeyutl", "-derive", "-inkey", theirs, "-peerkey", ours, "-peerform", "DER")
    assert ecc.ecdh(d, their_short_point) == secret

    r, s = decode_dss_signature(openssl("dgst", "-sha256", "-sign", theirs, input=message))
    assert ecc.verify(ecc.scalar(r) + ecc.scalar(s), their_point, message) == Status.OK

    signed = ecc.sign(d, message)
    signature.write_bytes(encode_dss_signature(int.from_bytes(signed[:size]), int.from_bytes(signed[size:])))
    verdict = openssl(
        "dgst", "-sha256", "-keyform", "DER", "-verify", ours, "-signature", signature, input=message
    )
    assert re.match(b"Verified OK", verdict)


@functools.cache
def bouncy_castle_cases(key):
    curve, rng = ALL_ECC_CURVES[key], random.Random(key)
    cases = [([rng.randrange(1, curve.n) for _ in range(4)], rng.randbytes(size)) for size in DIGEST_SIZES]
    cases.append(([1, curve.n - 1, curve.n - 1, 1], b"\xff" * 32))
    lines = "".join(
        f"{curve.openssl_name} {' '.join(map(str, keys))} {digest.hex()}\n" for keys, digest in cases
    )
    jar = os.environ.get("BCPROV", "/usr/share/java/bcprov.jar")
    command = ["java", "-cp", jar, ROOT / "tests/oracles/BouncyCastle.java"]
    answers = subprocess.run(
        command, input=lines, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    return [(*case, *map(int, answer.split())) for case, answer in zip(cases, answers, strict=True)]


@each(ECC_BUILDS, KOBLITZ_BUILDS)
def test_ecmqv_and_deterministic_signatures_as_bouncy_castle(config):
    ecc = Ecc(config)
    for index, (keys, digest, secret, r, s) in enumerate(bouncy_castle_cases(config.ecc)):
        signature = ecc.sign(keys[0], digest, form="_digest")
        assert signature == ecc.scalar(r) + ecc.scalar(s)
        if config.core == HOST or index % 3 == 0:
            assert ecc.verify(signature, ecc.curve.public_key(keys[0]), digest, form="_digest") == Status.OK
            assert int.from_bytes(ecc.ecmqv(*keys[:2], *map(ecc.curve.public_key, keys[2:]))) == secret


@every_ecc_build
def test_schnorr_signatures_as_ecpy(config):
    ecc, signer = Ecc(config), ECSchnorr(hashlib.sha256, "ISO", "ITUPLE")
    curve = Curve.get_curve({"p256": "secp256r1"}.get(config.ecc, config.ecc))
    for d, message in ((1, b""), (ecc.curve.n // 3, b"a reading " * 20)):
        key = ECPrivateKey(d, curve)
        r, s = signer.sign_k(message, key, nonce_of(ecc.curve, "ecss", d, message)[0])
        assert ecc.sign(d, message, "ecss") == r.to_bytes(32) + ecc.scalar(s)
        r, s = signer.sign_k(message, key, 12345)
        assert (
            ecc.verify(r.to_bytes(32) + ecc.scalar(s), ecc.curve.public_key(d), message, "ecss") == Status.OK
        )
