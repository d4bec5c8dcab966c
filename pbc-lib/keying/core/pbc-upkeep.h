/* A neighbour's life after its handshake, and the tokens that limit public-key work. */
#ifndef PBC_UPKEEP_H_
#define PBC_UPKEEP_H_

#include "keying/core/pbc-node.h"

#define PBC_UPKEEP_INTERVAL (8 * PBC_SECOND)

/* Not for a neighbour that has failed: each retry costs a token, so it could take them all. */
#define PBC_RESERVED_TOKENS (PBC_CONF_MAX_NEIGHBORS / 2)

/* One round: earns tokens, and looks for silent neighbours and worn counters. */
void pbc_upkeep(pbc_node_t *node);

void pbc_upkeep_return_token(pbc_node_t *node);

/* One token has paid for this much computing. */
void pbc_upkeep_note_cost(pbc_node_t *node, pbc_time_t cost);

/* The calls behind os-extensions/include/pbc-keying.h, which gives their contracts. They send
 * nothing. */
pbc_status_t pbc_upkeep_rekey(pbc_node_t *node, const uint8_t *address, pbc_time_t now);
pbc_status_t pbc_upkeep_revoke(pbc_node_t *node, const uint8_t *address, uint16_t generation,
                               pbc_time_t now);

/* Drops all that the entry holds of revoked identities. */
void pbc_upkeep_purge(pbc_node_t *node, pbc_neighbour_t *n);

#endif /* PBC_UPKEEP_H_ */
