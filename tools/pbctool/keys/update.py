"""An image that leaves alone what a mote has stored. firmware.ld keeps that first in an MSP430's flash."""

from intelhex import IntelHex

from pbctool.curves.ec.standard import PrivateKey
from pbctool.errors import UserError
from pbctool.keys.image import KEYS, NOTICE, SEED, SEGMENT_SIZE, SIGN, Image
from pbctool.keys.intel_hex import flash_of
from pbctool.schemes.interface import KeyRecord

SEED_SEGMENTS, NOTICE_SEGMENTS, KEY_SEGMENTS = 2, 2, 1


def update_of(
    image: Image, record: KeyRecord | None, signing_key: PrivateKey | None
) -> tuple[IntelHex, range]:
    """What to write, and the addresses to erase first. Keys that are given are written again."""
    if not image.has(SEED):
        raise UserError(f"{image.path} stores nothing that an update could keep. Leave --update out.")
    spares_keys = image.has(NOTICE) and not (record or signing_key)
    if not spares_keys and not signing_key and image.has(SIGN):
        raise UserError("This update erases the segment with the mote's signing key: give --signing-key.")
    if not spares_keys and not record and image.has(KEYS):
        raise UserError(
            "This update erases the segment with the mote's keys: give --key or --mote. "
            "A firmware with PBC_NOTICES=1 can be updated with no keys at all."
        )
    # The seed lies in what is cut off below.
    memory = flash_of(image.as_built if spares_keys else image.provisioned(record, bytes(32), signing_key))
    if image.address_of(SEED) != memory.minaddr():
        raise UserError(
            f"In {image.path} the seed follows the code, and an update spares only the start of the flash. "
            "Leave --update out."
        )
    spared = SEED_SEGMENTS + NOTICE_SEGMENTS * image.has(NOTICE) + KEY_SEGMENTS * spares_keys
    start, end = memory.minaddr() + spared * SEGMENT_SIZE, memory.maxaddr() + 1
    return memory[start:end], range(start, end + -end % SEGMENT_SIZE)
