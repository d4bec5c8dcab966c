"""Our OSCORE in both roles, against aiocoap's on the loopback."""

import json
import socket
import sqlite3
import subprocess
import sys

import aiocoap
import pytest
from aiocoap import oscore
from aiocoap.credentials import CredentialsMap
from hypothesis import given
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.oscore import ClientCredentials, requester
from pbctool.oscore import server as server_module
from pbctool.oscore.context import Context
from pbctool.oscore.journal import Journal
from pbctool.paths import ROOT
from pbctool.peers import Keyring, named
from pbctool.runner.build import Config
from support.builds import Status, each
from support.jobs import interrupt_room
from support.oscore import (
    GATEWAY,
    ON_HOST,
    SECRET,
    Mirror,
    OscoreMote,
    Socket,
    aiocoap_client,
    aiocoap_server,
    changed,
    converse,
    datagram,
    decode,
    encode,
    free_port,
    keyring,
    master,
    stock_context,
)
from support.samples import SAMPLES

CHIP = Config("mpy32", large=True)


def ask(client, server, payload=b"reading"):
    wire = converse(client, server, datagram(payload=payload))
    assert not any(payload in data or payload[::-1] in data for data in wire)
    assert (client.protected[-1].mtype, client.protected[-1].payload) == (aiocoap.ACK, payload[::-1])
    assert not client.awaited
    return [data for data in wire if decode(data).code != aiocoap.EMPTY]


def check_job_limits(node):
    if node.machine.last.cycles:
        call = node.machine.call
        assert max(node.slices) <= 40_000
        assert call("pbc_job_stack_peak") + interrupt_room(node.machine) <= call("pbc_job_stack_size")


@each([ON_HOST, CHIP])
@pytest.mark.parametrize("journal", [None, "journal"])
def test_a_mote_calls_a_server_that_has_never_heard_of_it(config, journal, tmp_path):
    client, root = OscoreMote(config=config, generation=9), Mirror()
    assert client.connect(GATEWAY) == Status.OK
    with aiocoap_server(root, keyring(tmp_path), journal and tmp_path / journal) as server:
        assert len(ask(client, server)) == (2 if journal else 4)
        assert len(ask(client, server, b"another")) == 2
    assert [requester(request) for request in root.requests] == [client.peer] * 2
    check_job_limits(client)


@each([ON_HOST, CHIP])
def test_a_server_calls_a_mote_that_has_never_heard_of_it(config, tmp_path):
    server, caller = OscoreMote(config=config), named("x" * 32, 2)
    server.accept()
    with aiocoap_client(ClientCredentials(keyring(tmp_path, caller), server.peer), server) as ask_mote:
        for _ in range(2):
            assert [answer.payload for answer in ask_mote(b"one", b"two")] == [b"eno", b"owt"]
            assert [delivery.author for delivery in server.delivered] == [caller] * 2
            assert {request.opt.uri_path for request in server.protected} == {("a", "b")}
            assert server.machine.call("probe_pairings") == 1
            check_job_limits(server)
            server.reboot()
            server.accept()


@pytest.mark.parametrize(
    "extra", [{}, {"master_salt": b"salt", "id_context": bytes(32), "sender_id": b"1234567"}]
)
def test_a_callers_secret_works_with_aiocoaps_own_contexts(extra, tmp_path):
    node, secret, root = OscoreMote(), SECRET | extra, Mirror()
    context = stock_context(tmp_path, secret)
    with (
        aiocoap_server(root, CredentialsMap({":mote": context})) as server,
        aiocoap_client(context, node) as ask_mote,
    ):
        for boot in range(3):
            node.reboot()
            assert node.connect(secret) == node.accept(secret) == Status.OK
            assert [answer.payload for answer in ask_mote(b"one", b"two")] == [b"eno", b"owt"]
            if boot == 2:
                # As after a crash, when aiocoap asks for an echo.
                context.recipient_replay_window = oscore.ReplayWindow(32, lambda: None)
            assert len(ask(node, server)) == (4 if boot == 2 else 2)
    assert len(root.requests) == 3


