"""Where each mote type's firmware comes from: a source that make builds, or a finished image."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from pbctool.energy.platforms import NATIVE, PLATFORMS
from pbctool.errors import UserError
from pbctool.keys.image import read_build_info
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree, includes_module
from pbctool.sim.csc_document import Document, class_of
from pbctool.sim.engine import ENERGY_PERIOD_S
from pbctool.sim.roles import FIRMWARE_NAME
from pbctool.text import printable, read_bytes

IMAGE_LIMIT = 16 << 20
# Each has two names, since Cooja still reads the older.
SOURCE, COMMANDS, FIRMWARE = ("source", "contikiapp"), ("commands", "command"), ("firmware", "elf")
BOARDS = {"Exp5438MoteType": "exp5438", "ContikiMoteType": NATIVE} | {
    platform.cooja_type.rpartition(".")[2]: name for name, platform in PLATFORMS.items()
}
NEEDED_INTERFACES = {
    "Position": "Position",
    "MoteID": "MoteID",
    "Radio": "Radio",
    "Serial": "Serial|ESBLog|RS232",
}
MAKE = re.compile(r"\$\(MAKE\)|(.*/)?g?make")
JOBS_OPTION = re.compile(r"\s(-j|--jobs=?)\s*(\$\(CPUS\)|\d+)?(?=\s|$)")
VARIABLE = re.compile(r"\w+[+:?]?=.*")
HARMLESS_WORDS = ("all", "clean", "distclean", "-s", "-B", "-k", "--silent")


@dataclass(frozen=True)
class Recipe:
    board: str
    path: Path  # of the source, or else of the image
    name: str = ""  # make's goal, without the board; empty for an image
    variables: tuple[str, ...] = ()

    def image(self, workshop: Path) -> bytes:
        if not self.name:
            return read_bytes(self.path, IMAGE_LIMIT)
        # The application's own make variables come last, and so win.
        variables = [f"PBC_ENERGY_PERIOD={ENERGY_PERIOD_S}", *self.variables]
        return build_firmware(self.path.parent, self.board, workshop, variables, self.name).read_bytes()


def _text(mote_type: Element, names: tuple[str, ...]) -> str:
    return next(filter(None, (mote_type.findtext(name, "").strip() for name in names)), "")


def describe(mote_type: Element) -> str:
    name = _text(mote_type, ("description", "identifier")) or class_of(mote_type)
    return f'the mote type "{printable(name[:80])}"'


def resolve(document: Document, written: str) -> Path:
    """A path as Cooja writes it."""
    folder = document.path.resolve().parent
    if written.startswith("[CONTIKI_DIR]"):
        return contiki_tree() / written.removeprefix("[CONTIKI_DIR]").lstrip("/")
    if written.startswith("[CONFIG_DIR]"):
        written = written.removeprefix("[CONFIG_DIR]").lstrip("/")
    return (folder / written).resolve()


def _existing(document: Document, mote_type: Element, kind: str, written: str) -> Path:
    path = resolve(document, written)
    if not path.is_file():
        raise document.fail(f"{describe(mote_type)} names the {kind} {printable(path)}, which is missing.")
    return path


def _from_source(document: Document, mote_type: Element, board: str, source: Path) -> Recipe:
    """Takes the goal and the variables from the commands, and builds elsewhere than in the user's folder."""
    name, variables = source.stem, []
    for command in filter(str.strip, _text(mote_type, COMMANDS).splitlines()):
        try:
            program, *words = shlex.split(JOBS_OPTION.sub("", command))
        except ValueError:
            program, words = "", []
        assignments = [word for word in words if VARIABLE.fullmatch(word)]
        goals = [w.removesuffix(f".{board}") for w in words if w not in (*assignments, *HARMLESS_WORDS)]
        if not MAKE.fullmatch(program) or len(goals) > 1 or not all(map(FIRMWARE_NAME.fullmatch, goals)):
            raise document.fail(
                f'{describe(mote_type)} is built by "{printable(command.strip()[:200])}", and pbctool '
                f"follows only make with variables and one {board} firmware. Build it yourself, and give the "
                "mote type that firmware in the place of its source."
            )
        if goals or not {"clean", "distclean"} & set(words):
            name, variables = goals[0] if goals else name, assignments
    if not FIRMWARE_NAME.fullmatch(name):
        raise document.fail(f"make cannot build {printable(source)}. Give it a plainer name.")
    return Recipe(board, source, name, tuple(variables))


def _from_image(document: Document, mote_type: Element, board: str, path: Path) -> Recipe | None:
    if path.suffix[1:] in PLATFORMS.keys() - {board}:
        raise document.fail(
            f"{describe(mote_type)} is a {board}, and {printable(path)} is for another board."
        )
    if path.stat().st_size > IMAGE_LIMIT:
        raise UserError(f"{printable(path)} is over {IMAGE_LIMIT >> 20} MiB, too large for a firmware.")
    try:
        return Recipe(board, path) if read_build_info(read_bytes(path)) else None
    except ValueError as error:
        raise UserError(f"Cannot use the firmware {printable(path)}: {error}.") from None


def _require_interfaces(document: Document, mote_type: Element) -> None:
    """A type that lists none has them all."""
    listed = " ".join(map(class_of, mote_type.findall("moteinterface")))
    for name, pattern in NEEDED_INTERFACES.items():
        if listed and not re.search(pattern, listed):
            raise document.fail(f"{describe(mote_type)} lacks its {name} interface. Tick it in Cooja.")


def recipe_of(document: Document, mote_type: Element) -> Recipe | None:
    """None for a type without contiki-pbc, which is left as it is."""
    board = BOARDS.get(class_of(mote_type))
    source, firmware = _text(mote_type, SOURCE), _text(mote_type, FIRMWARE)
    recipe = None
    if board == NATIVE and source.endswith(f".{NATIVE}"):
        # Our own copies name a finished library as the source.
        source, firmware = "", source
    if source:
        path = _existing(document, mote_type, "source", source)
        words = [word for word in _text(mote_type, COMMANDS).split() if VARIABLE.fullmatch(word)]
        if includes_module(path.parent, board or NATIVE, words):
            if not board:
                raise document.fail(
                    f"{describe(mote_type)} is another board, on which contiki-pbc does not run. "
                    "Make it a Sky, a Z1, an exp5438 or a Cooja mote."
                )
            recipe = _from_source(document, mote_type, board, path)
    elif firmware:
        path = _existing(document, mote_type, "firmware", firmware)
        recipe = _from_image(document, mote_type, board, path) if board else None
    elif board:
        raise document.fail(f"{describe(mote_type)} names neither a source nor a firmware.")
    if recipe:
        _require_interfaces(document, mote_type)
    return recipe
