/*
 * Which island a mote is in, and which links hold it together. Nothing here sends.
 *
 * An island's label is the lowest boot id in it, and that mote is the root. The other motes have a
 * rank, which never rises under one label. Ordered by rank and then by address, each picks a parent
 * that comes before it. So the parents lead to the root, and form a spanning tree: any other link
 * can go without splitting the island.
 */
#ifndef PBC_TREE_H_
#define PBC_TREE_H_

#include "keying/core/pbc-node.h"

/* Starts neighbour management, unless it runs already, with the mote as an island of its own. */
void pbc_tree_start(pbc_node_t *node);

/* Takes the best label, rank and parent from what the neighbours have said. */
void pbc_tree_update(pbc_node_t *node);

/*
 * Sets our load: how many of our links are in the tree. Children leave a parent with a high load,
 * so that every mote keeps links that it can drop. One that must drop a link, and cannot, has the
 * highest.
 */
void pbc_tree_weigh(pbc_node_t *node, bool is_stuck);

void pbc_tree_upkeep(pbc_node_t *node);

bool pbc_tree_is_tenured(const pbc_tie_t *tie);

/* Whether the link is known to be outside the tree. */
bool pbc_tree_can_spare(const pbc_node_t *node, const pbc_tie_t *tie);

#endif /* PBC_TREE_H_ */
