#include "slot-air.h"
#include "check.h"
#include "cipher.h"
#include "keying/slot/pbc-short-mic.h"

#include <string.h>

#define EVERYONE MAX_MOTES
#define TAPE_SIZE 4096
#define MAX_MESSAGES 4096
#define SLOTS_PER_BEACON 40
#define SLOTS_TO_KEEP_ALIVE 120
#define SLOTS_TO_LEAVE 400
#define MARK "message"

enum kind {
  BEACON,
  UNICAST,
  BROADCAST,
  ACKNOWLEDGEMENT
};

typedef struct {
  char mark[sizeof(MARK)];
  unsigned number;
} message_t;

slot_air_t air;

static station_t foreigner, captured;

static struct recording {
  frame_t frame;
  unsigned sender;
  uint64_t slot;
} tape[TAPE_SIZE];
static unsigned long recorded;

static struct {
  unsigned sender, receiver;
  bool was_delivered[MAX_MOTES];
} messages[MAX_MESSAGES];
static unsigned message_count;

static bool is_protecting;

/* build.mk sends the slots' cipher to the stand-in that remembers nonces. */
void
__wrap_pbc_aes_encrypt(uint8_t *block, const uint8_t *key)
{
  cipher_set_key(key);
  cipher_encrypt(block);
}

void
__wrap_pbc_ccm_star(const uint8_t *key, const uint8_t *nonce, uint8_t *message, size_t size,
                    const uint8_t *associated, size_t associated_size, uint8_t *mic, bool encrypts)
{
  cipher_ccm(key, nonce, message, size, associated, associated_size, mic, encrypts);
}

void
__wrap_pbc_short_mic(uint8_t *mic, const uint8_t *key, const uint8_t *nonce, const uint8_t *bytes,
                     uint8_t size)
{
  uint8_t whole[PBC_TAG_SIZE];

  cipher_ccm(key, nonce, NULL, 0, bytes, size, whole, is_protecting);
  memcpy(mic, whole, PBC_SHORT_MIC_SIZE);
}

static const uint8_t *
address_of(unsigned mote)
{
  return air.station[mote].mote.record.identity.address;
}

static const uint8_t *
bytes_of(uint64_t slot)
{
  static uint8_t bytes[PBC_SLOT_NUMBER_SIZE];

  for(unsigned n = sizeof(bytes); n--; slot >>= 8) {
    bytes[n] = (uint8_t)slot;
  }
  return bytes;
}

static void
append(frame_t *frame, const void *bytes, size_t size)
{
  memcpy(frame->bytes + frame->size, bytes, size);
  frame->size += size;
}

static void
append_address(frame_t *frame, unsigned mote)
{
  for(unsigned n = PBC_ADDRESS_SIZE; n--;) {
    append(frame, address_of(mote) + n, 1);
  }
}

/* As Contiki-NG's framer writes it. */
static frame_t
header(enum kind kind, unsigned sender, unsigned receiver, unsigned index, uint8_t sequence_number)
{
  static const char *const control[] = { "\x48\xEB", "\x29\xEC", "\x49\xE9", "\x0A\x2E" };
  frame_t frame = { .size = 0 };

  append(&frame, control[kind], 2);
  if(kind == UNICAST || kind == ACKNOWLEDGEMENT) {
    append(&frame, &sequence_number, 1);
    append(&frame, "\xCD\xAB", 2);
    append_address(&frame, receiver);
  } else {
    append(&frame, "\xCD\xAB\xFF\xFF", 4);
  }
  if(kind != ACKNOWLEDGEMENT) {
    append_address(&frame, sender);
  }
  append(&frame, index == PBC_NETWORK_KEY ? "\x79........" : "\x6E",
         index == PBC_NETWORK_KEY ? 9 : 1);
  append(&frame, &(uint8_t){ (uint8_t)index }, 1);
  return frame;
}

