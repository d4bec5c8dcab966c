/**
 * \file
 *   Jobs: long calls that give the CPU back at the end of each slice.
 *
 *   Every long call f(result, ...) has a twin f_start(job, result, ...) that queues it. The twin
 *   is declared under f, and shares its entry. Jobs run one at a time, oldest first, on a stack
 *   inside one static workspace.
 *
 *   - The job and every argument must outlive the operation, so none may be an automatic variable
 *     of a protothread. A job must be all zeros before its first use, as a static one is.
 *   - f_start() returns PBC_OK, or PBC_ERR_BUSY (and changes nothing) if the job is pending.
 *     pbc-contiki.h has one more case. After PBC_ERR_BUSY the job's status is not yours.
 *   - The result is usable once pbc_job_status() is PBC_OK. After a failure or a cancellation it
 *     is all zeros, even where it shares its storage with an input.
 *   - The workspace is wiped whenever a job ends.
 *   - Nothing in the library may be called from an interrupt handler.
 */
#ifndef PBC_JOB_H_
#define PBC_JOB_H_

#include "pbc/status.h"

#include <stdbool.h>
#include <stddef.h>

/** One operation at a time. All members are private. */
typedef struct pbc_job {
  struct pbc_job *next;
  pbc_status_t (*run)(const struct pbc_job *job);
  void *result;
  size_t result_size;
  union pbc_job_argument {
    const void *pointer;
    size_t size;
    pbc_status_t (*function)(void *context);
  } argument[6];
  void *owner;             /* The process that started the operation. */
  const void *protothread; /* What waits for it, if a _pt form does. */
  void *next_owner;        /* The process whose turn at this job is next. */
  pbc_status_t status;
} pbc_job_t;

/**
 * \brief          Queues a function of your own on \p job. Write it with the blocking calls.
 * \param function Runs on the workspace's stack and yields inside those calls. What it returns
 *                 becomes the job's status, and must not be PBC_PENDING. If the job is cancelled it
 *                 never resumes, so it must not hold anything that needs releasing.
 * \param context  Is passed to \p function. The library never wipes it.
 * \return         PBC_OK or PBC_ERR_BUSY.
 */
pbc_status_t pbc_job_start(pbc_job_t *job, pbc_status_t (*function)(void *context), void *context);

/**
 * \brief  Tells how \p job stands, without waiting.
 * \return PBC_PENDING until it ends. Then the status of its call, which is PBC_OK for a call that
 *         has none; or else PBC_ERR_CANCELLED or PBC_ERR_STACK.
 */
pbc_status_t pbc_job_status(const pbc_job_t *job);

/**
 * \brief Ends a pending \p job with PBC_ERR_CANCELLED, and wipes its result and what it had on the
 *        workspace. Does nothing to a job that is not pending.
 * \note  If a job's function cancels its own job, this call does not return.
 */
void pbc_job_cancel(pbc_job_t *job);

/**
 * \brief  Runs the oldest job for one slice. Under Contiki-NG this is done for you.
 * \return Whether any job is still pending.
 */
bool pbc_job_run_slice(void);

#endif /* PBC_JOB_H_ */
