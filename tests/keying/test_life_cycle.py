"""Expiry, rekeying, revocation, the flash cache and the share of the CPU."""

from dataclasses import replace

import pytest
from pbctool.runner.build import HOST, Config
from support import ecmqv
from support.builds import Status, each, every_instruction_set
from support.handshake import (
    OPEN,
    UPDATE,
    QuickMote,
    address,
    agree,
    answer_challenge,
    craft,
    keyed_pair,
    kind,
    quick_secret,
    record,
)
from support.motes import Air
from support.samples import SAMPLES

CACHING = Config(HOST, options=("PBC_FLASH_CACHE=1",))
both_schemes = pytest.mark.parametrize("pair", [keyed_pair, ecmqv.keyed_pair], ids=["sok", "ecmqv"])


def rebooted(air, index, config=CACHING):
    old = air.motes[index]
    assert old.call("pbc_seed_boot", old.drbg, old.flash.store, b"", 0) == Status.OK
    air.motes[index] = QuickMote(
        old.record, boot=air.now + 1, now=air.now, config=config, flash=old.flash.content()
    )
    return air.motes[index]


def link_secret(one, other):
    return quick_secret(bytes(one.record.identity), bytes(other.record.identity))[:16]


@both_schemes
def test_a_silent_neighbour_is_asked_and_then_expires(pair):
    air = pair()
    one, other = air.motes
    air.run(285)
    assert UPDATE not in map(kind, air.heard)
    air.run(100)
    assert 2 <= [kind(frame) for frame in air.heard].count(UPDATE) <= 4 and agree(one, other)

    answers = [frame for frame in air.heard if frame.sender == other.address]
    # Its clock must run on: a timer that is left alone for 256 s seems to lie ahead again.
    air.carry = lambda frame, mote: mote is other and mote.receive(frame, air.now)
    for _ in range(30):
        for frame in answers:
            one.receive(frame, air.now)
        air.run(10)
    assert one.export(other.address, b"") is None

    assert other.export(one.address, b"") is not None
    del air.carry
    air.run(140)
    assert agree(one, other)


@both_schemes
def test_rekeying_keeps_the_old_key_until_the_new_is_confirmed(pair):
    air = pair()
    one, other = air.motes
    old = one.export(other.address, b"test")
    assert (one.rekey(address(9), air.now), one.rekey(other.address, air.now)) == (Status.NO_KEY, Status.OK)
    assert one.export(other.address, b"test") == old
    air.run(15)
    assert agree(one, other) and one.export(other.address, b"test") != old


@every_instruction_set
def test_a_revocation_purges_the_secrets_and_outlasts_reboots(config):
    air = keyed_pair(config)
    one, other = air.motes
    assert link_secret(one, other) in one.machine.read(one.node, one.node_room)
    assert one.revoke(other.address, 0, air.now) == Status.OK
    assert link_secret(one, other) not in one.machine.read(one.node, one.node_room)
    for _ in range(3):
        air.run(20)
        assert one.export(other.address, b"") is None
        assert one.receive(craft(other.address, one.address, OPEN, bytes(8)), air.now) == Status.REVOKED
        one = rebooted(air, 0, config)
    air.motes[1] = QuickMote(record(2, generation=1), now=air.now)
    air.run(20)
    assert agree(*air.motes)


def test_revoking_an_older_generation_leaves_the_link_alone():
    air = Air([QuickMote(record(1)), QuickMote(record(2, generation=256))])
    air.run(20)
    assert air.motes[0].revoke(address(2), 255, air.now) == Status.OK
    air.run(5)
    assert agree(*air.motes) and air.motes[0].keyed_with == [address(2)]


@pytest.mark.parametrize("after", [0.5, 2, 2.5, 3, 4, 8, 11])
def test_a_revocation_in_the_middle_of_an_ecmqv_handshake(after):
    air = Air([ecmqv.TimedMote(n) for n in (1, 2, 3)])
    air.run(after)
    assert air.motes[0].revoke(address(2), 0, air.now) == Status.OK
    air.run(60)
    assert air.motes[0].export(address(2), b"") is None and agree(air.motes[0], air.motes[2])


def test_a_full_list_and_a_failing_flash_say_so():
    mote = QuickMote(record(1))
    assert [mote.revoke(address(n), 0, 0) for n in range(2, 40)] == [Status.OK] * 37 + [Status.TABLE_FULL]
    assert mote.revoke(address(2), 0, 0) == Status.OK
    mote = QuickMote(record(1))
    mote.flash.steps_left = 5
    assert mote.revoke(address(2), 0, 0) == Status.FLASH
    assert mote.receive(craft(address(2), address(1), OPEN, bytes(8)), 0) == Status.OK


@each([CACHING, Config("msp430", options=CACHING.options)])
def test_with_the_flash_cache_a_reboot_costs_no_pairing(config):
    air = keyed_pair(config)
    one, other = rebooted(air, 0, config), air.motes[1]
    air.run(8)
    assert agree(one, other) and (one.pairings, other.pairings) == (0, 1)
    assert link_secret(one, other) in one.flash.content()
    assert one.revoke(other.address, 0, air.now) == Status.OK
    assert link_secret(one, other) not in one.flash.content()


def test_the_frozen_store_still_opens():
    """It holds a revocation of the third mote, and the secret shared with the second."""
    flash = bytes.fromhex((SAMPLES / "store-v1.hex").read_text())
    air = Air([QuickMote(record(1), config=CACHING, flash=flash), QuickMote(record(2))])
    one = rebooted(air, 0)
    air.run(20)
    assert agree(*air.motes) and one.pairings == 0
    assert one.receive(craft(address(3), address(1), OPEN, bytes(8), generation=7), air.now) == Status.REVOKED


@pytest.mark.parametrize("share", [10, 25])
def test_a_captured_admission_key_buys_only_the_configured_share(share):
    mote = QuickMote(record(1), config=Config(HOST, options=(f"PBC_CPU_SHARE={share}",) * (share != 25)))
    mote.pairing_seconds, air, generation, seconds = 5, Air([mote]), 0, 800
    while air.now < 128 * seconds:
        generation += 1
        answer_challenge(mote, address(2), air.now, generation)
        air.run(1)
    assert 0.7 * share < 100 * (mote.pairings - 8) * mote.pairing_seconds / seconds <= share


def test_a_false_generation_does_not_buy_a_second_pairing():
    air = Air([QuickMote(record(n)) for n in range(1, 6)])
    air.run(60)
    mote, seconds = air.motes[0], 1000
    mote.pairing_seconds = 15
    for turn in range(seconds // 20):
        answer_challenge(mote, address(2 + turn % 4), air.now, 1)
        air.run(20)
    assert 15 < 100 * (mote.pairings - 4 - 8) * mote.pairing_seconds / seconds <= 25


def test_ending_sessions_does_not_keep_an_ecmqv_mote_computing():
    config = replace(ecmqv.ON_HOST, options=("PBC_KEYING=ecmqv", "PBC_LINK_SECURITY=1"))
    air, seconds = Air([ecmqv.TimedMote(n, config=config) for n in range(1, 5)]), 1500
    air.carry = lambda frame, mote: kind(frame) != UPDATE and mote.receive(frame, air.now)
    air.run(seconds)
    assert 15 < 100 * (air.motes[0].ephemeral_keys - 3 - 8) * 9 / seconds <= 25


def test_tokens_return_even_if_a_pairing_takes_no_time():
    mote = QuickMote(record(1))
    mote.pairing_seconds, air = 0, Air([mote])
    for number in range(2, 14):
        answer_challenge(mote, address(number), air.now)
        air.run(40)
    assert mote.pairings == 12
