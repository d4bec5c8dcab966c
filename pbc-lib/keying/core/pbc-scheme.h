/*
 * What the shared handshake needs of a scheme, that is, of a way to get a link secret.
 *
 * A scheme is a folder of pbc-lib/keying, which PBC_KEYING puts on the include path. The choice is
 * made at compile time, so that a hook which a scheme leaves empty costs no flash. The folder has a
 * scheme.mk and two headers.
 *
 * pbc-scheme-types.h is read before the node's own types.
 *
 *   PBC_RECORD_SCHEME, PBC_RECORD_CURVE   The ids in a key record.
 *   pbc_record_key_t                      The rest of a key record.
 *   PBC_AUTHORITY_SIGNATURE_SIZE          The bytes of the signature on a revocation notice.
 *   pbc_scheme_entry_t                    Its part of a neighbour's entry. The member "secret"
 *                                         holds the link secret while the state is PBC_CONFIRMING.
 *   pbc_scheme_node_t                     Its part of the node.
 *   pbc_scheme_body_t                     What its own frames have after the two nonces.
 *   pbc_task_t                            One long computation's inputs and outputs.
 *   PBC_TASK_KIND                         How deep its tasks go: a kind of job/pbc-workspace.h.
 *   PBC_TABLE_ROOM                        The bytes of its largest table: see the last hooks below.
 *
 * pbc-scheme-hooks.h has these, as functions or macros. An attempt comes to the scheme in the state
 * PBC_ADMITTED, may pass through states of the scheme's own, and leaves in PBC_CONFIRMING.
 *
 *   pbc_scheme_self_test()                Tests the kernels that the scheme uses.
 *   PBC_SCHEME_FRAME_SIZES                "[type] = size before the tag," for its own frames.
 *   pbc_scheme_accepts(frame)             Whether a frame of the right size is well formed.
 *   pbc_scheme_owns_state(n)              Whether the attempt is in one of its own states.
 *   pbc_scheme_fixes_peer(n)              Whether the peer's nonce may no longer change there.
 *   pbc_scheme_blocks_others(n)           Whether other neighbours wait for this one, so that
 *                                         frames which may be replays must not prolong the attempt.
 *   pbc_scheme_repeats(node, n)           Whether the attempt's timer runs in a state of its own.
 *   pbc_scheme_transmit(node, n)          Sends that state's frame.
 *   pbc_scheme_receive(node, n, frame)    Takes a frame that fits the attempt. Returns whether
 *                                         the sender must be told to wait.
 *   pbc_scheme_may_be_computing(n)        Whether a task may be working in the entry.
 *   pbc_scheme_end(node, n, is_confirmed) The attempt is over. Wipes what must not outlive it.
 *   pbc_scheme_recalls_secret(node, n)    Whether the entry has the secret with no computation.
 *   pbc_scheme_remember(node, n)          A secret that we computed has been confirmed.
 *   pbc_scheme_forget(n)                  The identity that the entry has cached is revoked.
 *   pbc_task_refused(task, outcome)       The neighbour whom an ended task has refused, or NULL.
 *   pbc_task_ephemeral(task)              The neighbour for whom it made a private key, or NULL.
 *   pbc_scheme_ephemeral_key(n)           That key. Without it, no simulation could check the link.
 *   pbc_task_is_ahead(task)               Whether it works for a neighbour who is yet to come.
 *   pbc_scheme_prepare(table, record)     Makes the table of a prepared key. This hook and the next
 *   pbc_scheme_check_table(from, record)  are only for a scheme.mk that sets PBC_SCHEME_PREPARES.
 *
 * The scheme also defines the four functions below.
 */
#ifndef PBC_SCHEME_H_
#define PBC_SCHEME_H_

#include "keying/core/pbc-frame.h"

#include <string.h>

/* If it returns true, run the task and then end it, before asking for another. */
bool pbc_handshake_next_task(pbc_task_t *task, pbc_node_t *node, pbc_drbg_t *drbg);

/* A function for a job, whose context is the task. It takes seconds. */
pbc_status_t pbc_handshake_run_task(void *task);

/* May send a frame. Returns false if the task failed through our own fault. */
bool pbc_handshake_end_task(pbc_task_t *task, pbc_status_t outcome, pbc_time_t now);

/* With PBC_NOTICES, in a job: whether our authority has signed this. Returns PBC_OK, or why not. */
pbc_status_t pbc_scheme_verify_vartime(pbc_node_t *node, const uint8_t *signature,
                                       const pbc_notice_subject_t *subject);

/* Whether the entry's cache is for the identity that the neighbour now claims. */
static inline bool
pbc_cache_fits_attempt(const pbc_neighbour_t *n)
{
  return n->has_cache && memcmp(n->cached_generation, n->attempt.peer.generation, 2) == 0;
}

#include "pbc-scheme-hooks.h"

#endif /* PBC_SCHEME_H_ */
