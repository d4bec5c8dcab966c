/**
 * \file
 *   OSCORE (RFC 8613) under Contiki-NG's CoAP, with PBC_OSCORE=1 (docs/oscore.md). After one call
 *   here, use CoAP as usual. No call here waits: contexts are derived in the background.
 */
#ifndef PBC_OSCORE_H_
#define PBC_OSCORE_H_

#include "pbc-keying.h"

#if !PBC_CONF_OSCORE
#error "pbc-oscore.h needs PBC_OSCORE = 1, above the line that includes contiki-pbc"
#endif

#include "coap-engine.h"

/**
 * \brief          Protects every later request to an address and port. Its response handler then
 *                 gets an authentic response, or NULL when CoAP gives up.
 * \param server   Is marked as secure, so that even after a failure nothing goes to it in clear.
 * \param identity Whose key the server holds. It is copied. A second call may change it, or the
 *                 address of the same identity. An open request would then be sent again as a
 *                 new one, so wait for its end.
 * \return         PBC_OK, or PBC_ERR_TABLE_FULL with PBC_OSCORE_SERVERS others.
 */
PBC_NEEDS_PEER_KEYS pbc_status_t pbc_oscore_connect(coap_endpoint_t *server,
                                                    const pbc_peer_t *identity);

/**
 * \brief        As pbc_oscore_connect() does for \p server, with any PBC_KEYING.
 * \param secret It and its strings must stay as they are. Flashing the mote starts its sequence
 *               numbers again, so never give two flashings the same secret and salt.
 * \return       PBC_OK; PBC_ERR_TABLE_FULL; PBC_ERR_LENGTH for a size outside the limits of
 *               pbc/oscore.h; or PBC_ERR_IDENTITY if the two IDs are equal.
 */
pbc_status_t pbc_oscore_connect_with(coap_endpoint_t *server, const pbc_oscore_secret_t *secret);

/**
 * \brief  Serves protected requests from every identity of our domain that is not revoked.
 * \return PBC_OK, or PBC_ERR_TABLE_FULL if PBC_OSCORE_CLIENTS is 0.
 */
PBC_NEEDS_PEER_KEYS pbc_status_t pbc_oscore_accept_domain(void);

/**
 * \brief        Serves protected requests from the holder of a secret, for the rest of this boot.
 * \param secret As for pbc_oscore_connect_with().
 * \param name   What pbc_oscore_requester() calls this client, as for pbc_peer_set_name().
 * \return       As those two calls, with PBC_OSCORE_CLIENTS as the limit. Also PBC_ERR_IDENTITY if
 *               an earlier secret has this recipient ID and ID Context.
 */
pbc_status_t pbc_oscore_accept(const pbc_oscore_secret_t *secret, const char *name);

#define PBC_OSCORE_MAX_REQUIRED 8

/**
 * \brief  Makes \p resource, with any sub-resources, answer unprotected requests with 4.01.
 * \return PBC_OK, or PBC_ERR_TABLE_FULL with PBC_OSCORE_MAX_REQUIRED others. Then every resource
 *         of the mote does so.
 */
pbc_status_t pbc_oscore_require(const coap_resource_t *resource);

/**
 * \brief  For a resource's handler, which decides who may do what.
 * \return Who has protected the request that it is handling, or NULL if nobody has.
 */
const pbc_peer_t *pbc_oscore_requester(void);

#endif /* PBC_OSCORE_H_ */
