/*
 * A labelled key is HKDF of the pair secret (docs/formats.md). The cache holds HKDF's middle value,
 * the root, from which no link key follows. A link key takes only half of the pair secret, so no
 * root follows from that either.
 */
#include "arch/pbc-secret.h"
#include "hash/pbc-hmac.h"
#include "keying/core/pbc-node.h"
#include "keying/core/pbc-peer.h"

#include <string.h>

#define SALT "pbc1 end to end"

static PBC_NOINLINE bool
recall(pbc_peer_keys_t *keys)
{
  for(unsigned n = 0; n < PBC_CONF_PEER_CACHE; n++) {
    if(pbc_peer_equals(&keys->cache[n].peer, &keys->identity.peer)) {
      memcpy(keys->root, keys->cache[n].root, sizeof(keys->root));
      return true;
    }
  }
  return false;
}

/* The peer's own entry makes room, or else the one that has been unused the longest. */
static PBC_NOINLINE void
remember(pbc_peer_keys_t *keys)
{
  unsigned n = 0;

  while(n < PBC_CONF_PEER_CACHE - 1 &&
        !pbc_peer_equals(&keys->cache[n].peer, &keys->identity.peer)) {
    n++;
  }
  memmove(keys->cache + 1, keys->cache, n * sizeof(keys->cache[0]));
  keys->cache[0].peer = keys->identity.peer;
  memcpy(keys->cache[0].root, keys->root, sizeof(keys->root));
}

static PBC_NOINLINE void
expand(uint8_t *key, uint8_t *root, const char *label)
{
  pbc_hmac_t hmac;

  pbc_hmac_init(&hmac, root, PBC_SHA256_SIZE);
  pbc_sha256_update(&hmac.hash, label, strlen(label));
  pbc_sha256_update(&hmac.hash, "\1", 1);
  pbc_hmac_final(&hmac, root);
  memcpy(key, root, PBC_PEER_KEY_SIZE);
}

static PBC_NOINLINE pbc_status_t
standing(const pbc_node_t *node, const pbc_peer_t *peer)
{
  if(pbc_is_blank(peer->address, sizeof(peer->address))) {
    return PBC_ERR_IDENTITY;
  }
  return pbc_store_is_revoked(node->system->store, peer->address, peer->generation)
             ? PBC_ERR_REVOKED
             : PBC_OK;
}

static PBC_INLINE pbc_status_t
pair(pbc_peer_keys_t *keys, const pbc_node_t *node)
{
  const pbc_identity_t *own = &node->record->identity;
  size_t size = sizeof(own->domain) + pbc_peer_size(&keys->identity.peer);

  memcpy(keys->identity.domain, own->domain, sizeof(own->domain));
#if PBC_CONF_TABLE
  if(node->table) {
    return pbc_sok_derive_from(keys->root, node->table, own, sizeof(*own), &keys->identity, size);
  }
#endif
  return pbc_sok_derive(keys->root, node->record->key, own, sizeof(*own), &keys->identity, size);
}

pbc_status_t
pbc_peer_keys_derive(pbc_peer_keys_t *keys, const pbc_node_t *node,
                     uint8_t key[static PBC_PEER_KEY_SIZE], const pbc_peer_t *peer,
                     const char *label, bool is_remembered)
{
  pbc_status_t status = standing(node, peer);

  keys->identity.peer = *peer;
  if(status == PBC_OK && !recall(keys) && (status = pair(keys, node)) == PBC_OK) {
    pbc_hmac(keys->root, SALT, sizeof(SALT) - 1, keys->root, sizeof(keys->root));
  }
  if(status == PBC_OK) {
    if(is_remembered) {
      remember(keys);
    }
    expand(key, keys->root, label);
    /* The peer may have been revoked while we yielded. */
    status = standing(node, &keys->identity.peer);
  }
  pbc_wipe(keys->root, sizeof(keys->root));
  return status;
}