static bool
enqueue(unsigned sender, unsigned receiver, unsigned index, const void *payload, size_t size)
{
  station_t *station = &air.station[sender];

  if(!station->is_joined || station->queued == QUEUE_SIZE) {
    return false;
  }
  station->queue[station->queued].frame = header(receiver == EVERYONE ? BROADCAST : UNICAST, sender,
                                                 receiver, index, station->sequence_number++);
  append(&station->queue[station->queued].frame, payload, size);
  station->queue[station->queued].receiver = receiver;
  station->queue[station->queued++].tries_left = receiver == EVERYONE ? 1 : 4;
  return true;
}

void
mote_transmit_handshake(mote_t *mote, const uint8_t *receiver, const uint8_t *frame, size_t size)
{
  uint8_t payload[sizeof(pbc_frame_t)];

  enqueue((unsigned)((station_t *)mote - air.station), receiver ? receiver[0] - 1u : EVERYONE,
          PBC_NETWORK_KEY, payload, pbc_slot_pack(payload, frame, size));
}

/* Motes that have lost it must not keep each other in a network. RPL's ranks would see to that. */
static bool
has_true_time(const station_t *station)
{
  return station->slot == air.station[COORDINATOR].slot;
}

static void
join(station_t *station, uint64_t slot, unsigned time_source)
{
  pbc_slot_keys_join(&station->keys, &station->mote.node, (pbc_time_t)now);
  pbc_node_set_pace(&station->mote.node, TICKS_PER_SLOT);
  station->mote.wake_at = now;
  station->is_joined = true;
  station->slot = slot;
  station->time_source = time_source;
  station->slots_since_time = 0;
  memset(station->last_sequence_number, -1, sizeof(station->last_sequence_number));
  air.joins++;
}

void
air_leave(unsigned mote)
{
  station_t *station = &air.station[mote];

  pbc_slot_keys_leave(&station->keys);
  station->is_joined = false;
  station->queued = 0;
  if(mote == COORDINATOR) {
    join(station, 0, COORDINATOR);
  }
}

static void
boot(station_t *station)
{
  mote_boot(&station->mote);
  pbc_slot_keys_init(&station->keys, &station->mote.node);
}

void
air_boot(unsigned mote)
{
  boot(&air.station[mote]);
  air_leave(mote);
}

void
air_open(uint32_t seed, unsigned rows, unsigned columns)
{
  air = (slot_air_t){ .columns = columns, .count = rows * columns };
  random_state = seed;
  recorded = message_count = 0;
  now = random_below(0x10000);
  for(unsigned n = 0; n < air.count; n++) {
    mote_provision(&air.station[n].mote, (uint8_t)(n + 1), 1, seed);
  }
  /* Both send in the first mote's name. */
  mote_provision(&foreigner.mote, 1, 2, seed);
  mote_provision(&captured.mote, 1, 1, ~seed);
  boot(&foreigner);
  boot(&captured);
}

bool
air_are_neighbours(unsigned a, unsigned b)
{
  return abs((int)(a / air.columns) - (int)(b / air.columns)) +
             abs((int)(a % air.columns) - (int)(b % air.columns)) ==
         1;
}

static void
deliver(unsigned receiver, unsigned sender, const uint8_t *payload, size_t size)
{
  message_t message;

  CHECK(size == sizeof(message), "an application got what nobody sent");
  memcpy(&message, payload, size);
  CHECK(message.number && message.number <= message_count, "an application got what nobody sent");
  CHECK(messages[message.number].sender == sender, "a message came under another's name");
  CHECK(messages[message.number].receiver == receiver ||
            messages[message.number].receiver == EVERYONE,
        "a message reached the wrong mote");
  CHECK(!messages[message.number].was_delivered[receiver], "an application got a message twice");
  messages[message.number].was_delivered[receiver] = true;
  air.delivered++;
}

