/*
 * Where the handshake calls on neighbour management, in keying/manage. docs/dense-networks.md has
 * the rules. Without PBC_MANAGE_NEIGHBORS, whoever comes first keeps an entry.
 */
#ifndef PBC_MANAGE_H_
#define PBC_MANAGE_H_

#include "keying/core/pbc-frame.h"

#if PBC_CONF_MANAGE_NEIGHBORS

/* The entry for the sender of a greeting, an OPEN or an ASK. NULL if it gets none. May send. */
pbc_neighbour_t *pbc_manage_admit(pbc_node_t *node, const uint8_t *sender,
                                  const pbc_frame_t *frame);

/* Takes a FULL or a STATUS. */
pbc_status_t pbc_manage_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame);

/* Sends an ASK in place of an OPEN, if the attempt is urgent. Returns whether it is. */
bool pbc_manage_asks(pbc_node_t *node, const pbc_neighbour_t *n);

/* The neighbour has not answered our OPEN or ASK. */
void pbc_manage_unanswered(pbc_node_t *node, pbc_neighbour_t *n);

/* Just before this session replaces the neighbour's old one, if it has one. */
void pbc_manage_session_begins(pbc_node_t *node, pbc_neighbour_t *n, pbc_session_t *session);

/* Sends an ISLAND, if the network needs them. Returns whether a HELLO must go out too. */
bool pbc_manage_greet(pbc_node_t *node);

/* Returns whether it has done something. Otherwise it shortens the wait to when it must. */
bool pbc_manage_run(pbc_node_t *node, pbc_time_t *wait);

void pbc_manage_upkeep(pbc_node_t *node);

/* Once an entry's cache has been evicted, an old acquaintance could pass for a new one. */
#define pbc_manage_knows_first_meetings(node) (!(node)->island.has_forgotten)

/* The calls behind os-extensions/include/pbc-keying.h, which gives their contracts. */
pbc_status_t pbc_manage_request(pbc_node_t *node, const uint8_t *address);
pbc_status_t pbc_manage_pin(pbc_node_t *node, const uint8_t *address, bool is_pinned);

#else

#define pbc_manage_admit(node, sender, frame) pbc_node_enter(node, sender)
#define pbc_manage_receive(node, n, frame) PBC_ERR_FRAME_TYPE
#define pbc_manage_unanswered(node, n) ((void)0)
#define pbc_manage_session_begins(node, n, session) ((void)0)
#define pbc_manage_greet(node) true
#define pbc_manage_run(node, wait) false
#define pbc_manage_upkeep(node) ((void)0)
#define pbc_manage_knows_first_meetings(node) true
#define pbc_manage_asks(node, n) false
#define pbc_manage_request(node, address) ((void)0)

#endif

#endif /* PBC_MANAGE_H_ */
