"""No nonce twice and no replay served, judged from the wire alone, while both ends reboot."""

import contextlib
import random

import aiocoap
import pytest
from aiocoap import oscore
from support.oscore import (
    GATEWAY,
    SECRET,
    Mirror,
    OscoreMote,
    aiocoap_server,
    changed,
    converse,
    datagram,
    decode,
    keyring,
    mirrored,
)

REBOOTS = 20


class Wiretap:
    """Stands in front of a server, and works out each ciphertext's key and nonce as the RFC has them."""

    def __init__(self):
        self.server, self.requests, self.uses = None, [], {}

    def _note(self, data, *key_and_nonce):
        assert self.uses.setdefault(key_and_nonce, decode(data).payload) == decode(data).payload

    def receive(self, data):
        if decode(data).code == aiocoap.EMPTY:
            return self.server.receive(data)
        asked = oscore.verify_start(decode(data))
        context, number = asked.get(oscore.COSE_KID_CONTEXT, b""), asked[oscore.COSE_PIV]
        self._note(data, context, "client's key", number)
        if data not in self.requests:
            self.requests.append(data)
        answers = self.server.receive(data)
        for answer in answers:
            if decode(answer).opt.oscore is not None:
                own = oscore.verify_start(decode(answer))
                nonce = ("server's", own[oscore.COSE_PIV]) if oscore.COSE_PIV in own else ("client's", number)
                self._note(answer, own.get(oscore.COSE_KID_CONTEXT, b"") + context, "server's key", nonce)
        return answers


class Lossy:
    def __init__(self, server, rng):
        self.server, self.rng = server, rng

    def receive(self, data):
        answers = self.server.receive(data) if self.rng.random() < 0.8 else []
        return [answer for answer in answers for _ in range(self.rng.choice([0, 1, 1, 1, 2]))]


def reboots(rng):
    ends = ["client", "server"] * REBOOTS
    rng.shuffle(ends)
    return enumerate(ends)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("secret", [None, SECRET], ids=["domain", "caller"])
def test_between_two_motes_on_a_lossy_path(secret, seed):
    rng, client, tap, served = random.Random(seed), OscoreMote(1), Wiretap(), []
    tap.server = server = OscoreMote(2)
    client.connect(secret or server.peer), server.accept(secret and mirrored(secret))
    for step, end in reboots(rng):
        for n in range(2):
            request = datagram(payload=b"%d.%d" % (step, n))
            while not client.protected:
                converse(client, Lossy(tap, rng), request)
                tap.receive(
                    changed(rng.choice(tap.requests), mid=rng.randrange(2**16))
                ) if tap.requests else None
            assert client.delivered.pop().data.endswith(b"%d.%s" % (n, str(step).encode()[::-1]))
        served += [message.payload for message in server.protected]
        # A domain's contexts need no boot count, so there every boot may be the first since a flashing.
        if end == "client":
            client.reboot(None if secret else 1), client.connect(secret or server.peer)
        else:
            server.reboot(None if secret else 1), server.accept(secret and mirrored(secret))
        server.delivered.clear()
        for request in rng.sample(tap.requests, min(30, len(tap.requests))) + tap.requests[-3:]:
            tap.receive(request)
        assert server.delivered == []
    assert served == [b"%d.%d" % (step, n) for step in range(2 * REBOOTS) for n in range(2)]
    assert len(tap.uses) > 2 * len(served)


@pytest.mark.parametrize("journal", [None, "journal"])
def test_between_a_mote_and_aiocoap(tmp_path, journal):
    rng, client, tap, root, ring = random.Random(1), OscoreMote(), Wiretap(), Mirror(), keyring(tmp_path)
    client.connect(GATEWAY)
    with contextlib.ExitStack() as running:
        for step, end in [(-1, "server"), *reboots(rng)]:
            if end == "client":
                client.reboot(1), client.connect(GATEWAY)
            else:
                running.close()
                tap.server = running.enter_context(aiocoap_server(root, ring, journal and tmp_path / journal))
            for _ in range(2):
                tap.server.move()
                for request in rng.sample(tap.requests, min(6, len(tap.requests))) + tap.requests[-2:]:
                    tap.receive(request)
                tap.server.move()
                converse(client, tap, datagram(payload=b"%d" % step))
    assert [request.payload for request in root.requests] == [
        b"%d" % n for n in range(-1, 2 * REBOOTS) for _ in range(2)
    ]


@pytest.mark.parametrize("server_kind", ["mote", "host"])
def test_a_client_that_reboots_before_its_answer_to_a_challenge_arrives(tmp_path, server_kind):
    client, node, root, withheld = OscoreMote(), OscoreMote(2), Mirror(), []
    node.accept()
    with aiocoap_server(root, keyring(tmp_path)) as host:
        server, identity = (node, node.peer) if server_kind == "mote" else (host, GATEWAY)
        for boot in range(REBOOTS):
            client.reboot(1), client.connect(identity)
            challenge = server.receive(*client.send(datagram(payload=b"%d" % boot)))[-1]
            withheld.append(client.receive(challenge)[-1])
        assert len({decode(request).opt.oscore for request in withheld}) == REBOOTS
        for request in reversed(withheld):
            server.receive(request)
    assert [request.payload for request in node.protected + root.requests] == [b"%d" % (REBOOTS - 1)]
