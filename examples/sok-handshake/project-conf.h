/* A Sky's flash is nearly full, and these three take over a kilobyte of it. */
#define PROCESS_CONF_NO_PROCESS_NAMES 1
#define LOG_CONF_LEVEL_MAIN LOG_LEVEL_NONE
#ifndef STACK_CHECK_CONF_ENABLED
#define STACK_CHECK_CONF_ENABLED 0
#endif

/* So is a Z1's RAM. */
#if defined(CONTIKI_TARGET_Z1) && !MAC_CONF_WITH_TSCH
#define QUEUEBUF_CONF_NUM 4
#endif

/* Under TSCH: one slotframe with one slot, and a beacon every 4 s, so that motes join soon. */
#if MAC_CONF_WITH_TSCH
#define TSCH_CONF_EB_PERIOD (4 * CLOCK_SECOND)
#ifdef CONTIKI_TARGET_Z1
/* A Z1 then has the RAM for two neighbours. */
#define QUEUEBUF_CONF_NUM 2
#define NBR_TABLE_CONF_MAX_NEIGHBORS 4
#define NETSTACK_CONF_MAC_SEQNO_HISTORY 2
#define TSCH_SCHEDULE_CONF_MAX_SLOTFRAMES 1
#define TSCH_SCHEDULE_CONF_MAX_LINKS 1
#endif
#endif
