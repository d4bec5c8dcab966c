/*
 * Finds other islands, and joins them. None of it begins until some table overflows, so a sparse
 * network sends the same frames as without it.
 */
#include "keying/core/pbc-manage.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-update.h"
#include "keying/manage/pbc-room.h"
#include "keying/manage/pbc-ties.h"
#include "keying/manage/pbc-tree.h"
#include "keying/manage/pbc-wishes.h"

#define READY_TO_JOIN (PBC_IS_SETTLED | PBC_HAS_SPARE)

/* All who hear a newcomer answer it, so their frames are spread over seconds. */
#define REPLY_INTERVAL (4 * PBC_SECOND)
#define ASKING_INTERVAL (2 * PBC_SECOND)

/* Three minutes apart from an island that we hear, and then again every half hour. */
#define ROUNDS_UNTIL_SHUT_OUT 23
/* Two of the longest intervals between greetings. */
#define ROUNDS_UNTIL_FORGOTTEN 32

static bool
is_ready(uint8_t flags)
{
  return (flags & READY_TO_JOIN) == READY_TO_JOIN;
}

static void
note_other_island(pbc_node_t *node, uint32_t label, const uint8_t *sender)
{
  pbc_island_t *island = &node->island;

  if(!island->rounds_apart || island->rounds_unheard == ROUNDS_UNTIL_FORGOTTEN) {
    island->other_label = label;
    island->rounds_apart = 1;
    island->has_said_shut_out = false;
  }
  if(label == island->other_label) {
    island->rounds_unheard = 0;
    if(island->rounds_apart >= (island->has_said_shut_out ? UINT8_MAX : ROUNDS_UNTIL_SHUT_OUT)) {
      island->rounds_apart = 1;
      island->has_said_shut_out = true;
      node->system->report(PBC_SHUT_OUT, sender);
    }
  }
}

static pbc_neighbour_t *
begin_urgently(pbc_node_t *node, const uint8_t *address, unsigned urgency, unsigned state,
               pbc_time_t due)
{
  pbc_neighbour_t *n = pbc_room_take_spare(node, address, urgency);

  if(n) {
    pbc_attempt_begin(node, n, state, due);
    n->attempt.urgency = (uint8_t)urgency;
  }
  return n;
}

static pbc_neighbour_t *
on_strangers_island(pbc_node_t *node, const uint8_t *sender, const pbc_frame_t *frame)
{
  uint8_t flags = pbc_room_flags(node), theirs = frame->island.flags;
  uint32_t label = pbc_counter_read(frame->island.label);
  bool is_apart = label != node->island.label;

  if(is_apart && (theirs & PBC_IS_SETTLED)) {
    note_other_island(node, label, sender);
  }
  if(flags & theirs & PBC_HAS_ROOM) {
    return pbc_node_enter(node, sender);
  }
  /* With no link at all we are apart for certain, however their label may be changing. */
  if(!pbc_room_has_any_session(node)) {
    theirs |= PBC_IS_SETTLED;
  }
  if(is_apart && is_ready(flags) && is_ready(theirs) && !pbc_room_is_asking(node)) {
    return begin_urgently(node, sender, PBC_TO_JOIN, PBC_OPENING,
                          pbc_node_jittered(node, ASKING_INTERVAL));
  }
  return NULL;
}

/* Its sender does not know of islands yet, so our next greeting is brought forward. */
static void
on_refused_hello(pbc_node_t *node)
{
  if((int16_t)(node->greeting_due - node->now) > REPLY_INTERVAL) {
    node->greeting_due = pbc_node_jittered(node, REPLY_INTERVAL);
  }
}

static void
send_full(const pbc_node_t *node, const uint8_t *receiver, const uint8_t *nonce)
{
  pbc_frame_t frame = { .type = PBC_FULL };

  memcpy(frame.nonce, nonce, PBC_NONCE_SIZE);
  pbc_frame_send(node, receiver, &frame);
}

