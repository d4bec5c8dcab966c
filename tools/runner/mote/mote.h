/*
 * A mote of the embedded engine: pbc-lib's handshake and jobs, driven as the keying service of
 * os-extensions drives them, with host.h in the place of Contiki-NG.
 */
#ifndef MOTE_H_
#define MOTE_H_

#include "cipher/pbc-cipher.h"
#include "host.h"

/* The engine calls these, and pbc_job_run_slice(). */

/* Queues the boot as a job. The record and the seed are in flash by then. */
void mote_start(void);

/* One turn of the service, also after a job has ended. Returns how long until the next. */
pbc_time_t mote_serve(void);

/* Takes the frame in mote_frame, which has passed the radio's address filter. */
void mote_receive(size_t size);

/* The rest is what the mote's files share. */

extern pbc_node_t mote_node;
extern pbc_job_t mote_job;

/* For pbc_system_t. */
void mote_set_key(const uint8_t *key);
void mote_encrypt(uint8_t *block);
void mote_send(const uint8_t *receiver, const uint8_t *payload, size_t size);

#endif /* MOTE_H_ */
