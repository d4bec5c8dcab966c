/* What the folders plain and secure each provide. A frame is the one in the packet buffer. */
#ifndef PBC_TSCH_FRAMES_H_
#define PBC_TSCH_FRAMES_H_

#include "net/mac/mac.h"
#include "pbc-transport.h"

/* The service has booted, with this node, or has failed to. Returns whether TSCH may start. */
bool pbc_tsch_prepare(const pbc_node_t *node);

/* No slot has run yet in this network, and none will in the last. */
void pbc_tsch_begin_stay(pbc_node_t *node);
void pbc_tsch_end_stay(void);

/* Puts a handshake frame into the packet buffer, with its receiver still to be set. */
void pbc_tsch_load_handshake(const uint8_t *frame, size_t size);

/* One has just been queued for this receiver. */
void pbc_tsch_hasten_handshake(const linkaddr_t *receiver);

/* Returns MAC_TX_OK, or why the frame, which is not a handshake's, must not be sent. */
int pbc_tsch_admit(void);

/* Whether the frame, whose header is still there, is for the service and not the network. */
bool pbc_tsch_parse(int *header_size);

/* Each takes a frame whose header is gone. The second returns whether it may go on. */
void pbc_tsch_pass_to_service(const linkaddr_t *sender, bool is_broadcast);
bool pbc_tsch_accept(void);

int pbc_tsch_max_payload(void);

/* What they may ask of the rest. */
extern uint8_t pbc_tsch_handshakes_queued;
extern bool pbc_tsch_is_queueing_handshake;

#endif /* PBC_TSCH_FRAMES_H_ */
