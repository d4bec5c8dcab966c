"""What a keying scheme must offer, and the key record that each one issues (docs/formats.md)."""

import hashlib
import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol, Self

from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.registry import AnyCurve
from pbctool.schemes.peer import ADDRESS_SIZE, check_generation

SIMULATED_FLAG = 0x01
HEADER = struct.Struct(">4sBBBBH8s8sHBx16s")
CHECK_SIZE = 16


@dataclass(frozen=True)
class Identity:
    domain: bytes
    address: bytes
    generation: int

    def __bytes__(self) -> bytes:
        return self.domain + self.address + self.generation.to_bytes(2)


@dataclass(frozen=True)
class KeyRecord:
    scheme: "Scheme"
    curve: AnyCurve
    simulated: bool
    identity: Identity
    admission_index: int
    admission_key: bytes
    private_key: bytes  # in the scheme's own form

    def __bytes__(self) -> bytes:
        who, flags = self.identity, SIMULATED_FLAG * self.simulated
        body = HEADER.pack(
            *(b"PBCK", 1, self.scheme.id, self.curve.id, flags, len(self.private_key)),
            *(who.domain, who.address, who.generation, self.admission_index, self.admission_key),
        )
        body += self.private_key
        return body + hashlib.sha256(body).digest()[:CHECK_SIZE]


@dataclass(frozen=True)
class Centre(ABC):
    """Holds a network's secret, and issues its motes' keys."""

    scheme: ClassVar["Scheme"]
    file_format: ClassVar[str]
    described: ClassVar[str]  # as in "This file is ..."

    simulated: bool
    domain: bytes
    admission_index: int
    admission_key: bytes

    @property
    @abstractmethod
    def curve(self) -> AnyCurve: ...

    @abstractmethod
    def own_fields(self) -> dict[str, str]:
        """What its file holds besides the curve and the fields above."""

    @classmethod
    @abstractmethod
    def restore(cls, curve: str, fields: Mapping[str, str], shared: "SharedFields") -> Self:
        """From a key of the scheme's curves, and what own_fields() gave."""

    @abstractmethod
    def standard_key(self) -> PrivateKey | None:
        """Its secret, if other programs can use that as an ECDSA key."""

    @abstractmethod
    def issue_new(self, address: bytes, generation: int) -> KeyRecord:
        """With a fresh private key, where the scheme leaves a choice."""

    @abstractmethod
    def sign(self, subject: bytes) -> bytes:
        """A revocation notice's."""

    def has_signed(self, subject: bytes, signature: bytes) -> bool:
        """It asks as a mote would, with keys that are never written."""
        return self.scheme.is_signed(self.issue_new(b"\xff" * ADDRESS_SIZE, 0), subject, signature)

    def identity_of(self, address: bytes, generation: int) -> Identity:
        return Identity(self.domain, address, check_generation(generation))

    def record_of(self, identity: Identity, private_key: bytes) -> KeyRecord:
        admission = self.admission_index, self.admission_key
        return KeyRecord(self.scheme, self.curve, self.simulated, identity, *admission, private_key)


# The values of Centre's own four fields.
SharedFields = tuple[bool, bytes, int, bytes]
# A link's secret, from the nonce of each end of its handshake. None if the log does not hold enough.
SecretFinder = Callable[[dict[Identity, bytes]], bytes | None]


class Issuer(Protocol):
    """A simulation's centre. It knows enough to work out every link's secret without the motes."""

    @property
    def scheme(self) -> "Scheme": ...

    @property
    def curve(self) -> AnyCurve: ...

    @property
    def centre(self) -> Centre: ...

    def issue(self, address: bytes, generation: int = 0) -> KeyRecord: ...

    def secret_finder(self, said: Iterable[tuple[Identity, str]]) -> SecretFinder:
        """said has the run's log lines, each with the mote that printed it."""


@dataclass(frozen=True)
class Scheme(ABC):
    """A dataclass without fields, so that the copy on a cluster's worker equals the original."""

    name: ClassVar[str]  # as in PBC_KEYING and in scenarios
    id: ClassVar[int]  # in key records and images
    curves: ClassVar[Mapping[str, AnyCurve]]
    default_curve: ClassVar[str]
    example: ClassVar[str]  # the folder in examples that a scenario runs unless it names another
    caches_secrets: ClassVar[bool]  # whether PBC_FLASH_CACHE applies
    uses_comb: ClassVar[bool] = False  # PBC_SCHEME_USES_COMB in its scheme.mk

    @property
    @abstractmethod
    def centre(self) -> type[Centre]: ...

    @abstractmethod
    def make_variables(self, curve: AnyCurve) -> list[str]:
        """What builds a firmware for its keys on this curve, as NAME=value."""

    @abstractmethod
    def check_key(self, record: KeyRecord) -> None:
        """Raises ValueError, naming the fault, unless the key was issued for the record's identity."""

    @abstractmethod
    def standard_key(self, record: KeyRecord) -> PrivateKey | None:
        """The mote's key, if other programs can use it as an ECDSA key."""

    @abstractmethod
    def signature_size(self, curve: AnyCurve) -> int:
        """Of what Centre.sign() gives."""

    @abstractmethod
    def is_signed(self, record: KeyRecord, subject: bytes, signature: bytes) -> bool:
        """Whether by the centre that issued this record."""

    @abstractmethod
    def sample_offer(self, record: KeyRecord) -> bytes:
        """A well-formed offer of this mote, from public values. Empty if the handshake has none."""

    @abstractmethod
    def simulated_issuer(self, curve: AnyCurve, seed: int) -> Issuer: ...

    def table(self, record: KeyRecord, room: int) -> bytes:
        """What the mote would otherwise work out in every handshake, in at most so many bytes, or nothing."""
        return b""

    def curve_with_id(self, curve_id: int) -> AnyCurve:
        for curve in self.curves.values():
            if curve.id == curve_id:
                return curve
        raise ValueError(f"its curve id, {curve_id}, is unknown to this pbctool")
