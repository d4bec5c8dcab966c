"""What the key centre needs of a pairing curve that is kept for comparison."""

from abc import ABC, abstractmethod

from pbctool.curves.tiers import Tier


class ResearchCurve(ABC):
    key: str  # as in PBC_PAIRING_CURVE
    name: str
    id: int
    tier: Tier
    r: int

    @property
    def scalar_size(self) -> int:
        return (self.r.bit_length() + 7) // 8

    @abstractmethod
    def sok_key(self, master: int, identity: bytes) -> bytes: ...

    @abstractmethod
    def check_sok_key(self, key: bytes, identity: bytes) -> None:
        """Raises ValueError, naming the fault."""

    @abstractmethod
    def sok_value(self, master: int, low: bytes, high: bytes) -> bytes:
        """The encoding of the pairing that these two identities share."""
