#include "job/pbc-job.h"
#include "pbc-computation.h"
#include "keying/core/pbc-scheme.h"
#include "pbc-contiki.h"
#include "pbc-counters.h"
#include "pbc-log.h"
#include "pbc-notice-service.h"

static pbc_task_t task;
static bool is_under_way;

void
pbc_computation_start(pbc_node_t *node)
{
  if(pbc_notice_service_is_checking()) {
    return;
  }
  if(!is_under_way && !pbc_notice_service_start() &&
     pbc_handshake_next_task(&task, node, pbc_system_drbg())) {
    is_under_way = true;
    if(!pbc_task_is_ahead(&task)) {
      pbc_count_computation();
    }
    PBC_START_FUNCTION(PBC_TASK_KIND, &pbc_keying_job, pbc_handshake_run_task, &task);
  }
}

bool
pbc_computation_is_awaited(void)
{
  if(pbc_notice_service_is_checking()) {
    return false;
  }
  return pbc_job_status(&pbc_keying_job) == PBC_PENDING && !pbc_task_is_ahead(&task);
}

/*
 * Forward secrecy keeps even the authority from working out a link's key, so "pbctool sim" needs
 * this to check one. Simulation keys are no secret to begin with, and "pbctool flash" refuses them.
 */
static void
disclose_simulated_key(const pbc_neighbour_t *n)
{
  PBC_LOG("ephemeral v=1");
  pbc_log_hex("own_nonce", n->attempt.own_nonce, PBC_NONCE_SIZE);
  pbc_log_hex("private_key", pbc_scheme_ephemeral_key(n), PBC_ECC_SCALAR_SIZE);
  printf(" (simulation keys)\n");
}

pbc_status_t
pbc_computation_collect(pbc_node_t *node, pbc_time_t now)
{
  pbc_status_t outcome = pbc_job_status(&pbc_keying_job);
  const pbc_neighbour_t *n;

#if PBC_CONF_NOTICES
  if(pbc_notice_service_is_checking() && outcome != PBC_PENDING) {
    return pbc_notice_service_collect(outcome, now);
  }
#endif
  if(!is_under_way || outcome == PBC_PENDING) {
    return PBC_OK;
  }
  is_under_way = false;
  if(!pbc_handshake_end_task(&task, outcome, now)) {
    return outcome;
  }
  if((n = pbc_task_refused(&task, outcome))) {
    pbc_count_refusal(outcome, n->address);
  } else if((n = pbc_task_ephemeral(&task)) && (node->record->flags & PBC_RECORD_SIMULATED)) {
    disclose_simulated_key(n);
  }
  return PBC_OK;
}
