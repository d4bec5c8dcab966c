"""A built firmware image: what it says of its build, and copies of it with a mote's keys written in."""

import io
from dataclasses import dataclass
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from pbctool.curves.ec.standard import PrivateKey
from pbctool.curves.registry import ALL_ECC_CURVES, AnyCurve, EccCurve
from pbctool.errors import UserError
from pbctool.keys.records import seed_record, signing_record, with_revocations
from pbctool.schemes.interface import KeyRecord, Scheme
from pbctool.schemes.notice import Notice
from pbctool.schemes.registry import scheme_with_id
from pbctool.text import decode_text, read_pieces

INFO, KEYS, SEED, SIGN = ".pbc_info", ".pbc_keys", ".pbc_seed", ".pbc_sign"
OPTIONS, TABLE, NOTICE = ".pbc_options", ".pbc_table", ".pbc_notice"
SCHEME_OFFSET, CURVE_OFFSET = 5, 6  # in INFO
LIMIT_MIB = 64
# The room for each record in a native mote's EEPROM: pbc-cooja-flash.h's pbc_cooja_eeprom_t.
EEPROM_LAYOUT = {SEED: 64, SIGN: 128, KEYS: 832}
SEGMENT_SIZE = 512


def _sections_of(image: bytes) -> dict[str, slice]:
    """Where each lies in the file. Raises ValueError."""
    try:
        return {
            section.name: slice(section["sh_offset"], section["sh_offset"] + section["sh_size"])
            for section in ELFFile(io.BytesIO(image)).iter_sections()
        }
    except (ELFError, OverflowError, ValueError):  # The last two are for offsets that make no sense.
        raise ValueError("it is no whole ELF image") from None


@dataclass(frozen=True)
class BuildInfo:
    keying: tuple[Scheme, AnyCurve] | None  # of its keying service, if it has one
    options: dict[str, str]  # make variables; an image of the first release has none

    @property
    def table_size(self) -> int | None:
        """Of the neighbour table."""
        size = self.options.get("PBC_MAX_NEIGHBORS", "")
        return int(size) if size.isdecimal() else None

    @property
    def timed_as(self) -> str:
        """Empty unless it is for Cooja's native motes."""
        return self.options.get("PBC_TIMED_AS", "")


def read_build_info(image: bytes) -> BuildInfo | None:
    """None if it was built without contiki-pbc. Raises ValueError, naming the fault."""
    sections = _sections_of(image)
    info, options = (image[sections.get(name, slice(0))] for name in (INFO, OPTIONS))
    if len(info) <= CURVE_OFFSET:
        return None
    keying = None
    if KEYS in sections:
        scheme = scheme_with_id(info[SCHEME_OFFSET])
        keying = scheme, scheme.curve_with_id(info[CURVE_OFFSET])
    words = decode_text(options.replace(b"\0", b" ")).split()
    return BuildInfo(keying, {name: value for name, _, value in (word.partition("=") for word in words)})


class Image:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._data = b"".join(read_pieces(path, LIMIT_MIB))
        try:
            self._sections = _sections_of(self._data)
        except ValueError:
            raise UserError(
                f"{path} is no whole ELF image. Give the file that make built, such as app.sky."
            ) from None
        self._info = self._data[self._sections.get(INFO, slice(0))]
        if not self._info.startswith(b"PBCI"):
            raise UserError(f"{path} was not built with contiki-pbc's Makefile.include.")
        if self._info[4:5] != b"\1":
            raise UserError(f"{path} was built with a later contiki-pbc, and needs that one's pbctool.")

    @property
    def as_built(self) -> bytes:
        return self._data

    def has(self, section: str) -> bool:
        return section in self._sections

    def address_of(self, section: str) -> int:
        sections = ELFFile(io.BytesIO(self._data)).iter_sections()
        return next(int(each["sh_addr"]) for each in sections if each.name == section)

    @property
    def table_room(self) -> int:
        return len(self._data[self._sections.get(TABLE, slice(0))])

    @property
    def signing_curve(self) -> EccCurve | None:
        """None unless the firmware asks for a signing key."""
        curves = {bytes([curve.id]): curve for curve in ALL_ECC_CURVES.values()}
        return curves.get(self._info[7:8]) if SIGN in self._sections else None

    def _records(
        self, record: KeyRecord | None, seed: bytes, signing_key: PrivateKey | None
    ) -> dict[str, bytes]:
        """By section."""
        if record is None and KEYS in self._sections:
            raise UserError(f"{self.path} runs the keying service, so it needs a node key: give --key.")
        records = {SEED: seed_record(seed)}
        if record is not None:
            if KEYS not in self._sections:
                raise UserError(f"{self.path} takes no keys: it was built with PBC_KEYING=none.")
            if self._info[SCHEME_OFFSET : CURVE_OFFSET + 1] != bytes([record.scheme.id, record.curve.id]):
                raise UserError(
                    f"The keys are for {record.curve.name}, and {self.path} is not. "
                    f"Build it with {' '.join(record.scheme.make_variables(record.curve))}."
                )
            records[KEYS] = bytes(record)
        if signing_key is not None:
            if SIGN not in self._sections:
                raise UserError(f"{self.path} takes no signing key: it never calls pbc_signing_key().")
            if self.signing_curve != signing_key.curve:
                raise UserError(
                    f"The signing key is for {signing_key.curve.name}, and {self.path} is not. "
                    f"Build it with PBC_ECC_CURVE={signing_key.curve.key}."
                )
            records[SIGN] = signing_record(signing_key.curve, bytes(signing_key))
        return records

    def provisioned(
        self,
        record: KeyRecord | None,
        seed: bytes,
        signing_key: PrivateKey | None = None,
        notice: Notice | None = None,
    ) -> bytes:
        """A firmware without notices gets the notice's revocations as its own."""
        if b"PBC_TIMED_AS=" in self._data[self._sections.get(OPTIONS, slice(0))]:
            raise UserError(
                f"{self.path} is for Cooja's native motes, which take only simulation keys. "
                'Run it with "pbctool sim".'
            )
        data, records = bytearray(self._data), self._records(record, seed, signing_key)
        if notice and NOTICE in self._sections:
            records[NOTICE] = bytes(notice)
        elif notice:
            records[SEED] = with_revocations(records[SEED], notice.revoked)
        for name, content in records.items():
            if name in self._sections:
                self._fill(data, name, content)
        if record and self.table_room:
            self._fill(data, TABLE, record.scheme.table(record, self.table_room))
        return bytes(data)

    def eeprom(self, record: KeyRecord | None, seed: bytes, signing_key: PrivateKey | None = None) -> bytes:
        """For one native mote that runs this image."""
        records = self._records(record, seed, signing_key)
        return b"".join(records.get(name, b"").ljust(room, b"\0") for name, room in EEPROM_LAYOUT.items())

    def _fill(self, data: bytearray, name: str, content: bytes) -> None:
        place = self._sections[name]
        if len(content) > place.stop - place.start:
            raise UserError(f"The section {name} of {self.path} is too small for its record.")
        data[place] = content.ljust(place.stop - place.start, b"\xff")
