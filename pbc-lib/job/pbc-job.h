/* What the library's _start forms and an operating system need from the job queue. */
#ifndef PBC_JOB_INTERNAL_H_
#define PBC_JOB_INTERNAL_H_

#include "job/pbc-workspace.h"
#include "pbc/job.h"

#include <stdint.h>

/* Queues run(job), with the arguments in job->argument. result is wiped unless run returns PBC_OK.
 */
pbc_status_t pbc_job_queue(pbc_job_t *job, pbc_status_t (*run)(const pbc_job_t *job), void *result,
                           size_t result_size, const union pbc_job_argument *arguments,
                           size_t count);

/* Every caller uses this form, which names the job's kind from pbc-workspace.h. */
#define PBC_QUEUE(kind, ...) (PBC_NEEDS_WORKSPACE(kind), pbc_job_queue(__VA_ARGS__))

/* pbc_job_start() for a function whose kind is known, so that the workspace may be smaller. */
#define PBC_START_FUNCTION(kind, ...)                                                              \
  (PBC_NEEDS_WORKSPACE(kind), pbc_job_queue_function(__VA_ARGS__))
pbc_status_t pbc_job_queue_function(pbc_job_t *job, pbc_status_t (*function)(void *context),
                                    void *context);

/* The most of the workspace's stack that any ended job has used, interrupts included, in bytes. */
size_t pbc_job_stack_peak(void);
size_t pbc_job_stack_size(void);

/* The head of the queue, or NULL. The others follow it through next. */
pbc_job_t *pbc_job_oldest(void);

/* For the operating system's own turns: runs one slice, and returns the job if that ended it. */
pbc_job_t *pbc_job_advance(void);

/*
 * The operating system's hooks. The defaults do nothing. A job's owner, protothread and next_owner
 * are theirs to use. They may replace pbc_job_status().
 */

/* The job is not pending, and is about to be queued. False refuses that. Must not run a slice. */
bool pbc_port_job_claim(pbc_job_t *job);

/* It was cancelled, or pbc_job_run_slice() ended it. Its memory may be gone once this returns. */
void pbc_port_job_ended(pbc_job_t *job);

/* The oldest job has overrun the workspace, and is about to end. What lies below may be damaged. */
void pbc_port_job_overran(void);

/* Only with PBC_PORT_PROVIDES_WORKSPACE, and with no default. The same memory at every call. */
__attribute__((const)) uint16_t *pbc_port_workspace(size_t size);

#endif /* PBC_JOB_INTERNAL_H_ */
