"""Neighbour management on the real cipher, and beside motes that lack it. tests/network has the crowds."""

from dataclasses import replace

from pbctool.runner.build import Config
from support.builds import Status, each
from support.handshake import ECHO, HELLO, ON_HOST, OPEN, QuickMote, address, agree, craft, kind, record
from support.motes import Air

ISLAND, ASK, FULL, STATUS = range(10, 14)
TO_JOIN = b"my nonce" + b"isle" + bytes([1])
DROPPED, SHUT_OUT = 0, 3
OPTIONS = "PBC_MANAGE_NEIGHBORS=1", "PBC_MAX_NEIGHBORS=2"
MANAGED = replace(ON_HOST, options=OPTIONS)
ON_A_CHIP = Config("msp430x", options=OPTIONS)


def islands(motes):
    groups = []
    for mote in motes:
        joined = [group for group in groups if any(agree(mote, other) for other in group)]
        groups = [group for group in groups if group not in joined] + [sum(joined, [mote])]
    return sorted(map(len, groups))


def boot_in_turn(configs, gap):
    air = Air([])
    for number, config in enumerate(configs, 1):
        air.motes.append(QuickMote(record(number), now=air.now, config=config))
        air.run(gap)
    return air


def test_without_it_the_first_fill_each_others_tables():
    air = boot_in_turn([ON_HOST] * 12, 1)
    air.run(200)
    assert islands(air.motes) == [3, 9]


@each([MANAGED, ON_A_CHIP])
def test_a_latecomer_gets_the_spare_entry_and_a_link_is_dropped_for_it(config):
    air = boot_in_turn([config] * 4, 40)
    air.run(20)
    assert {ISLAND, ASK, STATUS} <= set(map(kind, air.heard))
    assert sum(mote.link_events.count(DROPPED) for mote in air.motes) == 2
    assert islands(air.motes) == [4]


def test_motes_without_it_keep_their_keys_and_get_new_ones():
    air = boot_in_turn([ON_HOST, *[MANAGED] * 5], 60)
    air.run(900)
    assert islands(air.motes) == [6] and ISLAND in map(kind, air.heard)
    friends = [mote for mote in air.motes[1:] if agree(air.motes[0], mote)]
    assert len(friends) >= 2 and not any(SHUT_OUT in mote.link_events for mote in air.motes)
    air.motes[0] = QuickMote(record(1), boot=1, now=air.now)
    air.run(120)
    assert all(agree(air.motes[0], mote) for mote in friends)


def test_a_mote_that_only_full_motes_without_it_hear_backs_off_and_says_so():
    air = boot_in_turn([ON_HOST] * 9, 1)
    air.run(150)
    joiner = QuickMote(record(10), now=air.now, config=MANAGED)
    air.motes.append(joiner)
    air.run(1200)
    assert SHUT_OUT in joiner.link_events and not joiner.keyed_with
    air.heard.clear()
    air.run(1200)
    assert 0 < [kind(frame) for frame in air.heard if frame.sender == joiner.address].count(OPEN) <= 64


def test_only_an_ask_gets_the_spare_entry():
    mote = QuickMote(record(1), config=MANAGED)
    for stranger in (2, 3):
        assert mote.receive(craft(address(stranger), None, HELLO), 0) == Status.OK
    assert mote.receive(craft(address(4), mote.address, OPEN, b"my nonce"), 0) == Status.TABLE_FULL
    assert (kind(mote.outbox[-1]), mote.outbox[-1].payload[18:-8]) == (FULL, b"my nonce")
    assert mote.receive(craft(address(4), mote.address, ASK, TO_JOIN), 0) == Status.OK
    assert kind(mote.outbox[-1]) == ECHO
    assert mote.receive(craft(address(5), mote.address, ASK, TO_JOIN), 0) == Status.TABLE_FULL
