"""Labelled keys between any two identities: the mote's call, the keyring and the commands."""

import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool import peers
from pbctool.curves.registry import PAIRING_CURVES
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.runner.build import Config
from pbctool.schemes.sok import pair_secret
from support.builds import Status, each
from support.commands import pbctool
from support.jobs import interrupt_room
from support.oracles import openssl
from support.oscore import GATEWAY, ON_HOST, PEER_SIZE, OscoreMote, in_c, keyring, master, mote
from support.samples import SAMPLES

CHIPS = [
    Config("msp430", "bn158", "fast"),
    Config("mpy32", large=True),
    Config("mpy32", "bls12-381", "fast", large=True),
]
LONGEST = peers.named("x" * 32, 65535)


def by_the_manual(one, other, label, issuer):
    """From the master secret, with OpenSSL's HKDF."""
    secret = pair_secret(issuer.curve, issuer.secret, *(issuer.domain + bytes(each) for each in (one, other)))
    options = f"hexkey:{secret.hex()}", "salt:pbc1 end to end", f"hexinfo:{label.hex()}", "digest:SHA256"
    return openssl("kdf", "-binary", "-keylen", "16", *(w for o in options for w in ("-kdfopt", o)), "HKDF")


@each([ON_HOST], CHIPS)
def test_a_mote_and_a_server_get_the_manuals_key(config, tmp_path):
    issuer, node = master(config.curve), OscoreMote(0x80, config, generation=3)
    servers = [peers.named("a"), LONGEST]
    assert sorted(bytes(server) < bytes(node.peer) for server in servers) == [False, True]
    for server in servers:
        expected = by_the_manual(node.peer, server, "Tür".encode(), issuer)
        assert node.peer_key(server, "Tür".encode()) == expected
        assert keyring(tmp_path, server, issuer).derive(node.peer, "Tür") == expected
    if node.machine.last.cycles:
        assert max(node.slices) <= 40_000
        call = node.machine.call
        assert call("pbc_job_stack_peak") + interrupt_room(node.machine) <= call("pbc_job_stack_size")


@pytest.mark.parametrize("curve", ["ss239", "mnt4"])
def test_the_research_curves_have_keyrings_too(tmp_path, curve):
    one, other = peers.named("one"), peers.named("other")
    keys = {keyring(tmp_path, a, master(curve)).derive(b, "x") for a, b in ((one, other), (other, one))}
    assert keys == {by_the_manual(one, other, b"x", master(curve))}


def test_two_motes_agree_and_all_else_gives_another_key():
    one, other = OscoreMote(1), OscoreMote(2)
    key = one.peer_key(other.peer, b"label")
    assert key == other.peer_key(one.peer, b"label")
    link_secret = pair_secret(
        master().curve, master().secret, *(master().domain + bytes(mote(n)) for n in (1, 2))
    )
    others = [one.peer_key(other.peer, label) for label in (b"", b"Label", b"label" * 60)]
    others += [
        one.peer_key(mote(2, 1), b"label"),
        one.peer_key(mote(3), b"label"),
        link_secret[:16],
        link_secret[16:],
    ]
    assert len({key, *others}) == 8


@each(CHIPS[:1])
def test_the_cache_keeps_the_latest_two_and_its_time_tells_nothing(config):
    node = OscoreMote(config=config)
    keys, costs = [], []
    for number in (2, 3, 2, 4, 2, 3):
        keys.append(node.peer_key(mote(number), b"x"))
        costs.append(sum(node.slices))
    assert [cost > 5_000_000 for cost in costs] == [True, True, False, True, False, True]
    assert keys[0] == keys[2] == keys[4] and keys[1] == keys[5] and len(set(keys)) == 3
    twin = OscoreMote(config=config, issuer=master(config.curve, 2))
    for number in (2, 3, 2):
        assert twin.peer_key(mote(number), b"x") not in keys
    assert sum(twin.slices) == costs[2] < 100_000


def test_whom_a_mote_refuses():
    node = OscoreMote()
    assert node.peer_key(node.peer, b"x") == node.peer_key(bytes(PEER_SIZE), b"x") == Status.IDENTITY
    for peer, earlier, later in (
        (mote(2, 5), mote(2, 4), mote(2, 6)),
        (peers.named("a", 1), peers.named("a"), peers.named("a", 2)),
    ):
        assert isinstance(node.peer_key(peer, b"cached"), bytes)
        node.revoke(peer)
        assert node.peer_key(peer, b"cached") == node.peer_key(earlier, b"x") == Status.REVOKED
        assert isinstance(node.peer_key(later, b"x"), bytes)