/* What follows a slot, in the service's turn. */
static void
pass_up(unsigned receiver, unsigned sender, frame_t *frame, bool is_unicast)
{
  station_t *station = &air.station[receiver];
  unsigned index = station->keys.index_to_acknowledge;
  size_t start = header(is_unicast ? UNICAST : BROADCAST, 0, 0, index, 0).size;
  size_t size =
      frame->size - start - (index == PBC_NETWORK_KEY ? PBC_SHORT_MIC_SIZE : PBC_TAG_SIZE);

  if(index == PBC_NETWORK_KEY) {
    mote_receive_handshake(&station->mote, address_of(sender), !is_unicast,
                           pbc_slot_unpack(&station->mote.node, frame->bytes + start),
                           size + PBC_SLOT_PACKING);
    pbc_slot_keys_update(&station->keys, &station->mote.node);
  }
  if(pbc_slot_admit_incoming(&station->mote.node, address_of(sender), index) != PBC_OK ||
     (is_unicast && station->last_sequence_number[sender] == frame->bytes[2])) {
    return;
  }
  if(is_unicast) {
    station->last_sequence_number[sender] = frame->bytes[2];
  }
  deliver(receiver, sender, frame->bytes + start, size);
}

static bool
protect(station_t *station, frame_t *frame, uint64_t slot)
{
  size_t mic_size;

  is_protecting = true;
  mic_size = pbc_slot_protect(&station->keys, frame->bytes, frame->size, bytes_of(slot));
  is_protecting = false;
  frame->size += mic_size;
  return mic_size != 0;
}

/* Returns whether the mote took the frame. Its acknowledgement has size 0 if there is none. */
static bool
hear(unsigned receiver, unsigned sender, frame_t frame, frame_t *acknowledgement)
{
  station_t *station = &air.station[receiver];
  bool is_beacon = (frame.bytes[0] & 7) == 0, is_unicast = frame.bytes[0] & 0x20;
  uint64_t slot = station->slot;

  acknowledgement->size = 0;
  if(!station->mote.has_power || sender == receiver || (!station->is_joined && !is_beacon)) {
    return false;
  }
  if(!station->is_joined) {
    memcpy(&slot, frame.bytes + header(BEACON, 0, 0, PBC_NETWORK_KEY, 0).size, sizeof(slot));
  }
  if(pbc_slot_check(&station->keys, frame.bytes, frame.size, address_of(sender), bytes_of(slot))) {
    return false;
  }
  if(!station->is_joined) {
    join(station, slot, sender);
  }
  if(sender == station->time_source && has_true_time(station)) {
    station->slots_since_time = 0;
  }
  if(is_unicast) {
    *acknowledgement = header(ACKNOWLEDGEMENT, receiver, sender, station->keys.index_to_acknowledge,
                              frame.bytes[2]);
    acknowledgement->size = protect(station, acknowledgement, slot) ? acknowledgement->size : 0;
  }
  if(!is_beacon) {
    pass_up(receiver, sender, &frame, is_unicast);
  }
  return true;
}

static bool
is_acknowledged(unsigned sender, unsigned receiver, frame_t acknowledgement)
{
  station_t *station = &air.station[sender];

  return pbc_slot_check(&station->keys, acknowledgement.bytes, acknowledgement.size,
                        address_of(receiver), bytes_of(station->slot)) == PBC_OK;
}

/* The captured mote's frame, or the foreigner's, in another's name and for that mote's slot. */
static frame_t
forge(station_t *forger, frame_t frame, unsigned name, uint64_t slot)
{
  forger->keys.address = address_of(name);
  pbc_slot_keys_join(&forger->keys, &forger->mote.node, (pbc_time_t)now);
  CHECK(protect(forger, &frame, slot + !slot), "the attacker could not make a frame");
  return frame;
}

