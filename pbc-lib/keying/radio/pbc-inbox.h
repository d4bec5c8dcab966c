/*
 * Moves frames from a CC2420's receive FIFO into RAM, where they wait for their turn.
 *
 * The radio acknowledges a frame as soon as it is whole in the FIFO, and its sender then never
 * repeats it. So a whole frame is never flushed here. One that finds the inbox full stays in the
 * FIFO. If that overflows, the radio stops acknowledging, and the flush that makes it receive again
 * waits until every whole frame has been read.
 */
#ifndef PBC_INBOX_H_
#define PBC_INBOX_H_

#include <stdbool.h>
#include <stdint.h>

#define PBC_FIFO_SIZE 128

/* The radio puts these in the place of a frame's checksum. */
#define PBC_FOOTER_SIZE 2
#define PBC_FOOTER_IS_INTACT 0x80

#define PBC_ACKNOWLEDGEMENT_SIZE 3

/* Room for the longest frame, or for five short ones. A Z1 with RPL can spare no more. */
#define PBC_INBOX_SIZE 144

/* Bit 0 is the radio's FIFO pin, and bit 1 its FIFOP pin. */
enum pbc_fifo_state {
  PBC_FIFO_EMPTY,
  PBC_FIFO_HAS_BYTES,
  PBC_FIFO_OVERFLOWED,
  PBC_FIFO_HAS_FRAME /* Until its first byte is read. */
};

/* The system provides these three. */
enum pbc_fifo_state pbc_fifo_state(void);
void pbc_fifo_read(uint8_t *bytes, unsigned size);
void pbc_fifo_flush(void);

/* Reads the frames that there is room for, and drops the damaged ones. */
void pbc_inbox_fill(void);

/* The oldest frame, or NULL. A byte with its length comes first, and that counts the footer. */
const uint8_t *pbc_inbox_first(void);
void pbc_inbox_remove_first(void);

/* Whether a whole frame is still in the FIFO. */
bool pbc_inbox_has_unread(void);

/* If the FIFO's next frame is an intact acknowledgement, reads it. Any other frame is kept. */
bool pbc_inbox_read_acknowledgement(uint8_t bytes[PBC_ACKNOWLEDGEMENT_SIZE]);

#endif /* PBC_INBOX_H_ */
