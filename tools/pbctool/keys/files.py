"""The key files of centres and motes: JSON, readable by the owner alone, and never overwritten."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pbctool.errors import UserError
from pbctool.keys.records import parse_key_record
from pbctool.schemes.interface import Centre, KeyRecord
from pbctool.schemes.registry import SCHEMES
from pbctool.text import read_small_text

VERSION = 1
NODE = "contiki-pbc node key"
NAMED = "contiki-pbc named key"
CENTRES = {scheme.centre.file_format: scheme.centre for scheme in SCHEMES.values()}

SomeCentre = TypeVar("SomeCentre", bound=Centre)


class AlreadyExists(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} already exists, and pbctool never overwrites a key or a signature.")


def require_absent(path: Path) -> None:
    """For a refusal before any work is done. create() is what makes sure."""
    if os.path.lexists(path):
        raise AlreadyExists(path)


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
        raise AlreadyExists(path) from None
    except OSError as error:
        raise UserError(f"Cannot create {path}: {error.strerror}.") from None


def write_fields(path: Path, kind: str, fields: dict[str, Any]) -> None:
    fields = {"format": kind, "version": VERSION, **fields}
    create(path, (json.dumps({**fields, "check": _check(fields)}, indent=2) + "\n").encode())


def read_fields(path: Path, *kinds: str) -> dict[str, Any]:
    kind = " or ".join(kinds)
    try:
        fields = json.loads(read_small_text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is damaged, or is no {kind} file: {error}.") from None
    found = fields.get("format") if isinstance(fields, dict) else None
    if found not in kinds:
        instead = f"a {found}, " if found in (*CENTRES, NODE, NAMED) else ""
        raise UserError(f"{path} is {instead}not a {kind}.")
    if fields.get("version") != VERSION:
        raise UserError(
            f"{path} has version {fields.get('version')!r}: it is damaged, or needs a later pbctool."
        )
    if fields.pop("check", None) != _check(fields):
        raise UserError(f"{path} is damaged: its content fails its check.")
    return dict(fields)


def write_centre(path: Path, centre: Centre) -> None:
    fields = {
        "curve": centre.curve.key,
        "simulated": centre.simulated,
        "domain": centre.domain.hex(),
        **centre.own_fields(),
        "admission_index": centre.admission_index,
        "admission_key": centre.admission_key.hex(),
    }
    write_fields(path, centre.file_format, fields)


def read_centre(path: Path, kind: type[SomeCentre]) -> SomeCentre:
    fields = read_fields(path, kind.file_format)
    if fields["curve"] not in kind.scheme.curves:
        raise UserError(f"{path} is for the curve {fields['curve']}, which needs a later pbctool.")
    domain, admission_key = bytes.fromhex(fields["domain"]), bytes.fromhex(fields["admission_key"])
    shared = fields["simulated"], domain, fields["admission_index"], admission_key
    return kind.restore(fields["curve"], fields, shared)


def write_node(path: Path, record: KeyRecord) -> None:
    fields = {
        "curve": record.curve.key,
        "address": record.identity.address.hex(),
        "generation": record.identity.generation,
        "record": bytes(record).hex(),
    }
    write_fields(path, NODE, fields)


def read_node(path: Path, parse: Callable[[bytes], KeyRecord] = parse_key_record) -> KeyRecord:
    try:
        return parse(bytes.fromhex(read_fields(path, NODE)["record"]))
    except ValueError as error:
        raise UserError(f"{path} is damaged: {error}.") from None
