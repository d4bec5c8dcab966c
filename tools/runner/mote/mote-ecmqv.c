#include "keying/ecmqv/pbc-tasks.h"
#include "mote.h"

static pbc_task_t task;

pbc_status_t
mote_self_test(void)
{
  return pbc_ecc_self_test();
}

bool
mote_start_computation(void)
{
  return pbc_handshake_next_task(&task, &mote_node, &mote_drbg) &&
         pbc_job_start(&mote_job, pbc_handshake_run_task, &task) == PBC_OK;
}

pbc_status_t
mote_end_computation(pbc_status_t outcome)
{
  const pbc_neighbour_t *n = task.neighbour;

  if(!pbc_handshake_end_task(&task, outcome, host_now())) {
    return outcome;
  }
  if(outcome != PBC_OK) {
    host_refused(outcome, n->address);
  } else if(n->attempt.state == PBC_ASKING) {
    /* Without it, not even the authority could check the link's key. */
    host_ephemeral(n->attempt.own_nonce, n->ephemeral.private_key, PBC_ECC_SCALAR_SIZE);
  }
  return PBC_OK;
}
