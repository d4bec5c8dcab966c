/*
 * ECMQV's long computations. An attempt has two: our ephemeral key, and then the link secret. They
 * work in the neighbour's entry, which nothing else ends or reuses meanwhile.
 */
#ifndef PBC_TASKS_H_
#define PBC_TASKS_H_

#include "keying/core/pbc-node.h"

typedef struct {
  pbc_node_t *node;
  pbc_drbg_t *drbg;
  pbc_neighbour_t *neighbour;
} pbc_task_t;

/* If it returns true, run the task and then end it, before asking for another. */
bool pbc_handshake_next_task(pbc_task_t *task, pbc_node_t *node, pbc_drbg_t *drbg);

/* A function for pbc_job_start(), whose context is the task. */
pbc_status_t pbc_handshake_run_task(void *task);

/* May send a frame. Returns false if the task failed through our own fault. */
bool pbc_handshake_end_task(const pbc_task_t *task, pbc_status_t outcome, pbc_time_t now);

#endif /* PBC_TASKS_H_ */
