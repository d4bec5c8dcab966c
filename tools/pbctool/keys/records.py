"""The records in a mote's flash, as docs/formats.md has them."""

import hashlib
import ipaddress
import re
import struct
from dataclasses import dataclass

from pbctool.curves.ec.curves import EccCurve
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.errors import UserError
from pbctool.schemes.sok import PAIRING_CURVES, PairingCurve

SCHEME_SOK, SCHEME_ECMQV = 1, 2
SIMULATED_FLAG = 0x01
MAX_GENERATION = 0xFFFF
HEADER = struct.Struct(">4sBBBBH8s8sHBx16s")
CHECK_SIZE = 16
LINK_LOCAL = ipaddress.IPv6Network("fe80::/64")
UNIVERSAL_BIT = 1 << 57  # IPv6 inverts it in an interface identifier; RFC 4291, appendix A


def curve_with_id(curve_id: int) -> PairingCurve | EccCurve:
    known: list[PairingCurve | EccCurve] = [*PAIRING_CURVES.values(), *ALL_ECC_CURVES.values()]
    for curve in known:
        if curve.id == curve_id:
            return curve
    raise ValueError(f"its curve id, {curve_id}, is unknown to this pbctool")


def make_variables(curve: PairingCurve | EccCurve) -> list[str]:
    """What builds a firmware for key records on this curve."""
    if isinstance(curve, EccCurve):
        return ["PBC_KEYING=ecmqv", f"PBC_ECC_CURVE={curve.key}"]
    permission = ["PBC_ALLOW_BROKEN=1"] if curve.tier.needs_permission else []
    return ["PBC_KEYING=sok", f"PBC_PAIRING_CURVE={curve.key}", *permission]


def _address_behind(text: str) -> bytes:
    """The link-layer address from which a mote has made this IPv6 address."""
    advice = "Give the 16 hex digits that the mote prints, or its IPv6 address that starts with fe80::."
    try:
        ipv6 = ipaddress.IPv6Address(text.strip().strip("[]").removesuffix("/64"))
    except ValueError:
        raise UserError(f"{text!r} is not a link-layer address. {advice}") from None
    if ipv6 not in LINK_LOCAL:
        raise UserError(f"{text!r} is an IPv6 address that need not come from the link-layer one. {advice}")
    return (int(ipv6) % 2**64 ^ UNIVERSAL_BIT).to_bytes(8)


def parse_address(text: str) -> bytes:
    """Takes the forms that motes print: hex, whole or in equal groups, or a link-local IPv6 address."""
    groups = re.split(r"[.:\-]\s*|\s+", text.strip().lower().removeprefix("0x"))
    is_hex = re.fullmatch(r"[0-9a-f]{16}", "".join(groups)) and len(set(map(len, groups))) == 1
    address = bytes.fromhex("".join(groups)) if is_hex else _address_behind(text)
    if not any(address):
        raise UserError(
            "The address is all zeros, which no mote may have. A mote prints that when it could not read "
            "its own; see docs/real-boards.md."
        )
    return address


@dataclass(frozen=True)
class Identity:
    domain: bytes
    address: bytes
    generation: int

    def __bytes__(self) -> bytes:
        return self.domain + self.address + self.generation.to_bytes(2)


@dataclass(frozen=True)
class KeyRecord:
    curve: PairingCurve | EccCurve
    simulated: bool
    identity: Identity
    admission_index: int
    admission_key: bytes
    private_key: bytes  # for ECMQV, with the authority's key and the certificate

    @property
    def scheme(self) -> int:
        return SCHEME_ECMQV if isinstance(self.curve, EccCurve) else SCHEME_SOK

    def __bytes__(self) -> bytes:
        who = self.identity
        body = HEADER.pack(
            *(b"PBCK", 1, self.scheme, self.curve.id, SIMULATED_FLAG * self.simulated, len(self.private_key)),
            *(who.domain, who.address, who.generation, self.admission_index, self.admission_key),
        )
        body += self.private_key
        return body + hashlib.sha256(body).digest()[:CHECK_SIZE]

    @classmethod
    def parse(cls, data: bytes) -> "KeyRecord":
        """Raises ValueError, naming the fault."""
        if len(data) < HEADER.size + CHECK_SIZE:
            raise ValueError("its record is cut short")
        _, _, _, curve_id, flags, _, domain, address, generation, index, key = HEADER.unpack_from(data)
        identity = Identity(domain, address, generation)
        private_key = data[HEADER.size : -CHECK_SIZE]
        record = cls(curve_with_id(curve_id), bool(flags & SIMULATED_FLAG), identity, index, key, private_key)
        if bytes(record) != data:
            raise ValueError("its record fails its check")
        return record


def signing_record(curve: EccCurve, private_key: bytes) -> bytes:
    body = b"PBCP" + bytes([1, curve.id]) + private_key
    return body + hashlib.sha256(body).digest()[:CHECK_SIZE]


def seed_record(seed: bytes) -> bytes:
    body = struct.pack(">4sBxI32s", b"PBCS", 1, 0, seed)
    return body + hashlib.sha256(body).digest()[:8]
