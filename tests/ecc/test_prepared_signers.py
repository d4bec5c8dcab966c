"""Verifying with a signer's table, and the checks of a table."""

import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbcdev.bench.tables_in_flash import LARGEST_TABLE, source_for
from pbctool.curves.ec.curves import ECC_CURVES, P256, SECP160R1
from pbctool.curves.ec.standard import PrivateKey, Signature
from pbctool.runner.build import HOST, Config
from pbctool.schemes import prepared
from support.builds import Status, each, machine_for
from support.ecc import CHIP_BUILDS, HOST_BUILDS, leftmost_bits
from support.jobs import check_as_job
from support.oracles import openssl
from support.results import outcome
from support.samples import SAMPLES

FAMILY = "prepared-signer"
MESSAGE = b"a message"
ON_HOST = Config(HOST, "bn158", "small")
POINT_COUNTS = 8, 16, 32, 64, 128


def room_for(curve, points):
    return prepared.HEADER_SIZE + points * 2 * curve.field_size


def signer_on(curve):
    return PrivateKey(curve, curve.n // 7)


def verify(machine, signature, table, message=MESSAGE):
    return Status(machine.call("pbc_ecdsa_verify_prepared_vartime", signature, table, message, len(message)))


def prepare(machine, room, point):
    return outcome(machine, "pbc_ecdsa_prepare_vartime", room, room, point, len(point))


@each(HOST_BUILDS)
@pytest.mark.parametrize("points", POINT_COUNTS)
def test_a_table_of_each_size_is_the_tools_and_verifies_openssls_signature(config, points, tmp_path):
    machine, curve = machine_for(config, FAMILY), ECC_CURVES[config.ecc]
    signer, room = signer_on(curve), room_for(curve, points)
    table = prepared.signer_table(signer.public, room)
    assert len(table) == min(room, room_for(curve, 128 if curve.a else 64))
    assert prepare(machine, room, signer.public.point)[: len(table)] == table
    (tmp_path / "key.pem").write_bytes(signer.pem())
    signature = Signature.from_der(openssl("dgst", "-sha256", "-sign", tmp_path / "key.pem", input=MESSAGE))
    assert verify(machine, signature.raw(curve), table) == Status.OK
    assert verify(machine, signature.raw(curve), table, b"another") == Status.SIGNATURE


@each(HOST_BUILDS)
def test_it_answers_as_the_plain_call_does(config):
    machine, curve = machine_for(config, FAMILY), ECC_CURVES[config.ecc]
    signer, size = signer_on(curve), curve.scalar_size
    table, point = prepared.signer_table(signer.public, LARGEST_TABLE), signer.public.point
    part = st.none() | st.sampled_from([0, 1, curve.n - 1, curve.n])

    @given(st.binary(max_size=70), part, part)
    def check(message, r, s):
        good = signer.sign(message).raw(curve)
        signature = (good[:size] if r is None else r.to_bytes(size)) + (
            good[size:] if s is None else s.to_bytes(size)
        )
        plain = machine.call("pbc_ecdsa_verify_vartime", signature, point, len(point), message, len(message))
        assert verify(machine, signature, table, message) == plain
        assert (plain == Status.OK) == (signature == good)

    check()


@each([config for config in HOST_BUILDS if config.ecc == "p256"])
def test_an_x_beyond_the_order_is_reduced_and_a_sum_at_infinity_is_refused(config):
    """With s = r the sum is (e / r) G + Q, so the key can be chosen to make it any point."""
    machine, curve = machine_for(config, FAMILY), P256
    e = leftmost_bits(curve, hashlib.sha256(MESSAGE).digest())
    roots = (
        (x, pow(x**3 - 3 * x + curve.b, (curve.p + 1) // 4, curve.p)) for x in range(curve.n + 1, curve.p)
    )
    beyond = next((x, y) for x, y in roots if (y * y - x**3 + 3 * x - curve.b) % curve.p == 0)
    r = beyond[0] - curve.n
    for total, expected in ((beyond, Status.OK), (None, Status.SIGNATURE)):
        point = curve.encode(curve.add(total, curve.multiply(curve.generator, -e * pow(r, -1, curve.n))))
        signature, table = r.to_bytes(32) * 2, prepare(machine, room_for(curve, 8), point)
        assert verify(machine, signature, table) == expected
        assert (
            machine.call("pbc_ecdsa_verify_vartime", signature, point, 65, MESSAGE, len(MESSAGE)) == expected
        )


@each([config for config in HOST_BUILDS if config.ecc == "p256"])
def test_a_stored_table_of_version_1_still_verifies(config):
    sample = json.loads((SAMPLES / "tables-v1.json").read_text())["signer"]
    point, signature, table = (bytes.fromhex(sample[name]) for name in ("public_key", "signature", "table"))
    machine = machine_for(config, FAMILY)
    assert prepare(machine, len(table), point) == table
    assert machine.call("pbc_prepared_check", table, len(table)) == Status.OK
    assert verify(machine, signature, table, sample["message"].encode()) == Status.OK


@each(CHIP_BUILDS)
def test_on_the_chips_from_flash_and_as_jobs(config):
    machine, curve = machine_for(config, FAMILY), ECC_CURVES[config.ecc]
    signer = signer_on(curve)
    signature, text = signer.sign(MESSAGE).raw(curve), (MESSAGE, len(MESSAGE))
    source = source_for(machine, prepared.signer_table(signer.public, LARGEST_TABLE))
    assert machine.call("pbc_ecdsa_verify_from_vartime", signature, source, *text) == Status.OK
    assert machine.call("pbc_ecdsa_verify_from_vartime", signature, source, MESSAGE, 1) == Status.SIGNATURE
    table, point = prepared.signer_table(signer.public, room_for(curve, 8)), signer.public.point
    for call in (
        ("pbc_ecdsa_prepare_vartime", len(table), len(table), point, len(point)),
        ("pbc_ecdsa_verify_prepared_vartime", 0, signature, table, *text),
    ):
        check_as_job(lambda: machine_for(config, FAMILY), *call)


@each([ON_HOST])
def test_a_failed_preparation_leaves_a_table_that_verifies_nothing(config):
    machine, signer = machine_for(config, FAMILY), signer_on(SECP160R1)
    room, point = room_for(SECP160R1, 8), signer.public.point
    assert prepare(machine, room - 2, point) == Status.LENGTH
    assert prepared.signer_table(signer.public, room - 2) == b""
    assert prepare(machine, room, point[:-1] + bytes([point[-1] ^ 1])) == Status.NOT_ON_CURVE
    assert prepare(machine, room, b"\0") == Status.INFINITY
    for blank in (b"\0", b"\xff"):
        assert verify(machine, signer.sign(MESSAGE).raw(SECP160R1), blank * room) == Status.UNPROVISIONED


@each([ON_HOST])
def test_any_damage_to_one_or_two_bytes_is_found(config):
    machine = machine_for(config, FAMILY)
    table = prepared.signer_table(signer_on(SECP160R1).public, room_for(SECP160R1, 8))

    def status(changes, size=len(table)):  # noqa: B008
        damaged = bytes(byte ^ changes.get(at, 0) for at, byte in enumerate(table))
        return machine.call("pbc_prepared_check", damaged, size)

    assert status({}) == Status.OK
    assert status({}, len(table) - 2) == status({}, 2) == Status.RECORD_DAMAGED
    assert (status({4: 3}), status({6: 1})) == (Status.RECORD_VERSION, Status.RECORD_CURVE)
    assert all(status({at: 1 << bit}) != Status.OK for at in range(len(table)) for bit in range(8))

    @given(st.dictionaries(st.integers(0, len(table) - 1), st.integers(1, 255), min_size=2, max_size=2))
    def check(changes):
        assert status(changes) != Status.OK

    check()
    swapped = table[:40] + table[42:44] + table[40:42] + table[44:]
    assert machine.call("pbc_prepared_check", swapped, len(table)) == Status.RECORD_DAMAGED
