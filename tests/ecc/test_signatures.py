"""What ECDSA and ECSS must refuse."""

import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.arm import ARM_BUILDS
from support.builds import Status, each
from support.ecc import ECC_BUILDS, HOST_BUILDS, KOBLITZ_ON_HOST, Ecc, every_ecc_build, leftmost_bits
from support.jobs import run_all, start, status_of
from support.samples import SAMPLES

both_schemes = pytest.mark.parametrize("scheme", ["ecdsa", "ecss"])


@each(HOST_BUILDS, ARM_BUILDS)
@both_schemes
def test_pinned_signatures(config, scheme):
    pinned = json.loads((SAMPLES / "signatures-v1.json").read_text())
    signature = Ecc(config).sign(pinned["private_key"], pinned["message"].encode(), scheme)
    assert signature.hex() == pinned[scheme][config.ecc]


@each(ECC_BUILDS, KOBLITZ_ON_HOST)
@both_schemes
def test_r_and_s_out_of_range(config, scheme):
    ecc = Ecc(config)
    n, size = ecc.curve.n, ecc.curve.scalar_size
    signature, key = ecc.sign(5, b"m", scheme), ecc.curve.public_key(5)
    r, s = signature[:-size], signature[-size:]
    bad_r = [0, n, n + 1, 256**size - 1] if scheme == "ecdsa" else [0, n][: 1 + (size <= 32)]
    cases = [r + ecc.scalar(value) for value in (0, n, n + 1, 256**size - 1)]
    for bad in cases + [value.to_bytes(len(r)) + s for value in bad_r]:
        assert ecc.verify(bad, key, b"m", scheme) == Status.SIGNATURE_RANGE
    assert ecc.verify(signature, key, b"n", scheme) == Status.SIGNATURE


@each(HOST_BUILDS, KOBLITZ_ON_HOST)
@both_schemes
def test_any_change_is_refused(config, scheme):
    ecc = Ecc(config)

    @settings(max_examples=10)
    @given(
        st.integers(1, ecc.curve.n - 1),
        st.binary(max_size=200),
        st.integers(0, 8 * ecc.signature_size(scheme) - 1),
    )
    def check(d, message, bit):
        signature, key = ecc.sign(d, message, scheme), ecc.curve.public_key(d)
        changed = (int.from_bytes(signature) ^ 1 << bit).to_bytes(len(signature))
        assert ecc.verify(signature, key, message, scheme) == Status.OK
        assert ecc.verify(changed, key, message, scheme) in (Status.SIGNATURE, Status.SIGNATURE_RANGE)
        assert ecc.verify(signature, key, message + b"\0", scheme) == Status.SIGNATURE
        assert ecc.verify(signature, ecc.curve.public_key(2 * d), message, scheme) == Status.SIGNATURE

    check()


@each(HOST_BUILDS, KOBLITZ_ON_HOST)
def test_a_signature_whose_point_is_at_infinity(config):
    ecc = Ecc(config)
    curve, digest = ecc.curve, hashlib.sha256(b"m").digest()
    key = curve.public_key(-leftmost_bits(curve, digest))
    assert ecc.verify(ecc.scalar(1) + ecc.scalar(7), key, b"m") == Status.SIGNATURE
    r = hashlib.sha256(bytes(2 * curve.field_size) + b"m").digest()
    signature = r + ecc.scalar(int.from_bytes(r) % curve.n)
    assert ecc.verify(signature, curve.public_key(1), b"m", "ecss") == Status.SIGNATURE


@each(HOST_BUILDS, KOBLITZ_ON_HOST)
def test_a_result_may_replace_its_input(config):
    ecc = Ecc(config)
    for scheme in ("ecdsa", "ecss"):
        buffer = bytearray(b"m" * ecc.signature_size(scheme))
        expected = ecc.sign(5, bytes(buffer), scheme)
        ecc.machine.call(f"pbc_{scheme}_sign", buffer, ecc.scalar(5), buffer, len(buffer))
        assert buffer == expected
    point = bytearray(ecc.curve.public_key(3))
    ecc.machine.call("pbc_ecc_mul", point, ecc.scalar(5), point, len(point))
    assert point == ecc.curve.public_key(15)


@every_ecc_build
def test_a_message_that_changes_during_a_job_gets_no_schnorr_signature(config):
    """Its nonce would be the first message's, and the two signatures would give the key away."""
    ecc = Ecc(config)
    machine, size = ecc.machine, ecc.signature_size("ecss")
    job, placed = start(machine, "pbc_ecss_sign", bytes(size), ecc.scalar(5), b"before", 6)
    for _ in range(10):
        machine.call("pbc_job_run_slice")
    machine.write(placed[2], b"after!")
    run_all(machine)
    assert (status_of(machine, job), machine.read(placed[0], size)) == (Status.CHANGED, bytes(size))
