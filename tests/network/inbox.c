/* The inbox over a model of the CC2420's receive FIFO. Each frame that was whole there comes out.
 */
#include "check.h"
#include "keying/radio/pbc-inbox.h"

#include <string.h>

#define STEPS 300000
#define QUEUE 64
#define ACKNOWLEDGEMENT_LENGTH (PBC_ACKNOWLEDGEMENT_SIZE + PBC_FOOTER_SIZE)

typedef uint8_t frame_t[PBC_FIFO_SIZE];

static struct {
  uint8_t byte;
  bool starts_a_frame;
} fifo[PBC_FIFO_SIZE];
static unsigned filled, on_air_sent;
static bool has_overflowed;
static frame_t on_air;

/* The intact frames that have been whole in the FIFO, and that have not come out yet. */
static frame_t owed[QUEUE];
static unsigned owed_count;

static unsigned delivered, acknowledgements, overflows, saved_from_overflows;

static unsigned
below(unsigned limit)
{
  static uint32_t state = 1;

  state = state * 1664525 + 1013904223;
  return (state >> 16) % limit;
}

static bool
is_intact(const uint8_t *frame)
{
  return frame[0] > PBC_FOOTER_SIZE && (frame[frame[0]] & PBC_FOOTER_IS_INTACT);
}

static void
receive_a_byte(void)
{
  if(!on_air_sent) {
    static const uint8_t lengths[] = { 1, 2, ACKNOWLEDGEMENT_LENGTH, 31, 63, 126, 127 };

    on_air[0] = below(2) ? lengths[below(sizeof(lengths))] : (uint8_t)(1 + below(127));
    for(unsigned n = 1; n <= on_air[0]; n++) {
      on_air[n] = (uint8_t)below(256);
    }
    on_air[on_air[0]] |= below(4) ? PBC_FOOTER_IS_INTACT : 0;
  }
  if(has_overflowed || filled == PBC_FIFO_SIZE) {
    has_overflowed = true;
    return;
  }
  fifo[filled].starts_a_frame = !on_air_sent;
  fifo[filled++].byte = on_air[on_air_sent++];
  if(on_air_sent > on_air[0]) {
    on_air_sent = 0;
    if(is_intact(on_air)) {
      CHECK(owed_count < QUEUE, "frames pile up");
      memcpy(owed[owed_count++], on_air, sizeof(on_air));
    }
  }
}

enum pbc_fifo_state
pbc_fifo_state(void)
{
  if(has_overflowed) {
    return PBC_FIFO_OVERFLOWED;
  }
  if(!filled) {
    return PBC_FIFO_EMPTY;
  }
  return fifo[0].starts_a_frame && fifo[0].byte < filled ? PBC_FIFO_HAS_FRAME : PBC_FIFO_HAS_BYTES;
}

/* Past the end it gives noise. The bus is faster than the air. */
void
pbc_fifo_read(uint8_t *bytes, unsigned size)
{
  saved_from_overflows += has_overflowed && size > 1 && filled < PBC_FIFO_SIZE - 1;
  while(size--) {
    CHECK(filled || has_overflowed, "an empty FIFO is read");
    *bytes++ = filled ? fifo[0].byte : (uint8_t)below(256);
    if(filled) {
      memmove(fifo, fifo + 1, --filled * sizeof(fifo[0]));
    }
    if(!below(4)) {
      receive_a_byte();
    }
  }
}

void
pbc_fifo_flush(void)
{
  overflows += has_overflowed;
  filled = on_air_sent = 0;
  has_overflowed = false;
}

static void
settle(unsigned index)
{
  memmove(owed + index, owed + index + 1, (--owed_count - index) * sizeof(owed[0]));
}

static void
deliver(void)
{
  const uint8_t *frame = pbc_inbox_first();

  if(frame) {
    CHECK(owed_count && !memcmp(frame, owed[0], 1u + owed[0][0]), "a frame is lost or made up");
    settle(0);
    pbc_inbox_remove_first();
    delivered++;
  }
}

/* It passes the frames that are in the inbox already. */
static void
read_acknowledgement(void)
{
  uint8_t bytes[PBC_ACKNOWLEDGEMENT_SIZE];
  unsigned n = 0;

  if(pbc_inbox_read_acknowledgement(bytes)) {
    while(owed[n][0] != ACKNOWLEDGEMENT_LENGTH || memcmp(owed[n] + 1, bytes, sizeof(bytes))) {
      CHECK(++n < owed_count, "an acknowledgement is made up");
    }
    settle(n);
    acknowledgements++;
  }
}

static void
empty_all(void)
{
  do {
    deliver();
    pbc_inbox_fill();
  } while(pbc_inbox_first());
  CHECK(!owed_count, "a frame is left behind");
}

/* Contiki-NG's driver then flushes, unless FIFOP is high. */
static void
turn_off_with_a_length_read(void)
{
  empty_all();
  while(pbc_fifo_state() != PBC_FIFO_HAS_FRAME) {
    receive_a_byte();
  }
  CHECK(pbc_inbox_has_unread(), "a frame is overlooked");
  pbc_fifo_flush();
  owed_count = 0;
  CHECK(!pbc_inbox_has_unread(), "a flushed frame is remembered");
}

int
main(void)
{
  for(unsigned step = 0; step < STEPS; step++) {
    for(unsigned bytes = below(below(8) ? 40 : 200); bytes--;) {
      receive_a_byte();
    }
    switch(below(5)) {
    case 0:
      pbc_inbox_fill();
      break;
    case 1:
      pbc_inbox_has_unread();
      break;
    case 2:
      read_acknowledgement();
      break;
    default:
      deliver();
    }
    if(!below(1000)) {
      turn_off_with_a_length_read();
    }
  }
  empty_all();
  printf("%u %u %u %u\n", delivered, acknowledgements, overflows, saved_from_overflows);
  return 0;
}
