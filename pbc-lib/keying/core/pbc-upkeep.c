#include "keying/core/pbc-upkeep.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-update.h"

#if PBC_CONF_CPU_SHARE < 1 || PBC_CONF_CPU_SHARE > 100
#error "PBC_CPU_SHARE must be from 1 to 100"
#endif
#if PBC_CONF_NEIGHBOR_LIFETIME < 16 || PBC_CONF_NEIGHBOR_LIFETIME > 86400
#error "PBC_NEIGHBOR_LIFETIME must be from 16 to 86400"
#endif

#define CREDIT_PER_ROUND ((pbc_time_t)(1L * PBC_UPKEEP_INTERVAL * PBC_CONF_CPU_SHARE / 100))
#define LIFETIME_ROUNDS (1L * PBC_CONF_NEIGHBOR_LIFETIME * PBC_SECOND / PBC_UPKEEP_INTERVAL)

/* The 16 million that are left last for hours at the radio's full rate. */
#define WORN_COUNTER 0xFF000000

void
pbc_upkeep_return_token(pbc_node_t *node)
{
  if(node->tokens < PBC_CONF_MAX_NEIGHBORS) {
    node->tokens++;
  }
}

void
pbc_upkeep_note_cost(pbc_node_t *node, pbc_time_t cost)
{
  /* Rounded up, so that it is never 0. */
  if(cost >= node->token_cost) {
    node->token_cost = (pbc_time_t)(cost + 1);
  }
}

void
pbc_upkeep(pbc_node_t *node)
{
  node->upkeep_due = (pbc_time_t)(node->now + PBC_UPKEEP_INTERVAL);
  node->token_credit += CREDIT_PER_ROUND;
  /* Until a first computation has ended, nothing is known of what a token costs. */
  if(node->token_credit >= node->token_cost) {
    node->token_credit = 0;
    if(node->token_cost) {
      pbc_upkeep_return_token(node);
    }
  }
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    pbc_session_t *session = &n->session;

    if(n->has_session && ++session->silence > LIFETIME_ROUNDS && !session->updates_left) {
      pbc_update_request(node, n);
    }
    if(session->next_to_seal >= WORN_COUNTER) {
      pbc_attempt_reopen(node, n);
    }
  }
#if PBC_CONF_LINK_SECURITY
  if(node->broadcast.next >= WORN_COUNTER) {
    pbc_update_replace_key(node);
  }
#endif
}

pbc_status_t
pbc_upkeep_rekey(pbc_node_t *node, const uint8_t *address, pbc_time_t now)
{
  if(!pbc_session_with(node, address)) {
    return PBC_ERR_NO_KEY;
  }
  node->now = now;
  pbc_attempt_reopen(node, pbc_node_find(node, address));
  return PBC_OK;
}

void
pbc_upkeep_purge(pbc_node_t *node, pbc_neighbour_t *n)
{
  const pbc_store_t *store = node->system->store;

  if(pbc_store_is_revoked(store, n->address, n->session.peer.generation)) {
    if(n->has_session) {
      pbc_node_report(node, PBC_LINK_REVOKED, n->address);
    }
    pbc_session_end(n);
#if PBC_CONF_LINK_SECURITY
    pbc_wipe(&n->broadcast, sizeof(n->broadcast));
#endif
  }
  if(pbc_store_is_revoked(store, n->address, n->cached_generation)) {
    n->has_cache = false;
    pbc_scheme_forget(n);
  }
  if(pbc_store_is_revoked(store, n->address, n->attempt.peer.generation) &&
     !pbc_scheme_may_be_computing(n)) {
    n->attempt.state = PBC_IDLE;
    pbc_scheme_end(node, n, false);
  }
}

pbc_status_t
pbc_upkeep_revoke(pbc_node_t *node, const uint8_t *address, uint16_t generation, pbc_time_t now)
{
  const uint8_t bytes[2] = { (uint8_t)(generation >> 8), (uint8_t)generation };
  pbc_neighbour_t *n = pbc_node_find(node, address);
  pbc_status_t status = pbc_store_revoke(node->system->store, address, bytes);

  if(status == PBC_OK) {
    node->now = now;
    if(n) {
      pbc_upkeep_purge(node, n);
    }
    pbc_update_replace_key(node);
  }
  return status;
}