/* Returns whether it was acknowledged. Each listener is busy for the rest of the slot. */
static bool
transmit(unsigned sender, unsigned receiver, frame_t frame, bool is_busy[])
{
  station_t *station = &air.station[sender];
  frame_t acknowledgement;
  bool is_done = false;

  if(!protect(station, &frame, station->slot)) {
    return false;
  }
  for(size_t at = 0; at + sizeof(MARK) <= frame.size; at++) {
    CHECK(memcmp(frame.bytes + at, MARK, sizeof(MARK)) != 0, "a message went out in clear");
  }
  tape[recorded++ % TAPE_SIZE] = (struct recording){ frame, sender, station->slot };
  for(unsigned n = 0; n < air.count; n++) {
    if(air_are_neighbours(sender, n) && !is_busy[n] && random_below(100) >= air.loss_percent) {
      is_busy[n] = true;
      if(hear(n, sender, frame, &acknowledgement) && n == receiver) {
        is_done =
            random_below(100) >= air.loss_percent && is_acknowledged(sender, n, acknowledgement);
      }
    }
  }
  if(!is_done && receiver != EVERYONE && station->keys.index_to_acknowledge == PBC_UNICAST_KEY) {
    frame = header(random_below(2) ? ACKNOWLEDGEMENT : UNICAST, receiver, sender, PBC_NETWORK_KEY,
                   frame.bytes[2]);
    CHECK(!is_acknowledged(sender, receiver, forge(&captured, frame, receiver, station->slot)),
          "a captured mote acknowledged another's message");
  }
  return is_done;
}

static void
use_slot(unsigned sender, bool sends_beacon, bool is_busy[])
{
  station_t *station = &air.station[sender];
  unsigned receiver = station->queue[0].receiver;
  bool is_done;

  if(sends_beacon) {
    frame_t beacon = header(BEACON, sender, EVERYONE, PBC_NETWORK_KEY, 0);

    append(&beacon, &station->slot, sizeof(station->slot));
    transmit(sender, EVERYONE, beacon, is_busy);
    return;
  }
  is_done = transmit(sender, receiver, station->queue[0].frame, is_busy);
  if(is_done && receiver == station->time_source && has_true_time(station)) {
    station->slots_since_time = 0;
  }
  if(is_done || !--station->queue[0].tries_left) {
    memmove(station->queue, station->queue + 1, --station->queued * sizeof(station->queue[0]));
  }
}

static void
begin_slot(void)
{
  now += TICKS_PER_SLOT;
  for(unsigned n = 0; n < air.count; n++) {
    station_t *station = &air.station[n];

    if(!station->mote.has_power) {
      continue;
    }
    if(station->mote.wake_at <= now) {
      mote_run(&station->mote);
      pbc_slot_keys_update(&station->keys, &station->mote.node);
    }
    station->slot++;
    if(station->is_joined && n != COORDINATOR) {
      if(++station->slots_since_time == SLOTS_TO_LEAVE) {
        air_leave(n);
      } else if(station->slots_since_time % SLOTS_TO_KEEP_ALIVE == 0) {
        enqueue(n, station->time_source, PBC_NETWORK_KEY, "", 0);
      }
    }
  }
}

void
air_run(unsigned slots)
{
  while(slots--) {
    bool is_busy[MAX_MOTES], sends[MAX_MOTES], sends_beacon[MAX_MOTES];

    begin_slot();
    for(unsigned n = 0; n < air.count; n++) {
      const station_t *station = &air.station[n];

      sends_beacon[n] = !random_below(SLOTS_PER_BEACON) && has_true_time(station);
      sends[n] = station->is_joined && (sends_beacon[n] || (station->queued && random_below(2)));
      is_busy[n] = sends[n];
    }
    for(unsigned n = 0; n < air.count; n++) {
      if(sends[n]) {
        use_slot(n, sends_beacon[n], is_busy);
      }
    }
  }
}

unsigned
air_send_message(unsigned sender, unsigned receiver)
{
  message_t message = { MARK, message_count + 1 };
  bool is_broadcast = sender == receiver;

  receiver = is_broadcast ? EVERYONE : receiver;
  if(!air.station[sender].mote.has_power ||
     pbc_slot_admit_outgoing(&air.station[sender].mote.node,
                             is_broadcast ? NULL : address_of(receiver), sizeof(message)) ||
     !enqueue(sender, receiver, is_broadcast ? PBC_BROADCAST_KEY : PBC_UNICAST_KEY, &message,
              sizeof(message))) {
    return 0;
  }
  CHECK(++message_count < MAX_MESSAGES, "too many messages to remember");
  memset(&messages[message_count], 0, sizeof(messages[0]));
  messages[message_count].sender = sender;
  messages[message_count].receiver = receiver;
  return message_count;
}

