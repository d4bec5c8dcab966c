/*
 * Who gets an entry. Any neighbour may have one of PBC_CONF_MAX_NEIGHBORS. The table has one more,
 * the spare, for an urgent attempt: one that joins two islands, or that an application needs.
 */
#ifndef PBC_ROOM_H_
#define PBC_ROOM_H_

#include "keying/core/pbc-node.h"

/* Whether the neighbour has a claim on its entry: a session, an attempt or a pin. n may be NULL. */
bool pbc_room_is_held(const pbc_neighbour_t *n);
unsigned pbc_room_count_held(pbc_node_t *node);
bool pbc_room_has_any_session(pbc_node_t *node);

/* What we can offer now, as the flags of an ISLAND frame. */
uint8_t pbc_room_flags(pbc_node_t *node);

/* Makes way for an urgent attempt with this address. Returns its entry, or NULL. */
pbc_neighbour_t *pbc_room_take_spare(pbc_node_t *node, const uint8_t *address, unsigned urgency);

/* Whether an urgent attempt is young enough that no greeting should replace it. */
bool pbc_room_is_asking(pbc_node_t *node);

/* Ends an attempt that has no computation under way. */
void pbc_room_abandon(pbc_node_t *node, pbc_neighbour_t *n);

#endif /* PBC_ROOM_H_ */
