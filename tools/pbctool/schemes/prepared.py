"""The tables of prepared keys, as docs/formats.md has them."""

import hashlib
import itertools
import struct

from pbctool.curves.ec import comb
from pbctool.curves.ec.standard import PublicKey
from pbctool.curves.registry import PairingCurve

SOK_KIND, SIGNER_KIND = 1, 2
FIELDS, SUMS = struct.Struct("<4sBBBBH14s"), struct.Struct("<II")
HEADER_SIZE = FIELDS.size + SUMS.size
MOST_TEETH, FEWEST_POINTS = 7, 8


def _sealed(kind: int, curve_id: int, teeth: int, key: bytes, body: bytes) -> bytes:
    size, digest = HEADER_SIZE + len(body), hashlib.sha256(key).digest()
    fields = FIELDS.pack(b"PBCT", 1, kind, curve_id, teeth, size, digest)
    sums = list(itertools.accumulate(word for (word,) in struct.iter_unpack("<H", fields + body)))
    return fields + SUMS.pack(sums[-1], sum(sums) % 2**32) + body


def sok_table(curve: PairingCurve, key: bytes, room: int) -> bytes:
    """Empty if the curve has none, or it needs more room."""
    body = curve.sok_table_body(key)
    return _sealed(SOK_KIND, curve.id, 0, key, body) if 0 < len(body) <= room - HEADER_SIZE else b""


def signer_table(key: PublicKey, room: int) -> bytes:
    """The largest that fits. Empty if the curve has none, or none fits."""
    curve, size = key.curve, key.curve.field_size
    points = int.from_bytes(key.point[1 : 1 + size]), int.from_bytes(key.point[1 + size :])
    for teeth in range(MOST_TEETH, 0, -1):
        if curve.family == "secp" and FEWEST_POINTS <= comb.point_count(curve, teeth) <= (
            room - HEADER_SIZE
        ) // (2 * size):
            return _sealed(SIGNER_KIND, curve.id, teeth, key.point, comb.table_body(curve, points, teeth))
    return b""
