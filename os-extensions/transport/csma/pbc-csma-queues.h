/*
 * Read before CSMA's own source. Its two queues by default would both be taken by frames to
 * strangers, so there is one for each buffer, unless the application says otherwise.
 */
#include "contiki.h"

#ifndef CSMA_CONF_MAX_NEIGHBOR_QUEUES
#define CSMA_CONF_MAX_NEIGHBOR_QUEUES QUEUEBUF_NUM
#endif
