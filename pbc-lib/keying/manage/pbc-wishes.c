#include "keying/manage/pbc-wishes.h"
#include "keying/core/pbc-manage.h"
#include "keying/manage/pbc-room.h"
#include "keying/manage/pbc-tree.h"

#include <string.h>

/* A rest doubles from one round to 128, which are 17 minutes. */
#define REST_DOUBLINGS 7

/* A mote with no session says so once this many rests have not helped. */
#define RESTS_BEFORE_SHUT_OUT 3

/* Each request that takes the spare wipes the rest of the one before, so they share one too. It
 * stays short, or an absent receiver would hold up those that are there. */
#define SPARE_DOUBLINGS 4

static void
back_off(pbc_wish_t *wish, unsigned doublings)
{
  wish->rest = (uint8_t)(1 << wish->refusals);
  wish->refusals += wish->refusals < doublings;
}

void
pbc_wishes_refused(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_wish_t *anyone = &node->island.anyone;

  n->wish.is_requested = false;
  back_off(&n->wish, REST_DOUBLINGS);
  /* Motes without this code do not say that they are full. They only fail to answer. */
  if(n->attempt.unanswered == PBC_MAX_UNANSWERED && !anyone->rest &&
     !pbc_room_has_any_session(node)) {
    if(anyone->refusals >= RESTS_BEFORE_SHUT_OUT) {
      node->system->report(PBC_SHUT_OUT, n->address);
    }
    back_off(anyone, REST_DOUBLINGS);
  }
}

/* It begins with an OPEN, which any mote understands, and turns to ASK if that is refused. */
static void
ask(pbc_node_t *node, pbc_neighbour_t *n)
{
  n->wish.is_requested = true;
  if(n->attempt.state == PBC_IDLE && !n->wish.rest) {
    pbc_attempt_begin(node, n, PBC_OPENING, node->now);
  }
}

void
pbc_wishes_upkeep(pbc_node_t *node)
{
  node->island.anyone.rest -= node->island.anyone.rest != 0;
  node->island.spare.rest -= node->island.spare.rest != 0;
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    n->wish.rest -= n->wish.rest != 0;
    if(n->wish.is_pinned && !n->has_session) {
      ask(node, n);
    }
  }
}

static pbc_neighbour_t *
make_entry(pbc_node_t *node, const uint8_t *address, unsigned urgency)
{
  pbc_neighbour_t *n = NULL;

  if(pbc_room_count_held(node) < PBC_CONF_MAX_NEIGHBORS) {
    return pbc_node_enter(node, address);
  }
  pbc_tree_start(node);
  if((urgency == PBC_FOR_A_PIN || !node->island.spare.rest) &&
     (n = pbc_room_take_spare(node, address, urgency))) {
    back_off(&node->island.spare, SPARE_DOUBLINGS);
  }
  return n;
}

static pbc_status_t
request(pbc_node_t *node, const uint8_t *address, unsigned urgency)
{
  static const uint8_t zeros[PBC_ADDRESS_SIZE];
  pbc_neighbour_t *n = pbc_node_find(node, address);

  if(!memcmp(address, zeros, PBC_ADDRESS_SIZE) ||
     !memcmp(address, node->record->identity.address, PBC_ADDRESS_SIZE)) {
    return PBC_ERR_IDENTITY;
  }
  if(n && n->has_session) {
    pbc_session_note_traffic(&n->session);
    return PBC_OK;
  }
  /* While it rests it has no claim on an entry, and must not end another's attempt. */
  if(!pbc_room_is_held(n) && !(n && n->wish.rest)) {
    n = make_entry(node, address, urgency);
  }
  if(!n) {
    return PBC_ERR_TABLE_FULL;
  }
  ask(node, n);
  return pbc_room_is_held(n) ? PBC_PENDING : PBC_ERR_NO_KEY;
}

pbc_status_t
pbc_manage_request(pbc_node_t *node, const uint8_t *address)
{
  return request(node, address, PBC_FOR_TRAFFIC);
}

pbc_status_t
pbc_manage_pin(pbc_node_t *node, const uint8_t *address, bool is_pinned)
{
  pbc_neighbour_t *n = pbc_node_find(node, address);
  unsigned others = 0;
  pbc_status_t status;

  if(!is_pinned) {
    if(n) {
      n->wish.is_pinned = false;
    }
    return PBC_OK;
  }
  PBC_FOR_EACH_NEIGHBOUR(node, other) {
    others += other != n && other->wish.is_pinned;
  }
  if(others == PBC_CONF_MAX_NEIGHBORS) {
    return PBC_ERR_TABLE_FULL;
  }
  if(n) {
    n->wish.rest = 0;
  }
  status = request(node, address, PBC_FOR_A_PIN);
  if(status != PBC_OK && status != PBC_PENDING) {
    return status;
  }
  pbc_node_find(node, address)->wish.is_pinned = true;
  return PBC_OK;
}
