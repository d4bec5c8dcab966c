#include "keying/sok/pbc-pairings.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-upkeep.h"

#include <string.h>

static void
keep_secret(pbc_neighbour_t *n, const uint8_t *secret)
{
  memcpy(n->secret, secret, sizeof(n->secret));
  memcpy(n->cached_generation, n->attempt.peer.generation, sizeof(n->cached_generation));
  n->has_cache = true;
}

#if PBC_CONF_FLASH_CACHE
bool
pbc_scheme_recalls_secret(const pbc_node_t *node, pbc_neighbour_t *n)
{
  const uint8_t *secret =
      pbc_store_cached_secret(node->system->store, n->address, n->attempt.peer.generation);

  if(secret && !pbc_cache_fits_attempt(n)) {
    keep_secret(n, secret);
    n->took_token = false;
  }
  return pbc_cache_fits_attempt(n);
}
#endif

bool
pbc_handshake_next_pairing(pbc_node_t *node, pbc_identity_t *peer)
{
  pbc_neighbour_t *next = NULL;

  /* A neighbour that has done its half comes first: that link is keyed as soon as we are done. */
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->attempt.state == PBC_ADMITTED &&
       (!next || n->attempt.peer_is_waiting > next->attempt.peer_is_waiting)) {
      next = n;
    }
  }
  if(!next || !node->tokens) {
    return false;
  }
  node->tokens--;
  node->computing_since = node->now;
  pbc_node_identify(node, next, peer);
  return true;
}

void
pbc_handshake_paired(pbc_node_t *node, const pbc_identity_t *peer,
                     const uint8_t secret[PBC_SECRET_SIZE], pbc_time_t now)
{
  pbc_neighbour_t *n = pbc_node_find(node, peer->address);

  pbc_upkeep_note_cost(node, (pbc_time_t)(now - node->computing_since));
  /* The neighbour may have claimed another generation meanwhile. */
  if(n && n->attempt.state == PBC_ADMITTED &&
     memcmp(peer->generation, n->attempt.peer.generation, 2) == 0) {
    /* Only a first meeting wins its token back, or a false generation would buy two pairings. */
    n->took_token = !n->has_cache;
    keep_secret(n, secret);
    pbc_attempt_enter(&n->attempt, PBC_CONFIRMING, now);
  }
  pbc_sleep_end(node, now);
}
