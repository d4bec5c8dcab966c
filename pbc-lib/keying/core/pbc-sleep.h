/*
 * With PBC_RADIO_SLEEP, a node that only computes stops listening, and the frames that fall due
 * wait. After each computation it repeats what it is waiting for, and greets, so that its
 * neighbours do too.
 */
#ifndef PBC_SLEEP_H_
#define PBC_SLEEP_H_

#include "keying/core/pbc-node.h"

#if PBC_CONF_RADIO_SLEEP

#define pbc_sleep_is_on(node) ((node)->is_asleep)

/* The radio is in use, so an answer may follow. Ends a sleep. */
void pbc_sleep_postpone(pbc_node_t *node, pbc_time_t now);

/*
 * For the system to call after pbc_handshake_run(), while a computation is under way. Falls asleep,
 * or else returns that call's wait, shortened to when it may.
 */
pbc_time_t pbc_sleep_try(pbc_node_t *node, pbc_time_t now, pbc_time_t wait);

/* A computation has ended. */
void pbc_sleep_end(pbc_node_t *node, pbc_time_t now);

/* The neighbour has greeted, so it listens now: repeats at once what we want it to answer. */
void pbc_sleep_on_greeting(pbc_node_t *node, pbc_neighbour_t *n);

#else

#define pbc_sleep_is_on(node) false
#define pbc_sleep_postpone(node, now) ((void)0)
#define pbc_sleep_try(node, now, wait) (wait)
#define pbc_sleep_end(node, now) ((void)0)
#define pbc_sleep_on_greeting(node, n) ((void)0)

#endif

#endif /* PBC_SLEEP_H_ */
