"""The public vectors of NIST, SECG and RFC 6979."""

import hashlib
import json

from support.arm import M3, V5
from support.avr import AVR_K163
from support.builds import Status, each
from support.ecc import KOBLITZ_BUILDS, Ecc, builds_with, leftmost_bits
from support.samples import shared

NIST_BUILDS = [*builds_with("p256"), *KOBLITZ_BUILDS, AVR_K163]


def cases(name, curve):
    found = json.loads(shared(f"vectors/{name}.json").read_text())["curves"][curve]
    assert found
    return found


def number(case, name):
    return int(case[name], 16)


def point(ecc, case, x="qx", y="qy"):
    """A coordinate that is too long for the field keeps its length."""
    values, size = (number(case, x), number(case, y)), ecc.curve.field_size
    return b"\4" + b"".join(v.to_bytes(max(size, (v.bit_length() + 7) // 8)) for v in values)


def signature(ecc, case):
    return ecc.scalar(number(case, "r")) + ecc.scalar(number(case, "s"))


def sign_with_nonce(ecc, case, digest):
    values = number(case, "d"), leftmost_bits(ecc.curve, digest) % ecc.curve.n, number(case, "k")
    result = bytearray(2 * ecc.curve.scalar_size)
    numbers = map(ecc.numbers, values)
    assert ecc.machine.call("pbc_ecdsa_sign_with_nonce", result, *numbers) & 0xFF
    return result


@each(NIST_BUILDS)
def test_nist_key_pairs(config):
    ecc = Ecc(config)
    for case in cases("nist-ecdsa-keypair", ecc.curve.name):
        assert ecc.public_key(number(case, "d")) == point(ecc, case)


@each(NIST_BUILDS)
def test_nist_public_key_validation(config):
    ecc = Ecc(config)
    for case in cases("nist-ecdsa-pkv", ecc.curve.name):
        outcomes = {
            "0": [point(ecc, case)],
            "1": [Status.LENGTH, Status.ENCODING],
            "2": [Status.NOT_ON_CURVE],
        }
        assert ecc.decode(point(ecc, case)) in outcomes[case["reason"][0]]


@each(NIST_BUILDS, [M3])
def test_nist_diffie_hellman(config):
    ecc = Ecc(config)
    for case in cases("nist-ecc-cdh", ecc.curve.name):
        assert ecc.public_key(number(case, "d")) == point(ecc, case)
        # NIST multiplies by the cofactor, and pbc_ecdh() leaves that to its caller.
        key = ecc.curve.cofactor * number(case, "d") % ecc.curve.n
        assert int.from_bytes(ecc.ecdh(key, point(ecc, case, "peer_x", "peer_y"))) == number(case, "z")


@each(NIST_BUILDS, [M3])
def test_nist_signing(config):
    ecc = Ecc(config)
    for case in cases("nist-ecdsa-siggen", ecc.curve.name):
        digest = hashlib.sha256(bytes.fromhex(case["msg"])).digest()
        assert sign_with_nonce(ecc, case, digest) == signature(ecc, case)


@each(NIST_BUILDS, [M3])
def test_nist_verification(config):
    ecc = Ecc(config)
    for case in cases("nist-ecdsa-sigver", ecc.curve.name):
        status = ecc.verify(signature(ecc, case), point(ecc, case), bytes.fromhex(case["msg"]))
        assert status == (Status.OK if case["valid"] else Status.SIGNATURE)


@each(NIST_BUILDS, [M3])
def test_rfc_6979(config):
    ecc = Ecc(config)
    for case in cases("rfc6979", ecc.curve.name):
        assert ecc.sign(number(case, "d"), bytes.fromhex(case["msg"])) == signature(ecc, case)


@each(builds_with("secp160r1"), builds_with("k163"), [V5, AVR_K163])
def test_gec_2(config):
    ecc = Ecc(config)
    vectors = cases("sec-gec2", ecc.curve.openssl_name)
    case = vectors["ecdsa"]
    digest, key = hashlib.sha1(bytes.fromhex(case["msg"])).digest(), point(ecc, case)
    assert ecc.public_key(number(case, "d")) == key
    assert sign_with_nonce(ecc, case, digest) == signature(ecc, case)
    assert ecc.verify(signature(ecc, case), key, digest, form="_digest") == Status.OK

    for own, peer in ("uv", "vu"):
        case = vectors["ecdh"]
        assert ecc.ecdh(number(case[own], "d"), bytes.fromhex(case[peer]["q_compressed"])).hex() == case["z"]
        case, kinds = vectors["ecmqv"], ("static", "ephemeral")
        private = (number(case[f"{own}_{kind}"], "d") for kind in kinds)
        public = (bytes.fromhex(case[f"{peer}_{kind}"]["q_compressed"]) for kind in kinds)
        assert ecc.ecmqv(*private, *public).hex() == case["z"]
