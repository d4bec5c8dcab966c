"""Secrets are drawn from the operating system, or in a simulation from its seed."""

import hashlib
import secrets

from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.registry import EccCurve


def simulated_bytes(seed: int, purpose: str, size: int) -> bytes:
    """Repeatable, and so no secret."""
    return hashlib.shake_256(f"pbc1 simulation {seed} {purpose}".encode()).digest(size)


def draw(simulation_seed: int | None, purpose: str, size: int) -> bytes:
    if simulation_seed is None:
        return secrets.token_bytes(size)
    return simulated_bytes(simulation_seed, purpose, size)


def new_key(curve: EccCurve, simulation_seed: int | None = None, purpose: str = "") -> PrivateKey:
    return PrivateKey.from_random(curve, draw(simulation_seed, purpose, 2 * curve.scalar_size))
