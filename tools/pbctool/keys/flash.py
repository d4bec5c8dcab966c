"""Runs the user's flasher on a provisioned copy of an image, which exists only meanwhile."""

import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

from pbctool.curves.ec.standard import PrivateKey
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.image import Image
from pbctool.keys.intel_hex import flash_of, hex_of
from pbctool.keys.inventory import Inventory, path_beside
from pbctool.keys.update import update_of
from pbctool.schemes.interface import KeyRecord
from pbctool.schemes.notice import Notice
from pbctool.text import printable

PLACEHOLDER = "{}"


def require_placeholder(flasher: list[str]) -> None:
    if not any(PLACEHOLDER in word for word in flasher):
        raise UserError(
            f"Give the flasher's command after --, with {PLACEHOLDER} where the image goes, "
            f'as in: -- mspdebug tilib "prog {PLACEHOLDER}"'
        )


def read_real_keys(path: Path) -> KeyRecord:
    record = files.read_node(path)
    if record.simulated:
        raise UserError(
            f"{path} was made from a simulation's seed, so anyone can recompute it. "
            'Issue real keys, after "pbctool kgc create" or "pbctool ca create".'
        )
    if record.curve.tier.needs_permission:
        print(*record.curve.tier.warnings(record.curve.name), file=sys.stderr)
    return record


def keys_in(inventory: Inventory, address: bytes) -> KeyRecord:
    """The mote's latest."""
    issued = {
        each.holder.generation: each.file
        for each in inventory.entries()
        if each.holder.address == address and each.file
    }
    if not issued:
        raise UserError(f"{printable(inventory.path)} has no keys for {address.hex()}. Issue them first.")
    if not (path := issued[max(issued)]).exists():
        raise UserError(
            f"The keys of {address.hex()} were in {printable(path)}, which is gone. "
            "Name their file with --key, or issue them again."
        )
    record = read_real_keys(path)
    if (record.identity.address, record.identity.generation) != (address, max(issued)):
        raise UserError(f"{printable(path)} no longer holds generation {max(issued)} of {address.hex()}.")
    return record


def inventory_near(key_path: Path, record: KeyRecord) -> Inventory | None:
    """Of several copies, the one with the latest notice."""
    folder = key_path.resolve().parent
    paths = (path_beside(each, record.identity.domain) for each in (folder, folder.parent, Path()))
    found = [Inventory(path) for path in paths if path.exists()]
    return max(found, key=lambda each: notice.number if (notice := each.latest_notice()) else 0, default=None)


def notice_for(record: KeyRecord, inventory: Inventory) -> Notice | None:
    """Refuses revoked keys, whose image would hold the new admission key."""
    who, name = record.identity, printable(inventory.path)
    if inventory.domain != who.domain:
        raise UserError(
            f"{name} is for the key domain {inventory.domain.hex()}, and the keys are for {who.domain.hex()}."
        )
    notice = inventory.latest_notice()
    if notice and not record.scheme.is_signed(record, notice.subject, notice.signature):
        raise UserError(f"The latest notice in {name} is forged: this network's key has not signed it.")
    if notice and notice.revokes(who.address, who.generation):
        raise UserError(
            f"Generation {who.generation} of {who.address.hex()} is revoked. "
            "If you have the mote back, issue a later one."
        )
    return notice


def _run(flasher: list[str], name: str, content: bytes, advice: str) -> None:
    with tempfile.TemporaryDirectory(prefix="pbctool-") as folder:
        copy = Path(folder) / name
        copy.touch(mode=0o700)
        copy.write_bytes(content)
        try:
            status = subprocess.run([word.replace(PLACEHOLDER, str(copy)) for word in flasher]).returncode
        except OSError as error:
            raise UserError(f"Cannot run the flasher {flasher[0]}: {error.strerror}.") from None
    if status:
        raise UserError(f"The flasher failed with status {status}. {advice}")


def flash(
    image: Image,
    record: KeyRecord | None,
    signing_key: PrivateKey | None,
    notice: Notice | None,
    intel_hex: bool,
    flasher: list[str],
) -> None:
    content = image.provisioned(record, secrets.token_bytes(32), signing_key, notice)
    if notice:
        print(
            f"The image has the {len(notice.revoked)} revocation(s) of notice {notice.number}.",
            file=sys.stderr,
        )
    # The USB loaders know Intel hex by this ending.
    name, content = ("image.hex", hex_of(flash_of(content))) if intel_hex else ("image.elf", content)
    _run(flasher, name, content, "Run this again; it makes a new seed.")


def update(
    image: Image, record: KeyRecord | None, signing_key: PrivateKey | None, flasher: list[str]
) -> None:
    memory, erased = update_of(image, record, signing_key)
    if image.table_room and not record:
        print("Without its keys, the mote gets no table, and its handshakes take longer.", file=sys.stderr)
    words = [
        word.replace("{start}", hex(erased.start)).replace("{size}", hex(len(erased))) for word in flasher
    ]
    _run(words, "image.hex", hex_of(memory), "Run this again.")
