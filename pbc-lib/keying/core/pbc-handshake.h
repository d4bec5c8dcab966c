/*
 * The handshake of docs/protocol.md. After any other call here, call pbc_handshake_run() and,
 * unless a long computation is under way, call pbc_handshake_next_task() of pbc-scheme.h.
 * With PBC_RADIO_SLEEP, also call pbc_sleep_postpone() for every frame that goes out.
 */
#ifndef PBC_HANDSHAKE_H_
#define PBC_HANDSHAKE_H_

#include "keying/core/pbc-node.h"

/* record must have passed its check. Returns PBC_OK, or PBC_ERR_NO_SEED from drbg. */
pbc_status_t pbc_handshake_init(pbc_node_t *node, const pbc_system_t *system,
                                const pbc_record_t *record, pbc_drbg_t *drbg, pbc_time_t now);

/*
 * With PBC_CONF_TABLE, and straight after the call above: checks the table, and uses it from now
 * on. The node does without a blank one. Returns PBC_OK, or a PBC_ERR_RECORD_ code.
 */
pbc_status_t pbc_handshake_use_table(pbc_node_t *node, const pbc_source_t *table);

/*
 * The mote has joined a slotted network, and greets it. Under link security it also ends its
 * sessions, and replaces its broadcast key: keying/slot/pbc-slot-keys.h says why.
 */
void pbc_handshake_start_again(pbc_node_t *node, pbc_time_t now);

/* Returns why a frame was refused, if it was. */
pbc_status_t pbc_handshake_receive(pbc_node_t *node, const uint8_t *sender, bool is_broadcast,
                                   const uint8_t *bytes, size_t size, pbc_time_t now);

/* Sends at most one frame that is due. Returns how long until the next call, which may be 0. */
pbc_time_t pbc_handshake_run(pbc_node_t *node, pbc_time_t now);

#endif /* PBC_HANDSHAKE_H_ */
