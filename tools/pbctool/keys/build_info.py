"""What a firmware image says of its own build."""

import io
from dataclasses import dataclass

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from pbctool.curves.ec.curves import EccCurve
from pbctool.keys.image import INFO, KEYS
from pbctool.keys.records import curve_with_id
from pbctool.schemes.sok import PairingCurve

OPTIONS = ".pbc_options"
CURVE_OFFSET = 6


@dataclass(frozen=True)
class BuildInfo:
    curve: PairingCurve | EccCurve | None  # of its keying service, if it has one
    options: dict[str, str]  # make variables; an image of the first release has none


def read_build_info(image: bytes) -> BuildInfo | None:
    """None if it was built without contiki-pbc. Raises ValueError, naming the fault."""
    try:
        elf = ELFFile(io.BytesIO(image))
        sections = {
            each.name: each.data() for each in elf.iter_sections() if each.name in (INFO, KEYS, OPTIONS)
        }
    except ELFError:
        raise ValueError("it is no whole ELF image") from None
    if len(sections.get(INFO, b"")) <= CURVE_OFFSET:
        return None
    words = sections.get(OPTIONS, b"").replace(b"\0", b" ").decode(errors="replace").split()
    return BuildInfo(
        curve_with_id(sections[INFO][CURVE_OFFSET]) if KEYS in sections else None,
        {name: value for name, _, value in (word.partition("=") for word in words)},
    )
