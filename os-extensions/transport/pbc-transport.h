/*
 * The interface between the keying service and a MAC. Each side includes this, and none of the
 * other's headers. It is bound at link time, which costs a Sky no table of pointers.
 *
 * A transport is a folder here with a transport.mk and a pbc-transport-conf.h. It stands in as
 * Contiki-NG's MAC, keeps the handshake's frames apart from the application's, and under link
 * security passes every frame through the service. It reports its air time to pbc-energy.h.
 * No call here may be made from an interrupt.
 */
#ifndef PBC_TRANSPORT_H_
#define PBC_TRANSPORT_H_

#include "keying/link/pbc-link.h"
#include "net/linkaddr.h"

/*
 * Defines pbc_transport_attend(), which the service calls about once a millisecond while it checks
 * a frame or prints a line. Both take longer than a slice, and cannot wait for another turn: the
 * frame lies in the shared packet buffer, and another process's output would break the line.
 */
#include "pbc-transport-conf.h"

/* What the transport provides. */

/*
 * Queues a handshake frame, or drops it: the handshake repeats what is lost. address is NULL for a
 * broadcast. It may overwrite the packet buffer.
 */
void pbc_transport_send(const uint8_t *address, const uint8_t *frame, size_t size);

#if PBC_CONF_RADIO_SLEEP
/* Whether a frame waits to be sent, and so needs the radio for its acknowledgement. */
bool pbc_transport_is_sending(void);

/* Turns the radio off, or back on unless the application has turned it off. */
void pbc_transport_sleep(bool is_asleep);
#endif

#if PBC_CONF_SLOTTED
/* The service's boot is over. node is NULL if it failed. */
void pbc_transport_start(const pbc_node_t *node);

/* Tells the node how long its frames may wait, before it plans their retries. */
void pbc_transport_attune(pbc_node_t *node);
#else
#define pbc_transport_start(node) ((void)0)
#define pbc_transport_attune(node) ((void)0)
#endif

#if PBC_CONF_SLOTTED && PBC_CONF_LINK_SECURITY
/* The node's keys may have changed. node is NULL once the service has stopped. */
void pbc_transport_take_keys(const pbc_node_t *node);
#else
#define pbc_transport_take_keys(node) ((void)0)
#endif

/* What the service provides. */

pbc_time_t pbc_service_now(void);

/* Call it once, when the MAC starts. */
void pbc_service_init(void);

/* Takes a handshake frame's payload, which may lie in the packet buffer. It may send. */
void pbc_service_input(const linkaddr_t *sender, bool is_broadcast, const uint8_t *frame,
                       size_t size);

#if PBC_CONF_RADIO_SLEEP
/* Call it for each frame that is queued. An answer may follow, so the radio must stay on. */
void pbc_service_note_sending(void);
#endif

#if PBC_CONF_SLOTTED
/* For calls of pbc-lib's own, in this turn. NULL while the service is not running. */
pbc_node_t *pbc_service_borrow_node(void);

/* After one that may have given the service work, or has refused a frame from this peer. */
void pbc_service_return_node(pbc_status_t refusal, const uint8_t *peer);

/* Prints the key in a build with PBC_DEBUG_KEYS, and otherwise does nothing. */
void pbc_service_log_secret(const char *kind, const uint8_t key[PBC_AES_SIZE]);
#elif PBC_CONF_LINK_SECURITY
/* As pbc_link_send(). It also fails while the service is not running. */
pbc_status_t pbc_service_secure(uint8_t frame[PBC_LINK_MAX_SIZE], pbc_link_message_t *message);

/* As pbc_link_receive(), in place. Counts a refusal, and returns whether the frame may go on. */
bool pbc_service_unsecure(pbc_link_message_t *message, uint8_t *frame, size_t size);
#endif

#endif /* PBC_TRANSPORT_H_ */
