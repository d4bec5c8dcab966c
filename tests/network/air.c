#define _GNU_SOURCE
#include "air.h"
#include "check.h"
#include "keying/core/pbc-session.h"
#include "keying/core/pbc-sleep.h"

#include <string.h>

#define MAX_IN_FLIGHT 1024
#define MAX_RECORDED 2048
#define MAX_MESSAGES 65536
#define LONGEST_DELAY (3 * PBC_SECOND)

typedef struct {
  uint16_t number;
  uint8_t sender, receiver;
  char text[12];
} message_t;

air_t air;

static mote_t foreigner;
static struct {
  frame_t frame;
  uint32_t due;
  unsigned receiver;
} in_flight[MAX_IN_FLIGHT];
static frame_t recorded[MAX_RECORDED];
static message_t sent[MAX_MESSAGES];
static uint16_t received_by[MAX_MESSAGES];
static unsigned flying, frames_heard, messages;

void
air_open(uint32_t seed, unsigned rows, unsigned columns)
{
  air = (air_t){ .rows = rows, .columns = columns, .count = rows * columns };
  random_state = seed;
  flying = frames_heard = messages = 0;
  now = random_below(0x10000);
  for(unsigned n = 0; n < air.count; n++) {
    mote_provision(&air.mote[n], (uint8_t)(n + 1), 1, seed);
  }
  /* It has the first mote's address. */
  mote_provision(&foreigner, 1, 2, seed);
  mote_boot(&foreigner);
}

bool
air_are_neighbours(unsigned a, unsigned b)
{
  return abs((int)(a / air.columns - b / air.columns)) +
             abs((int)(a % air.columns - b % air.columns)) ==
         1;
}

static void
deliver(unsigned receiver, frame_t frame, bool is_genuine)
{
  pbc_link_message_t incoming;
  message_t message;

  if(pbc_sleep_is_on(&air.mote[receiver].node)) {
    CHECK(air.mote[receiver].computed_at != NEVER, "a mote sleeps with nothing to compute");
    air.slept_through++;
    return;
  }
  if(!air.mote[receiver].has_power ||
     mote_receive(&air.mote[receiver], &incoming, frame.bytes, frame.size) != PBC_OK ||
     incoming.is_handshake) {
    return;
  }
  CHECK(is_genuine, "a false frame reached the application");
  CHECK(incoming.size == sizeof(message), "a message changed its size");
  memcpy(&message, incoming.payload, sizeof(message));
  CHECK(memcmp(&message, &sent[message.number], sizeof(message)) == 0, "a message was changed");
  CHECK(incoming.peer[0] == message.sender + 1, "a message has the wrong sender");
  CHECK(message.receiver == (incoming.is_broadcast ? message.sender : receiver),
        "a message went astray");
  CHECK(!air_was_delivered(message.number, receiver), "a message was delivered twice");
  received_by[message.number] |= (uint16_t)(1 << receiver);
  air.delivered++;
}

static void
play(const frame_t *frame, bool is_genuine)
{
  for(unsigned n = 0; n < air.count; n++) {
    deliver(n, *frame, is_genuine);
  }
}

static void
launch(const frame_t *frame, unsigned receiver, uint32_t delay)
{
  CHECK(flying < MAX_IN_FLIGHT, "the air is flooded");
  in_flight[flying].frame = *frame;
  in_flight[flying].due = now + delay;
  in_flight[flying++].receiver = receiver;
}

void
mote_transmit(mote_t *sender, const frame_t *frame)
{
  unsigned place = frames_heard < MAX_RECORDED ? frames_heard : random_below(frames_heard);

  if(sender == &foreigner) {
    play(frame, false);
    return;
  }
  CHECK(!memmem(frame->bytes, frame->size, "confidential", 12), "a message went out in clear");
  /* Every frame so far is as likely to be on the tape. */
  if(!air.tape_is_stopped && place < MAX_RECORDED) {
    recorded[place] = *frame;
  }
  frames_heard += !air.tape_is_stopped;
  for(unsigned n = 0; n < air.count; n++) {
    if(air_are_neighbours((unsigned)(sender - air.mote), n)) {
      if(random_below(100) >= air.loss_percent) {
        launch(frame, n, 1);
      }
      if(random_below(100) < air.disorder_percent) {
        launch(frame, n, 1 + random_below(LONGEST_DELAY));
      }
    }
  }
}

