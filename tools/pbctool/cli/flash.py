"""pbctool flash: a mote's keys and a new seed, on their way into its flash."""

import sys
from pathlib import Path

from pbctool.cli.common import Arguments, Group, command
from pbctool.errors import UserError
from pbctool.keys import exchange, flash
from pbctool.keys.image import NOTICE, Image
from pbctool.keys.inventory import Inventory
from pbctool.keys.records import parse_address
from pbctool.schemes.interface import KeyRecord


def _keys_and_inventory(arguments: Arguments) -> tuple[KeyRecord | None, Inventory | None]:
    inventory = Inventory(arguments.inventory) if arguments.inventory else None
    if arguments.key:
        record = flash.read_real_keys(arguments.key)
        return record, inventory or flash.inventory_near(arguments.key, record)
    if inventory and arguments.mote is not None:
        return flash.keys_in(inventory, parse_address(arguments.mote)), inventory
    if inventory or arguments.mote is not None:
        raise UserError("--mote needs --inventory, and --inventory needs --mote or --key.")
    return None, None


def _flash(arguments: Arguments) -> None:
    flash.require_placeholder(arguments.flasher)
    if arguments.update and arguments.format == "elf":
        raise UserError("An update is Intel hex, since it leaves out parts of the image. Leave --format out.")
    record, inventory = _keys_and_inventory(arguments)
    notice = flash.notice_for(record, inventory) if record and inventory else None
    signing_key = exchange.read_key_for_mote(arguments.signing_key) if arguments.signing_key else None
    image = Image(arguments.image)
    if arguments.update:
        flash.update(image, record, signing_key, arguments.flasher)
        return
    if record and not inventory and image.has(NOTICE):
        print(
            "No inventory is near the key file, so the image gets no notice: see --inventory.",
            file=sys.stderr,
        )
    flash.flash(image, record, signing_key, notice, arguments.format == "ihex", arguments.flasher)


def add_to(commands: Group) -> None:
    flasher = command(commands, "flash", _flash, "Flash an image with a mote's keys and a new seed in it.")
    flasher.usage = "%(prog)s [--key KEY | --mote ADDRESS] [OPTION ...] image -- FLASHER [WORD ...]"
    flasher.epilog = (
        "In the flasher's command, {} stands for the provisioned copy of the image. "
        "With --update, {start} and {size} stand for the flash that must be erased first."
    )
    flasher.add_argument("image", type=Path, help="the firmware that make built; it is not changed")
    keys = flasher.add_mutually_exclusive_group()
    keys.add_argument("--key", type=Path, help="the mote's key file")
    keys.add_argument("--mote", metavar="ADDRESS", help="take this mote's latest keys from the inventory")
    flasher.add_argument(
        "--inventory",
        type=Path,
        help="whose latest notice goes into the image (default: the one near the key file)",
    )
    flasher.add_argument(
        "--update", action="store_true", help="leave out the segments with the mote's seed and revocations"
    )
    flasher.add_argument(
        "--signing-key", type=Path, metavar="PEM", help="the private key for pbc_signing_key()"
    )
    flasher.add_argument(
        "--format",
        choices=("elf", "ihex"),
        help="of the copy; USB loaders want ihex (default: elf)",
    )
