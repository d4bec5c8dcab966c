"""The state machine, under the faults of a radio network."""

import dataclasses

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.curves.tower.curves import BN254
from pbctool.keys import session
from pbctool.schemes.sok import MasterKey
from support.builds import Status, every_instruction_set
from support.handshake import (
    CONFIRM,
    DONE,
    HELLO,
    MASTER,
    OPEN,
    UPDATE,
    QuickMote,
    RoughAir,
    address,
    all_agree,
    answer_challenge,
    craft,
    keyed_pair,
    kind,
    quick_secret,
    record,
    settle,
)
from support.motes import Air, Frame


@every_instruction_set
def test_a_peer_written_from_the_manual_gets_the_same_key(config):
    mote, peer = QuickMote(record(2, 3), config=config), record(1).identity
    air = Air([mote])
    nonce = answer_challenge(mote, peer.address)
    air.run(11)
    own = mote.record.identity
    key = session.session_key(quick_secret(bytes(own), bytes(peer)), {own: nonce, peer: b"my nonce"})
    confirm = next(frame.payload for frame in air.heard if kind(frame) == CONFIRM)
    assert confirm[:14] == b"\xbc\1\5" + MASTER.domain + b"\0\0\3"
    assert confirm[18:42] == nonce + b"my nonce" + session.cmac(key, b"\2" + own.address + confirm[14:18])[:8]
    assert confirm[42:] == session.cmac(MASTER.admission_key, own.address + peer.address + confirm[:42])[:8]

    wrong = craft(peer.address, own.address, DONE, b"my nonce" + nonce + confirm[34:42])
    assert mote.receive(wrong, air.now) == Status.CONFIRMATION
    assert mote.export(peer.address, b"label") is None
    proof = session.cmac(key, b"\2" + peer.address + b"boot")[:8]
    assert (
        mote.receive(craft(peer.address, own.address, DONE, b"my nonce" + nonce + proof), air.now)
        == Status.OK
    )
    assert mote.keyed_with == [peer.address]
    for label in (b"", b"fifteen letters", b"a label that is longer than a block"):
        assert mote.export(peer.address, label) == session.cmac(key, b"\4" + label)


@every_instruction_set
def test_both_sides_compute_once_and_at_the_same_time(config):
    air = keyed_pair(config)
    assert air.now / 128 < QuickMote.pairing_seconds + 3
    assert [mote.pairings for mote in air.motes] == [1, 1]


def test_a_keyed_network_goes_quiet_and_stays_keyed_as_the_clock_wraps():
    air = keyed_pair()
    air.run(200)
    air.heard.clear()
    air.run(1200)
    assert {kind(frame) for frame in air.heard} == {HELLO, UPDATE}
    assert 24 <= len(air.heard) <= 50
    assert [len(mote.keyed_with) for mote in air.motes] == [1, 1]


@pytest.mark.parametrize("seed", range(20))
def test_loss_repeats_reordering_and_reboots(seed):
    air = RoughAir([QuickMote(record(n), boot=seed) for n in (1, 2, 3)], seed, loss=0.3, disorder=0.3)
    for boot in range(seed % 4):
        air.run(air.rng.uniform(0, 40))
        index = air.rng.randrange(3)
        air.motes[index] = QuickMote(record(index + 1), boot=100 * seed + 100 + boot, now=air.now)
    settle(air, 900)
    assert all_agree(air)
    assert max(mote.pairings for mote in air.motes) == 2


def test_a_rebooted_mote_rejoins_without_its_neighbour_pairing_again():
    air = keyed_pair()
    air.run(300)
    old_key = air.motes[0].export(address(2), b"test")
    air.motes[1] = QuickMote(record(2), boot=1, now=air.now)
    air.run(6)
    assert air.motes[0].export(address(2), b"test") == old_key
    air.run(10)
    assert all_agree(air)
    assert air.motes[0].export(address(2), b"test") != old_key
    assert air.motes[0].pairings == 1


@pytest.mark.parametrize("lost", [CONFIRM, DONE])
def test_a_rejoin_whose_last_frames_are_lost_is_repaired(lost):
    air = keyed_pair()
    air.motes[1] = QuickMote(record(2), boot=1, now=air.now)
    air.carry = lambda frame, mote: (frame.sender == address(2) and kind(frame) >= lost) or mote.receive(
        frame, air.now
    )
    air.run(40)
    del air.carry
    air.run(40)
    assert all_agree(air)


def test_a_new_generation_replaces_the_old_for_good():
    air = keyed_pair()
    air.motes[1] = QuickMote(record(2, generation=1), now=air.now)
    air.run(30)
    assert all_agree(air)
    assert air.motes[0].pairings == 2
    assert air.motes[0].receive(craft(address(2), address(1), OPEN, bytes(8)), air.now) == Status.STALE