/* The tree may lead through it, so we cannot wait for its session to fall silent. */
static void
notice_reboot(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  if(node->island.is_active && n->has_session && !n->session.updates_left &&
     memcmp(&frame->sender, &n->session.peer, sizeof(frame->sender)) != 0) {
    n->session.tie.has_rebooted = true;
    pbc_update_request(node, n);
  }
}

/* A replayed ISLAND makes a mote of our own island ask to join us. Its ASK is fresh, and shows
 * that. */
static pbc_neighbour_t *
on_ask(pbc_node_t *node, const uint8_t *sender, const pbc_frame_t *frame)
{
  unsigned urgency = frame->ask.urgency;
  bool has_cause = urgency == PBC_TO_JOIN ? pbc_counter_read(frame->ask.label) != node->island.label
                                          : urgency == PBC_FOR_TRAFFIC || urgency == PBC_FOR_A_PIN;

  if(!has_cause || !node->tokens) {
    return NULL;
  }
  return begin_urgently(node, sender, urgency, PBC_ANSWERING, pbc_node_retry_time(node, 0));
}

pbc_neighbour_t *
pbc_manage_admit(pbc_node_t *node, const uint8_t *sender, const pbc_frame_t *frame)
{
  pbc_neighbour_t *n = pbc_node_find(node, sender);

  if(frame->type == PBC_ISLAND || frame->type == PBC_ASK) {
    pbc_tree_start(node);
  }
  /* Two that have each heard a replay would otherwise answer each other's ASK. */
  if(frame->type == PBC_ASK && frame->ask.urgency == PBC_TO_JOIN && n && !n->has_session &&
     n->attempt.state == PBC_OPENING && n->attempt.urgency == PBC_TO_JOIN &&
     pbc_counter_read(frame->ask.label) == node->island.label) {
    pbc_room_abandon(node, n);
  }
  if(pbc_room_is_held(n)) {
    notice_reboot(node, n, frame);
    return n;
  }
  /* The labels may say that we are joined without it, but a captured mote could have made them so.
   */
  if(PBC_IS_GREETING(frame->type) && !memcmp(sender, node->island.missed, PBC_ADDRESS_SIZE) &&
     pbc_manage_request(node, sender) == PBC_PENDING) {
    return pbc_node_find(node, sender);
  }
  if(frame->type == PBC_ISLAND) {
    return on_strangers_island(node, sender, frame);
  }
  if(frame->type == PBC_HELLO && node->island.anyone.rest) {
    return NULL;
  }
  if(frame->type != PBC_ASK && (pbc_room_flags(node) & PBC_HAS_ROOM)) {
    return pbc_node_enter(node, sender);
  }
  pbc_tree_start(node);
  if(frame->type == PBC_HELLO) {
    on_refused_hello(node);
    return NULL;
  }
  n = frame->type == PBC_ASK ? on_ask(node, sender, frame) : NULL;
  if(!n) {
    send_full(node, sender, frame->nonce);
  }
  return n;
}

static pbc_status_t
on_full(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_attempt_t *attempt = &n->attempt;

  if(attempt->state != PBC_OPENING || memcmp(frame->nonce, attempt->own_nonce, PBC_NONCE_SIZE)) {
    return PBC_ERR_STALE;
  }
  pbc_tree_start(node);
  if(n->wish.is_requested && !attempt->urgency) {
    /* With a new nonce, or a duplicate of this FULL would seem to refuse the ASK too. */
    pbc_attempt_begin(node, n, PBC_OPENING, node->now);
    attempt->urgency = n->wish.is_pinned ? PBC_FOR_A_PIN : PBC_FOR_TRAFFIC;
  } else {
    pbc_wishes_refused(node, n);
    pbc_room_abandon(node, n);
  }
  return PBC_OK;
}

pbc_status_t
pbc_manage_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  if(frame->type == PBC_FULL) {
    return on_full(node, n, frame);
  }
  if(!n->has_session) {
    return PBC_ERR_STALE;
  }
  pbc_tree_start(node);
  return pbc_ties_receive(node, n, frame);
}

