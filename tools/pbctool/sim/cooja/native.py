"""Cooja's native motes. Those of a type share one library, and each has its keys in its EEPROM."""

import base64
import hashlib
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from pbctool.energy.platforms import NATIVE
from pbctool.errors import UserError
from pbctool.sim.csc_document import class_of
from pbctool.sim.faults import TEST_MOTE_KINDS
from pbctool.sim.scenario import Scenario

INTERFACES = "org.contikios.cooja.contikimote.interfaces."
ID_INTERFACE, EEPROM_INTERFACE = f"{INTERFACES}ContikiMoteID", f"{INTERFACES}ContikiEEPROM"
# How the seed record starts, in Base64.
OUR_EEPROM = base64.b64encode(b"PBCS\1\0").decode()
# Cooja takes no finished library. It runs a type's commands in its source's folder, and then loads the
# file that LIBNAME names, which is another each time.
COPIES = "build/cooja"
COPY_COMMAND = f"""sh -c 'mkdir -p {COPIES} && cp "$0" "{COPIES}/${{LIBNAME##*/}}"'"""


def check(scenario: Scenario) -> None:
    refused = {
        "memory_model": "PBC_MEMORY_MODEL" in scenario.options,
        "clock_drift_ppm": bool(scenario.clock_drift_ppm),
        **{f'faults.kind = "{each.kind}"': each.kind in TEST_MOTE_KINDS for each in scenario.faults},
    }
    for key in filter(refused.get, refused):
        raise UserError(
            f"{scenario.name}: {key} needs an emulated mote. Remove it, or use "
            f'platform = "{scenario.platform.timed_as}" without timed_as.'
        )


def write_libraries(images: dict[int, bytes], folder: Path) -> dict[int, Path]:
    """Returns each mote's."""
    folder.mkdir(exist_ok=True)
    for stale in folder.glob(f"{COPIES}/mtype*.{NATIVE}"):
        stale.unlink()
    paths = {}
    for image in dict.fromkeys(images.values()):
        paths[image] = folder / f"mote-type-{hashlib.sha256(image).hexdigest()[:8]}.{NATIVE}"
        paths[image].write_bytes(image)
    return {mote: paths[image] for mote, image in images.items()}


def add_library(mote_type: Element, portable_path: str) -> None:
    SubElement(mote_type, "source").text = portable_path
    SubElement(mote_type, "commands").text = f"{COPY_COMMAND} {portable_path.rpartition('/')[2]}"


def _eeproms(mote: Element) -> list[Element]:
    return [each for each in mote.findall("interface_config") if class_of(each) == "ContikiEEPROM"]


def has_own_eeprom(mote: Element) -> bool:
    """Whether a saved mote has anything there but zeros, or the keys of an earlier run."""
    texts = ["".join(each.findtext("eeprom", "").split()) for each in _eeproms(mote)]
    return any(text.strip("A=") and not text.startswith(OUR_EEPROM) for text in texts)


def set_eeprom(mote: Element, content: bytes) -> None:
    for earlier in _eeproms(mote):
        mote.remove(earlier)
    interface = SubElement(mote, "interface_config")
    interface.text = EEPROM_INTERFACE
    SubElement(interface, "eeprom").text = base64.b64encode(content).decode()
