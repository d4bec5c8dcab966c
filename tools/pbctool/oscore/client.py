"""A host's requests to a mote, or to another server."""

import secrets
from typing import Any

from aiocoap import Message, oscore
from aiocoap.numbers.codes import Code

from pbctool.errors import UserError
from pbctool.oscore.context import FRESH_SIZE, LABEL, Context
from pbctool.peers import Keyring, Peer


class ClientCredentials(Context):
    """An entry for aiocoap's client_credentials. It passes each message to the context of the moment."""

    def __init__(self, keyring: Keyring, server: Peer) -> None:
        self._keyring, self._server = keyring, server
        self._master_secret = keyring.derive(server, LABEL)
        self._current = self._context(secrets.token_bytes(FRESH_SIZE) + bytes(keyring.own))
        self.recipient_key = self._current.recipient_key  # aiocoap tells peers apart by it.

    def _context(self, id_context: bytes) -> Context:
        return Context(self._master_secret, id_context, is_server=False)

    def protect(self, message: Message, request_id: Any = None, **options: Any) -> tuple[Message, Any]:
        if self._keyring.is_revoked(self._server):
            raise UserError(f"{self._server} is revoked.")
        protected, request_id = self._current.protect(message, request_id, **options)
        request_id.context = self._current
        return protected, request_id

    def unprotect(self, protected_message: Message, request_id: Any = None) -> Any:
        asked_under: Context = request_id.context
        offer = oscore.verify_start(protected_message).get(oscore.COSE_KID_CONTEXT)
        if offer is None:
            return asked_under.unprotect(protected_message, request_id)
        # A challenge names only the start of its ID Context.
        challenge_context = self._context(offer + asked_under.id_context)
        challenge_context.id_context = offer
        challenge, _ = challenge_context.unprotect(protected_message, request_id)
        if len(offer) != FRESH_SIZE or challenge.code != Code.UNAUTHORIZED:
            raise oscore.ProtectionInvalid("The server has answered under a context of its own")
        if self._current is asked_under:
            self._current = self._context(offer + bytes(self._keyring.own))
            # So that even a server that offers one value twice repeats no nonce of ours.
            self._current.sender_sequence_number = asked_under.sender_sequence_number
        # aiocoap asks again after a 4.01 only if it has this option.
        challenge.opt.echo = offer
        return challenge, request_id
