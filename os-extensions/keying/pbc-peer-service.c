#include "pbc-peer-service.h"
#include "job/pbc-start.h"
#include "pbc-keying.h"
#include "pbc-service.h"

#ifdef PBC_HAS_PEER_KEYS
pbc_status_t
pbc_service_peer_key(uint8_t key[PBC_PEER_KEY_SIZE], const pbc_peer_t *peer, const char *label,
                     bool is_remembered)
{
  static pbc_peer_keys_t keys;
  pbc_status_t status = pbc_keying_status();

  /* The service's boot is the first job of all. So if it is still pending, that one has failed. */
  if(status != PBC_OK) {
    return status == PBC_PENDING ? PBC_ERR_SUPPLY : status;
  }
  return pbc_peer_keys_derive(&keys, &pbc_service_node, key, peer, label, is_remembered);
}

const uint8_t *
pbc_service_own_identity(void)
{
  return (const uint8_t *)&pbc_service_node.record->identity + offsetof(pbc_identity_t, address);
}

bool
pbc_service_has_revoked(const pbc_peer_t *peer)
{
  return pbc_store_is_revoked(pbc_service_node.system->store, peer->address, peer->generation);
}

static pbc_status_t
run_peer_key(const pbc_job_t *job)
{
  return pbc_service_peer_key(job->result, POINTER(job, 0), POINTER(job, 1), true);
}

pbc_status_t
pbc_peer_key_start(pbc_job_t *job, uint8_t key[static PBC_PEER_KEY_SIZE], const pbc_peer_t *peer,
                   const char *label)
{
  return PBC_QUEUE(PAIRING, job, run_peer_key, key, PBC_PEER_KEY_SIZE,
                   ARGUMENTS({ peer }, { label }));
}
#endif
