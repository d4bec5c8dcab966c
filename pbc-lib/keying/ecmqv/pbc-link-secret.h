/* From a neighbour's offer to the link secret. */
#ifndef PBC_LINK_SECRET_H_
#define PBC_LINK_SECRET_H_

#include "keying/core/pbc-node.h"

/*
 * Checks the node's whole offer, and puts the link secret in place of the ephemeral private
 * key. It takes seconds. Returns PBC_OK, or why there is no secret.
 */
pbc_status_t pbc_link_secret_derive(const pbc_node_t *node, pbc_neighbour_t *n);

#endif /* PBC_LINK_SECRET_H_ */
