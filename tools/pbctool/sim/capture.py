"""Writes a run's frames as a pcap file, and a debugging build's keys as Wireshark's table of them."""

import re
import shlex
import struct
from collections.abc import Iterator
from pathlib import Path

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from pbctool.sim import tsch_frames
from pbctool.sim.lines import Line
from pbctool.sim.membership import JOINED_LINE
from pbctool.sim.slots import slot_numbers

CAPTURE_NAME = "capture.pcap"
# Wireshark looks for this name in its configuration folder.
KEYS_NAME = "ieee802154_keys"

FRAME_LINE = re.compile(r"\[SIM\] frame ((?:[0-9a-f]{2})+)")
SECRET_LINE = re.compile(r"\[PBC\] secret v=1 (unicast|broadcast)=([0-9a-f]{32}) ")
ROOT_LINE = re.compile(r"\[PBC\] secret v=1 network=([0-9a-f]{32})\b")
TSCH_KEY_INDICES = {"unicast": tsch_frames.UNICAST_KEY_INDEX, "broadcast": tsch_frames.BROADCAST_KEY_INDEX}
LINKTYPE_IEEE802_15_4_NOFCS, LINKTYPE_IEEE802_15_4_TAP = 230, 283
TAP_FCS_TYPE, TAP_ASN = 0, 7
AES_BLOCK_SIZE = 16
CHECKSUM_SIZE = 2
LONGEST_FRAME = 127


def frames(lines: list[Line]) -> list[tuple[Line, bytes]]:
    """Without their checksums."""
    matches = ((line, FRAME_LINE.fullmatch(line.text)) for line in lines)
    return [(line, bytes.fromhex(match[1])[:-CHECKSUM_SIZE]) for line, match in matches if match]


def _tap_header(asn: int | None) -> bytes:
    fields = struct.pack("<HHB3x", TAP_FCS_TYPE, 1, 0)
    if asn is not None:
        fields += struct.pack("<HHQ", TAP_ASN, 8, asn)
    return struct.pack("<BBH", 0, 0, 4 + len(fields)) + fields


def _write_pcap(path: Path, link_type: int, longest: int, packets: list[tuple[Line, bytes]]) -> None:
    with path.open("wb") as file:
        file.write(struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, longest, link_type))
        for line, packet in packets:
            seconds, microseconds = divmod(round(line.time_s * 1e6), 1_000_000)
            file.write(struct.pack("<IIII", seconds, microseconds, len(packet), len(packet)) + packet)


def _network_keys(lines: list[Line], sent: list[tuple[Line, bytes]]) -> Iterator[str]:
    """Each sender has its own, for each key source: AES-128(root, key source || its address)."""
    roots = {line.mote: bytes.fromhex(match[1]) for line in lines if (match := ROOT_LINE.search(line.text))}
    parsed = ((line.mote, tsch_frames.parse(frame)) for line, frame in sent if line.mote in roots)
    blocks = (
        (roots[mote], frame.key_source + frame.sender)
        for mote, frame in parsed
        if frame.key_index == tsch_frames.NETWORK_KEY_INDEX
    )
    for root, block in dict.fromkeys(blocks):
        # An acknowledgement does not name its sender, and Wireshark then tries no key.
        if len(block) == AES_BLOCK_SIZE:
            yield Cipher(algorithms.AES(root), modes.ECB()).encryptor().update(block).hex()


def write(lines: list[Line], folder: Path) -> None:
    sent = frames(lines)
    secrets = [match.groups() for line in lines if (match := SECRET_LINE.search(line.text))]
    if any(JOINED_LINE.search(line.text) for line in lines):
        # The nonce holds the slot number, which only this link type can give Wireshark.
        numbers = slot_numbers(lines, dict(sent))
        packets = [(line, _tap_header(numbers.get(line)) + frame) for line, frame in sent]
        longest = len(_tap_header(0)) + LONGEST_FRAME
        _write_pcap(folder / CAPTURE_NAME, LINKTYPE_IEEE802_15_4_TAP, longest, packets)
        keys = [(key, TSCH_KEY_INDICES[kind]) for kind, key in secrets]
        keys += [(key, tsch_frames.NETWORK_KEY_INDEX) for key in _network_keys(lines, sent)]
    else:
        _write_pcap(folder / CAPTURE_NAME, LINKTYPE_IEEE802_15_4_NOFCS, LONGEST_FRAME, sent)
        # An implicit key has index 0.
        keys = [(key, 0) for _, key in secrets]
    if keys:
        # Wireshark tries each key of a frame's index until the MIC fits.
        rows = (f'"{key}","{index}","No hash"\n' for key, index in dict.fromkeys(keys))
        (folder / KEYS_NAME).write_text("".join(rows))


def describe(folder: Path) -> str:
    command = f"tshark -r {shlex.quote(str(folder / CAPTURE_NAME))}"
    if (folder / KEYS_NAME).exists():
        return f"To decrypt the capture: WIRESHARK_CONFIG_DIR={shlex.quote(str(folder))} {command}"
    return f"To read the capture: {command}\nSecured frames stay encrypted without debug_keys = true."
