"""ECMQV (Menezes, Qu and Vanstone): two motes mix certified long-term keys with new ephemeral ones.

An authority signs each mote's public key with ECDSA. docs/formats.md has the encodings.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbctool.curves.ec.standard import PrivateKey, PublicKey, Signature
from pbctool.curves.registry import ALL_ECC_CURVES, AnyCurve, EccCurve
from pbctool.errors import UserError
from pbctool.schemes import prepared
from pbctool.schemes.interface import Centre, Identity, KeyRecord, Scheme, SecretFinder, SharedFields
from pbctool.schemes.randomness import draw, new_key

# Only a mote with a simulation's keys logs this.
EPHEMERAL_LINE = re.compile(r"\[PBC\] ephemeral v=1 own_nonce=([0-9a-f]{16}) private_key=([0-9a-f]+) ")


@dataclass(frozen=True)
class Party:
    identity: bytes
    static: PrivateKey
    ephemeral: PrivateKey

    def __bytes__(self) -> bytes:
        return self.identity + self.static.public.point + self.ephemeral.public.point

    @property
    def implicit_signature(self) -> int:
        curve = self.static.curve
        half = 1 << (curve.n.bit_length() + 1) // 2
        x = int.from_bytes(self.ephemeral.public.point[1 : 1 + curve.field_size])
        return self.ephemeral.secret + (x % half + half) * self.static.secret


def link_secret(one: Party, other: Party) -> bytes:
    """Multiplies the generator alone, and so does not repeat either mote's computation."""
    curve = one.static.curve
    scalar = curve.cofactor * one.implicit_signature * other.implicit_signature
    shared = curve.public_key(scalar)[1 : 1 + curve.field_size]
    info = b"".join(sorted(map(bytes, (one, other))))
    return HKDF(SHA256(), 16, f"pbc1 {curve.name} ecmqv".encode(), info).derive(shared)


def certified_bytes(identity: Identity, key: PublicKey) -> bytes:
    """A certificate without its signature."""
    return b"PBCC" + bytes([1, key.curve.id]) + bytes(identity) + key.point


@dataclass(frozen=True)
class Credentials:
    """The key field of an ECMQV record."""

    key: PrivateKey
    authority: PublicKey
    certificate: bytes

    def __bytes__(self) -> bytes:
        return bytes(self.key) + self.authority.point + self.certificate

    @classmethod
    def of(cls, record: KeyRecord) -> "Credentials":
        """Raises ValueError unless the three parts belong together, and to the record's identity."""
        curve, field = ALL_ECC_CURVES[record.curve.key], record.private_key
        point_end = curve.scalar_size + 1 + 2 * curve.field_size
        key = PrivateKey(curve, int.from_bytes(field[: curve.scalar_size]))
        authority, certificate = PublicKey(curve, field[curve.scalar_size : point_end]), field[point_end:]
        body = certified_bytes(record.identity, key.public)
        if certificate[: -2 * curve.scalar_size] != body:
            raise ValueError("its certificate is not for its identity and key")
        if not authority.verifies(Signature.from_raw(certificate[len(body) :]), body):
            raise ValueError("its certificate is not from its authority")
        return cls(key, authority, certificate)