void
air_run(uint32_t ticks)
{
  for(uint32_t end = now + ticks, next = now; now < end; now = next) {
    next = end;
    for(unsigned n = 0; n < flying;) {
      if(in_flight[n].due <= now) {
        deliver(in_flight[n].receiver, in_flight[n].frame, true);
        memmove(&in_flight[n], &in_flight[n + 1], (--flying - n) * sizeof(in_flight[0]));
      } else {
        n++;
      }
    }
    for(mote_t *mote = air.mote; mote != air.mote + air.count; mote++) {
      if(mote->has_power && mote->wake_at <= now) {
        mote_run(mote);
      }
      next = mote->has_power && mote->wake_at < next ? mote->wake_at : next;
    }
    for(unsigned n = 0; n < flying; n++) {
      next = in_flight[n].due < next ? in_flight[n].due : next;
    }
  }
}

unsigned
air_send_message(unsigned sender, unsigned receiver)
{
  const uint8_t *address = receiver == sender ? NULL : air.mote[receiver].record.identity.address;
  unsigned number = ++messages;

  CHECK(number < MAX_MESSAGES, "too many messages to remember");
  sent[number] =
      (message_t){ (uint16_t)number, (uint8_t)sender, (uint8_t)receiver, "confidential" };
  received_by[number] = 0;
  if(!air.mote[sender].has_power) {
    return 0;
  }
  return mote_send(&air.mote[sender], address, &sent[number], sizeof(message_t)) == PBC_OK ? number
                                                                                           : 0;
}

bool
air_was_delivered(unsigned message, unsigned receiver)
{
  return received_by[message] >> receiver & 1;
}

pbc_session_t *
air_session(unsigned a, unsigned b)
{
  return pbc_session_with(&air.mote[a].node, air.mote[b].record.identity.address);
}

bool
air_is_keyed(unsigned a, unsigned b)
{
  return air_session(a, b) && air_session(b, a) &&
         memcmp(air_session(a, b)->key, air_session(b, a)->key, PBC_AES_SIZE) == 0;
}

void
air_check_that_link_carries(unsigned a, unsigned b)
{
  unsigned unicast = air_send_message(a, b), broadcast = air_send_message(a, a);

  air_run(2);
  CHECK(unicast && air_was_delivered(unicast, b), "a keyed link drops a unicast");
  CHECK(broadcast && air_was_delivered(broadcast, b), "a keyed link drops a broadcast");
}

static frame_t
any_recorded(void)
{
  return frames_heard
             ? recorded[random_below(frames_heard < MAX_RECORDED ? frames_heard : MAX_RECORDED)]
             : (frame_t){ .size = 1 };
}

void
air_replay(void)
{
  frame_t frame = any_recorded();

  play(&frame, true);
}

/* A new frame, so that the replay check cannot be what refuses it. */
static bool
intercept(frame_t *frame)
{
  unsigned before = flying;

  air_send_message(random_below(air.count), random_below(air.count));
  if(flying == before) {
    return false;
  }
  *frame = in_flight[before].frame;
  return true;
}

void
air_play_altered(void)
{
  frame_t frame = any_recorded();

  if(random_below(2)) {
    intercept(&frame);
  }
  if(random_below(8)) {
    frame.bytes[random_below((uint32_t)frame.size)] ^= (uint8_t)(1 << random_below(8));
  } else {
    frame.size = random_below((uint32_t)frame.size);
  }
  play(&frame, false);
}

void
air_play_plaintext(void)
{
  frame_t frame;

  if(intercept(&frame)) {
    /* The same addresses without the security bit, and the message in place of all that follows. */
    size_t addressing = frame.size - sizeof(message_t) - 13;

    frame.bytes[0] &= (uint8_t)~0x08;
    memcpy(frame.bytes + addressing, &sent[messages], sizeof(message_t));
    frame.size = addressing + sizeof(message_t);
    play(&frame, false);
  }
}

void
air_play_foreign(void)
{
  /* Its counter is far ahead, as an attacker's would be. */
  foreigner.node.broadcast.next += 1000;
  mote_send(&foreigner, NULL, &sent[messages], sizeof(message_t));
  mote_run(&foreigner);
}