def test_a_slow_servers_separate_response_reaches_the_engine_as_the_acknowledgement(tmp_path):
    client = OscoreMote()
    client.connect(GATEWAY)
    with aiocoap_server(Mirror(delay_s=0.3), keyring(tmp_path)) as server:
        *_, empty, response, acknowledgement = map(decode, converse(client, server, datagram(payload=b"ab")))
    assert (empty.code, response.mtype) == (aiocoap.EMPTY, aiocoap.CON)
    assert (acknowledgement.mtype, acknowledgement.mid) == (aiocoap.ACK, response.mid)
    assert [(message.mtype, message.payload) for message in client.protected] == [(aiocoap.ACK, b"ba")]


OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "uri_host": st.just("host"),
        "uri_path": st.lists(st.text("ab", max_size=14), min_size=1, max_size=2).map(tuple),
        "etag": st.binary(min_size=1, max_size=8),
        "content_format": st.integers(0, 65535),
        "block2": st.just((1, False, 2)),
        "size1": st.integers(0, 2**20),
        "echo": st.binary(min_size=1, max_size=9),
        "no_response": st.just(2),
        "payload": st.binary(max_size=40),
    },
)


def test_options_arrive_as_they_were_sent_but_for_those_that_contiki_ng_would_refuse(tmp_path):
    node, context = OscoreMote(), stock_context(tmp_path, SECRET)
    node.connect(SECRET), node.accept(SECRET), node.machine.call("probe_trust_window")

    @given(
        st.sampled_from([aiocoap.GET, aiocoap.POST, aiocoap.PUT, aiocoap.DELETE]),
        st.binary(max_size=8),
        OPTIONS,
    )
    def check(code, token, options):
        (sent,) = node.send(datagram(code, aiocoap.NON, 5, token, **options))
        opened, _ = context.unprotect(decode(sent))
        opened.opt.uri_host = decode(sent).opt.uri_host
        assert encode(opened, mid=5) == datagram(code, mid=5, **options)
        protected, request_id = context.protect(aiocoap.Message(code=code, **options))
        (answer,) = node.receive(encode(protected, token=token))
        known = {name: options[name] for name in options.keys() - {"echo", "no_response"}}
        assert changed(node.delivered[-1].data, mid=5, token=b"") == datagram(code, mid=5, **known)
        assert decode(answer).token == token
        assert context.unprotect(decode(answer), request_id)[0].payload == options.get("payload", b"")[::-1]

    check()


def test_the_server_refuses_with_the_rfcs_errors(tmp_path):
    ring, root, client = keyring(tmp_path), Mirror(), OscoreMote()
    client.connect(GATEWAY)
    with aiocoap_server(root, ring) as server:

        def code_for(data):
            server.move()
            answer = decode(server.receive(data)[-1])
            return answer.code, answer.payload

        first, _, served, _ = ask(client, server)
        assert code_for(served) == (aiocoap.UNAUTHORIZED, b"Replay detected")
        assert code_for(first[:-1] + bytes([first[-1] ^ 1])) == (aiocoap.BAD_REQUEST, b"Decryption failed")
        option = decode(first).opt.oscore
        for other in (option + b"k", option[:-10] + bytes(10), option[:2] + b"\0"):
            assert code_for(changed(first, oscore=other)) == (
                aiocoap.UNAUTHORIZED,
                b"Security context not found",
            )
        for stranger, server_name in (
            (OscoreMote(issuer=master(seed=2)), GATEWAY),
            (OscoreMote(2), named("other")),
        ):
            stranger.connect(server_name)
            assert code_for(*stranger.send(datagram())) == (aiocoap.BAD_REQUEST, b"Decryption failed")
        for malformed in ("e900", "1900", "0d00", "0e000000000000", "08", "0100"):
            assert code_for(changed(first, oscore=bytes.fromhex(malformed)))[0] == aiocoap.BAD_OPTION
        assert code_for(datagram()) == (aiocoap.UNAUTHORIZED, b"OSCORE required")
        ring.revoke(client.peer)
        assert code_for(*client.send(datagram())) == (aiocoap.UNAUTHORIZED, b"Security context not found")
    assert len(root.requests) == 1


