"""One security context of two identities, as docs/oscore.md defines it. aiocoap does the protecting."""

from aiocoap import oscore

LABEL = "oscore"
FRESH_SIZE = 8
CLIENT_ID, SERVER_ID = b"", b"\1"


class Context(oscore.CanProtect, oscore.CanUnprotect, oscore.SecurityContextUtils):
    """It lives only in memory, so it must have an ID Context that was never used before."""

    id_context: bytes
    alg_aead = oscore.algorithms["AES-CCM-16-64-128"]
    hashfun = oscore.hashfunctions["sha256"]
    echo_recovery = None

    def __init__(self, master_secret: bytes, id_context: bytes, is_server: bool) -> None:
        self.sender_id, self.recipient_id = (SERVER_ID, CLIENT_ID) if is_server else (CLIENT_ID, SERVER_ID)
        self.id_context = id_context
        self.sender_sequence_number = 0
        self.recipient_replay_window = oscore.ReplayWindow(oscore.DEFAULT_WINDOWSIZE, lambda: None)
        self.recipient_replay_window.initialize_empty()
        self.derive_keys(b"", master_secret)

    def post_seqnoincrease(self) -> None:
        """There is nothing to store."""
