/* Boots, and then gives the handshake its turns. */
#include "keying/core/pbc-handshake.h"
#include "keying/store/pbc-seed.h"
#include "keying/core/pbc-session.h"
#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-scheme.h"
#include "job/pbc-job.h"
#include "mote.h"

#define SEGMENTS (2 + PBC_CONF_FLASH_CACHE)

pbc_node_t mote_node;
pbc_job_t mote_job;
static pbc_drbg_t drbg;
static pbc_task_t task;

/* The engine fills these. They are weak, or the compiler would take them to hold zeros. */
__attribute__((weak, aligned(2))) const uint8_t mote_address[PBC_ADDRESS_SIZE] = { 0 };
__attribute__((weak, aligned(2))) const uint8_t mote_record[sizeof(pbc_record_t)] = { 0 };
__attribute__((weak, aligned(2))) const uint8_t mote_store[SEGMENTS][PBC_SEGMENT_SIZE] = {
  [0 ... SEGMENTS - 1] = { [0 ... PBC_SEGMENT_SIZE - 1] = 0xFF }
};

static enum {
  BOOTING,
  WAITING,
  COMPUTING
} state;

static void
keyed(pbc_neighbour_t *n)
{
  uint8_t fingerprint[PBC_AES_SIZE];

  pbc_session_fingerprint(&mote_node, fingerprint, n);
  host_keyed(n->address, n->attempt.own_nonce, n->attempt.peer_nonce, fingerprint,
             pbc_job_stack_peak(), pbc_job_stack_size());
#if PBC_CONF_LINK_SECURITY
  host_frame_key(n->session.unicast.key, false);
#endif
}

static const pbc_store_t store = { .slot = { mote_store[0], mote_store[1] },
                                   .erase = host_erase,
                                   .write = host_write,
                                   .cache =
                                       PBC_CONF_FLASH_CACHE ? mote_store[SEGMENTS - 1] : NULL };

static const pbc_system_t surroundings = {
  .aes = { mote_set_key, mote_encrypt },
  .ccm = pbc_ccm_star,
  .send = mote_send,
  .keyed = keyed,
  .store = &store,
#if PBC_CONF_MANAGE_NEIGHBORS
  .report = host_link_event,
#endif
};

static pbc_status_t
boot(void *context)
{
  const pbc_record_t *record = (const pbc_record_t *)mote_record;
  pbc_status_t status;

  (void)context;
  if(pbc_scheme_self_test() != PBC_OK || pbc_aes_self_test(&surroundings.aes) != PBC_OK) {
    return PBC_ERR_SELF_TEST;
  }
  status = pbc_record_check(record, mote_address);
  if(status == PBC_OK) {
    /* The runner has no noise to offer, and nothing relies on any. */
    status = pbc_seed_boot(&drbg, &store, mote_address, sizeof(mote_address));
  }
  if(status == PBC_OK) {
    status = pbc_handshake_init(&mote_node, &surroundings, record, &drbg, host_now());
  }
#if PBC_CONF_TABLE
  if(status == PBC_OK) {
    static const pbc_source_t table = { pbc_read_flash_table, NULL };

    status = pbc_handshake_use_table(&mote_node, &table);
  }
#endif
  return status;
}

void
mote_start(void)
{
  PBC_START_FUNCTION(PBC_TASK_KIND, &mote_job, boot, NULL);
}

/* Returns PBC_OK, or why the mote must stop. */
static pbc_status_t
end_task(pbc_status_t outcome)
{
  const pbc_neighbour_t *n;

  if(!pbc_handshake_end_task(&task, outcome, host_now())) {
    return outcome;
  }
  if((n = pbc_task_refused(&task, outcome))) {
    host_refused(outcome, n->address);
  } else if((n = pbc_task_ephemeral(&task))) {
    host_ephemeral(n->attempt.own_nonce, pbc_scheme_ephemeral_key(n), PBC_ECC_SCALAR_SIZE);
  }
  return PBC_OK;
}

/* Returns whether the mote goes on. */
static bool
collect_job(void)
{
  pbc_status_t status = pbc_job_status(&mote_job);

  if(state == WAITING || status == PBC_PENDING) {
    return true;
  }
  if(state == COMPUTING) {
    status = end_task(status);
  }
  if(state == BOOTING || status != PBC_OK) {
    host_status(status);
  }
  state = WAITING;
  return status == PBC_OK;
}

static pbc_time_t
rest_radio(pbc_time_t wait)
{
#if PBC_CONF_RADIO_SLEEP
  /* A queued frame needs the radio for its acknowledgement. */
  if(host_has_queued_frames()) {
    pbc_sleep_postpone(&mote_node, host_now());
  }
  if(state == COMPUTING && !pbc_task_is_ahead(&task)) {
    wait = pbc_sleep_try(&mote_node, host_now(), wait);
  }
  host_switch_radio(!pbc_sleep_is_on(&mote_node));
#endif
  return wait;
}

static void
tell_new_broadcast_key(void)
{
#if PBC_CONF_LINK_SECURITY
  static uint8_t told;

  if(told != mote_node.key_number) {
    told = mote_node.key_number;
    host_frame_key(mote_node.broadcast.key, true);
  }
#endif
}

pbc_time_t
mote_serve(void)
{
  pbc_time_t wait;

  if(!collect_job()) {
    return 0;
  }
  wait = pbc_handshake_run(&mote_node, host_now());
  if(state == WAITING && pbc_handshake_next_task(&task, &mote_node, &drbg)) {
    PBC_START_FUNCTION(PBC_TASK_KIND, &mote_job, pbc_handshake_run_task, &task);
    state = COMPUTING;
    host_computing(pbc_task_is_ahead(&task));
  }
  tell_new_broadcast_key();
  return rest_radio(wait);
}
