from pbctool.curves.koblitz.curves import K163, K283

from pbcdev.generate.folder import Folder
from pbcdev.generate.koblitz import nano
from pbcdev.generate.koblitz.constants import Constants


def folders() -> list[Folder]:
    return [nano.folder(), *(Constants(curve).folder() for curve in (K163, K283))]
