/*
 * The keys that a TSCH slot's interrupt uses. It may strike at any point of the handshake's work on
 * the neighbour table, so it has copies, each of which is withdrawn while it changes.
 *
 * A frame's nonce is its sender's address and the slot's number. That number starts again when the
 * coordinator reboots, and a replayed beacon can wind it back for a mote that is joining. It only
 * rises while a mote stays in a network, so no key that a mote sends under outlives such a stay.
 */
#ifndef PBC_SLOT_KEYS_H_
#define PBC_SLOT_KEYS_H_

#include "keying/core/pbc-node.h"

#define PBC_SLOT_NUMBER_SIZE 5
#define PBC_KEY_SOURCE_SIZE 8

typedef struct {
  uint8_t bytes[PBC_AES_SIZE];
  volatile bool is_set;
} pbc_slot_key_t;

typedef struct {
  uint8_t address[PBC_ADDRESS_SIZE];
  pbc_slot_key_t unicast, broadcast;
} pbc_slot_link_t;

typedef struct {
  const uint8_t *address;
  uint8_t root[PBC_AES_SIZE];          /* Of every mote's network key. */
  uint8_t source[PBC_KEY_SOURCE_SIZE]; /* Random for each stay. */
  pbc_slot_key_t network;              /* Ours. Without it, no other key may be used. */
  pbc_slot_key_t broadcast;
  pbc_slot_link_t link[PBC_TABLE_SIZE];
  /* The rest is the interrupt's own. */
  uint8_t sent_in[PBC_SLOT_NUMBER_SIZE], opened_in[PBC_SLOT_NUMBER_SIZE];
  uint8_t index_to_acknowledge;
} pbc_slot_keys_t;

/* Afterwards beacons can be checked, and nothing sent. */
void pbc_slot_keys_init(pbc_slot_keys_t *keys, const pbc_node_t *node);

/* Begins a stay: ends the node's sessions, and draws its other keys again. */
void pbc_slot_keys_join(pbc_slot_keys_t *keys, pbc_node_t *node, pbc_time_t now);

static inline void
pbc_slot_keys_leave(pbc_slot_keys_t *keys)
{
  keys->network.is_set = false;
}

/* Follows every call that may have changed the node's keys. */
void pbc_slot_keys_update(pbc_slot_keys_t *keys, const pbc_node_t *node);

/* The network key of the sender whose frames name this source. */
void pbc_slot_network_key(const pbc_slot_keys_t *keys, uint8_t key[PBC_AES_SIZE],
                          const uint8_t *source, const uint8_t *sender);

#endif /* PBC_SLOT_KEYS_H_ */
