/* Others' requests, and our answers to them. */
#ifndef PBC_OSCORE_SERVER_H_
#define PBC_OSCORE_SERVER_H_

#include "oscore/pbc-oscore-node.h"

/*
 * Serves the holder of this secret, as `peer`. Returns PBC_OK, PBC_ERR_TABLE_FULL, or as
 * pbc_oscore_check_secret(); also PBC_ERR_IDENTITY if another secret has the same client's IDs.
 */
pbc_status_t pbc_oscore_server_accept(pbc_oscore_node_t *node, const pbc_peer_t *peer,
                                      const pbc_oscore_secret_t *secret);

/* Takes a request with the option. `status` is what reading its fields gave. */
pbc_status_t pbc_oscore_server_receive(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                                       pbc_oscore_message_t *request, pbc_status_t status,
                                       const uint8_t *bytes, size_t size);

/* The task for this request has ended with `status`. */
pbc_status_t pbc_oscore_server_resume(pbc_oscore_node_t *node, pbc_oscore_message_t *request,
                                      pbc_status_t status);

/* Protects the engine's response. One that answers no client's latest request is not sent. */
pbc_status_t pbc_oscore_server_respond(pbc_oscore_node_t *node, pbc_coap_t *response);

#endif /* PBC_OSCORE_SERVER_H_ */
