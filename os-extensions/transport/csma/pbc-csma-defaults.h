/* Read before CSMA's own source. The application may set each of these otherwise. */
#include "contiki.h"

/* CSMA's two queues would both be taken by frames to strangers, so there is one for each buffer. */
#ifndef CSMA_CONF_MAX_NEIGHBOR_QUEUES
#define CSMA_CONF_MAX_NEIGHBOR_QUEUES QUEUEBUF_NUM
#endif

/* A neighbour that acknowledges in software must first end its slice, or the frame before. */
#if CSMA_CONF_SEND_SOFT_ACK && !defined(CSMA_CONF_ACK_WAIT_TIME)
#define CSMA_CONF_ACK_WAIT_TIME (RTIMER_SECOND / 250)
#endif
