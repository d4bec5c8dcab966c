/* The protothread forms: taking turns at a shared job, and waiting for one's own operation. */
#include "pbc-job-process.h"

#include <stdint.h>

/* An ended job is still wanted by the protothread that started it, or by the next in turn. */
bool
pbc_job_pt_must_wait(const struct pt *pt, const pbc_job_t *job)
{
  bool is_being_told = pbc_job_telling && pbc_job_telling->job == job;

  if(job->status == PBC_PENDING) {
    return true;
  }
  return (is_being_told || pbc_job_is_untold(job)) &&
         (job->next_owner || (job->protothread && job->protothread != pt));
}

/* Turns go round in the order of the processes' addresses, so that no waiter is passed over. */
static uintptr_t
turns_after_owner(const pbc_job_t *job, const void *process)
{
  return (uintptr_t)process - (uintptr_t)job->owner - 1;
}

static void
wait_for_turn(pbc_job_t *job)
{
  struct process *waiter = PROCESS_CURRENT();

  if(!job->next_owner || turns_after_owner(job, waiter) < turns_after_owner(job, job->next_owner)) {
    job->next_owner = waiter;
  }
  process_poll(waiter);
}

char
pbc_job_pt_step(struct pt *pt, pbc_job_t *job, pbc_status_t started)
{
  static pbc_job_outcome_t lost = { .status = PBC_ERR_BUSY };

  if(started == PBC_ERR_BUSY) {
    wait_for_turn(job);
    return PT_WAITING;
  }
  if(!pt->lc) {
    pt->lc = (lc_t)1;
    job->protothread = pt;
  }
  if(job->protothread != pt) {
    /* It was not run when its operation ended, and the job's status is now another's. */
    lost.job = job;
    lost.owner = PROCESS_CURRENT();
    pbc_job_telling = &lost;
    process_poll(&pbc_job_process);
  } else if(job->status == PBC_PENDING) {
    return PT_WAITING;
  } else {
    job->protothread = NULL;
    lost.job = NULL;
  }
  PT_INIT(pt);
  return PT_ENDED;
}
