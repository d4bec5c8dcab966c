"""The certificate authority, and the credentials that it issues for ECMQV."""

from dataclasses import dataclass

from pbctool.curves.ec.curves import EccCurve
from pbctool.curves.ec.standard import PrivateKey, PublicKey, Signature
from pbctool.errors import UserError
from pbctool.keys.centre import draw, new_identity
from pbctool.keys.records import Identity, KeyRecord


def new_key(curve: EccCurve, simulation_seed: int | None = None, purpose: str = "") -> PrivateKey:
    return PrivateKey.from_random(curve, draw(simulation_seed, purpose, 2 * curve.scalar_size))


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
        curve, field = record.curve, record.private_key
        if not isinstance(curve, EccCurve):
            raise ValueError(f"its keys are SOK's, on {curve.name}")
        point_end = curve.scalar_size + 1 + 2 * curve.field_size
        key = PrivateKey(curve, int.from_bytes(field[: curve.scalar_size]))
        authority, certificate = PublicKey(curve, field[curve.scalar_size : point_end]), field[point_end:]
        body = certified_bytes(record.identity, key.public)
        if certificate[: -2 * curve.scalar_size] != body:
            raise ValueError("its certificate is not for its identity and key")
        if not authority.verifies(Signature.from_raw(certificate[len(body) :]), body):
            raise ValueError("its certificate is not from its authority")
        return cls(key, authority, certificate)


@dataclass(frozen=True)
class Authority:
    key: PrivateKey
    simulated: bool
    domain: bytes
    admission_index: int
    admission_key: bytes

    @classmethod
    def create(cls, key: PrivateKey, simulation_seed: int | None = None) -> "Authority":
        domain, admission_key = (
            draw(simulation_seed, "ca domain", 8),
            draw(simulation_seed, "ca admission", 16),
        )
        return cls(key, simulation_seed is not None, domain, 0, admission_key)

    @property
    def curve(self) -> EccCurve:
        return self.key.curve

    def issue(self, address: bytes, key: PrivateKey, generation: int = 0) -> KeyRecord:
        if key.curve != self.curve:
            raise UserError(
                f"The mote's key is on {key.curve.name}, and the authority's on {self.curve.name}."
            )
        if key == self.key:
            raise UserError("That is the authority's own key, which must never be on a mote.")
        identity = new_identity(self.domain, address, generation)
        body = certified_bytes(identity, key.public)
        field = bytes(Credentials(key, self.key.public, body + self.key.sign(body).raw(self.curve)))
        return KeyRecord(
            self.curve, self.simulated, identity, self.admission_index, self.admission_key, field
        )
