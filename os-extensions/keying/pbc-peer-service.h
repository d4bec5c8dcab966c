/* The service's end-to-end keys, for the module's own users of them. */
#ifndef PBC_PEER_SERVICE_H_
#define PBC_PEER_SERVICE_H_

#include "keying/core/pbc-peer.h"

/* pbc_peer_keys_derive() with this mote's key. It must run in a job of the kind PAIRING. */
pbc_status_t pbc_service_peer_key(uint8_t key[PBC_PEER_KEY_SIZE], const pbc_peer_t *peer,
                                  const char *label, bool is_remembered);

/* These two need the service to have booted. The first gives PBC_MOTE_PEER_SIZE bytes. */
const uint8_t *pbc_service_own_identity(void);
bool pbc_service_has_revoked(const pbc_peer_t *peer);

#endif /* PBC_PEER_SERVICE_H_ */
