/* What the public calls need of the part that stands between CoAP's engine and its socket. */
#ifndef PBC_OSCORE_SOCKET_H_
#define PBC_OSCORE_SOCKET_H_

#include "oscore/pbc-oscore-layer.h"
#include "pbc-oscore.h"

extern pbc_oscore_node_t pbc_oscore_node;

pbc_oscore_remote_t pbc_oscore_remote_of(const coap_endpoint_t *endpoint);

/* Follows every call into the node that may have given it a task, and returns that call's result.
 */
pbc_status_t pbc_oscore_wake(pbc_status_t result);

#endif /* PBC_OSCORE_SOCKET_H_ */
