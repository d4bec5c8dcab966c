#include "keying/radio/pbc-inbox.h"

#include <string.h>

_Static_assert(PBC_INBOX_SIZE >= PBC_FIFO_SIZE && PBC_INBOX_SIZE <= UINT8_MAX,
               "any frame fits, and a byte counts them all");

static uint8_t frames[PBC_INBOX_SIZE];
static uint8_t used;

/* The FIFO cannot be looked into, so this keeps the length of a frame that found no room. */
static uint8_t next_length;

/*
 * The pins do not show where the whole frames of an overflowed FIFO end. But it was full, so they
 * are those within the first PBC_FIFO_SIZE bytes that we read from it.
 */
static uint8_t read_since_overflow;

/*
 * Reads the rest of a frame that was cut off before it flushes. Cooja's radio goes on counting that
 * frame's bytes through a flush, and would miss the starts of later ones.
 */
static void
flush(void)
{
  uint8_t ignored;

  for(; next_length; next_length--) {
    pbc_fifo_read(&ignored, 1);
  }
  pbc_fifo_flush();
}

bool
pbc_inbox_has_unread(void)
{
  for(;;) {
    enum pbc_fifo_state state = pbc_fifo_state();

    if(state != PBC_FIFO_OVERFLOWED) {
      read_since_overflow = 0;
    }
    /* Turning the radio off may have flushed the frame. */
    if(state == PBC_FIFO_EMPTY) {
      next_length = 0;
    }
    if(next_length || state < PBC_FIFO_OVERFLOWED) {
      return next_length != 0;
    }
    pbc_fifo_read(&next_length, 1);
    if(++read_since_overflow + next_length > PBC_FIFO_SIZE) {
      flush();
    }
  }
}

/* After pbc_inbox_has_unread(), which must also follow. Returns whether the frame is intact. */
static bool
read_next(uint8_t *frame)
{
  unsigned length = next_length;

  next_length = 0;
  read_since_overflow = (uint8_t)(read_since_overflow + length);
  pbc_fifo_read(frame, length);
  return length > PBC_FOOTER_SIZE && (frame[length - 1] & PBC_FOOTER_IS_INTACT);
}

void
pbc_inbox_fill(void)
{
  while(pbc_inbox_has_unread() && used + next_length < PBC_INBOX_SIZE) {
    uint8_t *entry = frames + used;

    *entry = next_length;
    if(read_next(entry + 1)) {
      used = (uint8_t)(used + 1 + *entry);
    }
  }
}

const uint8_t *
pbc_inbox_first(void)
{
  return used ? frames : NULL;
}

void
pbc_inbox_remove_first(void)
{
  unsigned size = 1u + frames[0];

  used = (uint8_t)(used - size);
  memmove(frames, frames + size, used);
}

bool
pbc_inbox_read_acknowledgement(uint8_t bytes[PBC_ACKNOWLEDGEMENT_SIZE])
{
  uint8_t frame[PBC_ACKNOWLEDGEMENT_SIZE + PBC_FOOTER_SIZE];
  bool is_read = pbc_inbox_has_unread() && next_length == sizeof(frame) && read_next(frame);

  if(is_read) {
    memcpy(bytes, frame, PBC_ACKNOWLEDGEMENT_SIZE);
  }
  pbc_inbox_fill();
  return is_read;
}
