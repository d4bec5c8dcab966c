/*
 * Each notice brings a new admission key, whose index is the notice's number. The first key, in the
 * key record, is the only one that a mote is sure to share with a neighbour that has missed
 * notices. A thief has it too, and can claim any address, and only a computation tells the two
 * apart. So attempts under the first key take turns, which come ever more rarely while they go
 * unconfirmed.
 */
#include "keying/core/pbc-frame.h"
#include "keying/core/pbc-notices.h"
#include "keying/core/pbc-update.h"

#include <string.h>

/* Of the table's entries, at most this many are given to strangers under the first key. */
#define MOST_FIRST_KEY_ATTEMPTS 2

/* Two turns come at once. Then the wait doubles from 4 rounds of upkeep, 32 s, to 17 minutes. */
#define IMMEDIATE_TURNS 2
#define SHORTEST_WAIT 4
#define MOST_DOUBLINGS 5

static uint8_t
current_index(const pbc_node_t *node)
{
  return (uint8_t)(node->record->admission_index + pbc_notices_number(node));
}

/* A session's key already vouches for these, and so they never depend on who has which notice. */
static bool
is_sealed(uint8_t type)
{
  return type == PBC_UPDATE || type >= PBC_STATUS;
}

const uint8_t *
pbc_admission_key(const pbc_node_t *node, uint8_t index)
{
  if(index == node->record->admission_index) {
    return node->record->admission_key;
  }
  return index == current_index(node) ? pbc_notices_in_force(node)->admission_key : NULL;
}

uint8_t
pbc_admission_index(const pbc_node_t *node, const uint8_t *receiver, uint8_t type)
{
  const pbc_neighbour_t *n = receiver ? pbc_node_find((pbc_node_t *)node, receiver) : NULL;
  bool is_current = !is_sealed(type);

  if(is_current && n && type != PBC_FULL) {
    /*
     * Openings alternate between the keys, since the neighbour may have another notice by now.
     * "sent" already includes this frame, so the first goes under the current key.
     */
    is_current = PBC_IS_OPENING(type) ? n->attempt.sent & 1 : n->has_shown_current_key;
  }
  return is_current ? current_index(node) : node->record->admission_index;
}

bool
pbc_admission_repeats(const pbc_node_t *node, pbc_frame_t *frame)
{
  bool was_current = frame->admission_index != node->record->admission_index;

  frame->admission_index = node->record->admission_index;
  return was_current && (PBC_IS_GREETING(frame->type) || frame->type == PBC_FULL);
}

bool
pbc_admission_lets_in(pbc_node_t *node, const uint8_t *sender, const pbc_frame_t *frame)
{
  unsigned attempts = 0;

  if(frame->admission_index == current_index(node) || pbc_session_with(node, sender)) {
    return true;
  }
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->attempt.state != PBC_IDLE) {
      if(memcmp(n->address, sender, PBC_ADDRESS_SIZE) == 0) {
        return true;
      }
      attempts += !n->has_shown_current_key && !n->has_session;
    }
  }
  return attempts < MOST_FIRST_KEY_ATTEMPTS;
}

static bool
take_turn(pbc_notices_t *notices, pbc_attempt_t *attempt)
{
  if(notices->rounds_until_turn) {
    return false;
  }
  notices->unconfirmed_turns += notices->unconfirmed_turns < IMMEDIATE_TURNS + MOST_DOUBLINGS;
  if(notices->unconfirmed_turns >= IMMEDIATE_TURNS) {
    notices->rounds_until_turn =
        (uint8_t)(SHORTEST_WAIT << (notices->unconfirmed_turns - IMMEDIATE_TURNS));
  }
  return attempt->took_turn = true;
}

bool
pbc_admission_lets_on(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_attempt_t *attempt = &n->attempt;
  bool is_current = frame->admission_index == current_index(node);
  bool is_answer = frame->type > PBC_OPEN && frame->type < PBC_UPDATE &&
                   attempt->state != PBC_IDLE &&
                   memcmp(frame->echo, attempt->own_nonce, PBC_NONCE_SIZE) == 0;

  if(is_sealed(frame->type)) {
    return true;
  }
  /*
   * A thief could otherwise open in the names of two members, and make them compute a new key. If
   * the neighbour has really lost its notice or got another, and its session too, an UPDATE shows
   * it.
   */
  if(!is_current && PBC_IS_OPENING(frame->type) && !n->session_in_doubt &&
     n->session.telling.peer_number == pbc_notices_number(node)) {
    if(!n->session.updates_left) {
      pbc_update_request(node, n);
    }
    return false;
  }
  if(attempt->state >= PBC_ADMITTED) {
    /* Only what cannot be a replay lifts an admitted attempt, and nothing lowers it. */
    n->has_shown_current_key |= is_current && is_answer;
    if(is_current || PBC_IS_GREETING(frame->type)) {
      return true;
    }
    /* Each new generation would buy another computation within the one turn. */
    return !n->has_shown_current_key &&
           memcmp(frame->sender.generation, attempt->peer.generation, 2) == 0;
  }
  if(is_answer && !is_current && !take_turn(&node->notices, attempt)) {
    return false;
  }
  /* Every greeting comes under both keys, and the second must not undo the first. */
  if(is_current || !PBC_IS_GREETING(frame->type) || attempt->state == PBC_IDLE) {
    n->has_shown_current_key = is_current;
  }
  return true;
}

/* It takes back its own turn alone, or each honest handshake would wipe a thief's slate. */
void
pbc_admission_session_begins(pbc_node_t *node, const pbc_neighbour_t *n)
{
  if(n->attempt.took_turn) {
    node->notices.unconfirmed_turns -= node->notices.unconfirmed_turns != 0;
    node->notices.rounds_until_turn = 0;
  }
}

void
pbc_admission_upkeep(pbc_node_t *node)
{
  pbc_notices_t *notices = &node->notices;

  notices->rounds_until_turn -= notices->rounds_until_turn != 0;
  /* Every 256 rounds, which is two of the longest waits, one failure is forgotten. */
  if(!++notices->rounds && notices->unconfirmed_turns) {
    notices->unconfirmed_turns--;
  }
}
