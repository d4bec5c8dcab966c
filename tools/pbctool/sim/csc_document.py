"""Reads a .csc file: its motes, their types and the radio medium."""

import gzip
import math
import zlib
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from pbctool.errors import UserError
from pbctool.sim.positions import LARGEST_ID
from pbctool.text import printable

SIZE_LIMIT = 16 << 20
DEEPEST = 32
# In the other media, loss rises gradually with the distance, or a table says who hears whom.
MEDIA_WITH_A_RANGE = ("UDGM", "UDGMConstantLoss")
COOJAS_RANGE_M = 50.0


def is_saved_simulation(path: Path) -> bool:
    return path.name.lower().endswith((".csc", ".csc.gz"))


def stem_of(path: Path) -> str:
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def class_of(element: Element) -> str:
    """Cooja writes a Java class as an element's text. Its package has changed over the years."""
    return (element.text or "").strip().rpartition(".")[2]


@dataclass(frozen=True)
class SavedMote:
    element: Element
    mote_type: Element
    place: tuple[float, float, float]


@dataclass(frozen=True)
class Document:
    path: Path
    root: Element
    simulation: Element
    medium: Element
    motes: dict[int, SavedMote]  # by id, in the order in which plugins count them

    def fail(self, fault: str) -> UserError:
        return UserError(f"{printable(self.path)}: {fault}")

    @property
    def positions(self) -> dict[int, tuple[float, ...]]:
        """With heights only if a mote has one."""
        axes = 3 if any(mote.place[2] for mote in self.motes.values()) else 2
        return {number: mote.place[:axes] for number, mote in self.motes.items()}

    def setting(self, name: str, default: float) -> float:
        """One of the radio medium's."""
        return _number(self.path, self.medium.findtext(name), f"the radio medium's {name}", default)

    @property
    def range_m(self) -> float | None:
        has_range = class_of(self.medium) in MEDIA_WITH_A_RANGE
        return self.setting("transmitting_range", COOJAS_RANGE_M) if has_range else None


def _number(path: Path, text: str | None, what: str, default: float) -> float:
    try:
        value = default if text is None else float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise UserError(f'{printable(path)}: {what} is "{printable(str(text)[:40])}", which is no number.')
    return value


def _parse(path: Path) -> Element:
    name = printable(path)
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise UserError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > SIZE_LIMIT:
        raise UserError(f"{name} is over {SIZE_LIMIT >> 20} MiB, too large for a simulation.")
    try:
        root: Element = ElementTree.fromstring(data.lstrip())
    except DefusedXmlException:
        raise UserError(f"{name} declares XML entities, which Cooja never writes. Remove them.") from None
    except (ParseError, ValueError, LookupError) as error:
        is_cut = b"<simconf" in data and b"</simconf>" not in data
        cause = "is cut off before </simconf>" if is_cut else "is not a simulation in Cooja's XML"
        raise UserError(f"{name} {cause} ({printable(error)}). Save it from Cooja again.") from None
    level = [root]
    for _ in range(DEEPEST):
        level = [child for element in level for child in element]
    if level:
        raise UserError(f"{name} nests its XML over {DEEPEST} deep, which Cooja never does.")
    return root


def _read_mote(path: Path, element: Element, mote_type: Element, count: int) -> tuple[int, SavedMote]:
    interfaces = {class_of(each): each for each in element.findall("interface_config")}
    ids = [each.findtext("id", "").strip() for name, each in interfaces.items() if name.endswith("MoteID")]
    if not ids or not ids[0].isdecimal() or len(ids[0]) > 5 or int(ids[0]) > LARGEST_ID:
        raise UserError(f"{printable(path)}: mote number {count} in it has no id from 0 to {LARGEST_ID}.")
    number, position = int(ids[0]), interfaces.get("Position")
    if position is None:
        raise UserError(f"{printable(path)}: mote {number} has no position.")
    # Older files have an element for each axis, and newer ones an attribute.
    written = {each.tag: each.text or "" for each in position}
    written |= {axis: text for each in position.findall("pos") for axis, text in each.attrib.items()}
    x, y, z = (_number(path, written.get(axis), f"mote {number}'s {axis}", 0.0) for axis in "xyz")
    return number, SavedMote(element, mote_type, (x, y, z))


def _typed_motes(path: Path, simulation: Element) -> list[tuple[Element, Element]]:
    """Newer files put each mote inside its type. Older ones list them after the types, which they name."""
    motes, types = [], {}
    for element in simulation:
        if element.tag == "motetype":
            types[element.findtext("identifier")] = element
            motes += [(mote, element) for mote in element.findall("mote")]
        elif element.tag == "mote":
            name = element.findtext("motetype_identifier", "")
            if name not in types:
                raise UserError(f'{printable(path)}: a mote has the unknown type "{printable(name[:40])}".')
            motes.append((element, types[name]))
    return motes


def read_document(path: Path) -> Document:
    root = _parse(path)
    simulation, medium = root.find("simulation"), root.find("simulation/radiomedium")
    if root.tag != "simconf" or simulation is None or medium is None:
        raise UserError(f"{printable(path)} is XML, but not a Cooja simulation with a radio medium.")
    motes: dict[int, SavedMote] = {}
    for count, (element, mote_type) in enumerate(_typed_motes(path, simulation), 1):
        number, mote = _read_mote(path, element, mote_type, count)
        if motes.setdefault(number, mote) is not mote:
            raise UserError(f"{printable(path)}: two motes have the id {number}.")
    if not motes:
        raise UserError(f"{printable(path)} has no motes. Add them in Cooja, and save it again.")
    return Document(path, root, simulation, medium, motes)
