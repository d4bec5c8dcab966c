/* Deriving contexts, which takes too long and too much stack for a datagram's own turn. */
#include "arch/pbc-secret.h"
#include "oscore/pbc-oscore-layer.h"

#include <string.h>

static void
consider(pbc_oscore_task_t *task, pbc_oscore_party_t *party)
{
  if(task->kind == PBC_OSCORE_NO_TASK && party->wants_context) {
    task->kind = PBC_OSCORE_SETTING_UP;
    task->owner = party;
    task->party = *party;
  }
}

bool
pbc_oscore_next_task(pbc_oscore_node_t *node)
{
  pbc_oscore_task_t *task = &node->task;

  PBC_OSCORE_FOR_EACH(pbc_oscore_calling_t, calling, node->calling) {
    consider(task, &calling->party);
  }
  PBC_OSCORE_FOR_EACH(pbc_oscore_serving_t, serving, node->serving) {
    consider(task, &serving->party);
  }
  if(task->kind == PBC_OSCORE_NO_TASK || task->has_begun) {
    return false;
  }
  task->started_s = node->system->seconds();
  return task->has_begun = true;
}

/* In a context from the domain, the client's ID is empty and the server's is 1. */
static void
derive(pbc_oscore_context_t *context, const pbc_oscore_task_t *task, const uint8_t *id_context,
       size_t size)
{
  static const uint8_t server_id = 1;
  pbc_oscore_secret_t secret = { .master_secret = { task->party.seed.master_secret,
                                                    PBC_PEER_KEY_SIZE },
                                 .id_context = { id_context, (uint8_t)size } };

  *(task->kind == PBC_OSCORE_FOR_REQUEST ? &secret.sender_id : &secret.recipient_id) =
      (pbc_oscore_bytes_t){ &server_id, 1 };
  pbc_oscore_derive(context, &secret);
}

/*
 * With the client's fresh value C and the server's offer S:
 *
 *   the first request has the ID Context   C || client
 *   the challenge to it                    S || C || client
 *   and all that follows                   S || client
 */
static PBC_NOINLINE pbc_status_t
derive_from_domain(pbc_oscore_node_t *node)
{
  pbc_oscore_task_t *task = &node->task;
  pbc_oscore_seed_t *seed = &task->party.seed;
  bool is_server = task->kind == PBC_OSCORE_FOR_REQUEST;
  size_t size =
      PBC_OSCORE_FRESH_SIZE + (is_server ? pbc_peer_size(&seed->peer) : PBC_MOTE_PEER_SIZE);
  uint8_t *usual = task->id_context + PBC_OSCORE_FRESH_SIZE;

  if(!task->has_offer &&
     pbc_drbg_generate(node->system->drbg(), task->id_context, PBC_OSCORE_FRESH_SIZE) != PBC_OK) {
    return PBC_ERR_NO_SEED;
  }
  memcpy(usual, seed->fresh, PBC_OSCORE_FRESH_SIZE);
  memcpy(usual + PBC_OSCORE_FRESH_SIZE,
         is_server ? (const uint8_t *)&seed->peer : node->domain->own_identity(),
         size - PBC_OSCORE_FRESH_SIZE);
  if(task->kind != PBC_OSCORE_SETTING_UP) {
    derive(&task->challenge_context, task, task->id_context, PBC_OSCORE_FRESH_SIZE + size);
  }
  if(!is_server) {
    memcpy(seed->fresh, task->id_context, PBC_OSCORE_FRESH_SIZE);
    memcpy(usual, seed->fresh, PBC_OSCORE_FRESH_SIZE);
  }
  derive(&task->party.context, task, usual, size);
  return PBC_OK;
}

static PBC_NOINLINE pbc_status_t
derive_from_secret(pbc_oscore_node_t *node)
{
  pbc_oscore_party_t *party = &node->task.party;

  pbc_oscore_derive(&party->context, party->secret);
  return pbc_drbg_generate(node->system->drbg(), party->seed.fresh, PBC_OSCORE_FRESH_SIZE);
}

pbc_status_t
pbc_oscore_run_task(void *context)
{
  pbc_oscore_node_t *node = context;
  pbc_oscore_seed_t *seed = &node->task.party.seed;
  pbc_status_t status = PBC_OK;

  if(node->task.party.secret) {
    return derive_from_secret(node);
  }
  if(!node->task.has_master_secret) {
    status = node->domain->master_secret(seed->master_secret, &seed->peer,
                                         node->task.kind == PBC_OSCORE_SETTING_UP);
  }
  return status == PBC_OK ? derive_from_domain(node) : status;
}

static pbc_status_t
end_set_up(pbc_oscore_node_t *node, pbc_status_t outcome)
{
  pbc_oscore_party_t *owner = node->task.owner;

  if(!owner) {
    return PBC_OK;
  }
  /* After a failure, the next message tries again. */
  owner->wants_context = false;
  if(outcome != PBC_OK) {
    return outcome;
  }
  *owner = node->task.party;
  return pbc_oscore_client_resume(node, owner);
}

pbc_status_t
pbc_oscore_end_task(pbc_oscore_node_t *node, pbc_status_t outcome)
{
  pbc_oscore_task_t *task = &node->task;
  pbc_oscore_message_t message;

  task->party.in_use = task->party.has_context = true;
  task->party.wants_context = false;
  if(task->kind == PBC_OSCORE_SETTING_UP) {
    outcome = end_set_up(node, outcome);
  } else {
    pbc_coap_parse(&message.outer, task->datagram, task->size);
    pbc_oscore_read_fields(&message);
    if(PBC_CONF_OSCORE_CLIENTS && task->kind == PBC_OSCORE_FOR_REQUEST) {
      outcome = pbc_oscore_server_resume(node, &message, outcome);
    } else if(PBC_CONF_OSCORE_SERVERS && outcome == PBC_OK) {
      outcome = pbc_oscore_client_follow(node, &message);
    }
  }
  pbc_wipe(task, sizeof(*task));
  return outcome;
}
