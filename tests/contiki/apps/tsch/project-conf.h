#include "../../../../examples/sok-handshake/project-conf.h"

/* Motes join within seconds, and leave within 16. */
#undef TSCH_CONF_EB_PERIOD
#define TSCH_CONF_EB_PERIOD (2 * CLOCK_SECOND)
#define TSCH_CONF_DEFAULT_HOPPING_SEQUENCE TSCH_HOPPING_SEQUENCE_1_1
#define TSCH_CONF_KEEPALIVE_TIMEOUT (4 * CLOCK_SECOND)
#define TSCH_CONF_MAX_KEEPALIVE_TIMEOUT (8 * CLOCK_SECOND)

#ifdef CONTIKI_TARGET_Z1
#undef QUEUEBUF_CONF_NUM
#define QUEUEBUF_CONF_NUM 4
#endif