@each([ON_HOST], CHIPS[:1])
def test_both_sides_take_the_same_names_and_addresses(config):
    machine = OscoreMote(config=config).machine

    @given(
        st.text("aZ09._-", max_size=34)
        | st.text(max_size=5).filter(lambda t: t == t.strip() and "\0" not in t),
        st.integers(0, 65535),
    )
    def check(name, generation):
        peer = bytearray(b"\xa5" * PEER_SIZE)
        status = machine.call("pbc_peer_set_name", peer, name.encode() + b"\0", generation)
        try:
            assert (peer, status) == (in_c(peers.named(name, generation)), Status.OK)
        except UserError:
            assert status in (Status.LENGTH, Status.ENCODING) and not any(peer)

    check()
    peer = bytearray(b"\xa5" * PEER_SIZE)
    machine.call("pbc_peer_set_ip", peer, bytes.fromhex("fd00000000000000c30c000000000007"), 258)
    assert peer == in_c(peers.mote("fd00::c30c:0:0:7", 258)) == in_c(peers.mote("c10c000000000007", 258))


def test_a_keyring_pairs_once_for_each_of_hundreds_of_motes(tmp_path, monkeypatch):
    ring, curve, pairings = keyring(tmp_path), type(master().curve), []
    start = time.process_time()
    for number in range(1, 256, 32):
        ring.derive(mote(number), "first")
    print(f"{(time.process_time() - start) / 8 * 1000:.0f} ms for each new mote")
    monkeypatch.setattr(
        curve, "sok_value_by_key", lambda *arguments: pairings.append(arguments) or arguments[2]
    )
    motes = [mote(2, generation) for generation in range(500)]
    assert len({ring.derive(each, label) for label in "ab" for each in motes}) == 1000
    assert len(pairings) == 500


def test_the_commands(tmp_path):
    def run(*words):
        done = pbctool(*words, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    run("kgc", "create", "master.key", "--simulation-seed", "1")
    assert GATEWAY.address.hex() in run("kgc", "issue", "master.key", "--name", "Gateway")
    run("kgc", "issue", "master.key", "--generation", "7", "0202020202020202", "-o", "mote.key")
    text = (tmp_path / "gateway.key").read_text()
    assert master().own_fields()["secret"] not in text and master().admission_key.hex() not in text
    assert (tmp_path / "gateway.key").stat().st_mode & 0o077 == 0
    # As an editor on Windows would save it.
    (tmp_path / "saved.key").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    expected = by_the_manual(GATEWAY, mote(2, 7), b"door", master()).hex()
    assert run("derive", "mote.key", "--name", "gateway", "--label", "door") == expected
    assert (
        run("derive", "saved.key", "fd00::2:202:202:202", "--generation", "7", "--label", "door") == expected
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("kgc issue master-v1.key --name a/b", "cannot be a name"),
        (f"kgc issue master-v1.key --name {'x' * 33}", "1 to 32"),
        ("kgc issue master-v1.key --name a --generation 65536", "from 0 to 65535"),
        ("kgc issue master-v1.key --name a 0101010101010101", "either an address or"),
        ("kgc issue master-v1.key --name a -o named-v1.key", "never overwrites"),
        ("kgc issue named-v1.key --name a", "is a contiki-pbc named key, not a contiki-pbc master key"),
        ("derive master-v1.key --name a --label x", "is a contiki-pbc master key, not"),
        ("derive node-ecmqv-v1.key --name a --label x", "need SOK"),
        ("derive named-v1.key --name gateway --label x", "itself"),
        ("derive named-v1.key 0000000000000000 --label x", "all zeros"),
        ("derive named-v1.key --label x", "either an address or"),
        ("derive named-v1.key --label x 0101010101010101 more", "unrecognized arguments: more"),
    ],
)
def test_what_the_commands_refuse(words, message):
    before = {path: path.read_bytes() for path in SAMPLES.glob("*.key")}
    done = pbctool(*words.split(), cwd=SAMPLES)
    assert done.returncode != 0 and message in done.stderr and not done.stdout
    assert {path: path.read_bytes() for path in SAMPLES.glob("*.key")} == before


def test_a_key_under_another_name_is_refused(tmp_path):
    fields = json.loads((SAMPLES / "named-v1.key").read_text())
    own = {name: fields[name] for name in fields.keys() - {"format", "version", "check"}}
    files.write_fields(tmp_path / "renamed.key", files.NAMED, own | {"name": "other"})
    with pytest.raises(UserError, match="not issued for this identity"):
        peers.Keyring(tmp_path / "renamed.key")


def test_the_frozen_key_still_gives_its_keys():
    frozen = json.loads((SAMPLES / "end-to-end-v1.json").read_text())
    server, node = peers.Keyring(SAMPLES / "named-v1.key"), peers.Keyring(SAMPLES / "node-v1.key")
    assert json.loads((SAMPLES / "named-v1.key").read_text())["curve"] in PAIRING_CURVES
    assert bytes(server.own).hex() == frozen["server"]
    assert (
        server.derive(node.own, frozen["label"]).hex()
        == node.derive(server.own, frozen["label"]).hex()
        == frozen["key"]
    )
