"""Sealed messages."""

from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from hypothesis import given
from hypothesis import strategies as st
from pbctool.keys import session
from support.builds import Status, every_instruction_set
from support.handshake import address, keyed_pair, kind, quick_secret

OVERHEAD = 13


def seal(mote, to, message):
    sealed = bytearray(message + bytes(OVERHEAD))
    status = mote.call("pbc_session_seal", mote.node, sealed, to, sealed, len(message), 0)
    return bytes(sealed) if status == Status.OK else (Status(status), bytes(sealed))


def unseal(mote, sender, sealed, room=100):
    message, size = bytearray(room), bytearray(room.to_bytes(8, "little"))
    status = Status(mote.call("pbc_session_open", mote.node, message, size, sender, sealed, len(sealed), 0))
    length = int.from_bytes(size, "little")
    assert status == Status.OK or not (length or any(message))
    return bytes(message[:length]) if status == Status.OK else status


@every_instruction_set
def test_messages_follow_the_manual_and_open_once(config):
    air = keyed_pair(config)
    one, other = air.motes
    identities = {mote.address: mote.record.identity for mote in air.motes}
    nonces = {identities[frame.sender]: frame.payload[18:26] for frame in air.heard if kind(frame) > 1}
    key = session.session_key(quick_secret(*map(bytes, nonces)), nonces)
    counters = {one: 0, other: 0}

    @given(st.binary(max_size=90), st.booleans())
    def check(message, swaps):
        sender, receiver = (other, one) if swaps else (one, other)
        sealed, counter = seal(sender, receiver.address, message), counters[sender].to_bytes(4)
        counters[sender] += 1
        cipher = AESCCM(session.cmac(key, b"\3"), 8)
        assert sealed == b"\1" + counter + cipher.encrypt(
            sender.address + counter + b"\0", message, b"\1" + counter
        )
        assert unseal(receiver, sender.address, sealed) == message
        assert unseal(receiver, sender.address, sealed) == Status.REPLAY

    check()


@every_instruction_set
def test_each_bad_message_has_its_own_error(config):
    one, other = keyed_pair(config).motes
    sealed = seal(one, other.address, b"reading")
    for at in range(1, len(sealed)):
        altered = sealed[:at] + bytes([sealed[at] ^ 0x80]) + sealed[at + 1 :]
        assert unseal(other, one.address, altered) == Status.FORGED
    assert unseal(one, other.address, sealed) == Status.FORGED
    assert unseal(other, one.address, sealed[: OVERHEAD - 1]) == Status.TRUNCATED
    assert unseal(other, one.address, sealed, room=6) == Status.LENGTH
    assert unseal(other, one.address, b"\2" + sealed[1:]) == Status.FRAME_VERSION
    assert unseal(other, address(9), sealed) == Status.NO_KEY
    assert unseal(other, one.address, sealed) == b"reading"
    assert seal(one, address(9), b"never in clear") == (Status.NO_KEY, bytes(14 + OVERHEAD))


@every_instruction_set
def test_the_counter_never_wraps(config):
    one, other = keyed_pair(config).motes
    for _ in range(3):
        seal(one, other.address, b"")
    unseal(one, other.address, seal(other, one.address, b""))
    counters = one.machine.read(one.node, 1200).index(b"\3\0\0\0\1\0\0\0")
    one.machine.write(one.node + counters, b"\xfe\xff\xff\xff")
    assert unseal(other, one.address, seal(one, other.address, b"last")) == b"last"
    assert seal(one, other.address, b"more") == (Status.EXHAUSTED, bytes(4 + OVERHEAD))
