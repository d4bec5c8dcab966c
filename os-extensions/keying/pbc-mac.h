/* CSMA, with the handshake's frames kept apart as MAC command frames. */
#ifndef PBC_MAC_H_
#define PBC_MAC_H_

#include "keying/core/pbc-node.h"
#include "net/mac/mac.h"

#include <stdbool.h>
#include <stddef.h>

#define PBC_MAC_FRAME_TYPE_MASK 7

/* Sends a handshake frame. address is NULL for a broadcast. */
void pbc_mac_send(const uint8_t *address, const uint8_t *frame, size_t size);

#if PBC_CONF_RADIO_SLEEP
/* Turns the radio off or on. Returns the service's wait, shortened to when that may change. */
pbc_time_t pbc_mac_rest(bool is_computing, pbc_time_t wait);
#else
#define pbc_mac_rest(is_computing, wait) (wait)
#endif

/*
 * mac-plain and mac-secure each provide the rest, for the frame in the packet buffer.
 *
 * pbc_mac_protect() runs once, before CSMA queues the frame, and returns MAC_TX_OK or why it must
 * not be sent. pbc_mac_create() runs just before each transmission, as a framer's create() does.
 */
int pbc_mac_protect(bool is_handshake);
int pbc_mac_create(bool is_handshake);
int pbc_mac_overhead(void);
int pbc_mac_parse(void);
void pbc_mac_input(void);

#endif /* PBC_MAC_H_ */
