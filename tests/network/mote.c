#include "mote.h"
#include "check.h"
#include "cipher.h"
#include "keying/core/pbc-handshake.h"
#include "keying/core/pbc-notices.h"
#include "keying/store/pbc-seed.h"
#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-upkeep.h"
#include "pbc/hash.h"
#include "toy.h"

#include <string.h>

uint32_t now;
uint64_t random_state;

uint32_t
random_below(uint32_t limit)
{
  random_state = random_state * 6364136223846793005 + 1442695040888963407;
  return (uint32_t)(random_state >> 33) % limit;
}

/* The system's calls do not say whose they are. */
static mote_t *current;

/* Changes one word, or a part of its bits if that is when power fails. */
static void
change_word(uint8_t *place, uint8_t low, uint8_t high, bool erases)
{
  uint8_t *writes = &current->writes[(place - (uint8_t *)current->flash) / 2];
  uint8_t reached = 0xFF;

  if(!current->has_power) {
    return;
  }
  if(current->flash_steps-- == 0) {
    current->has_power = false;
    reached = (uint8_t)(now * 77);
  }
  low = (place[0] ^ low) & reached;
  high = (place[1] ^ high) & reached;
  place[0] ^= low;
  place[1] ^= high;
  if(erases) {
    *writes = place[0] == 0xFF && place[1] == 0xFF ? 0 : *writes;
  } else if(current->has_power || low || high) {
    /* A write that power cut before it changed a bit has left no trace, and does not count. */
    CHECK(++*writes <= 2, "a word was written three times between erasures");
  }
}

static void
erase_segment(const void *segment)
{
  for(size_t at = 0; at < PBC_SEGMENT_SIZE; at += 2) {
    change_word((uint8_t *)segment + at, 0xFF, 0xFF, true);
  }
}

static void
write_flash(const void *place, const void *data, size_t size)
{
  uint8_t *to = (uint8_t *)place;
  const uint8_t *from = data, *start = (const uint8_t *)current->flash;

  CHECK(to >= start && to + size <= start + sizeof(current->flash), "a write outside the flash");
  for(size_t at = 0; at < size; at += 2) {
    change_word(to + at, to[at] & from[at], to[at + 1] & from[at + 1], false);
  }
}

#if PBC_CONF_SLOTTED
static void
send_handshake(const uint8_t *receiver, const uint8_t *payload, size_t size)
{
  mote_transmit_handshake(current, receiver, payload, size);
}
#else
static pbc_status_t
send(mote_t *mote, const uint8_t *receiver, const void *payload, size_t size, bool is_handshake)
{
  pbc_link_message_t message = { .pan_id = PAN_ID,
                                 .size = size,
                                 .payload = payload,
                                 .is_broadcast = !receiver,
                                 .is_handshake = is_handshake };
  frame_t frame;
  pbc_status_t status;

  if(receiver) {
    memcpy(message.peer, receiver, sizeof(message.peer));
  }
  status = pbc_link_send(&mote->node, frame.bytes, &message);
  if(status == PBC_OK && mote->has_power) {
    if(pbc_sleep_is_on(&mote->node)) {
      mote->wake_at = now;
    }
    pbc_sleep_postpone(&mote->node, (pbc_time_t)now);
    frame.size = message.size;
    mote_transmit(mote, &frame);
  }
  return status;
}

static void
send_handshake(const uint8_t *receiver, const uint8_t *payload, size_t size)
{
  CHECK(send(current, receiver, payload, size, true) == PBC_OK, "a handshake frame was refused");
}
#endif

static void
keyed(pbc_neighbour_t *neighbour)
{
  (void)neighbour;
  current->handshakes++;
}

#if PBC_CONF_MANAGE_NEIGHBORS
static void
report(enum pbc_link_event what, const uint8_t *address)
{
  (void)address;
  current->link_events[what]++;
}
#endif

void
mote_provision(mote_t *mote, uint8_t address, uint8_t network, uint32_t seed)
{
  pbc_record_t *record = &mote->record;
  uint8_t digest[PBC_SHA256_SIZE];
  uint8_t *slot = mote->flash[0];

  memset(mote, 0, sizeof(*mote));
  mote->flash_steps = -1;
  mote->store = (pbc_store_t){
    .slot = { mote->flash[0], mote->flash[1] },
    .erase = erase_segment,
    .write = write_flash,
    .cache = mote->flash[2],
#if PBC_CONF_NOTICES
    .notice_slot = { mote->flash[3], mote->flash[4] },
    .notice_in_force = &mote->notice,
#endif
  };
  mote->system = (pbc_system_t){ .aes = { cipher_set_key, cipher_encrypt },
                                 .ccm = cipher_ccm,
                                 .send = send_handshake,
                                 .keyed = keyed,
                                 .store = &mote->store };
#if PBC_CONF_MANAGE_NEIGHBORS
  mote->system.report = report;
#endif
  memset(record->identity.domain, network, sizeof(record->identity.domain));
  memset(record->admission_key, network, sizeof(record->admission_key));
  record->identity.address[0] = address;
  toy_issue(record);

  /* The seed record of docs/formats.md. */
  memset(mote->flash, 0xFF, sizeof(mote->flash));
  memcpy(slot, "PBCS\1\0\0\0\0\0", 10);
  memcpy(slot + 10, &seed, sizeof(seed));
  slot[14] = address;
  slot[15] = network;
  pbc_sha256(digest, slot, 42);
  memcpy(slot + 42, digest, 8);
}

