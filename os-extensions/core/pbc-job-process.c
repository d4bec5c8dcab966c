/*
 * Runs pbc-lib's jobs as a Contiki-NG process, a slice for each turn of the scheduler, and tells
 * each job's owner how it ended.
 *
 * The owner is called directly. An event in Contiki-NG's queue could be lost when that is full,
 * could not be withdrawn when the job is started again, and would let others reach the job first.
 * Only this process's own turn is a safe place for that call, so a job that is cancelled elsewhere
 * waits in a list until then, and no other process can start it. Whoever cancelled it may wipe or
 * free it meanwhile, so the list holds copies, and only compares the job's address.
 */
#include "pbc-job-process.h"
#include "job/pbc-job.h"
#include "pbc-overrun.h"
#include "pbc-platform.h"

#include <stdio.h>

/* The state of a process between its turns. process.c keeps the name to itself. */
#define PROCESS_STATE_RUNNING 1

const char pbc_overrun_line[] = "[PBC] workspace overrun; raise PBC_JOB_STACK_EXTRA";

process_event_t pbc_event_job_done = PROCESS_EVENT_NONE;
uint64_t pbc_job_ticks;
pbc_job_outcome_t *pbc_job_telling;

/* docs/api.md states this. Only a firmware that cancels jobs or runs slices itself has the room. */
#define MOST_UNTOLD 8

typedef struct notice {
  pbc_job_outcome_t outcome; /* Without a job, the notice is free. */
  struct process *next_owner;
  struct notice *next;
} notice_t;

/* For the owners who are still to be told, oldest first. */
static notice_t *untold;

PROCESS(pbc_job_process, "PBC jobs");

static notice_t **
link_to(const pbc_job_t *job)
{
  notice_t **link = &untold;

  while(*link && (*link)->outcome.job != job) {
    link = &(*link)->next;
  }
  return link;
}

static void
withdraw(notice_t **link)
{
  (*link)->outcome.job = NULL;
  *link = (*link)->next;
}

static notice_t
notice_of(pbc_job_t *job)
{
  return (notice_t){ { job, job->owner, job->status }, job->next_owner, NULL };
}

bool
pbc_job_is_untold(const pbc_job_t *job)
{
  return *link_to(job) != NULL;
}

static bool
is_being_told(const pbc_job_t *job)
{
  return pbc_job_telling && pbc_job_telling->job == job &&
         pbc_job_telling->owner == PROCESS_CURRENT();
}

/* A job that has ended in this turn goes first, so that nobody else ever finds it held. */
static void
tell_next_owner(pbc_job_t *ended)
{
  notice_t notice;

  if(ended) {
    notice = notice_of(ended);
  } else if(untold) {
    notice = *untold;
    withdraw(&untold);
  } else {
    return;
  }
  process_poll(&pbc_job_process);
  if(notice.outcome.owner) {
    pbc_job_telling = &notice.outcome;
    process_post_synch(notice.outcome.owner, pbc_event_job_done, notice.outcome.job);
    pbc_job_telling = NULL;
  }
  if(notice.next_owner) {
    process_post_synch(notice.next_owner, PROCESS_EVENT_POLL, NULL);
  }
}

/* Its jobs run on. If it is started again, it must not take their outcomes for its new ones. */
static void
disown(const struct process *exited)
{
  for(pbc_job_t *job = pbc_job_oldest(); job; job = job->next) {
    if(job->owner == exited) {
      job->owner = NULL;
    }
  }
  for(notice_t *notice = untold; notice; notice = notice->next) {
    if(notice->outcome.owner == exited) {
      notice->outcome.owner = NULL;
    }
  }
}

/* Not a protothread, since an exit calls it again while it is telling an owner. */
PROCESS_THREAD(pbc_job_process, ev, data)
{
  if(ev == PROCESS_EVENT_INIT) {
    pbc_event_job_done = process_alloc_event();
    if(pbc_overrun_caused_reset()) {
      puts(pbc_overrun_line);
    }
  } else if(ev == PROCESS_EVENT_EXITED) {
    disown(data);
  } else if(ev == PROCESS_EVENT_POLL) {
    rtimer_clock_t start = pbc_work_clock();
    pbc_job_t *ended;

    /* Contiki-NG announces no exit to a process that is in its turn. */
    pbc_job_process.state = PROCESS_STATE_RUNNING;
    pbc_job_telling = NULL;
    ended = pbc_job_advance();
    if(pbc_job_oldest()) {
      process_poll(&pbc_job_process);
    }
    pbc_job_ticks += (rtimer_clock_t)(pbc_work_clock() - start);
    tell_next_owner(ended);
  }
  return PT_WAITING;
}

bool
pbc_port_job_claim(pbc_job_t *job)
{
  notice_t **link = link_to(job);

  if(*link) {
    if((*link)->outcome.owner && (*link)->outcome.owner != PROCESS_CURRENT()) {
      return false;
    }
    /* The owner has moved on, and the old event would end its wait for the new operation. */
    withdraw(link);
  }
  if(is_being_told(job)) {
    pbc_job_telling = NULL;
  }
  job->owner = PROCESS_CURRENT();
  job->protothread = job->next_owner = NULL;
  process_start(&pbc_job_process, NULL);
  process_poll(&pbc_job_process);
  return true;
}

void
pbc_port_job_ended(pbc_job_t *job)
{
  static notice_t notices[MOST_UNTOLD];

  for(notice_t *notice = notices; notice < notices + MOST_UNTOLD; notice++) {
    if(!notice->outcome.job) {
      *notice = notice_of(job);
      *link_to(NULL) = notice;
      process_poll(&pbc_job_process);
      return;
    }
  }
  if(job->owner && process_post(job->owner, pbc_event_job_done, job) != PROCESS_ERR_OK) {
    process_poll(job->owner);
  }
}

void
pbc_port_job_overran(void)
{
  pbc_overrun_contain();
  puts(pbc_overrun_line);
}

pbc_status_t
pbc_job_status(const pbc_job_t *job)
{
  return is_being_told(job) ? pbc_job_telling->status : job->status;
}
