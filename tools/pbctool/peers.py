"""End-to-end keys on a host. docs/end-to-end.md documents Keyring, Peer, mote and named."""

import functools
import os
from pathlib import Path

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbctool.errors import UserError
from pbctool.keys.held import read_held
from pbctool.keys.notice_file import read_notice
from pbctool.keys.records import parse_address
from pbctool.schemes.peer import Peer

__all__ = ["Keyring", "Peer", "UserError", "mote", "named"]

KEY_SIZE = 16
SALT = b"pbc1 end to end"
CACHED_SECRETS = 10_000

named = Peer.named


def mote(address: str, generation: int = 0) -> Peer:
    """By its link-layer address, or an IPv6 address that it has made from that."""
    return Peer(parse_address(address, any_prefix=True), generation)


class Keyring:
    """A server's or a mote's key file, and the secrets that it has given so far."""

    def __init__(self, key_file: str | os.PathLike[str]) -> None:
        key = read_held(Path(key_file))
        self._key, self.own = key, key.holder
        self._secret_with = functools.lru_cache(CACHED_SECRETS)(key.secret_with)
        self._revoked: dict[bytes, int] = {}

    def revoke(self, peer: Peer) -> None:
        """Refuses this generation of the peer and all earlier ones, while the keyring lives."""
        self._revoked[peer.address] = max(peer.generation, self._revoked.get(peer.address, 0))

    def take_notice(self, notice_file: str | os.PathLike[str]) -> None:
        """Checks a revocation notice, and revokes all whom it lists."""
        notice = read_notice(Path(notice_file), self._key.domain, self._key.is_signed)
        for address, generation in notice.revoked.items():
            self.revoke(Peer(address, generation))

    def is_revoked(self, peer: Peer) -> bool:
        return peer.generation <= self._revoked.get(peer.address, -1)

    def derive(self, peer: Peer, label: str) -> bytes:
        """What the peer's pbc_peer_key_start() gives for us and this label."""
        if peer == self.own:
            raise UserError(f"This is the key of {peer} itself. Name the other end.")
        if self.is_revoked(peer):
            raise UserError(f"Generation {peer.generation} of {peer} is revoked.")
        if "\0" in label:
            raise UserError("A label cannot hold a zero byte, which would end it on a mote.")
        info = label.encode(errors="surrogateescape")
        return HKDF(SHA256(), KEY_SIZE, SALT, info).derive(self._secret_with(peer))
