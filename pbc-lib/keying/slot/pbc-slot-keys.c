#include "keying/slot/pbc-slot-keys.h"
#include "arch/pbc-secret.h"
#include "cipher/pbc-cipher.h"
#include "keying/core/pbc-handshake.h"

#include <string.h>

/* With the domain, this is shorter than anything that an admission tag covers. */
#define ROOT_LABEL "TSCH"

/* An interrupt runs on this processor, so only the compiler could reorder what it sees. */
#define KEEP_ORDER() __asm__ volatile("" ::: "memory")

/* bytes is NULL for no key. */
static void
set_key(pbc_slot_key_t *key, const uint8_t *bytes)
{
  if(bytes ? key->is_set && pbc_bytes_equal(key->bytes, bytes, PBC_AES_SIZE) : !key->is_set) {
    return;
  }
  key->is_set = false;
  KEEP_ORDER();
  pbc_wipe(key->bytes, PBC_AES_SIZE);
  if(bytes) {
    memcpy(key->bytes, bytes, PBC_AES_SIZE);
    KEEP_ORDER();
    key->is_set = true;
  }
}

void
pbc_slot_keys_update(pbc_slot_keys_t *keys, const pbc_node_t *node)
{
  for(unsigned at = 0; at < PBC_TABLE_SIZE; at++) {
    const pbc_neighbour_t *n = &node->neighbour[at];
    pbc_slot_link_t *link = &keys->link[at];

    if(!n->has_session || memcmp(link->address, n->address, PBC_ADDRESS_SIZE) != 0) {
      set_key(&link->unicast, NULL);
      set_key(&link->broadcast, NULL);
    }
    if(n->has_session) {
      if(!link->unicast.is_set) {
        memcpy(link->address, n->address, PBC_ADDRESS_SIZE);
      }
      set_key(&link->unicast, n->session.unicast.key);
      set_key(&link->broadcast, n->has_broadcast ? n->broadcast.key : NULL);
    }
  }
  set_key(&keys->broadcast, node->broadcast.key);
}

void
pbc_slot_network_key(const pbc_slot_keys_t *keys, uint8_t key[PBC_AES_SIZE], const uint8_t *source,
                     const uint8_t *sender)
{
  memcpy(key, source, PBC_KEY_SOURCE_SIZE);
  memcpy(key + PBC_KEY_SOURCE_SIZE, sender, PBC_ADDRESS_SIZE);
  pbc_aes_encrypt(key, keys->root);
}

void
pbc_slot_keys_init(pbc_slot_keys_t *keys, const pbc_node_t *node)
{
  const pbc_record_t *record = node->record;

  pbc_wipe(keys, sizeof(*keys));
  keys->address = record->identity.address;
  pbc_cmac(&node->system->aes, keys->root, record->admission_key, ROOT_LABEL,
           sizeof(ROOT_LABEL) - 1, record->identity.domain, sizeof(record->identity.domain));
}

void
pbc_slot_keys_join(pbc_slot_keys_t *keys, pbc_node_t *node, pbc_time_t now)
{
  uint8_t block[PBC_AES_SIZE];

  pbc_slot_keys_leave(keys);
  KEEP_ORDER();
  pbc_handshake_start_again(node, now);
  pbc_slot_keys_update(keys, node);
  memset(keys->sent_in, 0, sizeof(keys->sent_in));
  memset(keys->opened_in, 0, sizeof(keys->opened_in));
  pbc_node_draw(node, block);
  memcpy(keys->source, block, sizeof(keys->source));
  pbc_slot_network_key(keys, block, keys->source, keys->address);
  set_key(&keys->network, block);
  pbc_wipe(block, sizeof(block));
}
