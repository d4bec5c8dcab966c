"""Writes the parts that the arguments name, or else all."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from pbctool.paths import LIBRARY

from pbcdev.generate import registry, supersingular, x25519
from pbcdev.generate.avr import sources as avr
from pbcdev.generate.binary import sources as binary
from pbcdev.generate.ecc import nano
from pbcdev.generate.ecc import sources as ecc
from pbcdev.generate.folder import Folder
from pbcdev.generate.koblitz import sources as koblitz
from pbcdev.generate.methods import sources as methods
from pbcdev.generate.ordinary import sources as ordinary
from pbcdev.generate.tower import sources as tower

PARTS: dict[str, Callable[[], Iterable[Folder]]] = {
    "registry": registry.folders,
    "tower": tower.folders,
    "ecc": ecc.folders,
    "x25519": x25519.folders,
    "nano": nano.folders,
    "binary": binary.folders,
    "koblitz": koblitz.folders,
    "methods": methods.folders,
    "ordinary": ordinary.folders,
    "supersingular": supersingular.folders,
    "avr": avr.folders,
}


def _banner(subject: str, file_name: str) -> str:
    text = f'{subject}. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead.'
    return f"# {text}" if file_name.endswith(".mk") else f"/* {text} */"


def generated_files(parts: Iterable[str] = PARTS) -> dict[Path, str]:
    files = {}
    for folder in (folder for part in parts for folder in PARTS[part]()):
        for name, lines in folder.files.items():
            text = "\n".join([_banner(folder.subject, name), *lines, ""])
            files[LIBRARY / "generated" / folder.name / name] = text
    return files


if __name__ == "__main__":
    for path, text in generated_files(sys.argv[1:] or PARTS).items():
        # A file that keeps its date causes no rebuild.
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
