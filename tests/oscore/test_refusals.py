"""What a mote refuses, as a server and as a client."""

import aiocoap
import pytest
from aiocoap import ACK, CON, NON, RST
from aiocoap.optiontypes import OpaqueOption
from support.builds import Status
from support.oscore import (
    GATEWAY,
    HERE,
    SECRET,
    THERE,
    OscoreMote,
    changed,
    converse,
    datagram,
    decode,
    encode,
    master,
    mirrored,
    stock_context,
)

NOT_FOUND = aiocoap.UNAUTHORIZED, b"Security context not found"
REPLAY = aiocoap.UNAUTHORIZED, b"Replay detected"
FORGED = aiocoap.BAD_REQUEST, b"Decryption failed"
UNDECODABLE = aiocoap.BAD_OPTION, b"Failed to decode COSE"


def pair(secret=None, number=1, server=None):
    """A client and a server that have had one exchange, which both have then forgotten."""
    client, server = OscoreMote(number), server or OscoreMote(99)
    client.connect(secret or server.peer)
    server.accept(secret and mirrored(secret))
    converse(client, server, datagram(payload=b"first"))
    assert client.protected[0].payload == b"tsrif"
    client.delivered.clear(), server.delivered.clear()
    return client, server


both_kinds = pytest.mark.parametrize("secret", [None, SECRET], ids=["domain", "caller"])


def request_of(client, **options):
    (request,) = client.send(datagram(mtype=NON, **options))
    return changed(request, mtype=CON)


def error(server, data):
    (answer,) = map(decode, server.receive(data))
    assert (answer.mtype, answer.mid, answer.opt.max_age, answer.opt.oscore) == (
        ACK,
        decode(data).mid,
        0,
        None,
    )
    return answer.code, answer.payload


