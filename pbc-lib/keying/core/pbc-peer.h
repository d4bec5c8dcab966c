/* Keys with any identity of the domain, from a scheme that needs no message for them. */
#ifndef PBC_PEER_INTERNAL_H_
#define PBC_PEER_INTERNAL_H_

#include "keying/core/pbc-types.h"
#include "pbc/hash.h"
#include "pbc/peer.h"

#include <stdbool.h>

#if PBC_CONF_PEER_CACHE < 1 || PBC_CONF_PEER_CACHE > 255
#error "PBC_PEER_CACHE must be from 1 to 255"
#endif

/* A peer's bytes, without the name's terminator, are its identity after the domain. */
#define PBC_MOTE_PEER_SIZE offsetof(pbc_peer_t, name)
#define PBC_MAX_PEER_SIZE (PBC_MOTE_PEER_SIZE + PBC_MAX_NAME_LENGTH)
size_t pbc_peer_size(const pbc_peer_t *peer);

bool pbc_peer_equals(const pbc_peer_t *a, const pbc_peer_t *b);

/* Returns whether the bytes have a peer's form. */
bool pbc_peer_read(pbc_peer_t *peer, const uint8_t *bytes, size_t size);

typedef struct {
  pbc_peer_t peer;
  uint8_t root[PBC_SHA256_SIZE];
} pbc_peer_root_t;

/* Starts as all zeros. The first two members spare the workspace, which the pairing fills. */
typedef struct {
  struct {
    uint8_t domain[8];
    pbc_peer_t peer;
  } identity;
  uint8_t root[PBC_SHA256_SIZE];
  pbc_peer_root_t cache[PBC_CONF_PEER_CACHE]; /* The latest first. */
} pbc_peer_keys_t;

/*
 * A scheme whose scheme.mk sets PBC_SCHEME_HAS_PEER_KEYS defines this. It must run in a job, so
 * that no two calls overlap. A peer who has proved nothing yet is not `remembered`, or strangers
 * could empty the cache. Returns as pbc_peer_key_start() says.
 */
pbc_status_t pbc_peer_keys_derive(pbc_peer_keys_t *keys, const pbc_node_t *node,
                                  uint8_t key[static PBC_PEER_KEY_SIZE], const pbc_peer_t *peer,
                                  const char *label, bool is_remembered);

#endif /* PBC_PEER_INTERNAL_H_ */
