"""The records in a mote's flash, as docs/formats.md has them."""

import hashlib
import ipaddress
import re
import struct
from collections.abc import Mapping

from pbctool.curves.registry import EccCurve
from pbctool.errors import UserError
from pbctool.schemes.interface import CHECK_SIZE, HEADER, SIMULATED_FLAG, Identity, KeyRecord
from pbctool.schemes.registry import scheme_with_id

REVOCATIONS_START = 64
LINK_LOCAL = ipaddress.IPv6Network("fe80::/64")
UNIVERSAL_BIT = 1 << 57  # IPv6 inverts it in an interface identifier; RFC 4291, appendix A


def _address_behind(text: str, any_prefix: bool) -> bytes:
    """The link-layer address from which a mote has made this IPv6 address."""
    advice = "Give the 16 hex digits that the mote prints, or its IPv6 address that starts with fe80::."
    try:
        ipv6 = ipaddress.IPv6Address(text.strip().strip("[]").removesuffix("/64"))
    except ValueError:
        raise UserError(f"{text!r} is not a link-layer address. {advice}") from None
    if ipv6 not in LINK_LOCAL and not any_prefix:
        raise UserError(f"{text!r} is an IPv6 address that need not come from the link-layer one. {advice}")
    return (int(ipv6) % 2**64 ^ UNIVERSAL_BIT).to_bytes(8)


def parse_address(text: str, any_prefix: bool = False) -> bytes:
    """Takes the forms that motes print: hex, whole or in equal groups, or a link-local IPv6 address."""
    groups = re.split(r"[.:\-]\s*|\s+", text.strip().lower().removeprefix("0x"))
    is_hex = re.fullmatch(r"[0-9a-f]{16}", "".join(groups)) and len(set(map(len, groups))) == 1
    address = bytes.fromhex("".join(groups)) if is_hex else _address_behind(text, any_prefix)
    if not any(address):
        raise UserError(
            "The address is all zeros, which no mote may have. A mote prints that when it could not read "
            "its own; see docs/real-boards.md."
        )
    return address


def parse_key_record(data: bytes) -> KeyRecord:
    """Raises ValueError, naming the fault."""
    record = unpack_key_record(data)
    record.scheme.check_key(record)
    return record


def unpack_key_record(data: bytes) -> KeyRecord:
    """Likewise, but it finds only damage, and so needs no public-key arithmetic."""
    if len(data) < HEADER.size + CHECK_SIZE:
        raise ValueError("its record is cut short")
    _, _, scheme_id, curve_id, flags, _, domain, address, generation, index, key = HEADER.unpack_from(data)
    scheme, identity = scheme_with_id(scheme_id), Identity(domain, address, generation)
    curve, private_key = scheme.curve_with_id(curve_id), data[HEADER.size : -CHECK_SIZE]
    record = KeyRecord(scheme, curve, bool(flags & SIMULATED_FLAG), identity, index, key, private_key)
    if bytes(record) != data:
        raise ValueError("its record fails its check")
    return record


def signing_record(curve: EccCurve, private_key: bytes) -> bytes:
    body = b"PBCP" + bytes([1, curve.id]) + private_key
    return body + hashlib.sha256(body).digest()[:CHECK_SIZE]


def seed_record(seed: bytes) -> bytes:
    body = struct.pack(">4sBxI32s", b"PBCS", 1, 0, seed)
    return body + hashlib.sha256(body).digest()[:8]


def with_revocations(seed: bytes, revoked: Mapping[bytes, int]) -> bytes:
    """The slot that starts with this seed record."""
    entries = (struct.pack(">8sH2s", address, generation, b"R1") for address, generation in revoked.items())
    return seed.ljust(REVOCATIONS_START, b"\xff") + b"".join(entries)
