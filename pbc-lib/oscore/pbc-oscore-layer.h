/* What the system calls: datagrams from both sides, and the tasks that derive contexts. */
#ifndef PBC_OSCORE_LAYER_H_
#define PBC_OSCORE_LAYER_H_

#include "oscore/pbc-oscore-client.h"
#include "oscore/pbc-oscore-server.h"

/*
 * Takes a datagram from the engine. With `must_protect`, or as a request to a connected server, it
 * leaves protected or not at all. PBC_OK means that it has left, or will once there is a context.
 */
pbc_status_t pbc_oscore_send(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to,
                             bool must_protect, const uint8_t *bytes, size_t size);

/* Takes a datagram from the network, and may overwrite it. Returns why it was refused, if it was.
 */
pbc_status_t pbc_oscore_receive(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                                uint8_t *bytes, size_t size);

/* Ask after every other call. If it returns true, run the task and then end it. */
bool pbc_oscore_next_task(pbc_oscore_node_t *node);

/* A function for a job, whose context is the node. */
pbc_status_t pbc_oscore_run_task(void *node);

/* May send and deliver. Returns as pbc_oscore_receive(), or why there is no context. */
pbc_status_t pbc_oscore_end_task(pbc_oscore_node_t *node, pbc_status_t outcome);

#endif /* PBC_OSCORE_LAYER_H_ */
