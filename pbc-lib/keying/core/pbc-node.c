/* The neighbour table, and what all parts of the protocol share. */
#include "keying/core/pbc-node.h"

#include <string.h>

#define FIRST_RETRY_INTERVAL PBC_SECOND
#define RETRY_DOUBLINGS 3

pbc_neighbour_t *
pbc_node_find(pbc_node_t *node, const uint8_t *address)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->in_use && memcmp(n->address, address, PBC_ADDRESS_SIZE) == 0) {
      return n;
    }
  }
  return NULL;
}

enum worth {
  FREE,
  IDLE,
  CHALLENGED,
  CACHED,
  INDISPENSABLE
};

static enum worth
worth_of(const pbc_neighbour_t *n)
{
  if(n->has_session || n->attempt.state >= PBC_ADMITTED) {
    return INDISPENSABLE;
  }
#if PBC_CONF_MANAGE_NEIGHBORS
  /* It ends a challenge itself, if one must give way. */
  if(n->wish.is_pinned || n->attempt.state != PBC_IDLE) {
    return INDISPENSABLE;
  }
#endif
  if(n->has_cache) {
    return CACHED;
  }
  if(n->attempt.state != PBC_IDLE) {
    return CHALLENGED;
  }
  return n->in_use ? IDLE : FREE;
}

pbc_neighbour_t *
pbc_node_enter(pbc_node_t *node, const uint8_t *address)
{
  pbc_neighbour_t *entry = pbc_node_find(node, address);

  if(entry) {
    return entry;
  }
  /* Of equals the oldest gives way, or a run of newcomers would evict each other from one entry. */
  entry = node->neighbour;
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    n->age += n->age < UINT8_MAX;
    if(worth_of(n) < worth_of(entry) || (worth_of(n) == worth_of(entry) && n->age > entry->age)) {
      entry = n;
    }
  }
  if(worth_of(entry) == INDISPENSABLE) {
    return NULL;
  }
#if PBC_CONF_MANAGE_NEIGHBORS
  node->island.has_forgotten |= entry->has_cache;
#endif
  pbc_wipe(entry, sizeof(*entry));
  memcpy(entry->address, address, PBC_ADDRESS_SIZE);
  entry->in_use = true;
  return entry;
}

void
pbc_node_identify(const pbc_node_t *node, const pbc_neighbour_t *neighbour,
                  pbc_identity_t *identity)
{
  *identity = node->record->identity;
  memcpy(identity->address, neighbour->address, sizeof(identity->address));
  memcpy(identity->generation, neighbour->attempt.peer.generation, sizeof(identity->generation));
}

/* A counter under this boot's key, because the generator is too slow for each frame. */
void
pbc_node_draw(pbc_node_t *node, uint8_t block[PBC_AES_SIZE])
{
  node->nonces_drawn++;
  memset(block, 0, PBC_AES_SIZE);
  memcpy(block, &node->nonces_drawn, sizeof(node->nonces_drawn));
  node->system->aes.set_key(node->random.nonce_key);
  node->system->aes.encrypt(block);
}

pbc_time_t
pbc_node_jittered(pbc_node_t *node, pbc_time_t interval)
{
  /* A xorshift generator. It only keeps neighbours from sending at once. */
  uint16_t x = node->random.jitter;

  x ^= (uint16_t)(x << 7);
  x ^= x >> 9;
  x ^= (uint16_t)(x << 8);
  node->random.jitter = x;
  return (pbc_time_t)(node->now + interval / 2 + (x & (interval / 2 - 1)));
}

pbc_time_t
pbc_node_retry_time(pbc_node_t *node, unsigned sent)
{
  pbc_time_t interval =
      (pbc_time_t)(FIRST_RETRY_INTERVAL << (sent < RETRY_DOUBLINGS ? sent : RETRY_DOUBLINGS));

#if PBC_CONF_SLOTTED
  if(interval < node->shortest_retry_interval) {
    interval = node->shortest_retry_interval;
  }
#endif
  return pbc_node_jittered(node, interval);
}

#if PBC_CONF_SLOTTED
/*
 * A frame and its answer each wait for a slot, and after one collision each back off for up to four
 * more. With the jitter, a retry comes after 8 to 16 periods or more, and so seldom overtakes them.
 */
#define PERIODS_PER_RETRY 16
#define LONGEST_RETRY_INTERVAL (64 * PBC_SECOND)

void
pbc_node_set_pace(pbc_node_t *node, pbc_time_t period)
{
  pbc_time_t interval = FIRST_RETRY_INTERVAL;

  while(interval / PERIODS_PER_RETRY < period && interval < LONGEST_RETRY_INTERVAL) {
    interval *= 2;
  }
  node->shortest_retry_interval = interval;
}
#endif

void
pbc_attempt_begin(pbc_node_t *node, pbc_neighbour_t *n, unsigned state, pbc_time_t due)
{
  uint8_t block[PBC_AES_SIZE];

  pbc_node_draw(node, block);
  memset(&n->attempt, 0, sizeof(n->attempt));
  memcpy(n->attempt.own_nonce, block, PBC_NONCE_SIZE);
  pbc_attempt_enter(&n->attempt, state, due);
}

void
pbc_attempt_reopen(pbc_node_t *node, pbc_neighbour_t *n)
{
  n->session_in_doubt = true;
  if(n->attempt.state == PBC_IDLE) {
    pbc_attempt_begin(node, n, PBC_OPENING, node->now);
  }
}

void
pbc_attempt_enter(pbc_attempt_t *attempt, unsigned state, pbc_time_t due)
{
  attempt->state = state;
  attempt->due = due;
  attempt->sent = attempt->unanswered = 0;
}
