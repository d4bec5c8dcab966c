"""One ECMQV mote, against a peer written from the manual."""

import dataclasses
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.curves.ec.curves import ECC_CURVES, P256, SECP160R1
from pbctool.keys import session
from pbctool.keys.records import signing_record
from pbctool.runner.build import HOST
from pbctool.schemes.ecmqv import Credentials, certified_bytes
from support.builds import Status, each, machine_for
from support.ecc import KOBLITZ_ON_CHIPS, KOBLITZ_ON_HOST, NANO_BUILDS
from support.ecmqv import ON_HOST, ON_SKY, ON_Z1, PART_SIZE, Peer, alone, build, every_core, issuer, record
from support.handshake import ACCEPT, CONFIRM, OPEN, PART, PULL, address, kind
from support.motes import TICKS_PER_SECOND
from support.samples import SAMPLES


@each([build(HOST, curve) for curve in ECC_CURVES], [ON_SKY, ON_Z1], KOBLITZ_ON_HOST, NANO_BUILDS)
def test_a_peer_written_from_the_manual_gets_the_same_key(config):
    air = alone(config, generation=3)
    mote = air.motes[0]
    for peer in (Peer(air, 1), Peer(air, 3, generation=258)):
        peer.get_admitted()
        offer = peer.fetch()
        assert offer.startswith(Credentials.of(mote.record).certificate)
        peer.deliver()
        confirm, key = peer.last_heard(CONFIRM), peer.confirm(peer.link_secret(offer))
        assert confirm[34:42] == session.cmac(key, b"\2" + mote.address + confirm[14:18])[:8]
    assert max(len(frame.payload) for frame in air.heard) == 98


@every_core
@pytest.mark.parametrize("ending", ["confirmed", "unconfirmed", "refused", "abandoned"])
def test_nothing_secret_outlives_an_attempt(config, ending):
    air = alone(config)
    mote, peer = air.motes[0], Peer(air, 1)
    peer.get_admitted()
    offer = peer.fetch()
    public_key, secret = offer[-len(peer.ephemeral_key) :], peer.link_secret(offer)
    private_key = mote.memory().partition(public_key)[0][-peer.curve.scalar_size :]
    assert peer.curve.public_key(int.from_bytes(private_key)) == public_key
    if ending != "abandoned":
        peer.deliver(peer.offer[:-1] + bytes([peer.offer[-1] ^ (ending == "refused")]))
        assert (secret in mote.memory()) == (ending != "refused")
    if ending == "confirmed":
        peer.confirm(secret)
    elif ending != "refused":
        air.run(60)
    memory = mote.memory()
    assert not any(trace in memory for trace in (secret, private_key[4:12], private_key[-5:]))


@each([ON_Z1])
def test_a_certificate_is_verified_once_and_each_handshake_has_new_keys(config):
    air = alone(config)
    mote, offers = air.motes[0], []

    def verifying_cycles(peer):
        before = mote.machine.profile()
        peer.shake_hands()
        offers.append(peer.last_heard(PART)[35:-8])
        return sum(cycles for name, cycles in (mote.machine.profile() - before).items() if "verify" in name)

    assert verifying_cycles(Peer(air, 1)) > 0
    assert verifying_cycles(Peer(air, 1, nonce=b"new boot")) == 0
    assert verifying_cycles(Peer(air, 1, generation=1)) > 0
    assert mote.derivations[1] < 0.7 * mote.derivations[0]
    assert len(set(offers)) == 3


# It needs RAM for the workspace and as much stack again, which K-283's fast profile does not leave.
@each([ON_SKY, ON_Z1], KOBLITZ_ON_CHIPS[::2])
def test_the_tasks_leave_room_for_interrupts_in_the_workspace(config):
    air = alone(config)
    mote, depths = air.motes[0], []
    compute = mote.compute
    mote.compute = lambda: (compute(), depths.append(mote.machine.last.stack))[0]
    Peer(air, 1).shake_hands()
    assert depths[0] < depths[1] <= mote.call("pbc_job_stack_size") - 192