bool
pbc_manage_asks(pbc_node_t *node, const pbc_neighbour_t *n)
{
  pbc_frame_t frame = { .type = PBC_ASK, .ask.urgency = n->attempt.urgency };

  if(n->attempt.urgency) {
    memcpy(frame.ask.nonce, n->attempt.own_nonce, PBC_NONCE_SIZE);
    pbc_counter_write(frame.ask.label, node->island.label);
    pbc_frame_send(node, n->address, &frame);
  }
  return n->attempt.urgency;
}

void
pbc_manage_unanswered(pbc_node_t *node, pbc_neighbour_t *n)
{
  if(n->attempt.state == PBC_OPENING) {
    pbc_wishes_refused(node, n);
  }
}

void
pbc_manage_session_begins(pbc_node_t *node, pbc_neighbour_t *n, pbc_session_t *session)
{
  /* A new key with the same boot of the neighbour leaves the tree as it is. */
  if(n->has_session && !memcmp(&session->peer, &n->session.peer, sizeof(session->peer))) {
    session->tie = n->session.tie;
    session->tie.is_told = session->tie.is_mute = false;
  }
  session->tie.rounds_in_tree = n->session.tie.rounds_in_tree;
  if(!memcmp(n->address, node->island.missed, PBC_ADDRESS_SIZE)) {
    memset(node->island.missed, 0, PBC_ADDRESS_SIZE);
  }
  if(n->wish.is_requested) {
    pbc_session_note_traffic(session);
    node->island.spare = (pbc_wish_t){ 0 };
  }
  n->wish = (pbc_wish_t){ .is_pinned = n->wish.is_pinned };
  node->island.anyone = (pbc_wish_t){ 0 };
  /* Only the tree can say which link may go, to free the spare again. */
  if(pbc_room_count_held(node) == PBC_TABLE_SIZE) {
    pbc_tree_start(node);
  }
}

/* A mote without this code, or one that has just booted, opens only when it hears a HELLO. */
static bool
needs_hello(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    /* It also takes only a HELLO as the news that our radio is on again. */
    bool may_wait_for_us =
        PBC_CONF_RADIO_SLEEP && (n->attempt.state != PBC_IDLE || n->session.tie.is_mute);

    if(may_wait_for_us || (n->session.tie.has_rebooted && n->session.updates_left)) {
      return true;
    }
  }
  return !pbc_room_has_any_session(node);
}

bool
pbc_manage_greet(pbc_node_t *node)
{
  pbc_island_t *island = &node->island;
  pbc_frame_t frame = { .type = PBC_ISLAND };

  if(!island->is_active) {
    return true;
  }
  frame.island.flags = island->announced_flags = pbc_room_flags(node);
  pbc_counter_write(frame.island.label, island->announced_label = island->label);
  pbc_frame_send(node, NULL, &frame);
  return needs_hello(node);
}

/* Whoever becomes able to join another island says so at once, so that nobody needs to poll. */
static void
announce_news(pbc_node_t *node)
{
  pbc_island_t *island = &node->island;
  uint8_t flags = pbc_room_flags(node);

  if(is_ready(flags) &&
     (!is_ready(island->announced_flags) || island->label != island->announced_label)) {
    pbc_node_greet_soon(node);
  }
}

bool
pbc_manage_run(pbc_node_t *node, pbc_time_t *wait)
{
  pbc_island_t *island = &node->island;

  if(!island->is_active) {
    return false;
  }
  pbc_ties_update(node);
  if(island->is_settling && pbc_node_is_due(node, island->settles_at, wait)) {
    island->is_settling = false;
  }
  announce_news(node);
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->session.tie.tries_left && pbc_node_is_due(node, n->session.tie.due, wait)) {
      pbc_ties_transmit_or_give_up(node, n);
      return true;
    }
  }
  return false;
}

void
pbc_manage_upkeep(pbc_node_t *node)
{
  pbc_island_t *island = &node->island;

  island->rounds_apart += island->rounds_apart && island->rounds_apart < UINT8_MAX;
  island->rounds_unheard += island->rounds_unheard < ROUNDS_UNTIL_FORGOTTEN;
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    n->session.tie.traffic -= n->session.tie.traffic != 0;
  }
  pbc_tree_upkeep(node);
  pbc_wishes_upkeep(node);
}
