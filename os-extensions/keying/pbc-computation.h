/* Runs the scheme's long computations as jobs. */
#ifndef PBC_COMPUTATION_H_
#define PBC_COMPUTATION_H_

#include "keying/core/pbc-node.h"

/* The service's one job. */
extern pbc_job_t pbc_keying_job;

/* Starts the next one that the handshake wants, unless one is under way. */
void pbc_computation_start(pbc_node_t *node);

/* Whether a handshake waits for one. Other work is no reason to turn the radio off. */
bool pbc_computation_is_awaited(void);

/* Gives the handshake one that has ended. Returns PBC_OK, or why the service must stop. */
pbc_status_t pbc_computation_collect(pbc_node_t *node, pbc_time_t now);

#endif /* PBC_COMPUTATION_H_ */
