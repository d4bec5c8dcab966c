#include "keying/manage/pbc-room.h"
#include "keying/core/pbc-scheme.h"
#include "keying/manage/pbc-ties.h"

/* A challenge that is sent a third time has had 1.5 to 3 s for its answer. */
#define PATIENCE 2

bool
pbc_room_is_held(const pbc_neighbour_t *n)
{
  return n && (n->has_session || n->attempt.state != PBC_IDLE || n->wish.is_pinned);
}

unsigned
pbc_room_count_held(pbc_node_t *node)
{
  unsigned count = 0;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    count += pbc_room_is_held(n);
  }
  return count;
}

bool
pbc_room_has_any_session(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->has_session) {
      return true;
    }
  }
  return false;
}

static bool
is_making_a_link(const pbc_neighbour_t *n)
{
  return !n->has_session && n->attempt.state != PBC_IDLE;
}

/*
 * Replayed frames must not hold the spare. But once a challenge is out, the neighbour may have
 * begun to compute, so it gets a moment to answer.
 */
static bool
can_give_way(const pbc_neighbour_t *n)
{
  const pbc_attempt_t *attempt = &n->attempt;

  return is_making_a_link(n) && attempt->state < PBC_ADMITTED && !n->wish.is_pinned &&
         (attempt->sent > PATIENCE || (attempt->state == PBC_OPENING && !attempt->sent));
}

/* One urgent attempt at a time, or a newcomer would take the spare of every mote that hears it. */
static bool
has_spare(pbc_node_t *node)
{
  bool has_entry = false;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(!pbc_room_is_held(n) || can_give_way(n)) {
      has_entry = true;
    } else if(is_making_a_link(n) && n->attempt.urgency && !n->wish.is_pinned) {
      return false;
    }
  }
  return has_entry;
}

static bool
is_settled(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    const pbc_tie_t *tie = &n->session.tie;
    bool may_bring_news =
        tie->has_spoken ? tie->label != node->island.label : tie->tries_left > PATIENCE;

    if(n->has_session ? may_bring_news : n->attempt.state >= PBC_ADMITTED) {
      return false;
    }
  }
  return !node->island.is_settling;
}

uint8_t
pbc_room_flags(pbc_node_t *node)
{
  /* Once new links no longer win their tokens back, half of these are kept for urgent ones. */
  bool has_tokens_to_spare =
      !node->island.has_forgotten || node->tokens > PBC_CONF_MAX_NEIGHBORS / 2;
  bool has_room = has_tokens_to_spare && pbc_room_count_held(node) < PBC_CONF_MAX_NEIGHBORS;

  return (uint8_t)((has_room ? PBC_HAS_ROOM : 0) | (is_settled(node) ? PBC_IS_SETTLED : 0) |
                   (node->tokens && has_spare(node) ? PBC_HAS_SPARE : 0));
}

bool
pbc_room_is_asking(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(is_making_a_link(n) && n->attempt.urgency && n->attempt.sent <= PATIENCE) {
      return true;
    }
  }
  return false;
}

void
pbc_room_abandon(pbc_node_t *node, pbc_neighbour_t *n)
{
  (void)node;
  n->attempt.state = PBC_IDLE;
  pbc_scheme_end(node, n, false);
}

pbc_neighbour_t *
pbc_room_take_spare(pbc_node_t *node, const uint8_t *address, unsigned urgency)
{
  /* Traffic only borrows the last entry, or a busy room could never take in a newcomer. */
  bool would_keep_it = urgency == PBC_FOR_TRAFFIC &&
                       pbc_room_count_held(node) >= PBC_CONF_MAX_NEIGHBORS &&
                       !pbc_ties_can_drop_any(node);

  if(would_keep_it || !has_spare(node)) {
    return NULL;
  }
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(can_give_way(n) && (n->attempt.urgency || pbc_room_count_held(node) == PBC_TABLE_SIZE)) {
      pbc_room_abandon(node, n);
    }
  }
  return pbc_node_enter(node, address);
}
