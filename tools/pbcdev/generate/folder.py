"""What each part of the generator returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Folder:
    """Files for one folder of pbc-lib/generated."""

    name: str
    subject: str  # for the banner
    files: dict[str, list[str]]  # the lines of each
