/* pbc-lib's node with link security, on a flash that can lose power and a clock that tests set. */
#ifndef MOTE_H_
#define MOTE_H_

#include "keying/link/pbc-link.h"

#define PAN_ID 0xABCD
#define NEVER UINT32_MAX
#define SEGMENTS (3 + 2 * PBC_CONF_NOTICES)

typedef struct {
  uint8_t bytes[PBC_LINK_MAX_SIZE];
  size_t size;
} frame_t;

typedef struct mote {
  pbc_node_t node;
  pbc_drbg_t drbg;
  pbc_record_t record;
  pbc_system_t system;
  pbc_store_t store;
  uint8_t flash[SEGMENTS][PBC_SEGMENT_SIZE];
  uint8_t writes[SEGMENTS * PBC_SEGMENT_SIZE / 2]; /* To each word since its erasure. */
  long flash_steps; /* Words to write or erase before power fails in the middle of one; or negative.
                     */
  bool has_power;
  uint32_t wake_at, computed_at;
  unsigned computations, handshakes;
  unsigned link_events[PBC_SHUT_OUT + 1];
  uint32_t computing_time;
  pbc_task_t task;
#if PBC_CONF_NOTICES
  const pbc_notice_t *notice;
  pbc_status_t last_verdict; /* On a notice. */
#endif
} mote_t;

extern uint32_t now;

/* A world begins by setting the state to its seed. */
extern uint64_t random_state;
uint32_t random_below(uint32_t limit);

/* The program provides the first, or under TSCH the second. receiver is NULL for a broadcast. */
void mote_transmit(mote_t *sender, const frame_t *frame);
void mote_transmit_handshake(mote_t *sender, const uint8_t *receiver, const uint8_t *frame,
                             size_t size);

/* Motes of one network share a number. */
void mote_provision(mote_t *mote, uint8_t address, uint8_t network, uint32_t seed);

/* Returns whether power lasted. */
bool mote_boot(mote_t *mote);

/* Does what is due now. */
void mote_run(mote_t *mote);

pbc_status_t mote_receive_handshake(mote_t *mote, const uint8_t *sender, bool is_broadcast,
                                    const void *frame, size_t size);

/* These two are for CSMA. The first passes a handshake on, and decrypts a data frame in place. */
pbc_status_t mote_receive(mote_t *mote, pbc_link_message_t *message, uint8_t *frame, size_t size);

/* receiver is NULL for a broadcast. */
pbc_status_t mote_send(mote_t *mote, const uint8_t *receiver, const void *payload, size_t size);

pbc_status_t mote_revoke(mote_t *mote, const uint8_t *address);

#endif /* MOTE_H_ */
