/* UPDATE frames, which hand over the broadcast key and find out whether a neighbour is still there.
 */
#ifndef PBC_UPDATE_H_
#define PBC_UPDATE_H_

#include "keying/core/pbc-frame.h"

/* Repeats UPDATE until the neighbour answers that it has our broadcast key, or else expires. */
void pbc_update_request(const pbc_node_t *node, pbc_neighbour_t *n);
void pbc_update_transmit_or_expire(pbc_node_t *node, pbc_neighbour_t *n);
void pbc_update_expire_all(pbc_node_t *node);
/* One more UPDATE, which neither counts as a try nor puts off the next. */
void pbc_update_repeat(pbc_node_t *node, const pbc_neighbour_t *n);
pbc_status_t pbc_update_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame);

#if PBC_CONF_LINK_SECURITY
/* peer_has_it tells whether the neighbour is known to have begun the session too. */
void pbc_update_session_begins(pbc_node_t *node, pbc_neighbour_t *n, bool peer_has_it);

/* Draws a broadcast key, and hands it to every neighbour. */
void pbc_update_replace_key(pbc_node_t *node);
#else
#define pbc_update_session_begins(node, n, peer_has_it) ((void)0)
#define pbc_update_replace_key(node) ((void)0)
#endif

#endif /* PBC_UPDATE_H_ */