def bad_offers(peer):
    curve, identity, key = peer.curve, peer.record.identity, peer.credentials.key
    ours, theirs = issuer(curve.key).authority, issuer(curve.key, 2).authority
    certificate, size = peer.credentials.certificate, curve.scalar_size

    def certified(authority=ours, point=key.public.point, **changes):
        public = dataclasses.replace(key.public, point=point)
        body = certified_bytes(dataclasses.replace(identity, **changes), public)
        return body + authority.key.sign(body).raw(curve) + peer.ephemeral_key

    def changed(at, value):
        return peer.offer[:at] + value + peer.offer[at + len(value) :]

    good = peer.ephemeral_key
    points = [
        (good[:-1] + bytes([good[-1] ^ 1]), Status.NOT_ON_CURVE),
        (bytes(len(good)), Status.INFINITY),
        (good[: -curve.field_size] + curve.p.to_bytes(curve.field_size), Status.ENCODING),
        (b"\2" + good[1:], Status.ENCODING),
    ]
    return [
        (certified(theirs), Status.AUTHORITY),
        (certified(theirs, domain=theirs.domain), Status.AUTHORITY),
        (changed(24, good), Status.AUTHORITY),
        (certified(address=address(9)), Status.CERTIFICATE_IDENTITY),
        (certified(generation=1), Status.CERTIFICATE_IDENTITY),
        (changed(0, b"X"), Status.CERTIFICATE_FORMAT),
        (changed(4, b"\2"), Status.CERTIFICATE_FORMAT),
        (changed(5, b"\4"), Status.CERTIFICATE_FORMAT),
        (changed(len(certificate) - 2 * size, bytes(size)), Status.SIGNATURE_RANGE),
        (changed(len(certificate) - size, curve.n.to_bytes(size)), Status.SIGNATURE_RANGE),
        *((certified(point=point), status) for point, status in points),
        *((certificate + point, status) for point, status in points),
    ]


@each([ON_HOST, build(HOST, "p256"), ON_Z1])
@pytest.mark.parametrize("was_keyed", [False, True])
def test_each_bad_offer_has_its_own_error_and_leaves_nobody_stuck(config, was_keyed):
    for offer, expected in bad_offers(Peer(alone(config), 1)):
        air = alone(config)
        mote, peer = air.motes[0], Peer(air, 1)
        if was_keyed:
            Peer(air, 1, nonce=b"previous").shake_hands()
        key = mote.export(peer.address, b"label")
        air.heard.clear()
        peer.get_admitted()
        peer.deliver(offer)
        assert Status(mote.outcomes[-1]) == expected
        assert mote.export(peer.address, b"label") == key
        assert CONFIRM not in map(kind, air.heard)
        peer.shake_hands()


def test_keys_that_cancel_out_give_no_key():
    air = alone()
    peer = Peer(air, 1)
    curve, half = peer.curve, 2**81
    static = (
        -peer.ephemeral * pow(int.from_bytes(peer.ephemeral_key[1:21]) % half + half, -1, curve.n) % curve.n
    )
    keys = issuer().authority.issue(peer.address, dataclasses.replace(peer.credentials.key, secret=static))
    peer.get_admitted()
    peer.deliver(Credentials.of(keys).certificate + peer.ephemeral_key)
    assert air.motes[0].outcomes == [Status.OK, Status.INFINITY]


def test_an_offer_with_any_byte_changed_is_refused():
    size = len(Peer(alone(), 1).offer)

    @given(st.integers(0, size - 1), st.integers(1, 255))
    def check(at, difference):
        peer = Peer(alone(), 1)
        peer.get_admitted()
        peer.deliver(peer.offer[:at] + bytes([peer.offer[at] ^ difference]) + peer.offer[at + 1 :])
        assert peer.mote.outcomes[-1] != Status.OK

    check()


@every_core
def test_bad_parts_are_refused_and_nothing_is_computed_before_admission(config):
    air = alone(config)
    mote, peer = air.motes[0], Peer(air, 1)
    assert peer.send(OPEN) == Status.OK
    peer.echo = b"a guess!"
    assert peer.send(PULL, b"\0") == peer.send_part(0) == Status.STALE
    peer.echo = mote.outbox[-1].payload[18:26]
    assert peer.send(PULL, bytes([peer.part_count])) == peer.send_part(255) == Status.FRAME_TYPE
    assert peer.send(PULL) == peer.send(PART, bytes(PART_SIZE)) == Status.TRUNCATED
    assert peer.send(PULL, bytes(2)) == peer.send(PART, bytes(PART_SIZE + 2)) == Status.LENGTH
    good = peer.frame(PART, bytes(1 + PART_SIZE))
    for at in range(35, len(good.payload)):
        altered = good.payload[:at] + bytes([good.payload[at] ^ 1]) + good.payload[at + 1 :]
        assert mote.receive(dataclasses.replace(good, payload=altered), 0) == Status.ADMISSION
    air.run(5)
    assert mote.outcomes == []


