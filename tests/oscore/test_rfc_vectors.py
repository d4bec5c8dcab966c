"""RFC 8613, appendix C."""

import json

import aiocoap
import pytest
from pbctool.runner.build import Config
from support.builds import Status, each
from support.jobs import interrupt_room
from support.oscore import MEMBERS, ON_HOST, SECRET, OscoreMote, changed, decode, mirrored
from support.samples import shared

CHIPS = [Config("msp430", "bn158", "fast"), Config("mpy32", large=True)]
CONTEXT_SIZE = 61


@pytest.fixture
def vectors():
    cases = json.loads(shared("vectors/oscore-rfc8613-c.json").read_text())["vectors"]
    links = "context", "request", "sender_sequence_number"
    return {
        name: {key: value if key in links else bytes.fromhex(value) for key, value in case.items()}
        for name, case in cases.items()
    }


def secret_of(context):
    return {name: context[name] for name in MEMBERS if name in context}


def client_after(config, vectors, name):
    case, client = vectors[name], OscoreMote(config=config)
    assert client.connect(secret_of(vectors[case["context"]])) == Status.OK
    client.machine.call("probe_skip_numbers", case["sender_sequence_number"].to_bytes(4, "little"))
    assert client.send(case["unprotected_coap_request"]) == [case["protected_coap_request"]]
    return client


def server_after(config, vectors, name):
    case, server = vectors[name], OscoreMote(config=config)
    server.is_quiet = True
    assert server.accept(mirrored(secret_of(vectors[case["context"]]))) == Status.OK
    server.machine.call("probe_trust_window")
    assert server.receive(case["protected_coap_request"]) == []
    (request,) = server.protected
    assert server.delivered[0].data == changed(
        case["unprotected_coap_request"], mid=request.mid, token=request.token
    )
    return server, request


@each([ON_HOST], CHIPS)
def test_the_six_contexts(config, vectors):
    contexts = [case for case in vectors.values() if "master_secret" in case]
    assert len(contexts) == 6
    for case in contexts:
        mote, derived = OscoreMote(config=config), bytearray(CONTEXT_SIZE)
        mote.machine.call("pbc_oscore_derive", derived, mote._secret(secret_of(case)))
        assert (derived[:16], derived[24:40], derived[48:]) == (
            case["sender_key"],
            case["recipient_key"],
            case["common_iv"],
        )


@each([ON_HOST], CHIPS)
@pytest.mark.parametrize("name", ["C.4", "C.5", "C.6"])
def test_the_requests_at_both_ends(config, vectors, name):
    assert (
        client_after(config, vectors, name).status
        == server_after(config, vectors, name)[0].status
        == Status.OK
    )


@each([ON_HOST], CHIPS)
def test_the_responses_at_both_ends(config, vectors):
    plain = vectors["C.7"]["unprotected_coap_response"]
    assert decode(plain).mtype == aiocoap.ACK
    for name in ("C.7", "C.8"):
        client = client_after(config, vectors, "C.4")
        client.receive(vectors[name]["protected_coap_response"])
        assert [(delivery.data, bool(delivery.author)) for delivery in client.delivered] == [(plain, True)]
    server, request = server_after(config, vectors, "C.4")
    assert server.send(changed(plain, mid=request.mid, token=request.token)) == [
        vectors["C.7"]["protected_coap_response"]
    ]
    sealed = bytearray(128)
    size = server.machine.call("probe_seal_numbered", sealed, plain, len(plain))
    assert sealed[:size] == vectors["C.8"]["protected_coap_response"]


@each(CHIPS)
def test_a_callers_context_is_derived_within_the_slices_and_the_smallest_workspace(config):
    mote = OscoreMote(config=config)
    assert mote.connect(SECRET | {"master_salt": bytes(200), "id_context": bytes(32)}) == Status.OK
    call = mote.machine.call
    assert len(mote.slices) > 3 and max(mote.slices) <= 40_000
    assert call("pbc_job_stack_peak") + interrupt_room(mote.machine) <= call("probe_light_workspace")
