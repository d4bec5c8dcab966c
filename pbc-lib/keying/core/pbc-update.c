#include "keying/core/pbc-update.h"
#include "arch/pbc-secret.h"

#include <string.h>

void
pbc_update_request(const pbc_node_t *node, pbc_neighbour_t *n)
{
  n->session.updates_left = PBC_MAX_UNANSWERED + 1;
  n->session.update_due = node->now;
}

static void
send(pbc_node_t *node, const pbc_neighbour_t *n)
{
  pbc_frame_t frame = { .type = PBC_UPDATE };
  pbc_update_t *update = (pbc_update_t *)frame.sealed_update;

  update->wants_answer = n->session.updates_left != 0;
  update->heard_key_number = n->session.peer_key_number;
#if PBC_CONF_LINK_SECURITY
  update->key_number = node->key_number;
  pbc_counter_write(update->counter, node->broadcast.next);
  memcpy(update->key, node->broadcast.key, sizeof(update->key));
#endif
  /* In place, so that no copy of the key stays on the stack. */
  if(pbc_session_seal(node, frame.sealed_update, n->address, update, sizeof(*update),
                      PBC_FOR_UPDATES) == PBC_OK) {
    pbc_frame_send(node, n->address, &frame);
  }
}

#if PBC_CONF_RADIO_SLEEP
void
pbc_update_repeat(pbc_node_t *node, const pbc_neighbour_t *n)
{
  send(node, n);
}
#endif

static void
expire(pbc_node_t *node, pbc_neighbour_t *n)
{
#if PBC_CONF_MANAGE_NEIGHBORS
  /* It has agreed to drop the link, and its last word was lost. */
  if(n->session.tie.is_leaving) {
    pbc_session_end(n);
    pbc_node_report(node, PBC_LINK_DROPPED, n->address);
    return;
  }
  if(n->session.tie.told_flags & PBC_IS_TENURED) {
    memcpy(node->island.missed, n->address, PBC_ADDRESS_SIZE);
  }
#endif
  pbc_session_end(n);
  pbc_node_report(node, PBC_LINK_EXPIRED, n->address);
  /* The neighbour may still trust the session, and would then never open. */
  pbc_attempt_reopen(node, n);
}

#if PBC_CONF_SLOTTED
void
pbc_update_expire_all(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->has_session) {
      expire(node, n);
    }
  }
}
#endif

void
pbc_update_transmit_or_expire(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_session_t *session = &n->session;

  if(--session->updates_left) {
    session->update_due = pbc_node_retry_time(node, PBC_MAX_UNANSWERED - session->updates_left);
    send(node, n);
  } else {
    expire(node, n);
  }
}

/*
 * Answering an UPDATE is the service's deepest call. Beside TSCH's queues a Z1 lacks the stack to
 * keep the opened one meanwhile; without them, a Sky lacks the flash for a call.
 */
#if PBC_CONF_SLOTTED
#define APART_IF_SLOTTED PBC_NOINLINE
#else
#define APART_IF_SLOTTED PBC_INLINE
#endif

static APART_IF_SLOTTED pbc_status_t
take(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame, bool *wants_answer)
{
  pbc_session_t *session = &n->session;
  pbc_update_t update;
  size_t size = sizeof(update);
  pbc_status_t status = pbc_session_open(node, &update, &size, n->address, frame->sealed_update,
                                         sizeof(frame->sealed_update), PBC_FOR_UPDATES);

  if(status != PBC_OK) {
    return status;
  }
#if PBC_CONF_LINK_SECURITY
  uint32_t counter = pbc_counter_read(update.counter);

  /* Broadcasts may have overtaken this frame, and must not become good again. */
  if(!pbc_bytes_equal(update.key, n->broadcast.key, sizeof(update.key)) ||
     counter > n->broadcast.next) {
    n->broadcast.next = counter;
  }
  memcpy(n->broadcast.key, update.key, sizeof(update.key));
  n->has_broadcast = update.key_number != 0;
  pbc_wipe(update.key, sizeof(update.key));
#endif
  session->peer_key_number = update.key_number;
  if(update.heard_key_number == node->key_number) {
    session->updates_left = 0;
  }
  *wants_answer = update.wants_answer;
  return PBC_OK;
}

pbc_status_t
pbc_update_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  bool wants_answer = false;
  pbc_status_t status = take(node, n, frame, &wants_answer);

  if(status == PBC_OK && wants_answer) {
    send(node, n);
  }
  return status;
}

#if PBC_CONF_LINK_SECURITY
void
pbc_update_session_begins(pbc_node_t *node, pbc_neighbour_t *n, bool peer_has_it)
{
  pbc_session_unicast_key(node, &n->session);
  pbc_update_request(node, n);
  if(!peer_has_it) {
    /* Our answer to its UPDATE will usually do. */
    n->session.update_due += PBC_SECOND;
  }
}

void
pbc_update_replace_key(pbc_node_t *node)
{
  pbc_node_draw(node, node->broadcast.key);
  node->broadcast.next = 0;
  if(++node->key_number == 0) {
    node->key_number++;
  }
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->has_session) {
      pbc_update_request(node, n);
    }
  }
}
#endif
