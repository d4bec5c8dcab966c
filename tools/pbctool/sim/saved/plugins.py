"""The plugins of a saved simulation that bear on a run: its own scripts, and mobility."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from pbctool.sim.csc_document import Document, class_of
from pbctool.sim.saved.mote_types import resolve
from pbctool.text import printable

# Cooja numbers the logs of all scripts but the first, which is ours.
SCRIPT_LOGS = "COOJA-[0-9]*.testlog"
VERDICT = re.compile(rb"(TEST TIMEOUT\s+)?TEST (OK|FAILED)\s+Test ended at simulation time: \d+\s*$")


def named(root: Element, name: str) -> list[Element]:
    return [plugin for plugin in root.findall("plugin") if class_of(plugin) == name]


def is_active(script: Element) -> bool:
    has_code = any(script.findtext(f"plugin_config/{tag}", "").strip() for tag in ("script", "scriptfile"))
    return has_code and script.findtext("plugin_config/active", "true").strip().lower() == "true"


def own_scripts(document: Document) -> list[Element]:
    return list(filter(is_active, named(document.root, "ScriptRunner")))


def moves_motes(document: Document) -> bool:
    return bool(named(document.root, "Mobility"))


def require_script_files(document: Document) -> None:
    for script in own_scripts(document):
        written = script.findtext("plugin_config/scriptfile", "").strip()
        if written and not (path := resolve(document, written)).is_file():
            raise document.fail(f"its script is the file {printable(path)}, which is missing.")


def verdicts(folder: Path) -> dict[Path, str]:
    """By its log, how each of the user's scripts ended, if it did: "ok", "timeout" or "failed"."""
    found = {}
    for log in sorted(folder.glob(SCRIPT_LOGS)):
        with log.open("rb") as file:
            file.seek(max(0, log.stat().st_size - 200))
            if match := VERDICT.search(file.read()):
                found[log] = "timeout" if match[1] else match[2].decode().lower()
    return found