def test_strangers_get_a_quarter_of_the_servers_time_and_known_motes_go_on(tmp_path, monkeypatch):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    def slow_derive(peer, label):
        clock.now += 0.1
        paired.append(peer)
        return bytes(16) if peer.generation else derive(peer, label)

    clock, paired, ring, known = Clock(), [], keyring(tmp_path), OscoreMote()
    derive, ring.derive = ring.derive, slow_derive
    monkeypatch.setattr(server_module, "time", clock)
    known.connect(GATEWAY)
    with aiocoap_server(Mirror(), ring) as server:
        first, codes = ask(known, server)[0], set()
        for generation in range(1, 500):
            clock.now += 0.1
            option = decode(first).opt.oscore[:-2] + generation.to_bytes(2)
            codes.add(decode(server.receive(changed(first, mid=20_000 + generation, oscore=option))[-1]).code)
        assert len(ask(known, server)) == 2
    assert codes == {aiocoap.BAD_REQUEST, aiocoap.SERVICE_UNAVAILABLE}
    assert 0.25 * clock.now <= 0.1 * len(paired) <= 0.25 * (clock.now + 5) + 0.2


def test_a_journal_is_only_what_a_server_has_made(tmp_path):
    (tmp_path / "frozen").write_bytes((SAMPLES / "journal-v1.sqlite").read_bytes())
    frozen = Journal(tmp_path / "frozen")
    assert [frozen.enter(each) for each in (b"seen", b"new", b"new")] == [False, True, False]
    sqlite3.connect(tmp_path / "other").execute("CREATE TABLE mine (x)")
    (tmp_path / "text").write_text("a key file, named by mistake" * 10)
    for name, message in (
        ("other", "is no journal"),
        ("text", "not a database"),
        ("absent", "no journal"),
    ):
        before = (tmp_path / name).exists() and (tmp_path / name).read_bytes()
        with pytest.raises(UserError, match=message):
            Journal(tmp_path / name)
        assert before == ((tmp_path / name).exists() and (tmp_path / name).read_bytes())


def test_the_frozen_exchange_is_still_understood(tmp_path):
    frozen = {
        name: bytes.fromhex(value)
        for name, value in json.loads((SAMPLES / "end-to-end-v1.json").read_text())["exchange"].items()
    }
    root, ring = Mirror(), Keyring(SAMPLES / "named-v1.key")
    with aiocoap_server(root, ring, tmp_path / "journal") as server:
        assert server.receive(frozen["request"])[-1][4:] == frozen["response"][4:]
    client = ClientCredentials(Keyring(SAMPLES / "node-v1.key"), GATEWAY)
    id_context = oscore.verify_start(decode(frozen["request"]))[oscore.COSE_KID_CONTEXT]
    client._current = Context(ring.derive(requester(root.requests[0]), "oscore"), id_context, is_server=False)
    challenge, _ = client.unprotect(
        decode(frozen["challenge"]), client.protect(aiocoap.Message(code=aiocoap.POST))[1]
    )
    assert challenge.code == aiocoap.UNAUTHORIZED


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="the gateway needs IPv6")
def test_the_examples_gateway_prints_protected_readings_alone(tmp_path):
    port, client = free_port(), OscoreMote()
    keyring(tmp_path), client.connect(GATEWAY), (tmp_path / "journal").touch()
    options = "--address", "::ffff:127.0.0.1", "--port", str(port), "--journal", tmp_path / "journal"
    command = [sys.executable, ROOT / "examples/oscore-sensor/gateway.py", tmp_path / "gateway.key", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as gateway:
        try:
            assert gateway.stdout.readline() == "Listening as gateway.\n"
            server = Socket(port)
            assert (
                decode(server.receive(datagram(uri_path=["r"], payload=b"forged"))[-1]).code
                == aiocoap.UNAUTHORIZED
            )
            converse(client, server, datagram(uri_path=["r"], payload=b"21 C\x1b[2J"))
        finally:
            gateway.terminate()
        assert gateway.stdout.read() == "0101010101010101: '21 C\\x1b[2J'\n"
    assert client.protected[0].code == aiocoap.CHANGED
