/* Our requests, and the answers to them. */
#ifndef PBC_OSCORE_CLIENT_H_
#define PBC_OSCORE_CLIENT_H_

#include "oscore/pbc-oscore-node.h"

/*
 * From now on, requests to `server` are protected: by `secret`, or if that is NULL, by the domain's
 * key with `peer`. Returns PBC_OK, PBC_ERR_TABLE_FULL or as pbc_oscore_check_secret().
 */
pbc_status_t pbc_oscore_client_connect(pbc_oscore_node_t *node, const pbc_oscore_remote_t *server,
                                       const pbc_peer_t *peer, const pbc_oscore_secret_t *secret);

/* NULL if it is not connected. */
pbc_oscore_calling_t *pbc_oscore_client_find(pbc_oscore_node_t *node,
                                             const pbc_oscore_remote_t *server);

/* `header` is that of the bytes. */
pbc_status_t pbc_oscore_client_send(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling,
                                    const pbc_coap_header_t *header, const uint8_t *bytes,
                                    size_t size);

/* Takes a protected response, whose fields have been read. */
pbc_status_t pbc_oscore_client_receive(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                                       pbc_oscore_message_t *message, const uint8_t *bytes,
                                       size_t size);

/* Whether an unprotected message is the server's reaction to our open request. */
bool pbc_oscore_client_takes_plain(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                                   const pbc_coap_header_t *header);

/* The party has its first context, and may be a server's. */
pbc_status_t pbc_oscore_client_resume(pbc_oscore_node_t *node, const pbc_oscore_party_t *party);

/* The task has the contexts for this challenge. */
pbc_status_t pbc_oscore_client_follow(pbc_oscore_node_t *node, pbc_oscore_message_t *challenge);

#endif /* PBC_OSCORE_CLIENT_H_ */
