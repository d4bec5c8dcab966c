"""Where the project's own files are, in a checkout or in an installed package."""

import hashlib
import os
from importlib import metadata
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# pyproject.toml puts the firmware's sources here.
_PACKAGED_TREE = _PACKAGE / "tree"


def _cached_build() -> Path:
    """One for each place and content: make's files name the place, and an installer may keep old dates."""
    installed = next(iter(metadata.distributions(name="pbctool", path=[str(_PACKAGE.parent)])), None)
    contents = installed.read_text("RECORD") if installed else ""
    name = hashlib.sha256(os.fsencode(f"{_PACKAGE}\n{contents}")).hexdigest()[:16]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache.absolute() / "contiki-pbc/build" / name


IS_INSTALLED = _PACKAGED_TREE.is_dir()
ROOT = _PACKAGED_TREE if IS_INSTALLED else _PACKAGE.parents[1]
LIBRARY = ROOT / "pbc-lib"
BUILD = _cached_build() if IS_INSTALLED else ROOT / "build"
