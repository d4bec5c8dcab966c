"""An ELF image as Intel hex, in the form that every board's loader obeys."""

import io
from collections.abc import Iterator

from elftools.elf.elffile import ELFFile
from intelhex import IntelHex, Record

HEX_ROW, HEX_BANK, HEX_SEGMENTS_END = 16, 1 << 16, 1 << 20


def _hex_records(memory: IntelHex) -> Iterator[str]:
    """In rising order, since the Z1's loader never goes back to a lower bank.

    That loader obeys only segment records. It skips the linear ones that IntelHex would write, and so puts
    the code above 64 KB over address 0. Segments end at 1 MiB, though, and a CC2538's flash lies above.
    """
    current_bank, has_segments = 0, memory.maxaddr() < HEX_SEGMENTS_END
    for start, end in memory.segments():
        while start < end:
            bank, offset = divmod(start, HEX_BANK)
            if bank != current_bank:
                current_bank = bank
                yield (
                    Record.extended_segment_address(bank * HEX_BANK // 16)
                    if has_segments
                    else Record.extended_linear_address(bank)
                )
            size = min(end - start, HEX_ROW - start % HEX_ROW)
            yield Record.data(offset, list(memory.gets(start, size)))
            start += size
    yield Record.eof()


def flash_of(elf: bytes) -> IntelHex:
    """What goes into flash, at its load addresses."""
    file, memory = ELFFile(io.BytesIO(elf)), IntelHex()
    for segment in file.iter_segments("PT_LOAD"):
        for section in file.iter_sections("SHT_PROGBITS"):
            if section["sh_size"] and segment.section_in_segment(section):
                memory.puts(segment["p_paddr"] + section["sh_offset"] - segment["p_offset"], section.data())
    return memory


def hex_of(memory: IntelHex) -> bytes:
    return "".join(f"{record}\n" for record in _hex_records(memory)).encode()
