/*
 * ECMQV's long computations. An attempt has two: our ephemeral key, and then the link secret. With
 * PBC_PRECOMPUTE an idle node makes a spare key, and the next attempt's first task only takes that.
 */
#include "keying/ecmqv/pbc-exchange.h"
#include "keying/ecmqv/pbc-link-secret.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-upkeep.h"

static bool
goes_before(const pbc_neighbour_t *one, const pbc_neighbour_t *other)
{
  if(one->scheme.unconfirmed_attempts != other->scheme.unconfirmed_attempts) {
    return one->scheme.unconfirmed_attempts < other->scheme.unconfirmed_attempts;
  }
  return one->attempt.peer_is_waiting > other->attempt.peer_is_waiting;
}

static pbc_neighbour_t *
spend_token(pbc_node_t *node)
{
  pbc_neighbour_t *next = NULL;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->attempt.state == PBC_ADMITTED && (!next || goes_before(n, next))) {
      next = n;
    }
  }
  if(!next || node->tokens <= (next->scheme.unconfirmed_attempts ? PBC_RESERVED_TOKENS : 0)) {
    return NULL;
  }
  node->tokens--;
  next->scheme.unconfirmed_attempts += next->scheme.unconfirmed_attempts < UINT8_MAX;
  return next;
}

#if PBC_CONF_PRECOMPUTE
/* An attempt that has its key will soon need the processor for its link secret. */
static bool
wants_spare(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(pbc_scheme_owns_state(n)) {
      return false;
    }
  }
  return !node->scheme.spare.is_ready;
}

/* The spare key is moved and not copied, so it serves one attempt alone. */
static pbc_status_t
make_ephemeral(const pbc_task_t *task)
{
  pbc_scheme_node_t *scheme = &task->node->scheme;
  pbc_neighbour_t *n = task->neighbour;

  if(!n || !scheme->spare.is_ready) {
    return pbc_ecc_generate(n ? &n->scheme.ephemeral : &scheme->spare.pair, task->drbg);
  }
  n->scheme.ephemeral = scheme->spare.pair;
  /* The rate limit still counts the time that it took. */
  scheme->computing_since -= scheme->spare.cost;
  pbc_wipe(&scheme->spare, sizeof(scheme->spare));
  return PBC_OK;
}

static void
keep_spare(pbc_node_t *node, pbc_status_t outcome, pbc_time_t cost)
{
  node->scheme.spare.is_ready = outcome == PBC_OK;
  node->scheme.spare.cost = cost;
}
#else
#define wants_spare(node) false
#define make_ephemeral(task) pbc_ecc_generate(&(task)->neighbour->scheme.ephemeral, (task)->drbg)
#define keep_spare(node, outcome, cost) ((void)0)
#endif

bool
pbc_handshake_next_task(pbc_task_t *task, pbc_node_t *node, pbc_drbg_t *drbg)
{
  task->node = node;
  task->drbg = drbg;
  /* Ephemeral keys come first: each is quick, and lets a neighbour start on its own long half. */
  task->neighbour = spend_token(node);
  if(!task->neighbour) {
    task->neighbour = pbc_exchange_whole_source(node);
  }
  node->scheme.computing_since = node->now;
  return task->neighbour || wants_spare(node);
}

pbc_status_t
pbc_handshake_run_task(void *task)
{
  const pbc_task_t *own = task;
  pbc_neighbour_t *n = own->neighbour;

  return pbc_task_is_ahead(own) || n->attempt.state == PBC_ADMITTED
             ? make_ephemeral(own)
             : pbc_link_secret_derive(own->node, n);
}

static bool
is_our_fault(pbc_status_t failure)
{
  return failure == PBC_ERR_CANCELLED || failure == PBC_ERR_STACK || failure == PBC_ERR_SCALAR ||
         failure == PBC_ERR_NO_SEED;
}

bool
pbc_handshake_end_task(pbc_task_t *task, pbc_status_t outcome, pbc_time_t now)
{
  pbc_node_t *node = task->node;
  pbc_neighbour_t *n = task->neighbour;
  pbc_time_t cost = (pbc_time_t)(now - node->scheme.computing_since);

  node->now = now;
  if(pbc_task_is_ahead(task)) {
    keep_spare(node, outcome, cost);
    return outcome == PBC_OK;
  }
  n->scheme.cost = n->attempt.state == PBC_ADMITTED ? cost : (pbc_time_t)(n->scheme.cost + cost);
  pbc_upkeep_note_cost(node, n->scheme.cost);
  if(outcome != PBC_OK) {
    /* The neighbour's next HELLO or OPEN starts afresh. */
    n->attempt.state = PBC_IDLE;
    pbc_scheme_end(node, n, false);
  } else if(n->attempt.state == PBC_ADMITTED) {
    pbc_exchange_begin(node, n);
  } else {
    pbc_attempt_enter(&n->attempt, PBC_CONFIRMING, now);
    pbc_exchange_release(node, n);
  }
  /* The neighbour may have been revoked meanwhile. */
  pbc_upkeep_purge(node, n);
  pbc_sleep_end(node, now);
  return !is_our_fault(outcome);
}