bool
air_was_delivered(unsigned message, unsigned receiver)
{
  return messages[message].was_delivered[receiver];
}

/* How far back the tape goes. */
static unsigned
tape_length(void)
{
  return recorded < TAPE_SIZE ? (unsigned)recorded : TAPE_SIZE;
}

static const struct recording *
recording(unsigned age)
{
  return &tape[(recorded - 1 - age) % TAPE_SIZE];
}

void
air_play_in_step(unsigned mote)
{
  station_t *station = &air.station[mote];
  frame_t acknowledgement;

  for(unsigned age = tape_length(); age--;) {
    const struct recording *old = recording(age);

    if(station->is_joined && old->slot > station->slot && air_are_neighbours(old->sender, mote)) {
      station->slot = old->slot;
      air.played_in_step += hear(mote, old->sender, old->frame, &acknowledgement);
    }
  }
}

void
air_wind_back(unsigned mote)
{
  frame_t acknowledgement;

  air_leave(mote);
  for(unsigned age = random_below(200); age < tape_length() && !air.station[mote].is_joined;
      age++) {
    hear(mote, recording(age)->sender, recording(age)->frame, &acknowledgement);
  }
}

static void
play(unsigned sender, const frame_t *frame)
{
  frame_t acknowledgement;

  begin_slot();
  for(unsigned n = 0; n < air.count; n++) {
    hear(n, sender, *frame, &acknowledgement);
  }
}

void
air_replay(void)
{
  if(recorded) {
    const struct recording *old = recording(random_below(1 + random_below(tape_length())));

    play(old->sender, &old->frame);
  }
}

/* A neighbour's genuine next message, taken from the air before anyone else has heard it. */
void
air_play_altered(void)
{
  unsigned sender = random_below(air.count), receiver = random_below(air.count);
  station_t *station = &air.station[sender];
  frame_t frame, acknowledgement;

  begin_slot();
  if(!station->is_joined || !station->queued) {
    return;
  }
  frame = station->queue[0].frame;
  if(!protect(station, &frame, station->slot)) {
    return;
  }
  if(random_below(4)) {
    frame.bytes[random_below((uint32_t)frame.size)] ^= (uint8_t)(1 << random_below(8));
  } else {
    frame.size = random_below((uint32_t)frame.size);
  }
  CHECK(!hear(receiver, sender, frame, &acknowledgement), "an altered frame was taken");
}

/* Plays each mote a message that a forger has made for its slot. Returns how many took it. */
static unsigned
play_forged(station_t *forger, unsigned index)
{
  unsigned name = random_below(air.count), takers = 0;
  message_t message = { MARK, 0 };
  frame_t acknowledgement;

  begin_slot();
  for(unsigned n = 0; n < air.count; n++) {
    frame_t frame = header(index == PBC_BROADCAST_KEY ? BROADCAST : UNICAST, name, n, index,
                           (uint8_t)random_below(256));

    append(&frame, &message, sizeof(message));
    if(forger) {
      frame = forge(forger, frame, name, air.station[n].slot);
    } else {
      frame.bytes[0] &= random_below(2) ? 0xF7 : 0xFF;
    }
    takers += hear(n, name, frame, &acknowledgement);
  }
  return takers;
}

void
air_play_plaintext(void)
{
  CHECK(!play_forged(NULL, 1 + random_below(3)), "a frame in clear was taken");
}

void
air_play_foreign(void)
{
  CHECK(!play_forged(&foreigner, random_below(2) ? PBC_NETWORK_KEY : PBC_BROADCAST_KEY),
        "another network's frame was taken");
}

void
air_play_under_network_key(void)
{
  CHECK(!play_forged(&captured, PBC_BROADCAST_KEY), "a captured mote broadcast in another's name");
  air.played_in_step += play_forged(&captured, PBC_NETWORK_KEY);
}
