#include "field.h"
#include "check.h"
#include "cipher.h"
#include "keying/core/pbc-sleep.h"

#include <string.h>

#define TRANSMISSIONS 4
#define MAX_IN_FLIGHT 8192
#define SIDE 10000

field_t field;

static struct {
  frame_t frame;
  uint64_t receivers;
} in_flight[2][MAX_IN_FLIGHT];
static unsigned flying, side;

void
field_open(uint32_t seed, unsigned count)
{
  memset(&field, 0, sizeof(field));
  field.count = count;
  random_state = seed * 0x9E3779B97F4A7C15;
  flying = 0;
  now = random_below(0x10000);
  for(unsigned n = 0; n < count; n++) {
    mote_provision(&field.mote[n], (uint8_t)(n + 1), 1, seed);
  }
}

static uint64_t
bit(unsigned mote)
{
  return (uint64_t)1 << mote;
}

void
field_connect(unsigned a, unsigned b)
{
  field.hears[a] |= bit(b);
  field.hears[b] |= bit(a);
}

void
field_connect_all(unsigned first, unsigned end)
{
  for(unsigned a = first; a < end; a++) {
    for(unsigned b = first; b < a; b++) {
      field_connect(a, b);
    }
  }
}

static bool
are_in_range(unsigned a, unsigned b)
{
  return field.hears[a] & bit(b);
}

static bool
is_connected(unsigned count, bool (*are_linked)(unsigned, unsigned))
{
  unsigned found[MAX_MOTES] = { 0 }, end = 1;
  uint64_t seen = 1;

  for(unsigned next = 0; next < end; next++) {
    for(unsigned other = 0; other < count; other++) {
      if(!(seen & bit(other)) && are_linked(found[next], other)) {
        seen |= bit(other);
        found[end++] = other;
      }
    }
  }
  return end == count;
}

void
field_scatter(unsigned mean_degree)
{
  /* From degree = count * pi * range^2 / SIDE^2, which leaves out the edges of the field. */
  double range_squared = (double)mean_degree * SIDE * SIDE / (3.14159 * field.count);
  int x[MAX_MOTES], y[MAX_MOTES];

  do {
    memset(field.hears, 0, sizeof(field.hears));
    for(unsigned a = 0; a < field.count; a++) {
      x[a] = (int)random_below(SIDE);
      y[a] = (int)random_below(SIDE);
      for(unsigned b = 0; b < a; b++) {
        if((x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]) <= range_squared) {
          field_connect(a, b);
        }
      }
    }
  } while(!is_connected(field.count, are_in_range));
}

static bool
gets_through(void)
{
  return random_below(100) >= field.loss_percent;
}

static void
launch(const frame_t *frame, uint64_t receivers)
{
  CHECK(flying < MAX_IN_FLIGHT, "the air is flooded");
  in_flight[side][flying].frame = *frame;
  in_flight[side][flying++].receivers = receivers;
}

void
mote_transmit(mote_t *mote, const frame_t *frame)
{
  /* The places in an 802.15.4 header; an address has its first byte last. */
  bool is_command = (frame->bytes[0] & 7) == 3, is_broadcast = !(frame->bytes[0] & 0x20);
  unsigned sender = (unsigned)(mote - field.mote), receiver = frame->bytes[12] - 1u;
  uint64_t receivers = 0;

  field.last_frame = *frame;
  field.frames[sender]++;
  field.frames_of_type[is_command ? frame->bytes[(is_broadcast ? 15 : 21) + 2] : 0]++;
  if(is_broadcast) {
    for(unsigned n = 0; n < field.count; n++) {
      receivers |= are_in_range(sender, n) && gets_through() ? bit(n) : 0;
    }
    launch(frame, receivers);
  } else if(receiver < field.count && are_in_range(sender, receiver)) {
    for(unsigned sent = 0; sent < TRANSMISSIONS; sent++) {
      if(gets_through()) {
        launch(frame, bit(receiver));
        if(gets_through()) {
          break;
        }
      }
    }
  }
}

static void
deliver(mote_t *mote, frame_t frame)
{
  pbc_link_message_t message;

  if(mote->has_power && !pbc_sleep_is_on(&mote->node) &&
     mote_receive(mote, &message, frame.bytes, frame.size) == PBC_OK && !message.is_handshake) {
    field.messages++;
  }
}

void
field_run(uint32_t ticks)
{
  for(uint32_t end = now + ticks, next; now < end; now = next) {
    unsigned landing = flying;

    flying = 0;
    side = !side;
    for(unsigned n = 0; n < landing; n++) {
      for(uint64_t left = in_flight[!side][n].receivers; left; left &= left - 1) {
        deliver(&field.mote[__builtin_ctzll(left)], in_flight[!side][n].frame);
      }
    }
    next = end;
    for(mote_t *mote = field.mote; mote != field.mote + field.count; mote++) {
      if(mote->has_power && mote->wake_at <= now) {
        mote_run(mote);
      }
      next = mote->has_power && mote->wake_at < next ? mote->wake_at : next;
    }
    next = flying ? now + 1 : next;
  }
  /* Its table holds the nonces of some hours. */
  cipher_forget_nonces();
}

const uint8_t *
address_of(unsigned mote)
{
  return field.mote[mote].record.identity.address;
}

pbc_neighbour_t *
entry_of(unsigned mote, unsigned neighbour)
{
  return field.mote[mote].has_power ? pbc_node_find(&field.mote[mote].node, address_of(neighbour))
                                    : NULL;
}

bool
are_keyed(unsigned a, unsigned b)
{
  const pbc_neighbour_t *one = entry_of(a, b), *other = one ? entry_of(b, a) : NULL;

  return other && one->has_session && other->has_session &&
         memcmp(one->session.key, other->session.key, PBC_AES_SIZE) == 0;
}

unsigned
sessions_of(unsigned mote)
{
  unsigned count = 0;

  PBC_FOR_EACH_NEIGHBOUR(&field.mote[mote].node, n) {
    count += n->has_session;
  }
  return count;
}

bool
is_one_island(unsigned count)
{
  return is_connected(count, are_keyed);
}

unsigned long
total_computations(void)
{
  unsigned long sum = 0;

  for(unsigned n = 0; n < field.count; n++) {
    sum += field.mote[n].computations;
  }
  return sum;
}
