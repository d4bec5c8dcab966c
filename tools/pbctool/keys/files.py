"""Master, authority and node key files: JSON, readable by the owner alone, and never overwritten."""

import hashlib
import json
import os
import tempfile
from pathlib import Path
from typing import Any

from pbctool.curves.ec.curves import EccCurve
from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.errors import UserError
from pbctool.keys.authority import Authority, Credentials
from pbctool.keys.centre import MasterKey
from pbctool.keys.records import KeyRecord
from pbctool.schemes import sok
from pbctool.schemes.sok import PAIRING_CURVES
from pbctool.text import read_small_text

VERSION = 1
MASTER, AUTHORITY, NODE = (
    "contiki-pbc master key",
    "contiki-pbc authority key",
    "contiki-pbc node key",
)


def _check(fields: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]


def create(path: Path, content: bytes) -> None:
    """The file appears whole or not at all."""
    try:
        with tempfile.NamedTemporaryFile("wb", dir=path.parent, prefix=f".{path.name}.") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            os.link(file.name, path)
    except FileExistsError:
        raise UserError(
            f"{path} already exists, and pbctool never overwrites a key or a signature."
        ) from None
    except OSError as error:
        raise UserError(f"Cannot create {path}: {error.strerror}.") from None


def _create(path: Path, kind: str, fields: dict[str, Any]) -> None:
    fields = {"format": kind, "version": VERSION, **fields}
    create(path, (json.dumps({**fields, "check": _check(fields)}, indent=2) + "\n").encode())


def _read(path: Path, kind: str) -> dict[str, Any]:
    try:
        fields = json.loads(read_small_text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is damaged, or is no {kind} file: {error}.") from None
    found = fields.get("format") if isinstance(fields, dict) else None
    if found != kind:
        instead = f"a {found}, " if found in (MASTER, AUTHORITY, NODE) else ""
        raise UserError(f"{path} is {instead}not a {kind}.")
    if fields.get("version") != VERSION:
        raise UserError(
            f"{path} has version {fields.get('version')!r}: it is damaged, or needs a later pbctool."
        )
    if fields.pop("check", None) != _check(fields):
        raise UserError(f"{path} is damaged: its content fails its check.")
    return dict(fields)


def write_master(path: Path, master: MasterKey) -> None:
    fields = {
        "curve": master.curve.key,
        "simulated": master.simulated,
        "domain": master.domain.hex(),
        "secret": master.secret.to_bytes(master.curve.scalar_size).hex(),
        "admission_index": master.admission_index,
        "admission_key": master.admission_key.hex(),
    }
    _create(path, MASTER, fields)


def read_master(path: Path) -> MasterKey:
    fields = _read(path, MASTER)
    if fields["curve"] not in PAIRING_CURVES:
        raise UserError(f"{path} is for the curve {fields['curve']}, which needs a later pbctool.")
    return MasterKey(
        PAIRING_CURVES[fields["curve"]],
        fields["simulated"],
        bytes.fromhex(fields["domain"]),
        int(fields["secret"], 16),
        fields["admission_index"],
        bytes.fromhex(fields["admission_key"]),
    )


def write_authority(path: Path, authority: Authority) -> None:
    fields = {
        "curve": authority.curve.key,
        "simulated": authority.simulated,
        "domain": authority.domain.hex(),
        "secret": bytes(authority.key).hex(),
        "admission_index": authority.admission_index,
        "admission_key": authority.admission_key.hex(),
    }
    _create(path, AUTHORITY, fields)


def read_authority(path: Path) -> Authority:
    fields = _read(path, AUTHORITY)
    if fields["curve"] not in ALL_ECC_CURVES:
        raise UserError(f"{path} is for the curve {fields['curve']}, which needs a later pbctool.")
    return Authority(
        PrivateKey(ALL_ECC_CURVES[fields["curve"]], int(fields["secret"], 16)),
        fields["simulated"],
        bytes.fromhex(fields["domain"]),
        fields["admission_index"],
        bytes.fromhex(fields["admission_key"]),
    )


def write_node(path: Path, record: KeyRecord) -> None:
    fields = {
        "curve": record.curve.key,
        "address": record.identity.address.hex(),
        "generation": record.identity.generation,
        "record": bytes(record).hex(),
    }
    _create(path, NODE, fields)


def read_node(path: Path) -> KeyRecord:
    try:
        record = KeyRecord.parse(bytes.fromhex(_read(path, NODE)["record"]))
        if isinstance(record.curve, EccCurve):
            Credentials.of(record)
        else:
            sok.check_private_key(record.curve, record.private_key, bytes(record.identity))
    except ValueError as error:
        raise UserError(f"{path} is damaged: {error}.") from None
    return record
