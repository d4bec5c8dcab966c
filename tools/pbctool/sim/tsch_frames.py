"""What can be read in clear from a TSCH frame: IEEE 802.15.4-2015, clauses 7.2, 7.4 and 9.4."""

from dataclasses import dataclass

BEACON, DATA, ACK, COMMAND = range(4)
NO_ADDRESS, SHORT, EXTENDED = 0, 2, 3
ADDRESS_SIZES = {SHORT: 2, EXTENDED: 8}
# By the key identifier mode, and by the security level's low bits.
KEY_SOURCE_SIZES, MIC_SIZES = (0, 0, 4, 8), (0, 4, 8, 16)
NETWORK_KEY_INDEX, UNICAST_KEY_INDEX, BROADCAST_KEY_INDEX = 1, 2, 3
HANDSHAKE_MARK = b"\xbc"
HEADER_TERMINATIONS = (0x7E, 0x7F)
MLME_GROUP, SYNCHRONIZATION_ID, ASN_SIZE = 1, 0x1A, 5


@dataclass(frozen=True)
class Frame:
    type: int
    sender: bytes  # the extended address as the nonce has it, or empty
    key_index: int | None
    key_source: bytes  # as on the air
    payload: bytes  # after the header's information elements, and without the MIC


class _Reader:
    """Past the end it gives nothing, so that a frame of any other protocol does no harm."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, size: int) -> bytes:
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")


def _pan_ids(destination: int, source: int, is_compressed: bool) -> tuple[bool, bool]:
    """Whether the destination's and the source's are there, by table 7-2."""
    if source == NO_ADDRESS:
        return is_compressed == (destination == NO_ADDRESS), False
    if destination == NO_ADDRESS:
        return False, not is_compressed
    if destination == source == EXTENDED:
        return not is_compressed, False
    return True, not is_compressed


def parse(data: bytes) -> Frame:
    """data has no checksum."""
    reader = _Reader(data)
    control = reader.number(2)
    is_secured, is_compressed, lacks_sequence, has_elements = (bool(control >> n & 1) for n in (3, 6, 8, 9))
    destination, source = control >> 10 & 3, control >> 14
    has_destination_pan, has_source_pan = _pan_ids(destination, source, is_compressed)
    reader.take(1 - lacks_sequence)
    reader.take(2 * has_destination_pan + ADDRESS_SIZES.get(destination, 0) + 2 * has_source_pan)
    sender = reader.take(ADDRESS_SIZES.get(source, 0))[::-1]
    key_index, key_source = None, b""
    if is_secured:
        security = reader.number(1)
        key_mode, lacks_counter = security >> 3 & 3, security >> 5 & 1
        reader.take(0 if lacks_counter else 4)
        key_source = reader.take(KEY_SOURCE_SIZES[key_mode])
        key_index = reader.number(1) if key_mode else 0
        reader.rest = reader.rest[: -MIC_SIZES[security & 3] or None]
    while has_elements and reader.rest:
        element = reader.number(2)
        reader.take(element & 0x7F)
        has_elements = element >> 7 & 0xFF not in HEADER_TERMINATIONS
    is_extended = len(sender) == ADDRESS_SIZES[EXTENDED]
    return Frame(control & 7, sender if is_extended else b"", key_index, key_source, reader.rest)


def announced_asn(frame: Frame) -> int | None:
    """The slot number in a beacon. None for any other frame."""
    elements = _Reader(frame.payload if frame.type == BEACON else b"")
    while elements.rest:
        element = elements.number(2)
        nested = _Reader(elements.take(element & 0x7FF))
        while nested.rest and element >> 11 & 0xF == MLME_GROUP:
            head = nested.number(2)
            content = nested.take(head & (0x7FF if head >> 15 else 0xFF))
            if head >> 8 == SYNCHRONIZATION_ID and len(content) >= ASN_SIZE:
                return int.from_bytes(content[:ASN_SIZE], "little")
    return None


def kind_of(data: bytes) -> str:
    frame = parse(data)
    if frame.type != DATA:
        return {BEACON: "beacon", ACK: "ack", COMMAND: "handshake"}.get(frame.type, "data")
    if not frame.payload:
        return "keep_alive"
    if frame.key_index is None:
        return "handshake" if frame.payload.startswith(HANDSHAKE_MARK) else "data"
    return "handshake" if frame.key_index == NETWORK_KEY_INDEX else "data"