bool
mote_boot(mote_t *mote)
{
  pbc_status_t status;

  current = mote;
  mote->has_power = true;
  mote->wake_at = now;
  mote->computed_at = NEVER;
  /* The noise is always the same, as on a mote that has none. */
  status = pbc_seed_boot(&mote->drbg, &mote->store, "", 1);
  if(mote->has_power) {
    CHECK(status == PBC_OK, "no seed is left");
    pbc_handshake_init(&mote->node, &mote->system, &mote->record, &mote->drbg, (pbc_time_t)now);
  }
  return mote->has_power;
}

/* Returns how long the next task takes, or 0 if there is none. */
static uint32_t
start_computing(mote_t *mote)
{
#if PBC_CONF_NOTICES
  if(pbc_notices_next_task(&mote->node)) {
    return toy_check_duration;
  }
#endif
  return pbc_handshake_next_task(&mote->task, &mote->node, &mote->drbg) ? toy_duration(&mote->task)
                                                                        : 0;
}

/* The work is done at the end, so that it sees whatever frames have changed meanwhile. */
static void
end_computing(mote_t *mote)
{
  pbc_status_t outcome;

#if PBC_CONF_NOTICES
  if(mote->node.notices.state == PBC_INTAKE_CHECKING) {
    mote->last_verdict =
        pbc_notices_end_task(&mote->node, pbc_notices_run_task(&mote->node), (pbc_time_t)now);
    return;
  }
#endif
  outcome = pbc_handshake_run_task(&mote->task);
  CHECK(pbc_handshake_end_task(&mote->task, outcome, (pbc_time_t)now), "the service would stop");
}

static bool
handshake_awaits_computation(const mote_t *mote)
{
#if PBC_CONF_NOTICES
  if(mote->node.notices.state == PBC_INTAKE_CHECKING) {
    return false;
  }
#endif
  return mote->computed_at != NEVER;
}

void
mote_run(mote_t *mote)
{
  unsigned calls = 0;
  uint32_t duration;
  pbc_time_t wait;

  current = mote;
  if(mote->computed_at <= now) {
    mote->computed_at = NEVER;
    end_computing(mote);
  }
  while(!(wait = pbc_handshake_run(&mote->node, (pbc_time_t)now))) {
    CHECK(++calls < 100, "the handshake never rests");
  }
  if(mote->computed_at == NEVER && (duration = start_computing(mote))) {
    mote->computations++;
    mote->computing_time += duration;
    mote->computed_at = now + duration;
  }
  if(handshake_awaits_computation(mote)) {
    wait = pbc_sleep_try(&mote->node, (pbc_time_t)now, wait);
  }
  mote->wake_at = now + wait < mote->computed_at ? now + wait : mote->computed_at;
}

pbc_status_t
mote_receive_handshake(mote_t *mote, const uint8_t *sender, bool is_broadcast, const void *frame,
                       size_t size)
{
  current = mote;
  mote->wake_at = now;
  return pbc_handshake_receive(&mote->node, sender, is_broadcast, frame, size, (pbc_time_t)now);
}

#if !PBC_CONF_SLOTTED
pbc_status_t
mote_receive(mote_t *mote, pbc_link_message_t *message, uint8_t *frame, size_t size)
{
  pbc_status_t status;

  *message = (pbc_link_message_t){ .pan_id = PAN_ID };
  status = pbc_link_receive(&mote->node, message, frame, size);
  if(status == PBC_OK && message->is_handshake) {
    status = mote_receive_handshake(mote, message->peer, message->is_broadcast, message->payload,
                                    message->size);
  }
  return status;
}

pbc_status_t
mote_send(mote_t *mote, const uint8_t *receiver, const void *payload, size_t size)
{
  pbc_status_t status = send(mote, receiver, payload, size, false);

  /* It may have asked for a key. */
  if(PBC_CONF_MANAGE_NEIGHBORS && status == PBC_ERR_NO_KEY) {
    mote->wake_at = now;
  }
  return status;
}
#endif

pbc_status_t
mote_revoke(mote_t *mote, const uint8_t *address)
{
  current = mote;
  mote->wake_at = now;
  return pbc_upkeep_revoke(&mote->node, address, 0, (pbc_time_t)now);
}
