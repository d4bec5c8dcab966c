/* SOK's long computation: one pairing for each neighbour's identity. */
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-upkeep.h"

#include <string.h>

static void
keep_secret(pbc_neighbour_t *n, const uint8_t *secret)
{
  memcpy(n->scheme.secret, secret, sizeof(n->scheme.secret));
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
pbc_handshake_next_task(pbc_task_t *task, pbc_node_t *node, pbc_drbg_t *drbg)
{
  pbc_neighbour_t *next = NULL;

  (void)drbg;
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
  node->scheme.computing_since = node->now;
  task->node = node;
  pbc_node_identify(node, next, &task->peer);
  return true;
}

pbc_status_t
pbc_handshake_run_task(void *task)
{
  pbc_task_t *own = task;
  const pbc_record_t *record = own->node->record;

#if PBC_CONF_TABLE
  if(own->node->table) {
    return pbc_sok_derive_from(own->secret, own->node->table, &record->identity,
                               sizeof(record->identity), &own->peer, sizeof(own->peer));
  }
#endif
  return pbc_sok_derive(own->secret, record->key, &record->identity, sizeof(record->identity),
                        &own->peer, sizeof(own->peer));
}

static void
take_secret(const pbc_task_t *task, pbc_time_t now)
{
  pbc_node_t *node = task->node;
  pbc_neighbour_t *n = pbc_node_find(node, task->peer.address);

  pbc_upkeep_note_cost(node, (pbc_time_t)(now - node->scheme.computing_since));
  /* The neighbour may have claimed another generation meanwhile. */
  if(n && n->attempt.state == PBC_ADMITTED &&
     memcmp(task->peer.generation, n->attempt.peer.generation, 2) == 0) {
    /* Only a first meeting wins its token back, or a false generation would buy two pairings. */
    n->took_token = !n->has_cache;
    keep_secret(n, task->secret);
    pbc_attempt_enter(&n->attempt, PBC_CONFIRMING, now);
  }
  pbc_sleep_end(node, now);
}

/* Only our own key or workspace can make a pairing fail. */
bool
pbc_handshake_end_task(pbc_task_t *task, pbc_status_t outcome, pbc_time_t now)
{
  if(outcome == PBC_OK) {
    take_secret(task, now);
  }
  pbc_wipe(task->secret, sizeof(task->secret));
  return outcome == PBC_OK;
}
