"""What Contiki-NG and the boards add to pbc-lib's own cycles. docs/runner-engine.md has the methods."""

from dataclasses import dataclass

from pbctool.sim.embedded.clock import MICROSECOND, MILLISECOND


@dataclass(frozen=True)
class Board:
    has_large_model: bool  # by default
    manages_neighbours: bool  # by default
    queue_buffers: int  # QUEUEBUF_NUM in the handshake examples
    # From the reset until Energest starts, and from then until the radio is on and the service starts.
    clock_start_time: int
    system_start_time: int
    system_ram: int  # bytes that a firmware needs beyond the engine's image, with the smallest stack


BOARDS = {
    "sky": Board(False, False, 8, 276 * MILLISECOND, 9 * MILLISECOND, 3500),
    "z1": Board(False, False, 4, 481 * MILLISECOND, 774 * MILLISECOND, 2200),
    "exp5438": Board(True, True, 8, 69 * MILLISECOND, 0, 3500),
}

# Bytes of flash that a firmware needs beyond the engine's image. Link security replaces the framer.
SYSTEM_FLASH, FRAMER_FLASH = 19_500, 2000
# One pass of Contiki-NG's scheduler, with its share of the clock's interrupt.
TURN_CYCLES = 500
# Ten bits at 115,200 baud, for which the CPU waits.
CHARACTER_TIME = 87 * MICROSECOND
CHARACTERS_PER_TURN = 32
# 4,819 and 35 periods of the flash's clock, which the firmware sets to 400 kHz.
ERASE_TIME = 12 * MILLISECOND
WORD_WRITE_TIME = 88 * MICROSECOND
