#if MAC_CONF_WITH_TSCH
/* For the minimal schedule. With Contiki-NG's 7 slots, listening alone takes 2.3% of the time. */
#define TSCH_SCHEDULE_CONF_DEFAULT_LENGTH 13

/* A mote that looks for the network listens all the time, so frequent beacons save its battery. */
#define TSCH_CONF_EB_PERIOD (8 * CLOCK_SECOND)

/* What the RAM leaves with ECMQV: 16 motes known to the root, 8 neighbours, and no fragments. */
#define NETSTACK_MAX_ROUTE_ENTRIES 16
#define NBR_TABLE_CONF_MAX_NEIGHBORS 10 /* TSCH's beacons and broadcasts take two. */
#define NETSTACK_CONF_MAC_SEQNO_HISTORY 8
#define SICSLOWPAN_CONF_FRAG 0
#define UIP_CONF_BUFFER_SIZE 200
#define UIP_CONF_UDP_CONNS 1
#define PROCESS_CONF_NUMEVENTS 16
#endif
