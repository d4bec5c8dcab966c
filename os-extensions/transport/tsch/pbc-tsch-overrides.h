/* Read before three of Contiki-NG's own sources, once the application's settings are known. */
#include "net/mac/tsch/tsch.h"
#include "net/netstack.h"

/* The transport starts TSCH, once the service has booted. */
#undef TSCH_AUTOSTART
#define TSCH_AUTOSTART 0

/* TSCH hands its input straight to the network, past any MAC that wraps it. */
#undef NETSTACK_NETWORK
#define NETSTACK_NETWORK pbc_tsch_network
extern const struct network_driver pbc_tsch_network;

/* RPL sets the join priority from its rank. */
#if ROUTING_CONF_NULLROUTING
extern __typeof__(tsch_packet_parse_eb) pbc_tsch_parse_beacon;
#define tsch_packet_parse_eb pbc_tsch_parse_beacon
#endif

#if PBC_CONF_TSCH_SLOT_MS != 15
#undef TSCH_DEFAULT_TIMESLOT_TIMING
#define TSCH_DEFAULT_TIMESLOT_TIMING pbc_tsch_timing
extern const tsch_timeslot_timing_usec pbc_tsch_timing;
#endif

#ifdef PBC_IN_SLOT_OPERATION
/* tsch-slot-operation.c defines it again, and keeps it to itself. */
static volatile int tsch_in_slot_operation;

bool
pbc_tsch_is_in_slot(void)
{
  return tsch_in_slot_operation;
}

#if PBC_CONF_LINK_SECURITY
/* Or tsch_set_pan_secured(0) would have a slot send its frame in clear. */
#define tsch_is_pan_secured 1
#endif
#endif

/*
 * Each transmission has a new nonce, so only its sequence number shows a duplicate. Under Orchestra
 * the eighth can come 72 s after the first, and Contiki-NG forgets a number after 20.
 */
#ifndef NETSTACK_CONF_MAC_SEQNO_MAX_AGE
#define NETSTACK_CONF_MAC_SEQNO_MAX_AGE (120 * CLOCK_SECOND)
#endif
