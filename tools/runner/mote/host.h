/*
 * What a mote of the embedded engine asks of its surroundings. Python serves these calls, in
 * pbctool/sim/embedded/program.py.
 */
#ifndef HOST_H_
#define HOST_H_

#include "keying/core/pbc-node.h"

pbc_time_t host_now(void);

/* As in pbc_store_t. */
void host_erase(const void *segment);
void host_write(const void *place, const void *data, size_t size);

/* Gives CSMA a whole frame, and returns whether it had room. receiver is NULL for a broadcast. */
bool host_queue(const uint8_t *receiver, const uint8_t *frame, size_t size, bool is_update);
bool host_has_queued_frames(void);
void host_switch_radio(bool is_on);

/* News for the log. */
void host_status(pbc_status_t status);
void host_computing(bool is_ahead);
void host_keyed(const uint8_t *peer, const uint8_t *own_nonce, const uint8_t *peer_nonce,
                const uint8_t *fingerprint, size_t stack_peak, size_t stack_size);
void host_refused(pbc_status_t reason, const uint8_t *peer);
void host_link_event(enum pbc_link_event event, const uint8_t *address);
void host_ephemeral(const uint8_t *own_nonce, const uint8_t *private_key, size_t size);
void host_frame_key(const uint8_t *key, bool is_broadcast);

#endif /* HOST_H_ */
