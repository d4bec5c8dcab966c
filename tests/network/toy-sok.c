/* Stands in for the pairing, with a hash of the two identities. It hides nothing. */
#include "pbc/hash.h"
#include "toy.h"

pbc_status_t
pbc_sok_derive(uint8_t secret[static PBC_SECRET_SIZE], const uint8_t key[static PBC_SOK_KEY_SIZE],
               const void *own, size_t own_size, const void *peer, size_t peer_size)
{
  bool is_high = memcmp(own, peer, own_size) > 0;
  pbc_identity_t both[2];

  /* One of the two is a notice's subject. */
  if(own_size != peer_size) {
    if(own_size > peer_size) {
      memcpy(secret, key, PBC_SECRET_SIZE);
    } else {
      pbc_sha256(secret, peer, peer_size);
    }
    return PBC_OK;
  }
  memcpy(&both[is_high], own, own_size);
  memcpy(&both[!is_high], peer, peer_size);
  pbc_sha256(secret, both, sizeof(both));
  return PBC_OK;
}

void
toy_issue(pbc_record_t *record)
{
  (void)record;
}

const uint32_t toy_check_duration = 18 * PBC_SECOND;

uint32_t
toy_duration(const pbc_task_t *task)
{
  (void)task;
  return 9 * PBC_SECOND;
}
