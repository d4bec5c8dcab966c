/* SOK's long computation: one pairing for each neighbour's identity. */
#ifndef PBC_PAIRINGS_H_
#define PBC_PAIRINGS_H_

#include "keying/core/pbc-node.h"

/* If it returns true, derive the pair secret with peer and pass it to pbc_handshake_paired(). */
bool pbc_handshake_next_pairing(pbc_node_t *node, pbc_identity_t *peer);
void pbc_handshake_paired(pbc_node_t *node, const pbc_identity_t *peer,
                          const uint8_t secret[PBC_SECRET_SIZE], pbc_time_t now);

#endif /* PBC_PAIRINGS_H_ */
