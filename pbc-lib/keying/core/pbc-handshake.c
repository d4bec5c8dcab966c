#include "keying/core/pbc-handshake.h"
#include "arch/pbc-secret.h"
#include "keying/core/pbc-manage.h"
#include "keying/core/pbc-notices.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-session.h"
#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-update.h"
#include "keying/core/pbc-upkeep.h"

#include <string.h>

/* Each is a power of two. A wait is drawn from the second half of its interval. */
#define LAST_GREETING_INTERVAL (128 * PBC_SECOND)
#define OPENING_INTERVAL (PBC_SECOND / 2)

static void
greet(pbc_node_t *node)
{
  pbc_frame_t frame = { .type = PBC_HELLO };

  if(node->greeting_interval < LAST_GREETING_INTERVAL) {
    node->greeting_interval *= 2;
  }
  node->greeting_due = pbc_node_jittered(node, node->greeting_interval);
  if(pbc_manage_greet(node)) {
    pbc_frame_send(node, NULL, &frame);
  }
}

/* key is for the types that carry a confirmation. */
static void
send(pbc_node_t *node, const pbc_neighbour_t *n, uint8_t type, const uint8_t *own_nonce,
     const uint8_t *peer_nonce, const uint8_t *key)
{
  pbc_frame_t frame = { .type = type };
  uint8_t mac[PBC_AES_SIZE];

  memcpy(frame.nonce, own_nonce, PBC_NONCE_SIZE);
  memcpy(frame.echo, peer_nonce, PBC_NONCE_SIZE);
  if(key) {
    pbc_session_confirmation(node, mac, key, node->record->identity.address, node->random.boot_id);
    memcpy(frame.confirmation, mac, PBC_TAG_SIZE);
  }
  pbc_frame_send(node, n->address, &frame);
}

static bool
has_trusted_session(const pbc_neighbour_t *n)
{
  return n->has_session && !n->session_in_doubt;
}

static void
give_up(pbc_node_t *node, pbc_neighbour_t *n)
{
  if(n->attempt.state == PBC_CONFIRMING) {
    n->session_in_doubt = true;
    pbc_attempt_begin(node, n, PBC_OPENING, node->now);
  } else if(pbc_scheme_repeats(node, n) && !has_trusted_session(n)) {
    pbc_attempt_begin(node, n, PBC_OPENING, node->now);
  } else {
    pbc_manage_unanswered(node, n);
    n->attempt.state = PBC_IDLE;
  }
  pbc_scheme_end(node, n, false);
}

static bool
repeats_a_frame(const pbc_node_t *node, const pbc_neighbour_t *n)
{
  (void)node;
  if(pbc_scheme_owns_state(n)) {
    return pbc_scheme_repeats(node, n);
  }
  return n->attempt.state != PBC_IDLE && n->attempt.state != PBC_ADMITTED;
}

static void
transmit_or_give_up(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_attempt_t *attempt = &n->attempt;
  uint8_t key[PBC_AES_SIZE];

  /* The count of frames sent bounds an attempt that replayed answers keep alive. */
  if(attempt->unanswered == PBC_MAX_UNANSWERED || attempt->sent == UINT8_MAX) {
    give_up(node, n);
    return;
  }
  attempt->due = pbc_node_retry_time(node, attempt->sent++);
  attempt->unanswered++;
  if(attempt->state == PBC_CONFIRMING) {
    pbc_session_key(node, key, n);
    send(node, n, PBC_CONFIRM, attempt->own_nonce, attempt->peer_nonce, key);
    pbc_wipe(key, sizeof(key));
  } else if(pbc_scheme_repeats(node, n)) {
    pbc_scheme_transmit(node, n);
  } else if(attempt->state != PBC_OPENING || !pbc_manage_asks(node, n)) {
    send(node, n, attempt->state == PBC_OPENING ? PBC_OPEN : PBC_ECHO, attempt->own_nonce,
         attempt->peer_nonce, NULL);
  }
}

static void
on_hello(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_sleep_on_greeting(node, n);
  if(has_trusted_session(n)) {
    if(memcmp(&frame->sender, &n->session.peer, sizeof(frame->sender)) != 0) {
      pbc_node_greet_soon(node);
    }
  } else if(n->attempt.state == PBC_IDLE) {
    pbc_attempt_begin(node, n, PBC_OPENING, pbc_node_jittered(node, OPENING_INTERVAL));
  } else if(n->attempt.state == PBC_ANSWERING) {
    /* The OPEN that we are answering may have been a replay. */
    pbc_attempt_enter(&n->attempt, PBC_OPENING, pbc_node_jittered(node, OPENING_INTERVAL));
  }
}

static bool
peer_is_fixed(const pbc_neighbour_t *n)
{
  return n->attempt.state == PBC_CONFIRMING || pbc_scheme_fixes_peer(n);
}