def test_replayed_frames_cost_no_pairing_and_change_no_key():
    air = keyed_pair()
    recorded, key = list(air.heard), air.motes[0].export(address(2), b"test")
    rebooted = Air([QuickMote(record(1), boot=1), QuickMote(record(3))])
    rebooted.carry = lambda frame, mote: None
    for network in (air, rebooted):
        for frame in recorded * 5:
            for mote in network.motes:
                mote.receive(frame, network.now)
            network.run(0.5)
        network.run(60)
    assert [mote.pairings for mote in air.motes + rebooted.motes] == [1, 1, 0, 0]
    assert all_agree(air)
    assert air.motes[0].export(address(2), b"test") == key


def test_the_wrong_private_key_confirms_nothing():
    air = Air([QuickMote(record(n)) for n in (1, 2)])
    air.motes[1].derive = lambda peer: (bytes(32), 1)
    air.run(300)
    assert [(mote.keyed_with, mote.pairings) for mote in air.motes] == [([], 1), ([], 1)]


def test_a_full_table_keeps_its_admitted_neighbours():
    air = keyed_pair()
    mote = air.motes[0]
    for stranger in range(10, 40):
        assert mote.receive(craft(address(stranger), None, HELLO), air.now) == Status.OK
    for newcomer in range(3, 10):
        answer_challenge(mote, address(newcomer), air.now)
    assert mote.receive(craft(address(50), None, HELLO), air.now) == Status.TABLE_FULL
    assert all_agree(air)


@every_instruction_set
def test_each_bad_frame_has_its_own_error(config):
    mote = QuickMote(record(1), config=config)
    good = craft(address(2), address(1), CONFIRM, bytes(24))

    def changed(at, value):
        return dataclasses.replace(good, payload=good.payload[:at] + bytes([value]) + good.payload[at + 1 :])

    foreign = Air([QuickMote(record(2, master=MasterKey.create(BN254, 2)))])
    foreign.run(3)
    cases = [
        (dataclasses.replace(good, payload=good.payload[:n]), Status.TRUNCATED)
        for n in range(len(good.payload))
    ]
    cases += [(changed(n, good.payload[n] ^ 1), Status.ADMISSION) for n in range(11, len(good.payload))]
    cases += [
        (good, Status.STALE),
        (dataclasses.replace(good, payload=good.payload + bytes(70)), Status.LENGTH),
        (changed(1, 2), Status.FRAME_VERSION),
        (changed(2, 0), Status.FRAME_TYPE),
        (changed(2, 7), Status.FRAME_TYPE),
        (dataclasses.replace(good, receiver=None), Status.FRAME_TYPE),
        (foreign.heard[0], Status.DOMAIN),
        (dataclasses.replace(good, sender=address(3)), Status.ADMISSION),
        (craft(address(1), None, HELLO), Status.IDENTITY),
    ]
    for frame, expected in cases:
        assert mote.receive(frame, 0) == expected, frame
    assert not mote.outbox


def test_arbitrary_frames_are_refused():
    mote = QuickMote(record(1))

    @settings(max_examples=300)
    @given(st.integers(0, 7), st.binary(max_size=110), st.booleans())
    def check(frame_type, rest, is_broadcast):
        payload = bytes([0xBC, 1, frame_type]) + MASTER.domain + b"\0" + rest
        assert mote.receive(Frame(address(2), None if is_broadcast else address(1), payload), 0) != Status.OK

    check()
    assert not mote.outbox


def test_confirming_an_old_secret_wins_no_token_back():
    mote, peer = QuickMote(record(1)), record(2).identity
    mote.pairing_seconds = 1
    air, own = Air([mote]), mote.record.identity
    for attempt in range(40):
        nonce = answer_challenge(mote, peer.address, air.now, generation=min(attempt, 1))
        air.run(0.5 if attempt else 2)
        key = session.session_key(quick_secret(bytes(own), bytes(peer)), {own: nonce, peer: b"my nonce"})
        proof = session.cmac(key, b"\2" + peer.address + b"boot")[:8]
        assert (
            mote.receive(craft(peer.address, own.address, DONE, b"my nonce" + nonce + proof), air.now)
            == Status.OK
        )
        air.run(1)
    # The bucket gains at most one token in 8 s.
    assert mote.pairings <= 1 + 8 + air.now / 128 / 8


def test_a_replayed_open_does_not_keep_a_rebooted_mote_out():
    air = keyed_pair()
    air.motes[0] = QuickMote(record(1), boot=1, now=air.now)
    for _ in range(20):
        air.motes[0].receive(craft(address(2), address(1), OPEN, b"recorded"), air.now)
        air.run(1)
    assert all_agree(air)


@pytest.mark.parametrize("count", [2, 5, 9])
def test_no_mote_idles_while_it_has_a_neighbour_left(count):
    air = Air([QuickMote(record(n)) for n in range(1, count + 1)])
    # One second to greet and be admitted, and a little to confirm the last key.
    air.run((count - 1) * QuickMote.pairing_seconds + 1.25)
    assert all_agree(air)


def test_replayed_greetings_do_not_keep_a_neighbour_out_of_the_table():
    air = Air([QuickMote(record(n)) for n in (1, 2)])
    for stranger in range(150):
        for mote in air.motes:
            mote.receive(craft(address(10 + stranger), None, HELLO), air.now)
        air.run(0.125)
    assert all_agree(air)
