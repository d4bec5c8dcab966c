/*
 * Where the handshake and the system call on revocation notices, in keying/notice.
 * docs/protocol.md has the rules. Without PBC_NOTICES none of this leaves any code.
 */
#ifndef PBC_NOTICES_H_
#define PBC_NOTICES_H_

#include "keying/core/pbc-node.h"

struct pbc_frame;

#if PBC_CONF_NOTICES

/* NULL if the mote has none. */
#define pbc_notices_in_force(node) (*(node)->system->store->notice_in_force)

static inline uint8_t
pbc_notices_number(const pbc_node_t *node)
{
  return pbc_notices_in_force(node) ? pbc_notices_in_force(node)->number : 0;
}

/* pbc-intake.c: a notice's way from the operator, or from the air, into force. */

/* Puts the latest sound notice in flash into force. */
void pbc_notices_boot(pbc_node_t *node);

/* Behind pbc_keying_give_notice(), which gives the contract. */
pbc_status_t pbc_notices_give(pbc_node_t *node, const void *notice, size_t size);

/*
 * Takes a line of a notice's file. Returns PBC_OK for one that is no such line or not the last, and
 * otherwise as the call above.
 */
pbc_status_t pbc_notices_read_line(pbc_node_t *node, const char *line, pbc_time_t now);

/*
 * Ask this before pbc_handshake_next_task(), and on the same terms. If it returns true, run the
 * next function as a job, with the node as its context, and then end the task.
 */
bool pbc_notices_next_task(pbc_node_t *node);
pbc_status_t pbc_notices_run_task(void *node);

/* Returns why the notice was refused. After PBC_ERR_SUPPLY or PBC_ERR_FLASH it is still in force.
 */
pbc_status_t pbc_notices_end_task(pbc_node_t *node, pbc_status_t outcome, pbc_time_t now);

void pbc_notices_upkeep(pbc_node_t *node);

/* pbc-spread.c: from neighbour to neighbour. */

void pbc_notices_session_begins(pbc_node_t *node, pbc_neighbour_t *n);

/* Takes a NEWS or a PIECE. */
pbc_status_t pbc_notices_receive(pbc_node_t *node, pbc_neighbour_t *n,
                                 const struct pbc_frame *frame);

/* Returns whether it has sent a frame. Otherwise it shortens the wait to when it must. */
bool pbc_notices_run(pbc_node_t *node, pbc_time_t *wait);

/* pbc-admission.c: the notice's admission key, beside the first one. */

/* NULL if we lack the key of this index. */
const uint8_t *pbc_admission_key(const pbc_node_t *node, uint8_t index);
#define pbc_admission_lacks(node, index) (!pbc_admission_key(node, index))

/* Of the key for a frame that is about to go out. receiver is NULL for a broadcast. */
uint8_t pbc_admission_index(const pbc_node_t *node, const uint8_t *receiver, uint8_t type);

/* Whether the frame that has just gone out must go again, under the index that this gives it. */
bool pbc_admission_repeats(const pbc_node_t *node, struct pbc_frame *frame);

/* Whether an authentic frame may go on to the table. */
bool pbc_admission_lets_in(pbc_node_t *node, const uint8_t *sender, const struct pbc_frame *frame);

/* Takes note of such a frame's key. Returns whether it may go on to the neighbour's attempt. */
bool pbc_admission_lets_on(pbc_node_t *node, pbc_neighbour_t *n, const struct pbc_frame *frame);

void pbc_admission_session_begins(pbc_node_t *node, const pbc_neighbour_t *n);
void pbc_admission_upkeep(pbc_node_t *node);

#else

#define pbc_notices_boot(node) ((void)0)
#define pbc_notices_upkeep(node) ((void)0)
#define pbc_notices_session_begins(node, n) ((void)0)
#define pbc_notices_run(node, wait) false
#define pbc_admission_key(node, index) ((node)->record->admission_key)
#define pbc_admission_lacks(node, index) ((index) != (node)->record->admission_index)
#define pbc_admission_index(node, receiver, type) ((node)->record->admission_index)
#define pbc_admission_repeats(node, frame) false

#endif

#endif /* PBC_NOTICES_H_ */
