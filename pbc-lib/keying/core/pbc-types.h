/* The types that a scheme's own are made of. */
#ifndef PBC_TYPES_H_
#define PBC_TYPES_H_

#include <stdint.h>

#define PBC_ADDRESS_SIZE 8
#define PBC_LINK_SECRET_SIZE 16

/* Who a node is on the network. */
typedef struct {
  uint8_t domain[8];
  uint8_t address[PBC_ADDRESS_SIZE];
  uint8_t generation[2];
} pbc_identity_t;

/* Wraps; no interval is more than half its range. */
typedef uint16_t pbc_time_t;
#define PBC_SECOND 128

/* See pbc-node.h. */
typedef struct pbc_node pbc_node_t;
typedef struct pbc_neighbour pbc_neighbour_t;

#endif /* PBC_TYPES_H_ */
