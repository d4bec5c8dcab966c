"""PBC_PRECOMPUTE: the service's table and ECMQV's spare key, against a peer written from the manual."""

import pytest
from pbcdev.bench.tables_in_flash import LARGEST_TABLE
from pbctool.runner.build import HOST, Config
from pbctool.schemes import prepared
from pbctool.schemes.ecmqv import Credentials, certified_bytes
from support.builds import Status, each
from support.ecmqv import Peer, alone, issuer

OPTIONS = "PBC_KEYING=ecmqv", "PBC_PRECOMPUTE=1"
ON_HOST = Config(HOST, "bn158", ecc="secp160r1", options=OPTIONS)
ON_CHIP = Config("mpy32", "bn158", "fast", (*OPTIONS, "PBC_FAR_COMB=1"), ecc="p256")
SMALL_TABLE = prepared.HEADER_SIZE + 8 * 64


def precomputing(config):
    """The harness cannot tell taking the spare key from deriving a secret, so all tasks take as long."""
    air = alone(config)
    air.motes[0].secret_seconds = air.motes[0].key_seconds
    return air


def table_of(mote):
    return mote.record.scheme.table(mote.record, SMALL_TABLE)


def use(mote, table):
    machine = mote.machine
    source = machine.allocate(machine.pointers(machine.symbols["pbc_read_memory"], machine.allocate(table)))
    return Status(mote.call("pbc_handshake_use_table", mote.node, source))


def ephemeral_private_key(mote, peer):
    """Of the attempt that the peer has begun."""
    public_key = peer.fetch()[-len(peer.ephemeral_key) :]
    private_key = mote.memory().partition(public_key)[0][-peer.curve.scalar_size :]
    assert peer.curve.public_key(int.from_bytes(private_key)) == public_key
    return private_key


@each([ON_CHIP])
def test_the_table_makes_a_first_contact_quicker_and_fits_the_workspace(config):
    cycles = []
    for has_table in (False, True):
        air = precomputing(config)
        mote, depths = air.motes[0], []
        assert use(mote, table_of(mote) if has_table else b"\xff" * SMALL_TABLE) == Status.OK
        compute = mote.compute
        mote.compute = lambda: (compute(), depths.append(mote.machine.last.stack))[0]  # noqa: B023
        air.run(2)
        Peer(air, 1).shake_hands()
        cycles.append(max(mote.derivations))
        assert max(depths) <= mote.call("pbc_job_stack_size") - 192
    assert cycles[1] < 0.9 * cycles[0]


@each([ON_HOST])
def test_with_a_table_another_authoritys_certificate_is_still_refused(config):
    air = precomputing(config)
    mote, peer = air.motes[0], Peer(air, 1)
    assert use(mote, table_of(mote)) == Status.OK
    air.run(2)
    body = certified_bytes(peer.record.identity, peer.credentials.key.public)
    forged = body + issuer(config.ecc, 2).authority.key.sign(body).raw(peer.curve)
    peer.get_admitted()
    peer.deliver(forged + peer.ephemeral_key)
    assert Status.AUTHORITY in mote.outcomes and not mote.keyed_with
    air.run(60)
    Peer(air, 3).shake_hands()


@each([ON_HOST])
@pytest.mark.parametrize(
    ("at", "change", "expected"),
    [
        (0, 1, Status.RECORD_DAMAGED),
        (4, 3, Status.RECORD_VERSION),
        (6, 1, Status.RECORD_CURVE),
        (prepared.HEADER_SIZE, 0x10, Status.RECORD_DAMAGED),
        (-1, 0x80, Status.RECORD_DAMAGED),
    ],
)
def test_a_damaged_table_is_refused(config, at, change, expected):
    mote = precomputing(config).motes[0]
    table = bytearray(table_of(mote))
    table[at] ^= change
    assert use(mote, bytes(table)) == expected


@each([ON_HOST])
def test_a_sound_table_of_another_key_is_refused(config):
    mote = precomputing(config).motes[0]
    foreign = Credentials.of(issuer(config.ecc, 2).issue(mote.address)).authority
    assert use(mote, prepared.signer_table(foreign, LARGEST_TABLE)) == Status.RECORD_DAMAGED


@each([ON_HOST, ON_CHIP])
def test_a_spare_key_is_made_while_idle_serves_one_attempt_and_is_then_gone(config):
    air = precomputing(config)
    mote, used = air.motes[0], []
    for number in (1, 3):
        air.run(30)
        assert mote.ephemeral_keys == len(used) + 1
        idle_memory, peer = mote.memory(), Peer(air, number)
        peer.get_admitted()
        assert mote.ephemeral_keys == len(used) + 1
        used.append(ephemeral_private_key(mote, peer))
        assert used[-1] in idle_memory and mote.memory().count(used[-1]) == 1
        offer = peer.fetch()
        peer.deliver()
        peer.confirm(peer.link_secret(offer))
        assert used[-1][4:12] not in mote.memory()
    assert used[0] != used[1]


@each([ON_HOST])
def test_two_attempts_at_once_do_not_share_the_spare_key(config):
    air = precomputing(config)
    air.run(2)
    peers = Peer(air, 1), Peer(air, 3)
    for peer in peers:
        peer.get_admitted()
    air.run(2)
    assert len({ephemeral_private_key(air.motes[0], peer) for peer in peers}) == 2
