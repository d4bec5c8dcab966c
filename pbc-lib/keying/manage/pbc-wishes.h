/* The links that the application wants, and how a mote backs off when it is refused. */
#ifndef PBC_WISHES_H_
#define PBC_WISHES_H_

#include "keying/core/pbc-node.h"

/* An attempt to make a link has been refused, or has had no answer. */
void pbc_wishes_refused(pbc_node_t *node, pbc_neighbour_t *n);

void pbc_wishes_upkeep(pbc_node_t *node);

#endif /* PBC_WISHES_H_ */
