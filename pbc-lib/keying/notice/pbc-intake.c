#include "keying/notice/pbc-intake.h"
#include "keying/core/pbc-notices.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-update.h"
#include "keying/core/pbc-upkeep.h"

#include <string.h>

/* Measuring the supply blocks, so a mote with a flat battery does it only every two minutes. */
#define ROUNDS_BETWEEN_STORING 16

void
pbc_intake_release(pbc_node_t *node)
{
  pbc_wipe(&node->notices.intake, sizeof(node->notices.intake));
  node->notices.state = PBC_INTAKE_FREE;
}

void
pbc_intake_begin(pbc_node_t *node, unsigned state, const uint8_t *source, pbc_time_t due)
{
  pbc_notices_t *notices = &node->notices;

  pbc_intake_release(node);
  memset(notices->source, 0, sizeof(notices->source));
  if(source) {
    memcpy(notices->source, source, sizeof(notices->source));
  }
  notices->state = (uint8_t)state;
  notices->due = due;
  notices->filled = notices->tries = 0;
}

void
pbc_intake_append(pbc_node_t *node, const uint8_t *bytes, size_t size)
{
  pbc_notices_t *notices = &node->notices;

  /*
   * The size depends on the number of entries, which reads as 0 until its byte has come. Even a
   * notice without entries is longer than that byte's offset, so none is taken as whole too early.
   */
  while(size-- && notices->state != PBC_INTAKE_WHOLE) {
    ((uint8_t *)&notices->intake)[notices->filled++] = *bytes++;
    if(notices->filled == pbc_notice_size(&notices->intake) ||
       notices->filled == sizeof(notices->intake)) {
      notices->state = PBC_INTAKE_WHOLE;
    }
  }
}

void
pbc_intake_forget_claim(pbc_node_t *node)
{
  pbc_session_t *session = pbc_session_with(node, node->notices.source);

  if(session) {
    session->telling.peer_number = pbc_notices_number(node);
  }
}

void
pbc_notices_boot(pbc_node_t *node)
{
  const pbc_store_t *store = node->system->store;

  pbc_notices_in_force(node) = NULL;
  for(unsigned slot = 0; slot < 2; slot++) {
    const pbc_notice_t *notice = store->notice_slot[slot];

    if(pbc_notice_check(notice, node->record) == PBC_OK &&
       notice->number > pbc_notices_number(node)) {
      node->notices.stored = pbc_notices_in_force(node) = notice;
    }
  }
}

/*
 * Into the slot without the latest stored notice. If power fails meanwhile, this one fails its
 * check, and the next boot takes that one.
 */
static pbc_status_t
store_intake(pbc_node_t *node)
{
  const pbc_store_t *store = node->system->store;
  pbc_notices_t *notices = &node->notices;
  const pbc_notice_t *notice = &notices->intake;
  const void *slot = store->notice_slot[notices->stored == store->notice_slot[0]];

  if(pbc_store_supply_is_low(store)) {
    notices->tries = ROUNDS_BETWEEN_STORING;
    return PBC_ERR_SUPPLY;
  }
  for(unsigned n = 0; PBC_CONF_FLASH_CACHE && n < notice->count; n++) {
    pbc_store_purge_cache(store, notice->revoked[n].address, notice->revoked[n].generation);
  }
  store->erase(slot);
  store->write(slot, notice, pbc_notice_size(notice));
  if(!pbc_bytes_equal(slot, notice, pbc_notice_size(notice))) {
    notices->tries = UINT8_MAX;
    return PBC_ERR_FLASH;
  }
  notices->stored = pbc_notices_in_force(node) = slot;
  pbc_intake_release(node);
  return PBC_OK;
}

void
pbc_notices_upkeep(pbc_node_t *node)
{
  pbc_admission_upkeep(node);
  if(node->notices.state == PBC_INTAKE_UNSTORED && !--node->notices.tries) {
    store_intake(node);
  }
}

static void
enforce_intake(pbc_node_t *node)
{
  pbc_notices_in_force(node) = &node->notices.intake;
  node->notices.state = PBC_INTAKE_UNSTORED;
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    /* The check was the only computation, so none is working in this entry. */
    if(pbc_store_is_revoked(node->system->store, n->address, n->attempt.peer.generation)) {
      n->attempt.state = PBC_IDLE;
    }
    pbc_upkeep_purge(node, n);
    n->has_shown_current_key = false;
    /* After the UPDATE with our new broadcast key, which the neighbour needs more urgently. */
    n->session.telling.due = pbc_node_retry_time(node, 0);
    n->session.telling.doublings = 0;
  }
  pbc_update_replace_key(node);
}

bool
pbc_notices_next_task(pbc_node_t *node)
{
  if(node->notices.state != PBC_INTAKE_WHOLE || !node->tokens) {
    return false;
  }
  node->tokens--;
  node->notices.state = PBC_INTAKE_CHECKING;
  node->notices.due = node->now;
  return true;
}

/* Apart from the signature's check, whose stack is the deepest that a job has room for. */
static PBC_NOINLINE pbc_status_t
examine(pbc_node_t *node)
{
  const pbc_notice_t *notice = &node->notices.intake;
  const pbc_identity_t *own = &node->record->identity;
  pbc_status_t status = pbc_notice_check(notice, node->record);

  if(status != PBC_OK) {
    return status;
  }
  if(notice->number <= pbc_notices_number(node)) {
    return PBC_ERR_STALE;
  }
  /* Or we would keep the new admission key for whoever has us. */
  if(pbc_notice_revokes(notice, own->address, own->generation)) {
    return PBC_ERR_REVOKED;
  }
  pbc_notice_subject(&node->notices.subject, notice);
  return PBC_OK;
}

pbc_status_t
pbc_notices_run_task(void *node)
{
  pbc_notices_t *notices = &((pbc_node_t *)node)->notices;
  pbc_status_t status = examine(node);

  return status != PBC_OK
             ? status
             : pbc_scheme_verify_vartime(node, notices->intake.signature, &notices->subject);
}

pbc_status_t
pbc_notices_end_task(pbc_node_t *node, pbc_status_t outcome, pbc_time_t now)
{
  pbc_neighbour_t *source = pbc_node_find(node, node->notices.source);

  node->now = now;
  if(outcome == PBC_OK) {
    /* Numbers only rise, so the authority alone decides how often this happens. */
    pbc_upkeep_return_token(node);
    enforce_intake(node);
    return store_intake(node);
  }
  pbc_upkeep_note_cost(node, (pbc_time_t)(now - node->notices.due));
  if(source) {
    source->has_sent_false_notice = true;
  }
  pbc_intake_forget_claim(node);
  pbc_intake_release(node);
  return outcome;
}
