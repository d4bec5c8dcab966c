/* SOK's side of core/pbc-scheme.h. It sends nothing, so it has no frames and no states. */
#ifndef PBC_SCHEME_HOOKS_H_
#define PBC_SCHEME_HOOKS_H_

#include "arch/pbc-secret.h"
#include "pbc/groups.h"

#define pbc_scheme_self_test() pbc_self_test()

#define PBC_SCHEME_FRAME_SIZES
#define pbc_scheme_accepts(frame) true

#define pbc_scheme_owns_state(n) false
#define pbc_scheme_fixes_peer(n) false
#define pbc_scheme_blocks_others(n) false
#define pbc_scheme_repeats(node, n) false
#define pbc_scheme_transmit(node, n) ((void)0)
#define pbc_scheme_receive(node, n, frame) false
#define pbc_scheme_may_be_computing(n) false
#define pbc_scheme_end(node, n, is_confirmed) ((void)0)

#if PBC_CONF_FLASH_CACHE
bool pbc_scheme_recalls_secret(const pbc_node_t *node, pbc_neighbour_t *n);
#define pbc_scheme_remember(node, n)                                                               \
  pbc_store_cache_secret((node)->system->store, (n)->address, (n)->cached_generation,              \
                         (n)->scheme.secret)
#else
#define pbc_scheme_recalls_secret(node, n) pbc_cache_fits_attempt(n)
#define pbc_scheme_remember(node, n) ((void)0)
#endif
#define pbc_scheme_forget(n) pbc_wipe((n)->scheme.secret, sizeof((n)->scheme.secret))

#define pbc_task_refused(task, outcome) NULL
#define pbc_task_ephemeral(task) NULL
#define pbc_scheme_ephemeral_key(n) NULL
#define pbc_task_is_ahead(task) false

#define pbc_scheme_prepare(table, record) pbc_sok_prepare(table, (record)->key)
#define pbc_scheme_check_table(from, record)                                                       \
  pbc_prepared_check_for(from, PBC_TABLE_ROOM, PBC_PREPARED_SOK, (record)->key, PBC_SOK_KEY_SIZE)

#endif /* PBC_SCHEME_HOOKS_H_ */
