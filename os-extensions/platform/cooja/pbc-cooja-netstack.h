/* In the place of the platform's settings for CSMA. radio/pbc-cooja-radio.c acknowledges for it. */
#define CSMA_CONF_SEND_SOFT_ACK 0

/* A mote without contiki-pbc takes a millisecond to acknowledge. */
#define CSMA_CONF_ACK_WAIT_TIME (RTIMER_SECOND / 500)
#define CSMA_CONF_AFTER_ACK_DETECTED_WAIT_TIME 0
