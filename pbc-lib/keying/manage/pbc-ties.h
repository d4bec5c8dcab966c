/* STATUS frames, by which the two ends of a link keep each other informed, and agree to drop it. */
#ifndef PBC_TIES_H_
#define PBC_TIES_H_

#include "keying/core/pbc-frame.h"

/* Follows any change: updates the tree, proposes a drop if need be, and schedules the frames. */
void pbc_ties_update(pbc_node_t *node);

bool pbc_ties_can_drop_any(pbc_node_t *node);

void pbc_ties_transmit_or_give_up(pbc_node_t *node, pbc_neighbour_t *n);
pbc_status_t pbc_ties_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame);

#endif /* PBC_TIES_H_ */
