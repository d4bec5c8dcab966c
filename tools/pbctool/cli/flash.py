"""pbctool flash: a mote's keys and a new seed, on their way into its flash."""

from pathlib import Path

from pbctool.cli.common import Arguments, Group, command
from pbctool.keys.flash import flash


def _flash(arguments: Arguments) -> None:
    flash(
        arguments.image, arguments.key, arguments.signing_key, arguments.format == "ihex", arguments.flasher
    )


def add_to(commands: Group) -> None:
    flasher = command(commands, "flash", _flash, "Flash an image with a mote's keys and a new seed in it.")
    flasher.usage = "%(prog)s [--key KEY] [--signing-key PEM] [--format FORMAT] image -- FLASHER [WORD ...]"
    flasher.epilog = "In the flasher's command, {} stands for the provisioned copy of the image."
    flasher.add_argument("image", type=Path, help="the firmware that make built; it is not changed")
    flasher.add_argument("--key", type=Path, help="the mote's key file")
    flasher.add_argument(
        "--signing-key", type=Path, metavar="PEM", help="the private key for pbc_signing_key()"
    )
    flasher.add_argument(
        "--format",
        choices=("elf", "ihex"),
        default="elf",
        help="of the copy; USB loaders want ihex (default: elf)",
    )
