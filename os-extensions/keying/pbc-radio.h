/*
 * Keeps the radio read while the service is busy. Checking a frame or printing a line takes longer
 * than a slice, and cannot wait for another turn: the frame lies in the shared packet buffer, and
 * another process's output would break the line.
 */
#ifndef PBC_RADIO_H_
#define PBC_RADIO_H_

#include "keying/radio/pbc-inbox.h"
#include "net/netstack.h"

/* Any other driver, an application's own too, is left to read its radio by itself. */
#define PBC_HAS_INBOX_FOR_cc2420_driver 1
#if defined(__MSP430__) && CC_CONCAT(PBC_HAS_INBOX_FOR_, NETSTACK_RADIO)
#define pbc_radio_attend() pbc_inbox_fill()
#else
#define pbc_radio_attend() ((void)0)
#endif

#endif /* PBC_RADIO_H_ */