def test_a_mote_that_is_not_ready_says_so_and_then_offers_its_first_part():
    air = alone()
    mote, peer = air.motes[0], Peer(air, 1)
    peer.send(OPEN)
    peer.echo = mote.outbox.pop().payload[18:26]
    assert peer.send(PULL, b"\0") == Status.OK
    air.run(mote.key_seconds + 0.1)
    assert [kind(frame) for frame in air.heard if frame.receiver] == [ACCEPT, PART, PULL]


def test_an_ephemeral_key_meets_one_offer_only():
    air = alone()
    peer, rebooted = Peer(air, 1), Peer(air, 1, nonce=b"new boot")
    peer.get_admitted()
    rebooted.echo = peer.echo
    assert peer.send_part(0) == Status.OK
    assert rebooted.send_part(1) == rebooted.send(PULL, b"\0") == Status.STALE
    for _ in range(2):
        for part in range(peer.part_count):
            assert peer.send_part(part) == Status.OK
        air.run(10)
    assert len(air.motes[0].derivations) == 1


def test_replays_cannot_keep_the_buffer_from_another_neighbour():
    air = alone()
    silent, waiting = Peer(air, 1), Peer(air, 3)
    for peer in (silent, waiting):
        peer.get_admitted()
    offer = waiting.fetch()
    for _ in range(9):
        silent.send_part(0)
        silent.send(ACCEPT)
        air.run(1)
    waiting.deliver()
    waiting.confirm(waiting.link_secret(offer))
    assert air.motes[0].keyed_with == [waiting.address]


def test_rekeying_cannot_keep_a_mote_computing():
    air = alone()
    mote = air.motes[0]
    mote.key_seconds = mote.secret_seconds = 8
    for attempt in range(100):
        peer, keys = Peer(air, 1, nonce=bytes([attempt]) * 8), mote.ephemeral_keys
        peer.get_admitted()
        air.run(200, until=lambda keys=keys: mote.ephemeral_keys > keys)
        air.run(mote.key_seconds + 0.1)
        offer = peer.fetch()
        peer.deliver()
        peer.confirm(peer.link_secret(offer))
        if air.now > 1500 * TICKS_PER_SECOND:
            break
    # The first session and a full bucket come free. The rest get a quarter of the CPU.
    assert 0.2 < (mote.ephemeral_keys - 1 - 8) * 16 * TICKS_PER_SECOND / air.now <= 0.25


@each([build(HOST, "p256"), ON_SKY])
def test_each_bad_record_has_its_own_error(config):
    machine, own = machine_for(config, "ecc"), bytes.fromhex("0101010001741200")
    keys, sok_keys = (
        bytes.fromhex(json.loads((SAMPLES / name).read_text())["record"])
        for name in ("node-ecmqv-v1.key", "node-v1.key")
    )
    assert machine.call("pbc_record_check", keys, own) == Status.OK
    assert machine.call("pbc_record_check", keys, bytes(8)) == Status.RECORD_ADDRESS
    assert machine.call("pbc_record_check", keys[:-20] + b"?" + keys[-19:], own) == Status.RECORD_DAMAGED
    for other in (sok_keys, bytes(record(1))):
        assert machine.call("pbc_record_check", other.ljust(len(keys)), own) == Status.RECORD_CURVE

    signing = bytes.fromhex((SAMPLES / "signing-v1.hex").read_text())
    assert signing == signing_record(P256, bytes(range(32)))

    def check(content):
        return machine.call("pbc_record_check_signing", content.ljust(len(signing), b"\xff"))

    assert check(signing) == Status.OK
    assert check(b"") == check(bytes(len(signing))) == Status.UNPROVISIONED
    assert check(signing_record(SECP160R1, bytes(range(21)))) == Status.RECORD_CURVE
    special = {4: Status.RECORD_VERSION, 5: Status.RECORD_CURVE}
    for at in range(len(signing)):
        damaged = signing[:at] + bytes([signing[at] ^ 4]) + signing[at + 1 :]
        assert check(damaged) == special.get(at, Status.RECORD_DAMAGED)
