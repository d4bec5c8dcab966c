"""Builds an application against the user's Contiki-NG."""

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from pbctool.errors import UserError
from pbctool.make import make, variables_set_by

PLAIN_PATH = re.compile(r"[A-Za-z0-9_./+-]+")


def contiki_tree() -> Path:
    name = os.environ.get("CONTIKI")
    if not name:
        raise UserError("CONTIKI is not set. Set it to the top folder of your Contiki-NG, v5.0 or later.")
    tree = Path(name).expanduser().resolve()
    if not (tree / "os/contiki-main.c").is_file():
        raise UserError(
            f"CONTIKI is {name}, which has no os/contiki-main.c. Set it to Contiki-NG's top folder."
        )
    return tree


def includes_module(application: Path, target: str, variables: Sequence[str] = ()) -> bool:
    """Asks make, since the line may stand in another file. It needs neither compiler nor Contiki-NG."""
    with tempfile.TemporaryDirectory() as scratch:
        tree = [f"CONTIKI={contiki_tree()}"] if os.environ.get("CONTIKI") else []
        words = [*variables, *tree, f"TARGET={target}", f"BUILD_DIR={scratch}"]
        return "PBC_ROOT" in variables_set_by(application, words)


def build_firmware(
    application: Path, target: str, folder: Path, variables: Sequence[str] = (), name: str = ""
) -> Path:
    """name picks one of the firmwares of an application that has several."""
    folder = folder.resolve()
    if not PLAIN_PATH.fullmatch(str(folder)):
        # make would hand the path to a shell.
        with tempfile.TemporaryDirectory() as plain:
            if not PLAIN_PATH.fullmatch(str(Path(plain).resolve())):
                raise UserError(f"make cannot build in {folder} or {plain}. Set TMPDIR to a plainer path.")
            image = build_firmware(application, target, Path(plain), variables, name)
            shutil.copytree(image.parent, folder / target, dirs_exist_ok=True)
        return folder / target / image.name
    # An application's BUILD_DIR_CONFIG puts its firmware a level deeper.
    pattern = f"{target}/**/{name or '*'}.{target}"
    for stale in folder.glob(pattern):
        stale.unlink()
    ours = [f"CONTIKI={contiki_tree()}", f"TARGET={target}", f"BUILD_DIR={folder}"]
    make(application, [*variables, *ours, *([f"{name}.{target}"] if name else [])])
    images = sorted(folder.glob(pattern))
    if len(images) > 1:
        raise UserError(
            f"make in {application} builds {len(images)} firmwares: {', '.join(p.stem for p in images)}. "
            f'Choose one with firmware = "{images[0].stem}", and give the others to motes in [[roles]].'
        )
    if not images:
        raise UserError(f"make in {application} built no firmware for {target}.")
    return images[0]
