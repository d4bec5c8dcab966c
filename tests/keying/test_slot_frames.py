"""TSCH's secured frames, against docs/tsch.md and OpenSSL's CCM."""

import json

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from hypothesis import given
from hypothesis import strategies as st
from pbctool.keys import session
from pbctool.runner.build import HOST, Config
from support.builds import Status, each
from support.handshake import DONE, QuickMote, kind, quick_secret, record
from support.motes import Air
from support.samples import SAMPLES

OPTIONS = ("PBC_LINK_SECURITY=1", "PBC_SLOTTED=1", "PBC_AES=fast")
ON_HOST = Config(HOST, options=OPTIONS)
every_core = each([ON_HOST, Config("mpy32", options=OPTIONS, large=True)])
KEYS_ROOM, PAN, LONGEST = 500, b"\xcd\xab", 125
UNDER_NETWORK_KEY, UNDER_UNICAST_KEY, UNDER_BROADCAST_KEY = b"\x79" + bytes(8) + b"\1", b"\x6e\2", b"\x6e\3"


class SlottedMote(QuickMote):
    def __init__(self, number, config):
        super().__init__(record(number), config=config)
        self.keys = self.machine.allocate(bytes(KEYS_ROOM))
        self.call("pbc_slot_keys_init", self.keys, self.node)
        self.call("pbc_slot_keys_join", self.keys, self.node, 0)

    def protect(self, frame, slot):
        room = bytearray(frame.ljust(LONGEST + 8, b"\0"))
        mic_size = self.call("pbc_slot_protect", self.keys, room, len(frame), slot.to_bytes(5)) & 0xFF
        return bytes(room[: len(frame) + mic_size]) if mic_size else None

    def check(self, frame, sender, slot):
        room = bytearray(frame)
        status = Status(self.call("pbc_slot_check", self.keys, room, len(frame), sender, slot.to_bytes(5)))
        return bytes(room) if status == Status.OK else status


def keyed_pair(config):
    """The two motes, and their unicast key."""
    air = Air([SlottedMote(number, config) for number in (1, 2)])
    air.run(30)
    for mote in air.motes:
        mote.call("pbc_slot_keys_update", mote.keys, mote.node)
    identities = {mote.address: mote.record.identity for mote in air.motes}
    nonces = {identities[f.sender]: f.payload[18:26] for f in air.heard if f.receiver and kind(f) <= DONE}
    return *air.motes, session.cmac(session.session_key(quick_secret(*map(bytes, nonces)), nonces), b"\7")


def unicast(sender, receiver):
    return b"\x29\xec\x07" + PAN + receiver.address[::-1] + sender.address[::-1]


def broadcast(sender):
    return b"\x49\xe9" + PAN + b"\xff\xff" + sender.address[::-1]


def network_key(mote, source):
    root = session.cmac(mote.record.admission_key, b"TSCH" + bytes(mote.record.identity)[:8])
    return Cipher(algorithms.AES(root), modes.ECB()).encryptor().update(source + mote.address)


@every_core
def test_frames_are_the_standard_ones(config):
    one, other, unicast_key = keyed_pair(config)
    slots = iter(range(0xFF_FFFF_F0, 1 << 40, 3))

    @given(st.binary(max_size=94))
    def check(payload):
        slot, header = next(slots), unicast(one, other) + UNDER_UNICAST_KEY
        frame = one.protect(header + payload, slot)
        assert frame == header + AESCCM(unicast_key, 8).encrypt(
            one.address + slot.to_bytes(5), payload, header
        )
        assert other.check(frame, one.address, slot)[:-8] == header + payload

        header = b"\x0a\x2e\x07" + PAN + one.address[::-1] + UNDER_UNICAST_KEY + b"\x02\x0f\0\0"
        answer = other.protect(header, slot)
        assert answer == header + AESCCM(unicast_key, 8).encrypt(
            other.address + slot.to_bytes(5), b"", header
        )
        assert one.check(answer, other.address, slot) == answer

        slot = next(slots)
        frame = one.protect(unicast(one, other) + UNDER_NETWORK_KEY + payload[:90], slot)
        cipher = AESCCM(network_key(one, frame[22:30]), 4)
        assert frame[31:] == payload[:90] + cipher.encrypt(one.address + slot.to_bytes(5), b"", frame[:-4])
        assert other.check(frame, one.address, slot) == frame

    check()


@every_core
def test_each_bad_frame_has_its_own_error(config):
    one, other, _ = keyed_pair(config)
    stranger = SlottedMote(3, config)
    assert one.protect(unicast(one, stranger) + UNDER_UNICAST_KEY + b"a reading", 1) is None
    assert one.protect(unicast(one, other) + UNDER_UNICAST_KEY + bytes(95), 1) is None
    assert one.protect(unicast(one, other) + UNDER_BROADCAST_KEY + b"a reading", 1) is None
    unheard_of = stranger.protect(broadcast(stranger) + UNDER_BROADCAST_KEY + b"a reading", 1)
    assert other.check(unheard_of, stranger.address, 1) == Status.NO_KEY

    frame = one.protect(broadcast(one) + UNDER_BROADCAST_KEY + bytes(101), 5)
    assert len(frame) == LONGEST
    assert one.protect(broadcast(one) + UNDER_NETWORK_KEY, 5) is None, "one frame a slot"

    def changed(at, bits=1):
        return other.check(frame[:at] + bytes([frame[at] ^ bits]) + frame[at + 1 :], one.address, 5)

    assert changed(0, 0x08) == Status.PLAINTEXT
    assert {changed(0), changed(1), changed(14), changed(15), changed(15, 2)} == {Status.FRAME_TYPE}
    assert {changed(at) for at in (2, 6, 16, 116, 124)} == {Status.FORGED}
    assert {other.check(frame[:size], one.address, 5) for size in range(1, 24)} == {Status.TRUNCATED}
    assert other.check(frame, one.address, 6) == Status.FORGED
    assert other.check(frame, one.address, 5)[16:-8] == bytes(101)
    assert other.check(frame, one.address, 5) == Status.REPLAY


def test_the_frozen_greeting_is_still_taken():
    sample = json.loads((SAMPLES / "tsch-greeting-v1.json").read_text())
    mote, sender = SlottedMote(2, ON_HOST), record(1).identity.address
    frame = mote.check(bytes.fromhex(sample["frame"]), sender, sample["slot"])
    payload = mote.machine.allocate(frame[:-4]) + len(broadcast(mote) + UNDER_NETWORK_KEY)
    mote.call("pbc_slot_unpack", mote.node, payload)
    assert mote.call("pbc_handshake_receive", mote.node, sender, True, payload - 8, 26, 0) == Status.OK
