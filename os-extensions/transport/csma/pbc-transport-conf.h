/* The CC2420 holds little more than one frame, so it must be read while the service is busy. */
#ifndef PBC_TRANSPORT_CONF_H_
#define PBC_TRANSPORT_CONF_H_

#include "keying/radio/pbc-inbox.h"
#include "net/netstack.h"

/* Any other driver, an application's own too, is left to read its radio by itself. */
#define PBC_HAS_INBOX_FOR_cc2420_driver 1
#if defined(__MSP430__) && CC_CONCAT(PBC_HAS_INBOX_FOR_, NETSTACK_RADIO)
#define pbc_transport_attend() pbc_inbox_fill()
#else
#define pbc_transport_attend() ((void)0)
#endif

#endif /* PBC_TRANSPORT_CONF_H_ */
