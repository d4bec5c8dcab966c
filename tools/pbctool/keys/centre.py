"""The master key, and the node keys that it issues."""

import hashlib
import secrets
from dataclasses import dataclass

from pbctool.errors import UserError
from pbctool.keys.records import MAX_GENERATION, Identity, KeyRecord
from pbctool.schemes import sok
from pbctool.schemes.sok import PairingCurve


def simulated_bytes(seed: int, purpose: str, size: int) -> bytes:
    """Repeatable, and so no secret."""
    return hashlib.shake_256(f"pbc1 simulation {seed} {purpose}".encode()).digest(size)


def draw(simulation_seed: int | None, purpose: str, size: int) -> bytes:
    if simulation_seed is None:
        return secrets.token_bytes(size)
    return simulated_bytes(simulation_seed, purpose, size)


def new_identity(domain: bytes, address: bytes, generation: int) -> Identity:
    if not 0 <= generation <= MAX_GENERATION:
        raise UserError(f"The generation must be from 0 to {MAX_GENERATION}, not {generation}.")
    return Identity(domain, address, generation)


@dataclass(frozen=True)
class MasterKey:
    curve: PairingCurve
    simulated: bool
    domain: bytes
    secret: int
    admission_index: int
    admission_key: bytes

    @classmethod
    def create(cls, curve: PairingCurve, simulation_seed: int | None = None) -> "MasterKey":
        # Twice the size of r, so that the remainder has no bias worth the name.
        secret = 1 + int.from_bytes(draw(simulation_seed, "secret", 2 * curve.scalar_size)) % (curve.r - 1)
        domain, admission_key = draw(simulation_seed, "domain", 8), draw(simulation_seed, "admission", 16)
        return cls(curve, simulation_seed is not None, domain, secret, 0, admission_key)

    def issue(self, address: bytes, generation: int = 0) -> KeyRecord:
        identity = new_identity(self.domain, address, generation)
        key = sok.private_key(self.curve, self.secret, bytes(identity))
        return KeyRecord(self.curve, self.simulated, identity, self.admission_index, self.admission_key, key)
