"""Copies of a saved simulation, in which each mote has its keys."""

import copy
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from pbctool.energy.platforms import PLATFORMS
from pbctool.sim.cooja import csc, native
from pbctool.sim.csc_document import Document, class_of
from pbctool.sim.saved import plugins
from pbctool.sim.saved.mote_types import COMMANDS, FIRMWARE, SOURCE, resolve
from pbctool.sim.saved.network import Saved

# A radio medium's edges have a <source> too, which is a mote.
PATHS = (*(f"simulation/motetype/{tag}" for tag in (*SOURCE, *FIRMWARE)), "plugin/plugin_config/scriptfile")


def _portable(image: Path) -> str:
    return f"[CONFIG_DIR]/{csc.IMAGE_FOLDER}/{image.name}"


def _anchor_paths(document: Document, root: Element, ours: set[str]) -> None:
    """The copy lies in another folder than the files that the original names."""
    paths = {element for pattern in PATHS for element in root.findall(pattern)}
    for element in root.iter():
        text = (element.text or "").strip()
        is_relative = text.startswith("[CONFIG_DIR]") or (element in paths and text and text[0] != "[")
        if is_relative and text not in ours:
            element.text = str(resolve(document, text))


def _own_type(saved: Saved, number: int, image: Path) -> list[Element]:
    """What stands for one mote: a type of its own, and in the older layout the mote after it."""
    original = saved.document.motes[number]
    mote, mote_type = copy.deepcopy(original.element), Element("motetype")
    mote_type.text = PLATFORMS[saved.recipes[number].board].cooja_type
    dropped = (*SOURCE, *COMMANDS, *FIRMWARE, "identifier", "mote")
    mote_type.extend(copy.deepcopy(each) for each in original.mote_type if each.tag not in dropped)
    SubElement(mote_type, "firmware").text = _portable(image)
    if (reference := mote.find("motetype_identifier")) is None:
        mote_type.append(mote)
        return [mote_type]
    SubElement(mote_type, "identifier").text = reference.text = f"pbc{number}"
    return [mote_type, mote]


def _finish(saved: Saved, root: Element, images: dict[int, Path]) -> Element:
    for seed in root.findall("simulation/randomseed"):
        seed.text = str(saved.cooja_seed)
    _anchor_paths(saved.document, root, {_portable(image) for image in images.values()})
    return root


def _use_library(mote_type: Element, library: Path) -> None:
    mote_type[:] = [each for each in mote_type if each.tag not in (*SOURCE, *COMMANDS, *FIRMWARE)]
    native.add_library(mote_type, _portable(library))
    listed = list(map(class_of, mote_type.findall("moteinterface")))
    if listed and "ContikiEEPROM" not in listed:
        SubElement(mote_type, "moteinterface").text = native.EEPROM_INTERFACE


def provisioned_native(saved: Saved, libraries: dict[int, Path], eeproms: dict[int, bytes]) -> Element:
    """Native motes keep their types."""
    motes, root = saved.document.motes, copy.deepcopy(saved.document.root)
    twins = dict(zip(saved.document.root.iter(), root.iter(), strict=True))
    for mote_type, library in {motes[n].mote_type: path for n, path in libraries.items()}.items():
        _use_library(twins[mote_type], library)
    for number, content in eeproms.items():
        native.set_eeprom(twins[motes[number].element], content)
    # Cooja would build a type without motes too, in the user's folder.
    used = {twins[mote.mote_type] for mote in motes.values()}
    simulation = twins[saved.document.simulation]
    simulation[:] = [each for each in simulation if each.tag != "motetype" or each in used]
    return _finish(saved, root, libraries)


def provisioned(saved: Saved, images: dict[int, Path]) -> Element:
    """Each emulated mote gets a type of its own. They keep their order, since plugins name them by it."""
    document = saved.document
    numbers = {mote.element: number for number, mote in document.motes.items()}
    replaced = {document.motes[number].mote_type for number in images}
    used = {mote.mote_type for mote in document.motes.values()}
    root = copy.deepcopy(document.root)
    simulation = root.findall("simulation")[0]
    children: list[Element] = []
    for original, twin in zip(document.simulation, simulation, strict=True):
        if original in replaced or numbers.get(original) in images:
            motes = original.findall("mote") if original in replaced else [original]
            children += [part for m in motes for part in _own_type(saved, numbers[m], images[numbers[m]])]
        elif original.tag != "motetype" or original in used:
            children.append(twin)
    simulation[:] = children
    return _finish(saved, root, images)


def with_control(root: Element, script: str) -> Element:
    """For a run without a window, where Cooja would also start the scripts that are turned off."""
    root = copy.deepcopy(root)
    idle = [plugin for plugin in plugins.named(root, "ScriptRunner") if not plugins.is_active(plugin)]
    theirs = [
        each for each in root.findall("plugin") if each not in idle + plugins.named(root, "PowerTracker")
    ]
    root[:] = [element for element in root if element.tag != "plugin"]
    csc.add_control(root, script)
    root.extend(theirs)
    return root