static pbc_status_t
on_open(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_attempt_t *attempt = &n->attempt;

  if(peer_is_fixed(n) && memcmp(frame->nonce, attempt->peer_nonce, PBC_NONCE_SIZE)) {
    return PBC_ERR_STALE;
  }
  if(attempt->state == PBC_IDLE) {
    pbc_attempt_begin(node, n, PBC_ANSWERING, pbc_node_retry_time(node, 0));
  }
  if(attempt->state == PBC_ANSWERING) {
    memcpy(attempt->peer_nonce, frame->nonce, PBC_NONCE_SIZE);
  }
  send(node, n, PBC_ECHO, attempt->own_nonce, frame->nonce, NULL);
  return PBC_OK;
}

static bool
confirms(const pbc_node_t *node, const pbc_neighbour_t *n, const uint8_t *key,
         const pbc_frame_t *frame)
{
  uint8_t mac[PBC_AES_SIZE];

  pbc_session_confirmation(node, mac, key, n->address, frame->sender.boot_id);
  return pbc_bytes_equal(mac, frame->confirmation, PBC_TAG_SIZE);
}

static pbc_status_t
finish(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_session_t session = { .peer = frame->sender };
  bool is_confirmed;

  pbc_session_key(node, session.key, n);
  is_confirmed = confirms(node, n, session.key, frame);
  if(is_confirmed) {
    pbc_manage_session_begins(node, n, &session);
    n->session = session;
    n->has_session = true;
    n->session_in_doubt = false;
    n->attempt.state = PBC_IDLE;
    pbc_scheme_end(node, n, true);
    if(n->took_token) {
      n->took_token = false;
      if(pbc_manage_knows_first_meetings(node)) {
        pbc_upkeep_return_token(node);
      }
      pbc_scheme_remember(node, n);
    }
    if(frame->type == PBC_CONFIRM) {
      send(node, n, PBC_DONE, frame->echo, frame->nonce, session.key);
    }
    pbc_update_session_begins(node, n, frame->type == PBC_DONE);
    pbc_notices_session_begins(node, n);
    node->system->keyed(n);
  }
  pbc_wipe(&session, sizeof(session));
  return is_confirmed ? PBC_OK : PBC_ERR_CONFIRMATION;
}

/* For a frame that echoes the attempt's nonce. */
static pbc_status_t
on_answer(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_attempt_t *attempt = &n->attempt;

  if(!peer_is_fixed(n)) {
    memcpy(attempt->peer_nonce, frame->nonce, PBC_NONCE_SIZE);
    attempt->peer = frame->sender;
    if(!pbc_scheme_owns_state(n)) {
      pbc_attempt_enter(attempt, pbc_scheme_recalls_secret(node, n) ? PBC_CONFIRMING : PBC_ADMITTED,
                        node->now);
    }
  } else if(memcmp(frame->nonce, attempt->peer_nonce, PBC_NONCE_SIZE) != 0 ||
            memcmp(frame->sender.generation, attempt->peer.generation, 2) != 0) {
    /* Our nonce must confirm one key only, or each side could settle on another. */
    return PBC_ERR_STALE;
  }
  if((frame->type == PBC_CONFIRM || frame->type == PBC_DONE) && attempt->state == PBC_CONFIRMING) {
    return finish(node, n, frame);
  }
  /* While others wait, only progress counts, or replays could keep them waiting. */
  if(!pbc_scheme_blocks_others(n)) {
    attempt->unanswered = 0;
  }
  attempt->peer_is_waiting |= frame->type == PBC_CONFIRM;
  if(frame->type == PBC_ECHO || frame->type == PBC_CONFIRM || pbc_scheme_receive(node, n, frame)) {
    send(node, n, PBC_ACCEPT, frame->echo, frame->nonce, NULL);
  }
  return PBC_OK;
}

pbc_status_t
pbc_handshake_init(pbc_node_t *node, const pbc_system_t *system, const pbc_record_t *record,
                   pbc_drbg_t *drbg, pbc_time_t now)
{
  pbc_status_t status;

  pbc_wipe(node, sizeof(*node));
  status = pbc_drbg_generate(drbg, (uint8_t *)&node->random, sizeof(node->random));
  node->random.jitter |= 1;
  node->system = system;
  node->record = record;
  node->now = now;
  node->tokens = PBC_CONF_MAX_NEIGHBORS;
  node->upkeep_due = now;
  pbc_notices_boot(node);
  pbc_update_replace_key(node);
  /*
   * Nothing can be computed until a neighbour is found. Those that booted earlier learn of us only
   * from our greetings, which nobody acknowledges, so the first is soon repeated. With radio sleep
   * each computation ends in a greeting anyway.
   */
  node->greeting_interval = PBC_CONF_RADIO_SLEEP ? PBC_FIRST_GREETING_INTERVAL : OPENING_INTERVAL;
  node->greeting_due = pbc_node_jittered(node, OPENING_INTERVAL);
  return status;
}

