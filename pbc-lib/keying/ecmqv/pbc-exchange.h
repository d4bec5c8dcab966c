/* Moves offers between neighbours, in parts. */
#ifndef PBC_EXCHANGE_H_
#define PBC_EXCHANGE_H_

#include "keying/core/pbc-node.h"

/* Our ephemeral key for this neighbour is ready. */
void pbc_exchange_begin(pbc_node_t *node, pbc_neighbour_t *n);

/* Frees the node's buffer for the next neighbour, if this one has it. */
void pbc_exchange_release(pbc_node_t *node, const pbc_neighbour_t *n);

/* The neighbour whose whole offer is next to be computed on, or NULL; and that offer. */
#if PBC_CONF_FETCH_AHEAD
#define pbc_exchange_whole_source(node) ((node)->scheme.exchange.whole_source)
#define pbc_exchange_whole_offer(node) (&(node)->scheme.exchange.whole)
#else
#define pbc_exchange_whole_source(node)                                                            \
  ((node)->scheme.exchange.parts == PBC_PART_COUNT ? (node)->scheme.exchange.source : NULL)
#define pbc_exchange_whole_offer(node) (&(node)->scheme.exchange.offer)
#endif

#endif /* PBC_EXCHANGE_H_ */