class Ecmqv(Scheme):
    name = "ecmqv"
    id = 2
    curves = ALL_ECC_CURVES
    default_curve = "p256"
    example = "ecmqv"
    caches_secrets = False
    uses_comb = True

    @property
    def centre(self) -> type[Centre]:
        return Authority

    def make_variables(self, curve: AnyCurve) -> list[str]:
        return [f"PBC_KEYING={self.name}", f"PBC_ECC_CURVE={curve.key}"]

    def check_key(self, record: KeyRecord) -> None:
        Credentials.of(record)

    def standard_key(self, record: KeyRecord) -> PrivateKey:
        return Credentials.of(record).key

    def signature_size(self, curve: AnyCurve) -> int:
        return 2 * curve.scalar_size

    def is_signed(self, record: KeyRecord, subject: bytes, signature: bytes) -> bool:
        return Credentials.of(record).authority.verifies(Signature.from_raw(signature), subject)

    def sample_offer(self, record: KeyRecord) -> bytes:
        """The static public key stands in for an ephemeral one."""
        credentials = Credentials.of(record)
        return credentials.certificate + credentials.key.public.point

    def table(self, record: KeyRecord, room: int) -> bytes:
        return prepared.signer_table(Credentials.of(record).authority, room)

    def simulated_issuer(self, curve: AnyCurve, seed: int) -> "SimulatedAuthority":
        return SimulatedAuthority(ALL_ECC_CURVES[curve.key], seed)


ECMQV = Ecmqv()


@dataclass(frozen=True)
class Authority(Centre):
    """The certificate authority."""

    scheme = ECMQV
    file_format = "contiki-pbc authority key"
    described = "an authority's key"

    key: PrivateKey

    @classmethod
    def create(cls, key: PrivateKey, simulation_seed: int | None = None) -> Self:
        domain = draw(simulation_seed, "ca domain", 8)
        admission_key = draw(simulation_seed, "ca admission", 16)
        return cls(simulation_seed is not None, domain, 0, admission_key, key)

    @classmethod
    def restore(cls, curve: str, fields: Mapping[str, str], shared: SharedFields) -> Self:
        return cls(*shared, PrivateKey(ALL_ECC_CURVES[curve], int(fields["secret"], 16)))

    @property
    def curve(self) -> EccCurve:
        return self.key.curve

    def own_fields(self) -> dict[str, str]:
        return {"secret": bytes(self.key).hex()}

    def standard_key(self) -> PrivateKey:
        return self.key

    def issue(self, address: bytes, key: PrivateKey, generation: int = 0) -> KeyRecord:
        if key.curve != self.curve:
            raise UserError(
                f"The mote's key is on {key.curve.name}, and the authority's on {self.curve.name}."
            )
        if key == self.key:
            raise UserError("That is the authority's own key, which must never be on a mote.")
        identity = self.identity_of(address, generation)
        body = certified_bytes(identity, key.public)
        field = bytes(Credentials(key, self.key.public, body + self.sign(body)))
        return self.record_of(identity, field)

    def issue_new(self, address: bytes, generation: int) -> KeyRecord:
        return self.issue(address, new_key(self.curve), generation)

    def sign(self, subject: bytes) -> bytes:
        return self.key.sign(subject).raw(self.curve)


class SimulatedAuthority:
    """Unlike a real one, it knows the motes' private keys."""

    scheme = ECMQV

    def __init__(self, curve: EccCurve, seed: int) -> None:
        self.curve, self._seed = curve, seed
        self.authority = Authority.create(new_key(curve, seed, "ca key"), seed)

    @property
    def centre(self) -> Authority:
        return self.authority

    def static_key(self, address: bytes) -> PrivateKey:
        return new_key(self.curve, self._seed, f"static key {address.hex()}")

    def issue(self, address: bytes, generation: int = 0) -> KeyRecord:
        return self.authority.issue(address, self.static_key(address), generation)

    def secret_finder(self, said: Iterable[tuple[Identity, str]]) -> SecretFinder:
        disclosed = {
            (who, bytes.fromhex(match[1])): PrivateKey(self.curve, int(match[2], 16))
            for who, text in said
            if (match := EPHEMERAL_LINE.search(text)) and 0 < int(match[2], 16) < self.curve.n
        }

        def find(nonces: dict[Identity, bytes]) -> bytes | None:
            if not nonces.items() <= disclosed.keys():
                return None
            return link_secret(
                *(
                    Party(bytes(who), self.static_key(who.address), disclosed[who, nonces[who]])
                    for who in nonces
                )
            )

        return find
