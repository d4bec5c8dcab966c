/*
 * A neighbour that has lost its key acknowledges no data, so each such frame is sent eight times,
 * at ever longer intervals. The handshake that would mend this must not wait behind them.
 */
#ifndef PBC_TSCH_QUEUES_H_
#define PBC_TSCH_QUEUES_H_

#include "net/linkaddr.h"

#include <stdbool.h>

/* Whether one more data frame would still leave room for the handshake. */
bool pbc_tsch_has_room_for_data(const linkaddr_t *receiver);

#endif /* PBC_TSCH_QUEUES_H_ */