@both_kinds
def test_no_changed_bit_and_no_truncation_reaches_a_resource(secret):
    client, server = pair(secret)
    request = request_of(client, uri_path=["door"], payload=b"open")
    ciphertext = len(request) - len(decode(request).payload)
    for bit in range(8 * 4, 8 * len(request)):
        altered = bytearray(request)
        altered[bit // 8] ^= 1 << bit % 8
        if bit // 8 >= ciphertext:
            assert error(server, bytes(altered)) == FORGED
        server.receive(bytes(altered))
    for size in range(len(request)):
        server.receive(request[:size])
        if size > ciphertext:
            assert error(server, request[:size]) == (FORGED if size > ciphertext + 8 else UNDECODABLE)
    assert server.protected == []
    server.receive(request)
    assert [message.payload for message in server.protected] == [b"open"]


@both_kinds
def test_no_changed_bit_and_no_truncation_passes_for_the_response(secret):
    client, server = pair(secret)
    (response,) = server.receive(*client.send(datagram(payload=b"state")))
    for bit in range(8 * 4, 8 * len(response)):
        altered = bytearray(response)
        altered[bit // 8] ^= 1 << bit % 8
        client.receive(bytes(altered))
    for size in range(len(response)):
        client.receive(response[:size])
    assert client.delivered == []
    client.receive(response), client.receive(response)
    assert [message.payload for message in client.protected] == [b"etats"]


@both_kinds
def test_the_window_takes_each_of_32_once(secret):
    client, server = pair(secret)
    requests = [request_of(client, payload=bytes([n])) for n in range(40)]
    for request in reversed(requests[8:]):
        server.receive(request)
    assert [message.payload[0] for message in server.protected] == list(range(39, 7, -1))
    assert {error(server, changed(request, mid=7)) for request in requests} == {REPLAY}


@both_kinds
def test_a_repeat_gets_the_same_bytes_at_both_ends_and_is_served_once(secret):
    client, server = pair(secret)
    plain = datagram(payload=b"once")
    (request,) = client.send(plain)
    assert client.send(plain) == [request]
    assert client.send(changed(plain, payload=b"else")) == client.send(datagram()) == []
    assert client.status == Status.BUSY
    assert server.receive(request) == server.receive(request) != []
    assert len(server.protected) == 1


@pytest.mark.parametrize(
    "option",
    [
        "",
        "00",
        "08",
        "01 00",
        "0e 000000000000",
        "29 00",
        "89 00",
        "0a 00",
        "19 00",
        "19 00 05 0000",
        "11 00 00 ff",
    ],
)
def test_a_malformed_option(option):
    client, server = pair(SECRET)
    assert error(server, changed(request_of(client), oscore=bytes.fromhex(option))) == UNDECODABLE


def test_requests_for_others():
    (client, server), bystander = pair(), OscoreMote(3)
    request = request_of(client)
    assert error(bystander, request) == NOT_FOUND
    bystander.accept(), client.accept()
    assert error(bystander, request) == FORGED
    assert error(client, request) == NOT_FOUND
    assert error(server, changed(request, oscore=decode(request).opt.oscore + b"kid")) == NOT_FOUND
    stranger = OscoreMote(1, issuer=master(seed=2))
    stranger.connect(server.peer)
    assert error(server, request_of(stranger)) == FORGED
    assert (
        server.receive(changed(request_of(stranger), mtype=NON))
        == server.receive(changed(request, mtype=ACK))
        == []
    )
    assert client.delivered == server.delivered == bystander.delivered == []


def test_options_and_methods_that_are_not_offered():
    client, server = pair(SECRET)
    for members, code in (
        ({"proxy_scheme": "coap"}, aiocoap.PROXYING_NOT_SUPPORTED),
        ({"proxy_uri": "coap://a"}, aiocoap.PROXYING_NOT_SUPPORTED),
        ({"block1": (0, True, 2)}, aiocoap.BAD_OPTION),
        ({"code": aiocoap.PUT}, aiocoap.METHOD_NOT_ALLOWED),
        ({"payload": bytes(300)}, aiocoap.REQUEST_ENTITY_TOO_LARGE),
    ):
        assert error(server, changed(request_of(client), **members))[0] == code
    twice = decode(request_of(client))
    twice.opt.add_option(OpaqueOption(9, twice.opt.oscore))
    assert error(server, encode(twice)) == UNDECODABLE
    converse(client, server, datagram(aiocoap.FETCH))
    assert client.protected[-1].code == aiocoap.METHOD_NOT_ALLOWED
    assert server.delivered == []
    for options, status in (
        ({"proxy_uri": "coap://a/secret"}, Status.ENCODING),
        ({"payload": bytes(124)}, Status.LENGTH),
    ):
        assert (client.send(datagram(mtype=NON, **options)), client.status) == ([], status)


def test_observe_and_what_was_added_on_the_way_are_left_out(tmp_path):
    server, context = OscoreMote(), stock_context(tmp_path, SECRET)
    server.accept(SECRET), server.machine.call("probe_trust_window")
    protected, _ = context.protect(aiocoap.Message(code=aiocoap.GET, observe=0, uri_path=["mine"]))
    server.receive(changed(encode(protected), uri_path=["theirs"], uri_query=["all"]))
    assert changed(server.delivered[0].data, mid=1, token=b"") == datagram(
        aiocoap.GET, mid=1, uri_path=["mine"]
    )


@both_kinds
def test_nothing_unprotected_ends_a_protected_request(secret):
    client, server = pair(secret)
    (request,) = client.send(datagram(mid=77, payload=b"asked"))
    for remote in (THERE, HERE):
        for code in (aiocoap.CONTENT, aiocoap.UNAUTHORIZED, aiocoap.FETCH, aiocoap.EMPTY):
            for mtype in (CON, NON, ACK, RST):
                assert client.receive(datagram(code, mtype, 77), remote) == []
        client.receive(datagram(aiocoap.CONTENT, ACK, 77) + b"\xff", remote)
    assert client.delivered == []
    client.receive(datagram(aiocoap.CONTENT, ACK, 78), HERE), client.receive(datagram(mid=77))
    assert [delivery.author for delivery in client.delivered] == [None, None]
    client.receive(*server.receive(request))
    assert [message.payload for message in client.protected] == [b"deksa"]


@both_kinds
def test_a_response_fits_only_its_own_request(secret):
    client, server = pair(secret)
    (earlier,) = server.receive(*client.send(datagram(mtype=NON)))
    client.send(datagram(mid=77))
    client.receive(changed(earlier, mtype=ACK, mid=77))
    assert (client.status, client.delivered) == (Status.FORGED, [])


@both_kinds
def test_a_late_answer_is_protected_or_not_sent(secret):
    client, server = pair(secret)
    server.is_quiet = True
    (request,) = client.send(datagram(token=b"same"))
    server.receive(request)
    (seen,) = server.protected
    (empty,) = server.send(datagram(aiocoap.EMPTY, ACK, seen.mid))
    assert server.receive(request) == [empty] == [datagram(aiocoap.EMPTY, ACK, decode(request).mid)]
    late = datagram(aiocoap.CONTENT, CON, token=seen.token, payload=b"late")
    (response,) = server.send(late)
    assert server.send(changed(late, payload=b"else")) == [response]
    assert (
        client.receive(response)
        == client.receive(response)
        == [datagram(aiocoap.EMPTY, ACK, decode(late).mid)]
    )
    assert [message.payload for message in client.protected] == [b"late"]
    server.receive(*client.send(datagram(token=b"same")))
    assert (server.send(late), server.status) == ([], Status.STALE)


def test_nothing_falls_back_to_plaintext():
    client = OscoreMote()
    assert (client.send(datagram()), client.status) == ([], Status.NO_KEY)
    assert client.connect(client.peer) == Status.IDENTITY
    assert client.send(datagram(mtype=NON), must_protect=False) == []
    assert client.connect(GATEWAY, HERE) == Status.TABLE_FULL
    plain = datagram()
    assert client.send(plain, HERE, must_protect=False) == [plain]


def test_a_new_identity_does_not_get_the_old_ones_context():
    client, server = OscoreMote(), OscoreMote(99)
    server.accept(), client.connect(GATEWAY, works=False)
    assert client.machine.call("pbc_oscore_next_task", client.node) & 0xFF
    client.connect(server.peer, works=False)
    client.call("end_task", client.machine.call("pbc_oscore_run_task", client.node))
    converse(client, server, datagram(payload=b"ab"))
    assert [(delivery.author, decode(delivery.data).payload) for delivery in client.delivered] == [
        (server.peer, b"ba")
    ]


@pytest.mark.parametrize(
    ("members", "status"),
    [
        ({"master_secret": bytes(15)}, Status.LENGTH),
        ({"sender_id": bytes(8)}, Status.LENGTH),
        ({"id_context": bytes(33)}, Status.LENGTH),
        ({"recipient_id": b"m"}, Status.IDENTITY),
        ({"sender_id": b""}, Status.IDENTITY),
    ],
)
def test_a_faulty_secret(members, status):
    node = OscoreMote()
    assert node.connect(SECRET | members) == node.accept(SECRET | members) == status


def test_secrets_that_could_not_be_told_apart_or_find_no_room():
    node = OscoreMote()
    assert [node.accept(SECRET), node.accept(SECRET)] == [Status.OK, Status.IDENTITY]
    node.reboot()
    statuses = [node.accept(SECRET | {"recipient_id": bytes([n])}) for n in range(3)]
    assert statuses == [Status.OK, Status.OK, Status.TABLE_FULL]


def test_revocation_ends_a_context_at_either_end():
    client, server = pair()
    request = request_of(client)
    server.revoke(client.peer), client.revoke(server.peer)
    assert error(server, request) == NOT_FOUND and server.status == Status.REVOKED
    assert (client.send(datagram()), client.status) == ([], Status.REVOKED)


def test_strangers_stay_within_the_cpu_share_and_displace_nobody():
    client, server = pair()
    second, _ = pair(number=2, server=server)
    third = OscoreMote(3)
    third.connect(server.peer)
    recorded, request = request_of(third), request_of(client)
    before, codes = server.machine.call("probe_pairings"), set()
    for now in range(100, 500):
        server.machine.call("probe_set_seconds", now)
        option = decode(request).opt.oscore[:-2] + now.to_bytes(2)
        (answer,) = map(decode, server.receive(recorded if now == 100 else changed(request, oscore=option)))
        codes.add((answer.code, bool(answer.opt.max_age)))
    # Each is counted as one second, of which a quarter is allowed, after 30 s of credit.
    assert server.machine.call("probe_pairings") - before == (400 + 30) // 4 + 1
    assert codes == {
        (aiocoap.CHANGED, False),
        (aiocoap.BAD_REQUEST, False),
        (aiocoap.SERVICE_UNAVAILABLE, True),
    }
    assert [len(converse(each, server, datagram())) for each in (client, second)] == [2, 2]
    assert len(server.protected) == 2


def test_a_new_client_takes_the_place_of_the_one_that_has_been_silent_longest():
    first, server = pair()
    second, _ = pair(number=2, server=server)
    converse(first, server, datagram())
    pair(number=3, server=server)
    assert [len(converse(each, server, datagram())) for each in (first, second)] == [2, 4]


def test_numbers_never_wrap():
    client, server = pair()
    before = decode(request_of(client)).opt.oscore[-18:]
    client.machine.call("probe_skip_numbers", (2**32 - 6).to_bytes(4, "little"))
    options = [decode(converse(client, server, datagram())[0]).opt.oscore for _ in range(4)]
    assert [option[-18:] == before for option in options] == [True, True, False, False]
    assert len(client.protected) == 4
    client, _ = pair(SECRET)
    client.machine.call("probe_skip_numbers", (2**22 - 1).to_bytes(4, "little"))
    assert [len(client.send(datagram(mtype=NON))) for _ in range(2)] == [1, 0]
    assert client.status == Status.EXHAUSTED
    client.reboot(boots=0), client.connect(SECRET)
    assert (client.send(datagram()), client.status) == ([], Status.EXHAUSTED)


def test_the_longest_request_is_served_and_a_longer_one_is_not(tmp_path):
    server, context, codes = OscoreMote(), stock_context(tmp_path, SECRET), []
    server.accept(SECRET), server.machine.call("probe_trust_window")
    server.is_quiet = True
    for size in (128, 129):
        protected, request_id = context.protect(aiocoap.Message(code=aiocoap.POST, payload=bytes(size - 5)))
        codes += [
            context.unprotect(decode(each), request_id)[0].code for each in server.receive(encode(protected))
        ]
    assert ([len(request.payload) for request in server.protected], codes) == (
        [123],
        [aiocoap.REQUEST_ENTITY_TOO_LARGE],
    )


def test_an_answer_goes_to_its_own_client_when_the_ids_have_come_round():
    first, server = pair()
    second, _ = pair(number=2, server=server)
    server.is_quiet = True
    server.receive(request_of(first))
    server.is_quiet = False
    server.machine.call("probe_set_next_id", server.protected[0].mid)
    converse(second, server, datagram(payload=b"ab"))
    assert server.protected[0].mid == server.protected[1].mid
    assert [message.payload for message in second.protected] == [b"ba"]


def test_a_repeat_of_the_first_request_gets_the_same_challenge():
    client, server = OscoreMote(), OscoreMote(2)
    client.connect(server.peer), server.accept()
    (request,) = client.send(datagram())
    assert server.receive(request) == server.receive(request) != []
