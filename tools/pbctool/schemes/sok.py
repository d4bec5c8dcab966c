"""SOK (Sakai, Ohgishi and Kasahara): two motes get one secret from a pairing, with no message.

A mote's key is the master secret times the hash of its identity. docs/formats.md has the encodings.
"""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbctool.curves.registry import PAIRING_CURVES, AnyCurve, PairingCurve
from pbctool.schemes import prepared
from pbctool.schemes.interface import Centre, Identity, KeyRecord, Scheme, SecretFinder, SharedFields
from pbctool.schemes.peer import Peer
from pbctool.schemes.randomness import draw


def private_key(curve: PairingCurve, master: int, identity: bytes) -> bytes:
    return curve.sok_key(master, identity)


def check_private_key(curve: PairingCurve, key: bytes, identity: bytes) -> None:
    """Raises ValueError, naming the fault."""
    curve.check_sok_key(key, identity)


def _secret(curve: PairingCurve, value: bytes, low: bytes, high: bytes) -> bytes:
    info = b"".join(len(identity).to_bytes(2) + identity for identity in (low, high))
    return HKDF(SHA256(), 32, f"pbc1 {curve.name} sok".encode(), info).derive(value)


def pair_secret(curve: PairingCurve, master: int, one: bytes, other: bytes) -> bytes:
    """What both nodes must derive, computed from the master secret and neither's key."""
    pair = sorted((one, other))
    return _secret(curve, curve.sok_value(master, *pair), *pair)


def _is_signed(curve: PairingCurve, key: bytes, identity: bytes, subject: bytes, signature: bytes) -> bool:
    """A signature is the half of the subject's key that the low one of a pair uses: see docs/formats.md."""
    try:
        theirs = curve.sok_value_by_key(signature, identity, True)
    except ValueError:
        return False
    return theirs == curve.sok_value_by_key(key, subject, False)


@dataclass(frozen=True)
class HeldKey:
    """A mote's or a server's private key: all that it needs to reach any other of its domain."""

    curve: PairingCurve
    simulated: bool
    domain: bytes
    holder: Peer
    private_key: bytes = field(repr=False)

    @property
    def identity(self) -> bytes:
        return self.domain + bytes(self.holder)

    def secret_with(self, peer: Peer) -> bytes:
        own, other = self.identity, self.domain + bytes(peer)
        value = self.curve.sok_value_by_key(self.private_key, other, own < other)
        return _secret(self.curve, value, *sorted((own, other)))

    def is_signed(self, subject: bytes, signature: bytes) -> bool:
        return _is_signed(self.curve, self.private_key, self.identity, subject, signature)


class Sok(Scheme):
    name = "sok"
    id = 1
    curves = PAIRING_CURVES
    default_curve = "bn254"
    example = "sok-handshake"
    caches_secrets = True

    @property
    def centre(self) -> type[Centre]:
        return MasterKey

    def make_variables(self, curve: AnyCurve) -> list[str]:
        permission = ["PBC_ALLOW_BROKEN=1"] if curve.tier.needs_permission else []
        return [f"PBC_KEYING={self.name}", f"PBC_PAIRING_CURVE={curve.key}", *permission]

    def check_key(self, record: KeyRecord) -> None:
        check_private_key(PAIRING_CURVES[record.curve.key], record.private_key, bytes(record.identity))

    def standard_key(self, record: KeyRecord) -> None:
        return None

    def signature_size(self, curve: AnyCurve) -> int:
        return 2 * curve.field_size

    def is_signed(self, record: KeyRecord, subject: bytes, signature: bytes) -> bool:
        curve = PAIRING_CURVES[record.curve.key]
        return _is_signed(curve, record.private_key, bytes(record.identity), subject, signature)

    def sample_offer(self, record: KeyRecord) -> bytes:
        return b""

    def table(self, record: KeyRecord, room: int) -> bytes:
        return prepared.sok_table(PAIRING_CURVES[record.curve.key], record.private_key, room)

    def simulated_issuer(self, curve: AnyCurve, seed: int) -> "MasterKey":
        return MasterKey.create(PAIRING_CURVES[curve.key], seed)


SOK = Sok()


@dataclass(frozen=True)
class MasterKey(Centre):
    """The key generation centre."""

    scheme = SOK
    file_format = "contiki-pbc master key"
    described = "a master key"

    pairing_curve: PairingCurve
    secret: int

    @classmethod
    def create(cls, curve: PairingCurve, simulation_seed: int | None = None) -> Self:
        # Twice the size of r, so that the remainder has no bias worth the name.
        secret = 1 + int.from_bytes(draw(simulation_seed, "secret", 2 * curve.scalar_size)) % (curve.r - 1)
        domain, admission_key = draw(simulation_seed, "domain", 8), draw(simulation_seed, "admission", 16)
        return cls(simulation_seed is not None, domain, 0, admission_key, curve, secret)

    @classmethod
    def restore(cls, curve: str, fields: Mapping[str, str], shared: SharedFields) -> Self:
        return cls(*shared, PAIRING_CURVES[curve], int(fields["secret"], 16))

    @property
    def curve(self) -> PairingCurve:
        return self.pairing_curve

    def own_fields(self) -> dict[str, str]:
        return {"secret": self.secret.to_bytes(self.curve.scalar_size).hex()}

    def standard_key(self) -> None:
        return None

    def issue(self, address: bytes, generation: int = 0) -> KeyRecord:
        identity = self.identity_of(address, generation)
        return self.record_of(identity, private_key(self.curve, self.secret, bytes(identity)))

    issue_new = issue

    @property
    def centre(self) -> Self:
        return self

    def sign(self, subject: bytes) -> bytes:
        return private_key(self.curve, self.secret, subject)[: SOK.signature_size(self.curve)]

    def issue_to(self, holder: Peer) -> HeldKey:
        key = private_key(self.curve, self.secret, self.domain + bytes(holder))
        return HeldKey(self.curve, self.simulated, self.domain, holder, key)

    def secret_finder(self, said: Iterable[tuple[Identity, str]]) -> SecretFinder:
        """A pair's secret depends on its identities alone, so the log is not needed."""
        secret_of = functools.cache(functools.partial(pair_secret, self.curve, self.secret))
        return lambda nonces: secret_of(*sorted(map(bytes, nonces)))
