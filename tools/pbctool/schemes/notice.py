"""The revocation notice of docs/formats.md."""

import hashlib
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from pbctool.curves.registry import AnyCurve
from pbctool.errors import UserError
from pbctool.schemes.interface import Centre, Scheme
from pbctool.schemes.peer import ADDRESS_SIZE
from pbctool.schemes.registry import scheme_with_id

MAGIC, VERSION = b"PBCN", 1
HEAD, BODY, ENTRY = struct.Struct(">4sBBBBBx"), struct.Struct(">8s16s"), struct.Struct(">8sH")
CHECK_SIZE = 8
MOST_REVOKED, LAST_NUMBER = 37, 255
AT_THE_LIMIT = (
    "Create a new key for the network, and issue and flash the remaining motes: see docs/fleets.md."
)


@dataclass(frozen=True)
class Notice:
    scheme: Scheme
    curve: AnyCurve
    number: int
    domain: bytes
    admission_key: bytes = field(repr=False)
    revoked: Mapping[bytes, int]  # each address's highest revoked generation
    signature: bytes = b""

    @classmethod
    def signed(cls, centre: Centre, number: int, admission_key: bytes, revoked: Mapping[bytes, int]) -> Self:
        if len(revoked) > MOST_REVOKED:
            raise UserError(
                f"A notice holds {MOST_REVOKED} revoked addresses, and this would make {len(revoked)}. "
                + AT_THE_LIMIT
            )
        if number > LAST_NUMBER:
            raise UserError(f"All {LAST_NUMBER} notices of this network have been signed. {AT_THE_LIMIT}")
        unsigned = cls(centre.scheme, centre.curve, number, centre.domain, admission_key, revoked)
        return replace(unsigned, signature=centre.sign(unsigned.subject))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Makes every check but the signature's. Raises ValueError, naming the fault."""
        if len(data) < HEAD.size or not data.startswith(MAGIC):
            raise ValueError("it does not start as one")
        _, version, scheme_id, curve_id, number, count = HEAD.unpack_from(data)
        if version != VERSION:
            raise ValueError(f"it has version {version}, which needs a later pbctool")
        scheme = scheme_with_id(scheme_id)
        curve, start = scheme.curve_with_id(curve_id), HEAD.size + CHECK_SIZE
        body_at = start + scheme.signature_size(curve)
        if len(data) != (size := body_at + BODY.size + count * ENTRY.size):
            raise ValueError(f"it has {len(data)} bytes instead of {size}")
        domain, admission_key = BODY.unpack_from(data, body_at)
        revoked = dict(ENTRY.iter_unpack(data[body_at + BODY.size :]))
        notice = cls(scheme, curve, number, domain, admission_key, revoked, data[start:body_at])
        if bytes(notice) != data:
            raise ValueError("its content fails its check")
        return notice

    def _head_and_body(self) -> tuple[bytes, bytes]:
        head = HEAD.pack(MAGIC, VERSION, self.scheme.id, self.curve.id, self.number, len(self.revoked))
        entries = b"".join(ENTRY.pack(*entry) for entry in self.revoked.items())
        return head, BODY.pack(self.domain, self.admission_key) + entries

    @property
    def subject(self) -> bytes:
        """What is signed."""
        return self.domain + bytes(ADDRESS_SIZE) + hashlib.sha256(b"".join(self._head_and_body())).digest()

    def __bytes__(self) -> bytes:
        head, body = self._head_and_body()
        rest = self.signature + body
        return head + hashlib.sha256(head + rest).digest()[:CHECK_SIZE] + rest

    def revokes(self, address: bytes, generation: int) -> bool:
        return generation <= self.revoked.get(address, -1)
