"""An identity within a key domain: a mote, or a server with a name (docs/formats.md)."""

import hashlib
import re
from dataclasses import dataclass
from typing import Self

from pbctool.errors import UserError

MAX_GENERATION = 0xFFFF
MAX_NAME_LENGTH = 32
ADDRESS_SIZE = 8
NAME_AT = ADDRESS_SIZE + 2


def check_generation(generation: int) -> int:
    if not 0 <= generation <= MAX_GENERATION:
        raise UserError(f"The generation must be from 0 to {MAX_GENERATION}, not {generation}.")
    return generation


@dataclass(frozen=True)
class Peer:
    address: bytes  # A name has one too, since revocations go by address.
    generation: int = 0
    name: str = ""  # Empty for a mote. It makes the identity longer than any mote's.

    def __post_init__(self) -> None:
        check_generation(self.generation)
        if len(self.address) != ADDRESS_SIZE or not any(self.address):
            raise UserError(f"An address has {ADDRESS_SIZE} bytes, not all zeros. {self.address!r} is none.")

    @classmethod
    def named(cls, name: str, generation: int = 0) -> Self:
        if not re.fullmatch(rf"[A-Za-z0-9._-]{{1,{MAX_NAME_LENGTH}}}", name := name.strip()):
            raise UserError(
                f"{name[:80]!r} cannot be a name. Use 1 to {MAX_NAME_LENGTH} letters from a to z, digits, "
                "dots, hyphens and underscores."
            )
        name = name.lower()
        return cls(hashlib.sha256(f"pbc1 name\0{name}".encode()).digest()[:ADDRESS_SIZE], generation, name)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        generation, name = int.from_bytes(data[ADDRESS_SIZE:NAME_AT]), data[NAME_AT:].decode("latin-1")
        peer = cls.named(name, generation) if name else cls(data[:ADDRESS_SIZE], generation)
        if bytes(peer) != data:
            raise UserError(f"{data.hex()} is no identity.")
        return peer

    def __bytes__(self) -> bytes:
        return self.address + self.generation.to_bytes(2) + self.name.encode()

    def __str__(self) -> str:
        return self.name or self.address.hex()
