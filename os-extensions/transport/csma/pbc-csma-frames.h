/* What the folders plain and secure each provide, for the frame in the packet buffer. */
#ifndef PBC_CSMA_FRAMES_H_
#define PBC_CSMA_FRAMES_H_

#include "net/mac/mac.h"

#include <stdbool.h>

#define PBC_CSMA_FRAME_TYPE_MASK 7

/* Runs once, before CSMA queues the frame. Returns MAC_TX_OK, or why it must not be sent. */
int pbc_csma_protect(bool is_handshake);

/* A framer's three functions. The first runs just before each transmission. */
int pbc_csma_create(bool is_handshake);
int pbc_csma_overhead(void);
int pbc_csma_parse(void);

/* Passes a received frame to the service or to the network. */
void pbc_csma_input(void);

#endif /* PBC_CSMA_FRAMES_H_ */
