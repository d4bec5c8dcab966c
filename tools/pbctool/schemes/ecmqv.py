"""The ECMQV link secret of docs/formats.md, for one who knows all four private keys."""

from dataclasses import dataclass

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbctool.curves.ec.standard import PrivateKey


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
