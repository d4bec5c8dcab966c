/* What the job process shares with the protothread forms. */
#ifndef PBC_JOB_PROCESS_H_
#define PBC_JOB_PROCESS_H_

#include "pbc-contiki.h"

typedef struct {
  pbc_job_t *job;
  struct process *owner;
  pbc_status_t status;
} pbc_job_outcome_t;

/*
 * The outcome that its owner is being told, or NULL. pbc_job_status() gives it to that owner even
 * if the job has gone on to another's operation. The job process's next turn clears it.
 */
extern pbc_job_outcome_t *pbc_job_telling;

/* Whether the job has ended, and its owner is still to be told. */
bool pbc_job_is_untold(const pbc_job_t *job);

PROCESS_NAME(pbc_job_process);

#endif /* PBC_JOB_PROCESS_H_ */
