"""Each Koblitz curve's folder."""

from pbctool.curves.koblitz.curves import KOBLITZ_CURVES

from pbcdev.generate.folder import Folder
from pbcdev.generate.koblitz.constants import Constants


def folders() -> list[Folder]:
    return [Constants(curve).folder() for curve in KOBLITZ_CURVES]
