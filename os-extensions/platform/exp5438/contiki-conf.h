/* Contiki-NG's settings for the exp5438. A project-conf.h may override those under #ifndef. */
#ifndef CONTIKI_CONF_H_
#define CONTIKI_CONF_H_

#ifdef PROJECT_CONF_PATH
#include PROJECT_CONF_PATH
#endif

#include "exp5438-board.h"
#include "msp430-def.h"

#if MAC_CONF_WITH_TSCH
#define CC2420_CONF_SFD_TIMESTAMPS 1
#define TSCH_CONF_HW_FRAME_FILTERING 0
#define TSCH_CONF_ARCH_HDR_PATH "dev/radio/cc2420/cc2420-tsch-15ms.h"
#ifndef TSCH_CONF_DEFAULT_TIMESLOT_TIMING
#define TSCH_CONF_DEFAULT_TIMESLOT_TIMING tsch_timeslot_timing_us_15000
#endif
#endif

#ifndef NETSTACK_CONF_RADIO
#define NETSTACK_CONF_RADIO cc2420_driver
#endif

/* Cooja has no DMA, and Contiki-NG's driver would poll for it 64 times a second. */
#define UART1_CONF_RX_WITH_DMA 0

/* With these three, IPv6, RPL and the keying service fit the RAM together. */
#ifndef UIP_CONF_BUFFER_SIZE
#define UIP_CONF_BUFFER_SIZE 400
#endif
#ifndef NBR_TABLE_CONF_MAX_NEIGHBORS
#define NBR_TABLE_CONF_MAX_NEIGHBORS 12
#endif
#ifndef NETSTACK_MAX_ROUTE_ENTRIES
#if MAC_CONF_WITH_TSCH
#define NETSTACK_MAX_ROUTE_ENTRIES 16
#else
#define NETSTACK_MAX_ROUTE_ENTRIES 30
#endif
#endif

/* TSCH's schedule and queues take 4 KB, which these win back. */
#if MAC_CONF_WITH_TSCH
#ifndef UIP_CONF_UDP_CONNS
#define UIP_CONF_UDP_CONNS 4
#endif
#ifndef TSCH_SCHEDULE_CONF_MAX_LINKS
#define TSCH_SCHEDULE_CONF_MAX_LINKS 24
#endif
#endif

/* Revocation notices take 1 KB. Either way, 6LoWPAN then reassembles one packet at a time. */
#if MAC_CONF_WITH_TSCH || PBC_CONF_NOTICES
#ifndef SICSLOWPAN_CONF_FRAGMENT_BUFFERS
#if MAC_CONF_WITH_TSCH
#define SICSLOWPAN_CONF_FRAGMENT_BUFFERS 3
#else
#define SICSLOWPAN_CONF_FRAGMENT_BUFFERS 4
#endif
#endif
#ifndef SICSLOWPAN_CONF_REASS_CONTEXTS
#define SICSLOWPAN_CONF_REASS_CONTEXTS 1
#endif
#endif

#include "msp430-conf.h"

#endif /* CONTIKI_CONF_H_ */
