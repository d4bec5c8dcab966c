"""Keys and signatures in the files that other programs read and write."""

import base64
import binascii
import re
from collections.abc import Sequence
from pathlib import Path

from pbctool.curves.ec.standard import PrivateKey, PublicKey, Signature, key_from_der
from pbctool.curves.registry import ALL_ECC_CURVES, EccCurve
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.schemes.interface import Centre
from pbctool.text import decode_text, read_small_bytes

PEM_BLOCK = re.compile(r"-----BEGIN ([A-Z0-9 ]+)-----((?:(?!-----).)*)-----END \1-----", re.DOTALL)
KEY_LABELS = ("EC PRIVATE KEY", "PRIVATE KEY", "PUBLIC KEY")
DER_SEQUENCE = b"\x30"
NO_PEM = "has no whole PEM key, from a BEGIN line to its END line"


def _der_in_pem(text: str) -> bytes:
    blocks = [(label, body) for label, body in PEM_BLOCK.findall(text) if label != "EC PARAMETERS"]
    if any("ENCRYPTED" in label or "Proc-Type:" in body for label, body in blocks):
        raise ValueError('is encrypted. "openssl pkey -in FILE -out PLAIN" decrypts it')
    keys = [body for label, body in blocks if label in KEY_LABELS]
    if len(keys) > 1:
        raise ValueError(f"holds {len(keys)} keys. Give a file with one")
    if not keys and blocks:
        raise ValueError(f"holds a PEM block of the kind {blocks[0][0]}, not {' or '.join(KEY_LABELS)}")
    if not keys:
        raise ValueError(NO_PEM)
    try:
        return base64.b64decode("".join(keys[0].split()), validate=True)
    except (binascii.Error, ValueError):
        raise ValueError("is damaged: its PEM block is not base64") from None


def _bytes_in_hex(text: str) -> bytes | None:
    """As programs print them: in one run, apart, or as an array in C, and perhaps after a name and =."""
    value = re.sub(r"\A[ -<>-~\s]*=", "", text.lower())  # A name is printable, which DER never is.
    words = [word.removeprefix("0x") for word in re.findall(r"[^\s:,;{}]+", value)]
    is_bytewise = all(len(word) in (1, 2) for word in words)
    digits = "".join(word.zfill(2) if is_bytewise else word for word in words)
    return bytes.fromhex(digits) if re.fullmatch(r"[0-9a-f]+", digits) and len(digits) % 2 == 0 else None


def _raw_public_key(raw: bytes, curves: Sequence[EccCurve]) -> PublicKey | None:
    """x and y tell their curve, by lying on it. Half of all x alone lie on any curve of their size."""
    if len(possible := [c.key for c in curves if len(raw) == 1 + c.field_size and raw[0] in (2, 3)]) > 1:
        raise ValueError(
            f"holds a compressed point, which does not tell its curve. Give --curve {' or '.join(possible)}"
        )
    return next(filter(None, (PublicKey.from_raw(curve, raw) for curve in curves)), None)


def _key_in(data: bytes, curves: Sequence[EccCurve]) -> PrivateKey | PublicKey:
    text = decode_text(data)
    if "-----BEGIN" in text:
        return key_from_der(_der_in_pem(text))
    from_hex = _bytes_in_hex(text)
    for raw in filter(None, (from_hex, data)):
        if key := _raw_public_key(raw, curves):
            return key
    if not from_hex:
        if data.startswith(DER_SEQUENCE):
            return key_from_der(data)
        raise ValueError(NO_PEM)
    names = ", ".join(curve.name for curve in curves)
    if any(len(from_hex) // 2 == curve.field_size for curve in curves):
        raise ValueError(f"holds x and y of no point on {names}. Each must be big-endian")
    raise ValueError(
        f"holds {len(from_hex)} bytes in hex, which are no public key on {names}. "
        "A private key must be in PEM or DER"
    )


def _centre_named_in(text: str) -> type[Centre] | None:
    return next((kind for name, kind in files.CENTRES.items() if name in text), None)


def _key_in_our_file(path: Path, text: str) -> tuple[PrivateKey, bool]:
    if kind := _centre_named_in(text):
        centre = files.read_centre(path, kind)
        if key := centre.standard_key():
            return key, centre.simulated
        raise ValueError(f"is a {kind.file_format}, which has no standard form and signs nothing")
    record = files.read_node(path)
    if key := record.scheme.standard_key(record):
        return key, record.simulated
    raise ValueError(f"holds {record.scheme.name.upper()} keys, which have no standard form and sign nothing")


def read_key(path: Path, curve: EccCurve | None = None) -> tuple[PrivateKey | PublicKey, bool]:
    """From PEM, DER, a bare point, an authority's file or a mote's; and whether a simulation gave the key.

    Only a compressed bare point needs the curve.
    """
    data = read_small_bytes(path)
    text = decode_text(data)
    try:
        if "contiki-pbc" in text and "-----BEGIN" not in text:
            return _key_in_our_file(path, text)
        return _key_in(data, [curve] if curve else list(ALL_ECC_CURVES.values())), False
    except ValueError as error:
        raise UserError(f"{path} {error}.") from None


def read_public_key(path: Path, curve: EccCurve | None = None) -> PublicKey:
    key, _ = read_key(path, curve)
    if curve and key.curve != curve:
        raise UserError(f"{path} is on {key.curve.name}, not {curve.name}. Leave --curve out.")
    return key.public if isinstance(key, PrivateKey) else key


def read_private_key(path: Path) -> PrivateKey:
    key, is_simulated = read_key(path)
    if isinstance(key, PublicKey):
        raise UserError(f"{path} holds a public key, and a private one is needed.")
    if is_simulated:
        raise UserError(f"{path} was made from a simulation's seed, so anyone can recompute it.")
    return key


def read_key_for_mote(path: Path) -> PrivateKey:
    if kind := _centre_named_in(decode_text(read_small_bytes(path))):
        raise UserError(f"{path} is {kind.described}, which must never be on a mote.")
    return read_private_key(path)


def _signature_in(data: bytes, curve: EccCurve) -> Signature:
    data = _bytes_in_hex(decode_text(data)) or data
    try:
        return Signature.from_der(data)
    except ValueError:
        # On the secp160 curves micro-ecc leaves out the top byte of each.
        if len(data) in (2 * curve.scalar_size, 2 * min(curve.scalar_size, curve.field_size)):
            return Signature.from_raw(data)
    raise ValueError(
        f"is no signature on {curve.name}: neither DER, nor r and s in {4 * curve.scalar_size} hex digits"
    )


def read_signature(path: Path, curve: EccCurve) -> Signature:
    """DER, or a mote's r and s; either as bytes or in hex."""
    try:
        signature = _signature_in(read_small_bytes(path), curve)
        signature.check_range(curve)
    except ValueError as error:
        raise UserError(f"{path} {error}.") from None
    return signature
