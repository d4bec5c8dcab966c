#include "keying/sok/pbc-pairings.h"
#include "mote.h"

static pbc_identity_t peer;
static uint8_t secret[PBC_SECRET_SIZE];

pbc_status_t
mote_self_test(void)
{
  return pbc_self_test();
}

bool
mote_start_computation(void)
{
  const pbc_record_t *record = mote_node.record;

  return pbc_handshake_next_pairing(&mote_node, &peer) &&
         pbc_sok_derive_start(&mote_job, secret, record->key, &record->identity,
                              sizeof(record->identity), &peer, sizeof(peer)) == PBC_OK;
}

pbc_status_t
mote_end_computation(pbc_status_t outcome)
{
  if(outcome == PBC_OK) {
    pbc_handshake_paired(&mote_node, &peer, secret, host_now());
  }
  return outcome;
}
