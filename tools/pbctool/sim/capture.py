"""Writes a run's frames as a pcap file, and a debugging build's keys as Wireshark's table of them."""

import re
import shlex
import struct
from pathlib import Path

from pbctool.sim.lines import Line

CAPTURE_NAME = "capture.pcap"
# Wireshark looks for this name in its configuration folder.
KEYS_NAME = "ieee802154_keys"

FRAME_LINE = re.compile(r"\[SIM\] frame ((?:[0-9a-f]{2})+)")
SECRET_LINE = re.compile(r"\[PBC\] secret v=1 (?:unicast|broadcast)=([0-9a-f]{32}) ")
LINKTYPE_IEEE802_15_4_NOFCS = 230
CHECKSUM_SIZE = 2
LONGEST_FRAME = 127


def frames(lines: list[Line]) -> list[tuple[Line, bytes]]:
    """Without their checksums."""
    matches = ((line, FRAME_LINE.fullmatch(line.text)) for line in lines)
    return [(line, bytes.fromhex(match[1])[:-CHECKSUM_SIZE]) for line, match in matches if match]


def write(lines: list[Line], folder: Path) -> None:
    with (folder / CAPTURE_NAME).open("wb") as file:
        file.write(
            struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, LONGEST_FRAME, LINKTYPE_IEEE802_15_4_NOFCS)
        )
        for line, frame in frames(lines):
            seconds, microseconds = divmod(round(line.time_s * 1e6), 1_000_000)
            file.write(struct.pack("<IIII", seconds, microseconds, len(frame), len(frame)) + frame)
    keys = dict.fromkeys(match[1] for line in lines if (match := SECRET_LINE.search(line.text)))
    if keys:
        # An implicit key has index 0. Wireshark tries each key until the MIC fits.
        (folder / KEYS_NAME).write_text("".join(f'"{key}","0","No hash"\n' for key in keys))


def describe(folder: Path) -> str:
    command = f"tshark -r {shlex.quote(str(folder / CAPTURE_NAME))}"
    if (folder / KEYS_NAME).exists():
        return f"To decrypt the capture: WIRESHARK_CONFIG_DIR={shlex.quote(str(folder))} {command}"
    return f"To read the capture: {command}\nSecured frames stay encrypted without debug_keys = true."
