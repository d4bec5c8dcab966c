"""Networks of ECMQV motes, under the faults of a radio."""

import dataclasses

import pytest
from pbctool.schemes.randomness import new_key
from support.builds import Status, each
from support.ecmqv import ON_Z1, TimedMote, every_core, issuer, keyed_pair, record
from support.handshake import (
    CONFIRM,
    DONE,
    HELLO,
    PART,
    PULL,
    UPDATE,
    RoughAir,
    address,
    agree,
    all_agree,
    kind,
    settle,
)
from support.motes import Air


@every_core
def test_both_sides_compute_once_and_at_the_same_time(config):
    air = keyed_pair(config)
    assert air.now / 128 < TimedMote.key_seconds + TimedMote.secret_seconds + 3
    assert [mote.outcomes for mote in air.motes] == [[Status.OK] * 2] * 2


def test_a_keyed_network_goes_quiet():
    air = keyed_pair()
    air.heard.clear()
    air.run(600)
    assert {kind(frame) for frame in air.heard} == {HELLO, UPDATE}


def test_nine_motes_with_full_tables_do_not_deadlock():
    air = Air([TimedMote(n) for n in range(1, 10)])
    own_work = 8 * (TimedMote.key_seconds + TimedMote.secret_seconds)
    air.run(own_work + 10, until=lambda: all(len(mote.keyed_with) == 8 for mote in air.motes))
    assert all_agree(air)
    assert {len(mote.outcomes) for mote in air.motes} == {16}


def survives_a_rough_network(seed, **options):
    air = RoughAir([TimedMote(n, boot=seed, **options) for n in (1, 2, 3)], seed, loss=0.3, disorder=0.3)
    for boot in range(seed % 4):
        air.run(air.rng.uniform(0, 40))
        index = air.rng.randrange(3)
        air.motes[index] = TimedMote(index + 1, boot=100 * seed + 100 + boot, now=air.now, **options)
    settle(air, 900)
    return all_agree(air) and {outcome for mote in air.motes for outcome in mote.outcomes} == {Status.OK}


@pytest.mark.parametrize("seed", range(20))
def test_loss_repeats_reordering_and_reboots(seed):
    assert survives_a_rough_network(seed)


@each([ON_Z1])
def test_a_rough_network_on_a_chip(config):
    assert survives_a_rough_network(2, config=config)


@pytest.mark.parametrize("lost", [PULL, PART])
@pytest.mark.parametrize("part", range(3))
def test_a_lost_part_costs_a_retry_and_no_computation(lost, part):
    air, dropped = Air([TimedMote(n) for n in (1, 2)]), []

    def carry(frame, mote):
        if kind(frame) == lost and frame.payload[34] == part and len(dropped) < 3:
            dropped.append(frame)
        else:
            mote.receive(frame, air.now)

    air.carry = carry
    air.run(16)
    assert dropped and all_agree(air)
    assert [len(mote.outcomes) for mote in air.motes] == [2, 2]


@pytest.mark.parametrize("after", [PULL, PART, CONFIRM, DONE])
def test_a_reboot_at_any_stage_is_repaired(after):
    air = Air([TimedMote(n) for n in (1, 2)])
    air.run(30, until=lambda: after in map(kind, air.heard))
    assert after in map(kind, air.heard)
    air.motes[1] = TimedMote(2, boot=1, now=air.now)
    air.run(80)
    assert all_agree(air)


@pytest.mark.parametrize("lost", [PULL, PART, CONFIRM, DONE])
def test_the_old_session_stands_until_a_cut_off_rejoin_is_repaired(lost):
    air = keyed_pair()
    key = air.motes[0].export(address(2), b"test")
    air.motes[1] = TimedMote(2, boot=1, now=air.now)
    air.carry = lambda frame, mote: kind(frame) == lost or mote.receive(frame, air.now)
    air.run(70)
    assert lost == DONE or air.motes[0].export(address(2), b"test") == key
    del air.carry
    air.run(120)
    assert all_agree(air)
    assert air.motes[0].export(address(2), b"test") != key


def test_replayed_frames_cost_no_computation_and_change_no_key():
    air = keyed_pair()
    recorded, key = list(air.heard), air.motes[0].export(address(2), b"test")
    rebooted = Air([TimedMote(1, boot=1), TimedMote(3)])
    rebooted.carry = lambda frame, mote: None
    for network in (air, rebooted):
        for frame in recorded * 3:
            for mote in network.motes:
                mote.receive(frame, network.now)
            network.run(0.5)
        network.run(60)
    assert [len(mote.outcomes) for mote in air.motes + rebooted.motes] == [2, 2, 0, 0]
    assert all_agree(air)
    assert air.motes[0].export(address(2), b"test") == key


def with_the_wrong_private_key():
    keys = record(2)
    return dataclasses.replace(
        keys, private_key=bytes(issuer().static_key(address(9))) + keys.private_key[21:]
    )


def from_another_authority():
    impostor = dataclasses.replace(issuer().authority, key=new_key(issuer().curve, 2))
    return impostor.issue(address(2), issuer().static_key(address(2)))


@pytest.mark.parametrize("keys", [with_the_wrong_private_key, from_another_authority])
def test_a_neighbour_that_always_fails_leaves_tokens_for_others(keys):
    air = Air([TimedMote(1), TimedMote(2, keys=keys())])
    mote = air.motes[0]
    air.run(600)
    assert not mote.keyed_with and not air.motes[1].keyed_with
    assert 4 < mote.ephemeral_keys <= 4 + 10
    air.motes += [TimedMote(n, now=air.now) for n in (3, 4)]
    air.run(50)
    assert agree(mote, air.motes[2]) and agree(mote, air.motes[3])
    air.motes[1] = TimedMote(2, boot=1, now=air.now)
    settle(air, 400)
    assert all_agree(air)
