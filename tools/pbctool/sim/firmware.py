"""Builds an application against the user's Contiki-NG."""

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from pbctool.errors import UserError
from pbctool.make import make

PLAIN_PATH = re.compile(r"[A-Za-z0-9_./+-]+")


def contiki_tree() -> Path:
    name = os.environ.get("CONTIKI")
    if not name:
        raise UserError("CONTIKI is not set. Set it to the top folder of your Contiki-NG v5.0.")
    tree = Path(name).expanduser().resolve()
    if not (tree / "os/contiki-main.c").is_file():
        raise UserError(
            f"CONTIKI is {name}, which has no os/contiki-main.c. Set it to Contiki-NG's top folder."
        )
    return tree


def build_firmware(application: Path, target: str, folder: Path, variables: Sequence[str] = ()) -> Path:
    folder = folder.resolve()
    if not PLAIN_PATH.fullmatch(str(folder)):
        # make would hand the path to a shell.
        with tempfile.TemporaryDirectory() as plain:
            if not PLAIN_PATH.fullmatch(str(Path(plain).resolve())):
                raise UserError(f"make cannot build in {folder} or {plain}. Set TMPDIR to a plainer path.")
            image = build_firmware(application, target, Path(plain), variables)
            shutil.copytree(image.parent, folder / target, dirs_exist_ok=True)
        return folder / target / image.name
    for stale in folder.glob(f"{target}/*.{target}"):
        stale.unlink()
    make(application, [f"CONTIKI={contiki_tree()}", f"TARGET={target}", f"BUILD_DIR={folder}", *variables])
    images = sorted(folder.glob(f"{target}/*.{target}"))
    if len(images) != 1:
        raise UserError(
            f"make in {application} must build one firmware for {target}, and built {len(images)}."
        )
    return images[0]
