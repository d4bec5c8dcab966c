/* Who a node is on the network. */
#ifndef PBC_IDENTITY_H_
#define PBC_IDENTITY_H_

#include <stdint.h>

#define PBC_ADDRESS_SIZE 8

typedef struct {
  uint8_t domain[8];
  uint8_t address[PBC_ADDRESS_SIZE];
  uint8_t generation[2];
} pbc_identity_t;

#endif /* PBC_IDENTITY_H_ */
