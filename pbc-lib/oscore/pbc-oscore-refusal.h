/* The unprotected errors of RFC 8613, sections 7.4 and 8.2. */
#ifndef PBC_OSCORE_REFUSAL_H_
#define PBC_OSCORE_REFUSAL_H_

#include "oscore/pbc-oscore-node.h"

/* Whether the request's outer part asks for what we do not do, as a CoAP code; otherwise 0. */
uint8_t pbc_oscore_outer_objection(const pbc_coap_t *request);

/* Each answers a confirmable request, and ignores any other. */
void pbc_oscore_refuse_with(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to,
                            const pbc_coap_header_t *request, uint8_t code, uint8_t max_age_s,
                            const char *diagnosis);

/* Returns `reason`. */
pbc_status_t pbc_oscore_refuse(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to,
                               const pbc_coap_header_t *request, pbc_status_t reason);

#endif /* PBC_OSCORE_REFUSAL_H_ */
