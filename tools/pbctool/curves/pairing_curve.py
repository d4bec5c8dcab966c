"""What every curve with a pairing offers, whatever its family."""

from abc import ABC, abstractmethod

from pbctool.curves.tiers import Tier


class PairingCurve(ABC):
    key: str  # as in PBC_PAIRING_CURVE
    name: str
    id: int  # in key files and frames; shares its numbering with the ECC curves
    tier: Tier
    r: int  # the order of G1, G2 and GT
    embedding_degree: int
    g2_degree: int  # of the field of G2's coordinates over that of G1's

    @property
    def macro(self) -> str:
        """Defining it selects the curve in C."""
        return "PBC_CURVE_" + self.key.upper().replace("-", "_")

    @property
    @abstractmethod
    def family(self) -> str:
        """The curves of a family share their C code."""

    @property
    @abstractmethod
    def field_size(self) -> int:
        """The bytes of one of G1's coordinates."""

    @property
    def scalar_size(self) -> int:
        return (self.r.bit_length() + 7) // 8

    @abstractmethod
    def sok_key(self, master: int, identity: bytes) -> bytes:
        """The identity's private key, encoded."""

    @abstractmethod
    def check_sok_key(self, key: bytes, identity: bytes) -> None:
        """Raises ValueError, naming the fault, unless some master secret gives the identity this key."""

    def sok_table_body(self, key: bytes) -> bytes:
        """What prepares this key for pbc-lib. Empty if the family has no such table."""
        return b""

    @abstractmethod
    def sok_value(self, master: int, low: bytes, high: bytes) -> bytes:
        """The encoding of the pairing that these two identities share."""

    @abstractmethod
    def sok_value_by_key(self, key: bytes, peer: bytes, is_low: bool) -> bytes:
        """The same value, from one end's private key. is_low says that its identity is the smaller."""
