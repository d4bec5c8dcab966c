#include "keying/sok/pbc-pairings.h"
#include "pbc-computation.h"
#include "pbc-counters.h"

static pbc_identity_t peer;
static uint8_t secret[PBC_SECRET_SIZE];
static bool is_under_way;

void
pbc_computation_start(pbc_node_t *node)
{
  if(!is_under_way && pbc_handshake_next_pairing(node, &peer)) {
    is_under_way = true;
    pbc_count_computation();
    pbc_sok_derive_start(&pbc_keying_job, secret, node->record->key, &node->record->identity,
                         sizeof(pbc_identity_t), &peer, sizeof(pbc_identity_t));
  }
}

/* Only our own key or workspace can make a pairing fail, so a failure stops the service. */
pbc_status_t
pbc_computation_collect(pbc_node_t *node, pbc_time_t now)
{
  pbc_status_t outcome = pbc_job_status(&pbc_keying_job);

  if(!is_under_way || outcome == PBC_PENDING) {
    return PBC_OK;
  }
  is_under_way = false;
  if(outcome == PBC_OK) {
    pbc_handshake_paired(node, &peer, secret, now);
    pbc_wipe(secret, sizeof(secret));
  }
  return outcome;
}
