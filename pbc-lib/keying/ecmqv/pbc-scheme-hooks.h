/* ECMQV's side of core/pbc-scheme.h. */
#ifndef PBC_SCHEME_HOOKS_H_
#define PBC_SCHEME_HOOKS_H_

enum {
  PBC_PULL = PBC_FIRST_SCHEME_FRAME,
  PBC_PART
};

enum {
  PBC_ASKING = PBC_FIRST_SCHEME_STATE, /* We have our ephemeral key, and repeat PULL for part 0. */
  PBC_FETCHING, /* The peer has the buffer, and we repeat PULL for the next part. */
  PBC_DERIVING  /* We hold the peer's whole offer. */
};

#define pbc_scheme_self_test() pbc_ecc_self_test()

#define PBC_SCHEME_FRAME_SIZES                                                                     \
  [PBC_PULL] = offsetof(pbc_frame_t, scheme.content),                                              \
  [PBC_PART] = offsetof(pbc_frame_t, scheme.content) + PBC_PART_SIZE,
#define pbc_scheme_accepts(frame)                                                                  \
  (((frame)->type != PBC_PULL && (frame)->type != PBC_PART) ||                                     \
   (frame)->scheme.part < PBC_PART_COUNT)

#define pbc_scheme_owns_state(n) ((n)->attempt.state >= PBC_ASKING)
#define pbc_scheme_fixes_peer(n) ((n)->attempt.state >= PBC_FETCHING)
#define pbc_scheme_blocks_others(n) ((n)->attempt.state == PBC_FETCHING)
#define pbc_scheme_may_be_computing(n)                                                             \
  ((n)->attempt.state == PBC_ADMITTED || (n)->attempt.state == PBC_DERIVING)

/* In pbc-exchange.c. */
bool pbc_scheme_repeats(const pbc_node_t *node, const pbc_neighbour_t *n);
void pbc_scheme_transmit(pbc_node_t *node, pbc_neighbour_t *n);
bool pbc_scheme_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame);
void pbc_scheme_end(pbc_node_t *node, pbc_neighbour_t *n, bool is_confirmed);

/* No secret outlives its attempt. */
#define pbc_scheme_recalls_secret(node, n) false
#define pbc_scheme_remember(node, n) ((void)0)
#define pbc_scheme_forget(n) ((void)0)

#define pbc_task_refused(task, outcome) ((outcome) != PBC_OK ? (task)->neighbour : NULL)
#define pbc_task_ephemeral(task)                                                                   \
  (!pbc_task_is_ahead(task) && (task)->neighbour->attempt.state == PBC_ASKING ? (task)->neighbour  \
                                                                              : NULL)
#define pbc_scheme_ephemeral_key(n) ((n)->scheme.ephemeral.private_key)
#define pbc_task_is_ahead(task) (PBC_CONF_PRECOMPUTE && !(task)->neighbour)

#define pbc_scheme_prepare(table, record)                                                          \
  pbc_ecdsa_prepare_vartime(table, PBC_TABLE_ROOM, (record)->key.authority, PBC_ECC_POINT_SIZE)
#define pbc_scheme_check_table(from, record)                                                       \
  pbc_prepared_check_for(from, PBC_TABLE_ROOM, PBC_PREPARED_SIGNER, (record)->key.authority,       \
                         PBC_ECC_POINT_SIZE)

#endif /* PBC_SCHEME_HOOKS_H_ */