#if PBC_CONF_TABLE
pbc_status_t
pbc_handshake_use_table(pbc_node_t *node, const pbc_source_t *table)
{
  pbc_status_t status = pbc_scheme_check_table(table, node->record);

  node->table = status == PBC_OK ? table : NULL;
  return status == PBC_ERR_UNPROVISIONED ? PBC_OK : status;
}
#endif

#if PBC_CONF_SLOTTED
void
pbc_handshake_start_again(pbc_node_t *node, pbc_time_t now)
{
  node->now = now;
  if(PBC_CONF_LINK_SECURITY) {
    pbc_update_expire_all(node);
    pbc_update_replace_key(node);
  }
  node->greeting_interval = OPENING_INTERVAL;
  node->greeting_due = pbc_node_jittered(node, OPENING_INTERVAL);
}
#endif

static bool
wants_entry(uint8_t type)
{
  return type <= PBC_OPEN || PBC_IS_MANAGING(type, PBC_ISLAND) || PBC_IS_MANAGING(type, PBC_ASK);
}

pbc_status_t
pbc_handshake_receive(pbc_node_t *node, const uint8_t *sender, bool is_broadcast,
                      const uint8_t *bytes, size_t size, pbc_time_t now)
{
  pbc_frame_t frame;
  pbc_neighbour_t *n;
  pbc_status_t status = pbc_frame_parse(node, &frame, sender, is_broadcast, bytes, size);

  node->now = now;
  if(status != PBC_OK) {
    return status;
  }
  if(pbc_store_is_revoked(node->system->store, sender, frame.sender.generation)) {
    return PBC_ERR_REVOKED;
  }
#if PBC_CONF_NOTICES
  if(!pbc_admission_lets_in(node, sender, &frame)) {
    return PBC_ERR_ADMISSION;
  }
#endif
  n = wants_entry(frame.type) ? pbc_manage_admit(node, sender, &frame)
                              : pbc_node_find(node, sender);
  if(!n) {
    /* Every mote in a crowded room announces its island, and asks for nothing by that. */
    if(PBC_IS_MANAGING(frame.type, PBC_ISLAND)) {
      return PBC_OK;
    }
    return wants_entry(frame.type) ? PBC_ERR_TABLE_FULL : PBC_ERR_STALE;
  }
  if(n->has_session && memcmp(frame.sender.generation, n->session.peer.generation, 2) < 0) {
    return PBC_ERR_STALE;
  }
#if PBC_CONF_NOTICES
  if(!pbc_admission_lets_on(node, n, &frame)) {
    return PBC_ERR_ADMISSION;
  }
#endif
  pbc_sleep_postpone(node, now);
  if(PBC_IS_GREETING(frame.type)) {
    on_hello(node, n, &frame);
    return PBC_OK;
  }
  if(PBC_IS_OPENING(frame.type)) {
    return on_open(node, n, &frame);
  }
  if(frame.type == PBC_UPDATE) {
    return pbc_update_receive(node, n, &frame);
  }
  if(PBC_IS_MANAGING(frame.type, PBC_FULL) || PBC_IS_MANAGING(frame.type, PBC_STATUS)) {
    return pbc_manage_receive(node, n, &frame);
  }
#if PBC_CONF_NOTICES
  if(frame.type >= PBC_NEWS) {
    return pbc_notices_receive(node, n, &frame);
  }
#endif
  if(n->attempt.state != PBC_IDLE &&
     pbc_bytes_equal(frame.echo, n->attempt.own_nonce, PBC_NONCE_SIZE)) {
    return on_answer(node, n, &frame);
  }
  if(frame.type == PBC_CONFIRM && n->has_session && confirms(node, n, n->session.key, &frame)) {
    send(node, n, PBC_DONE, frame.echo, frame.nonce, n->session.key);
    return PBC_OK;
  }
  return PBC_ERR_STALE;
}

pbc_time_t
pbc_handshake_run(pbc_node_t *node, pbc_time_t now)
{
  pbc_time_t wait = PBC_UPKEEP_INTERVAL;

  node->now = now;
  if(pbc_sleep_is_on(node)) {
    return wait;
  }
  if(pbc_node_is_due(node, node->upkeep_due, &wait)) {
    pbc_upkeep(node);
    pbc_manage_upkeep(node);
    pbc_notices_upkeep(node);
  }
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(repeats_a_frame(node, n) && pbc_node_is_due(node, n->attempt.due, &wait)) {
      transmit_or_give_up(node, n);
      return 0;
    }
    if(n->session.updates_left && pbc_node_is_due(node, n->session.update_due, &wait)) {
      pbc_update_transmit_or_expire(node, n);
      return 0;
    }
  }
  if(pbc_notices_run(node, &wait) || pbc_manage_run(node, &wait)) {
    return 0;
  }
  if(pbc_node_is_due(node, node->greeting_due, &wait)) {
    greet(node);
    return 0;
  }
  return wait;
}
