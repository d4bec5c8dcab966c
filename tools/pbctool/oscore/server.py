"""A server for every identity of its domain, with no list of them."""

import math
import os
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aiocoap import Message, error, oscore
from aiocoap.credentials import CredentialsMap
from aiocoap.numbers.codes import Code
from aiocoap.oscore_sitewrapper import OscoreSiteWrapper

from pbctool.errors import UserError
from pbctool.oscore.context import CLIENT_ID, FRESH_SIZE, LABEL, Context
from pbctool.oscore.journal import Journal
from pbctool.peers import Keyring, Peer

# Pairings for requests that then prove false get this share of the time, after a first CREDIT_S of debt.
STRANGERS_SHARE = 0.25
CREDIT_S = 5
HAS_KID_CONTEXT = 0x10
LONGEST_NUMBER = 5


class _Answer(error.RenderableError):
    def __init__(self, message: Message) -> None:
        self._message = message

    def to_message(self) -> Message:
        return self._message


class _Claim(Context):
    """A context that a request names. Its first authentic request goes past `admit`, which may raise."""

    admit: Callable[["_Claim", Any], None] | None = None

    def unprotect(self, protected_message: Message, request_id: Any = None) -> tuple[Message, Any]:
        request, request_id = super().unprotect(protected_message, request_id)
        if admit := self.admit:
            self.admit = None
            admit(self, request_id)
        return request, request_id


@dataclass
class _Client:
    master_secret: bytes
    context: Context | None = None
    offer: bytes = b""
    asked_under: bytes = b""


class _Credentials(CredentialsMap):
    def __init__(self, keyring: Keyring, journal: str | os.PathLike[str] | None) -> None:
        super().__init__()
        self._keyring = keyring
        self._journal = None if journal is None else Journal(journal)
        self._clients: dict[Peer, _Client] = {}
        self._debt_free_at = -math.inf

    def _pair_with(self, peer: Peer) -> tuple[_Client, float]:
        """The new client, and the debt that it has run up."""
        start = time.monotonic()
        if (wait_s := self._debt_free_at - start - CREDIT_S) > 0:
            raise _Answer(Message(code=Code.SERVICE_UNAVAILABLE, max_age=math.ceil(wait_s)))
        client = _Client(self._keyring.derive(peer, LABEL))
        debt = (time.monotonic() - start) / STRANGERS_SHARE
        self._debt_free_at = max(self._debt_free_at, start) + debt
        return client, debt

    def _admit(self, peer: Peer, client: _Client, claim: Context, request_id: Any) -> None:
        """The request is authentic. Raises the challenge unless it is also no replay."""
        self._clients[peer] = client
        is_new = self._journal is not None and self._journal.enter(claim.id_context)
        if is_new or claim.id_context[:FRESH_SIZE] == client.offer:
            client.context, client.offer, client.asked_under = claim, b"", b""
            return
        # A client that has rebooted counts from 0 again, so it must not get the same offer twice.
        if client.asked_under != claim.id_context:
            client.offer, client.asked_under = secrets.token_bytes(FRESH_SIZE), claim.id_context
        context = Context(client.master_secret, client.offer + claim.id_context, is_server=True)
        challenge, _ = context.protect(Message(code=Code.UNAUTHORIZED), request_id)
        challenge.opt.oscore = bytes([HAS_KID_CONTEXT, FRESH_SIZE]) + client.offer
        raise _Answer(challenge)

    def find_oscore(self, unprotected: dict[int, bytes]) -> Context:
        id_context = unprotected.get(oscore.COSE_KID_CONTEXT, b"")
        try:
            peer = Peer.from_bytes(id_context[FRESH_SIZE:])
        except UserError:
            raise KeyError(id_context) from None
        is_refused = peer == self._keyring.own or self._keyring.is_revoked(peer)
        if is_refused or unprotected.get(oscore.COSE_KID) != CLIENT_ID:
            raise KeyError(id_context)
        client, debt = (self._clients[peer], 0.0) if peer in self._clients else self._pair_with(peer)
        if client.context and client.context.id_context == id_context:
            return client.context

        def admit(claim: Context, request_id: Any) -> None:
            # An identity that proves itself is known from then on, so its one pairing is free.
            self._debt_free_at -= debt
            self._admit(peer, client, claim, request_id)

        claim = _Claim(client.master_secret, id_context, is_server=True)
        claim.admit = admit
        claim.authenticated_claims = [peer]
        return claim


def _is_decodable(request: Message) -> bool:
    """aiocoap fails on some such requests, and answers 5.00."""
    try:
        fields = oscore.verify_start(request)
    except (oscore.DecodeError, IndexError):
        return False
    return 0 < len(fields.get(oscore.COSE_PIV, b"")) <= LONGEST_NUMBER and oscore.COSE_KID in fields


class ProtectedSite(OscoreSiteWrapper):
    """Lets only protected requests reach a site. With a journal, a client's first needs no challenge."""

    def __init__(self, site: Any, keyring: Keyring, journal: str | os.PathLike[str] | None = None) -> None:
        super().__init__(site, _Credentials(keyring, journal))

    async def render_to_pipe(self, pipe: Any) -> None:
        if pipe.request.opt.oscore is None:
            raise error.Unauthorized("OSCORE required")
        if not _is_decodable(pipe.request):
            raise error.BadOption("Failed to decode COSE")
        await super().render_to_pipe(pipe)


def requester(request: Message) -> Peer:
    """Who has protected a request that came through a ProtectedSite."""
    peer: Peer = request.remote.authenticated_claims[0]
    return peer
