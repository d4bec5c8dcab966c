import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from pbctool.curves.tower.curves import CURVES
from pbctool.paths import LIBRARY

from pbcdev.generate import constants, ecc_folders, hash_constants, kernels, products, supersingular
from pbcdev.generate.avr import sources as avr
from pbcdev.generate.binary import sources as binary
from pbcdev.generate.folder import Folder
from pbcdev.generate.koblitz import sources as koblitz
from pbcdev.generate.methods import sources as methods
from pbcdev.generate.modulus import word_count
from pbcdev.generate.ordinary import sources as ordinary


def _tower_folders() -> Iterator[Folder]:
    for curve in CURVES.values():
        words = word_count(curve.p)
        files = {
            "pbc-parameters.h": constants.header(curve),
            "pbc-constants.c": constants.source(curve),
            "pbc-multiples.c": constants.multiples_source(curve),
            "pbc-kernels.S": kernels.source(curve.p, words, curve.xi_real),
        }
        if curve.is_bls:
            files["pbc-hash-constants.c"] = hash_constants.source(curve)
        yield Folder(curve.key, curve.name, files)
        # The other curves' primes have these sizes too.
        yield Folder(
            "products", f"{16 * words} bits", {f"pbc-products-{16 * words}.S": products.source(words)}
        )


PARTS: dict[str, Callable[[], Iterable[Folder]]] = {
    "tower": _tower_folders,
    "ecc": ecc_folders.folders,
    "binary": binary.folders,
    "koblitz": koblitz.folders,
    "methods": methods.folders,
    "ordinary": ordinary.folders,
    "supersingular": supersingular.folders,
    "avr": avr.folders,
}


def generated_files(parts: Iterable[str] = PARTS) -> dict[Path, str]:
    files = {}
    for folder in (folder for part in parts for folder in PARTS[part]()):
        banner = f'/* {folder.subject}. Written by "make generate": change tools/pbctool instead. */'
        for name, lines in folder.files.items():
            files[LIBRARY / "generated" / folder.name / name] = "\n".join([banner, *lines, ""])
    return files


if __name__ == "__main__":
    for path, text in generated_files(sys.argv[1:] or PARTS).items():
        # A file that keeps its date causes no rebuild.
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
