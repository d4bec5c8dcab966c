"""Secured frames and the broadcast key, against docs/link-security.md and OpenSSL's CCM."""

from dataclasses import replace

from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from hypothesis import given
from hypothesis import strategies as st
from pbctool.keys import session
from pbctool.runner.build import HOST, Config
from support.builds import Status, each
from support.handshake import DONE, UPDATE, QuickMote, address, kind, quick_secret, record
from support.motes import Air

SECURED = Config(HOST, options=("PBC_LINK_SECURITY=1",))
every_core = each([SECURED, replace(SECURED, core="msp430"), replace(SECURED, core="mpy32", large=True)])


def network(config=SECURED, count=2):
    air = Air([QuickMote(record(n + 1), config=config) for n in range(count)])
    air.run(15 * count)
    return air


def call(mote, function, data, *rest):
    sized = bytearray(bytes([len(data)]) + data.ljust(125, b"\0"))
    status = Status(mote.call(function, mote.node, sized, *rest))
    return bytes(sized[1 : 1 + sized[0]]) if status == Status.OK else status


def send(mote, receiver, payload=b"a reading"):
    return call(mote, "probe_link_send", payload, receiver.address if receiver else 0)


def receive(mote, frame):
    return call(mote, "probe_link_receive", frame)


def session_key(air, one, other):
    ends = {one.address, other.address}
    frames = [f for f in air.heard if {f.sender, f.receiver} == ends and kind(f) <= DONE]
    identities = {mote.address: mote.record.identity for mote in (one, other)}
    nonces = {identities[frame.sender]: frame.payload[18:26] for frame in frames}
    return session.session_key(quick_secret(*map(bytes, nonces)), nonces)


def last_update(air, sender, receiver):
    frame = [f for f in air.heard if (f.sender, kind(f)) == (sender.address, UPDATE)][-1]
    header, body = frame.payload[18:23], frame.payload[23:-8]
    cipher = AESCCM(session.cmac(session_key(air, sender, receiver), b"\6"), 8)
    return cipher.decrypt(sender.address + header[1:] + b"\0", body, header)


@every_core
def test_frames_are_the_standard_ones(config):
    air = network(config)
    one, other = air.motes
    unicast_key = session.cmac(session_key(air, one, other), b"\7")
    broadcast_key = last_update(air, one, other)[7:]

    @given(st.binary(max_size=91), st.booleans())
    def check(payload, is_broadcast):
        frame = send(one, None if is_broadcast else other, payload)
        control, target = (b"\x49\xd8", b"\xff\xff") if is_broadcast else (b"\x69\xdc", other.address[::-1])
        header = control + frame[2:3] + b"\xcd\xab" + target + one.address[::-1] + b"\6"
        counter = frame[len(header) :][:4]
        cipher = AESCCM(broadcast_key if is_broadcast else unicast_key, 8)
        assert frame == header + counter + cipher.encrypt(
            one.address + counter[::-1] + b"\6", payload, header + counter
        )
        assert [receive(other, frame), receive(other, frame)] == [payload, Status.REPLAY]

    check()


@every_core
def test_each_bad_frame_has_its_own_error(config):
    one, other = network(config).motes
    stranger = QuickMote(record(3), config=config)
    assert send(one, stranger) == receive(other, send(stranger, None)) == Status.NO_KEY
    assert send(one, other, bytes(92)) == send(one, None, bytes(98)) == Status.LENGTH
    assert len(send(one, other, bytes(91))) == len(send(one, None, bytes(97))) == 125
    for receiver, addressing in ((other, 21), (None, 15)):
        frame = send(one, receiver)

        def changed(at, bits=1, frame=frame):
            return receive(other, frame[:at] + bytes([frame[at] ^ bits]) + frame[at + 1 :])

        assert changed(0, 0x08) == Status.PLAINTEXT
        assert {changed(0), changed(3), changed(5), changed(addressing), changed(addressing, 2)} == {
            Status.FRAME_TYPE
        }
        assert changed(addressing - 1) == Status.NO_KEY
        assert {changed(at, 0x80) for at in (2, *range(addressing + 1, len(frame)))} == {Status.FORGED}
        assert {receive(other, frame[:size]) for size in range(addressing + 13)} == {Status.TRUNCATED}
        assert receive(one, frame) != b"a reading"
        assert receive(other, frame) == b"a reading"


def test_a_newcomer_takes_no_broadcast_from_before_it_joined():
    air = Air([QuickMote(record(1), config=SECURED)])
    old = send(air.motes[0], None)
    air.motes.append(QuickMote(record(2), config=SECURED))
    air.run(20)
    assert receive(air.motes[1], old) == Status.REPLAY
    assert receive(air.motes[1], send(air.motes[0], None)) == b"a reading"


def test_a_delayed_update_does_not_wind_the_counter_back():
    air = network()
    one, other = air.motes
    held = []
    air.carry = (
        lambda frame, mote: held.append(frame) if kind(frame) == UPDATE else mote.receive(frame, air.now)
    )
    assert one.rekey(other.address, air.now) == Status.OK
    air.run(3)
    assert len(other.keyed_with) == 2
    broadcast = send(one, None)
    assert receive(other, broadcast) == b"a reading"
    assert other.receive(next(frame for frame in held if frame.sender == one.address), air.now) == Status.OK
    assert receive(other, broadcast) == Status.REPLAY


def test_a_revocation_replaces_the_broadcast_key():
    air = network(count=3)
    one, friend, captured = air.motes
    assert receive(captured, send(one, None)) == b"a reading"
    assert one.revoke(captured.address, 0, air.now) == Status.OK
    air.run(1)
    assert receive(friend, send(one, None)) == b"a reading"
    assert receive(captured, send(one, None)) == Status.FORGED
    assert receive(one, send(captured, None)) == receive(one, send(captured, one)) == Status.NO_KEY


@every_core
def test_a_worn_counter_never_wraps_and_brings_new_keys(config):
    air = network(config)
    one, other = air.motes
    one.call("probe_wear_counters", one.node, other.address)
    for receiver in (other, None):
        assert receive(other, send(one, receiver)) == b"a reading"
        assert send(one, receiver) == Status.EXHAUSTED
    air.run(10)
    assert [receive(other, send(one, receiver)) for receiver in (other, None)] == [b"a reading"] * 2
    assert one.pairings == 1


def test_a_mote_without_link_security_still_keys_and_stays_keyed():
    air = Air([QuickMote(record(1), config=SECURED), QuickMote(record(2))])
    air.run(700)
    assert [mote.keyed_with for mote in air.motes] == [[address(2)], [address(1)]]


def test_broadcasts_recorded_during_an_outage_stay_out_after_it():
    air = network()
    one, other = air.motes
    air.carry = lambda frame, mote: None
    air.run(400)
    assert other.export(one.address, b"") is None
    recorded = send(one, None)
    air.carry = lambda frame, mote: kind(frame) != UPDATE and mote.receive(frame, air.now)
    air.run(200, until=lambda: other.export(one.address, b""))
    assert other.export(one.address, b"") and receive(other, recorded) == Status.NO_KEY
    air.carry = lambda frame, mote: mote.receive(frame, air.now)
    air.run(10)
    assert [receive(other, recorded), receive(other, send(one, None))] == [Status.REPLAY, b"a reading"]
