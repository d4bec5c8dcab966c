/* Where the shared handshake calls on the scheme that PBC_KEYING selects. */
#ifndef PBC_SCHEME_H_
#define PBC_SCHEME_H_

#include "keying/core/pbc-frame.h"

#include <string.h>

/* Whether the entry's cache is for the identity that the neighbour now claims. */
static inline bool
pbc_cache_fits_attempt(const pbc_neighbour_t *n)
{
  return n->has_cache && memcmp(n->cached_generation, n->attempt.peer.generation, 2) == 0;
}

#ifdef PBC_KEYING_ECMQV

#define PBC_SCHEME_EXCHANGES_KEYS true

/* Whether the attempt's timer runs in this state of the scheme's own. */
bool pbc_scheme_repeats(const pbc_node_t *node, const pbc_neighbour_t *n);

/* Sends that state's frame. */
void pbc_scheme_transmit(pbc_node_t *node, pbc_neighbour_t *n);

/* Takes a frame that fits the attempt. Returns whether its sender must be told to wait. */
bool pbc_scheme_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame);

/* The attempt is over, and nothing secret may remain of it. */
void pbc_scheme_end(pbc_node_t *node, pbc_neighbour_t *n, bool is_confirmed);

/* An entry in these states must last until its task ends. */
#define pbc_scheme_may_be_computing(n)                                                             \
  ((n)->attempt.state == PBC_ADMITTED || (n)->attempt.state == PBC_DERIVING)

/* No secret outlives its attempt. */
#define pbc_scheme_recalls_secret(node, n) false
#define pbc_scheme_remember(node, n) ((void)0)
#define pbc_scheme_forget(n) ((void)0)

#else /* SOK has no frames and no states of its own. */

#define PBC_SCHEME_EXCHANGES_KEYS false
#define pbc_scheme_repeats(node, n) false
#define pbc_scheme_transmit(node, n) ((void)0)
#define pbc_scheme_receive(node, n, frame) false
#define pbc_scheme_end(node, n, is_confirmed) ((void)0)
#define pbc_scheme_may_be_computing(n) false
#define pbc_scheme_forget(n) pbc_wipe((n)->secret, sizeof((n)->secret))

#if PBC_CONF_FLASH_CACHE
/* Whether the entry has the link secret for the attempt, if need be from flash. */
bool pbc_scheme_recalls_secret(const pbc_node_t *node, pbc_neighbour_t *n);

/* A secret that we computed has been confirmed. */
#define pbc_scheme_remember(node, n)                                                               \
  pbc_store_cache_secret((node)->system->store, (n)->address, (n)->cached_generation, (n)->secret)
#else
#define pbc_scheme_recalls_secret(node, n) pbc_cache_fits_attempt(n)
#define pbc_scheme_remember(node, n) ((void)0)
#endif

#endif

#endif /* PBC_SCHEME_H_ */
