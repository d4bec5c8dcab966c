/* The queue of jobs, and the workspace that they take turns in. */
#include "job/pbc-job.h"
#include "arch/pbc-context.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-slice.h"

#include <stdint.h>

/* Where memory costs nothing until it is touched, an overrun lands in a spare megabyte. */
#if !defined(PBC_PORT_STATES_STACK) && (defined(__unix__) || defined(__APPLE__))
#define SPARE_WORDS 0x80000
#else
#define SPARE_WORDS 0
#endif

/* Unused stack holds this. Its lowest words are the canary, and painting it again is the wipe. */
#define PAINT 0xA55A
#define CANARY_WORDS 4

#ifdef PBC_PORT_LINKS_WORKSPACE
extern uint16_t pbc_workspace[], pbc_workspace_end[], pbc_workspace_size[];
#define STACK_SIZE ((size_t)pbc_workspace_size)
#define BOTTOM pbc_workspace
#define TOP pbc_workspace_end
#else
#define STACK_WORDS (PBC_WORKSPACE_FOR(PBC_JOB_DEPTH_ANY) / sizeof(uint16_t))
#define STACK_SIZE (STACK_WORDS * sizeof(uint16_t))
#ifdef PBC_PORT_PROVIDES_WORKSPACE
#define pbc_workspace pbc_port_workspace((SPARE_WORDS + STACK_WORDS) * sizeof(uint16_t))
#else
static uint16_t pbc_workspace[SPARE_WORDS + STACK_WORDS];
#endif
#define BOTTOM (pbc_workspace + SPARE_WORDS)
#define TOP (BOTTOM + STACK_WORDS)
#endif

enum {
  UNPAINTED,
  CLEAN,
  IN_USE,
  WIPED /* The oldest job has finished, and is still to be ended. */
};

struct {
  pbc_job_t *queue;
  unsigned peak_words;
#if PBC_SLICE_IS_SHORT
  unsigned painted_words; /* By the slices so far of a painting that takes several. */
#endif
  pbc_status_t outcome;
  uint8_t workspace;
} pbc_jobs PBC_ABOVE_WORKSPACE;

__attribute__((weak)) bool
pbc_port_job_claim(pbc_job_t *job)
{
  (void)job;
  return true;
}

__attribute__((weak)) void
pbc_port_job_ended(pbc_job_t *job)
{
  (void)job;
}

__attribute__((weak)) void
pbc_port_job_overran(void)
{
}

static void
paint_from(volatile uint16_t *word)
{
  while(word != TOP) {
    *word++ = PAINT;
  }
  pbc_jobs.workspace = CLEAN;
#if PBC_SLICE_IS_SHORT
  pbc_jobs.painted_words = 0;
#endif
}

static void
wipe_workspace(void)
{
  uint16_t *word = BOTTOM;

  while(word != TOP && *word == PAINT) {
    word++;
  }
  if((unsigned)(TOP - word) > pbc_jobs.peak_words) {
    pbc_jobs.peak_words = (unsigned)(TOP - word);
  }
  paint_from(word);
}

#if PBC_SLICE_IS_SHORT
/* Neither loop below takes 24 cycles for a word. */
#define WORDS_IN_A_SLICE (PBC_CONF_SLICE_CYCLES / 24)

/* Paints as much as a slice has time for, and tells whether the workspace is now clean. */
static bool
repaint(bool was_used)
{
  volatile uint16_t *word = BOTTOM + pbc_jobs.painted_words;
  volatile uint16_t *last =
      (unsigned)(TOP - word) > WORDS_IN_A_SLICE ? word + WORDS_IN_A_SLICE : TOP;

  while(word != last && *word == PAINT) {
    word++;
  }
  if(was_used && word != last && (unsigned)(TOP - word) > pbc_jobs.peak_words) {
    pbc_jobs.peak_words = (unsigned)(TOP - word);
  }
  while(word != last) {
    *word++ = PAINT;
  }
  pbc_jobs.painted_words += WORDS_IN_A_SLICE;
  if(last == TOP) {
    paint_from(TOP);
  }
  return last == TOP;
}
#else
static PBC_INLINE bool
repaint(bool was_used)
{
  if(was_used) {
    wipe_workspace();
  } else {
    paint_from(BOTTOM);
  }
  return true;
}
#endif

static bool
canary_lives(void)
{
  for(unsigned n = 0; n < CANARY_WORDS; n++) {
    if(BOTTOM[n] != PAINT) {
      return false;
    }
  }
  return true;
}

static pbc_job_t *
end(pbc_job_t **link, pbc_status_t status)
{
  pbc_job_t *job = *link;

  if(job == pbc_jobs.queue && pbc_jobs.workspace == WIPED) {
    pbc_jobs.workspace = CLEAN;
  }
  if(status != PBC_OK) {
    pbc_wipe(job->result, job->result_size);
  }
  *link = job->next;
  job->status = status;
  return job;
}

static void
enter_job(void)
{
  pbc_status_t status = pbc_jobs.queue->run(pbc_jobs.queue);

  /* PBC_PENDING would resume a function that has returned. */
  pbc_jobs.outcome = status == PBC_PENDING ? PBC_ERR_CANCELLED : status;
  pbc_context_leave();
}

/*
 * Runs on the job's stack, when a slice is spent and at the end of each public call. A frame with a
 * large unused array steps over the canary, and only the stack pointer shows that.
 */
static void
check_and_yield(void)
{
  char here;

  if((uintptr_t)&here < (uintptr_t)(BOTTOM + CANARY_WORDS)) {
    pbc_jobs.outcome = PBC_ERR_STACK;
  } else if(pbc_slice_budget >= 0) {
    return;
  }
  pbc_context_leave();
}

static pbc_job_t **
link_to(const pbc_job_t *job)
{
  pbc_job_t **link = &pbc_jobs.queue;

  while(*link && *link != job) {
    link = &(*link)->next;
  }
  return link;
}

pbc_status_t
pbc_job_queue(pbc_job_t *job, pbc_status_t (*run)(const pbc_job_t *job), void *result,
              size_t result_size, const union pbc_job_argument *arguments, size_t count)
{
  pbc_job_t **link = link_to(job);

  if(*link || !pbc_port_job_claim(job)) {
    return PBC_ERR_BUSY;
  }
  *link = job;
  job->next = NULL;
  job->run = run;
  job->result = result;
  job->result_size = result_size;
  while(count--) {
    job->argument[count] = arguments[count];
  }
  job->status = PBC_PENDING;
  return PBC_OK;
}

pbc_job_t *
pbc_job_oldest(void)
{
  return pbc_jobs.queue;
}

__attribute__((weak)) pbc_status_t
pbc_job_status(const pbc_job_t *job)
{
  return job->status;
}

void
pbc_job_cancel(pbc_job_t *job)
{
  pbc_job_t **link = link_to(job);

  if(job == pbc_jobs.queue && pbc_slice_yield) {
    /* It cannot wipe the stack that it stands on. */
    pbc_jobs.outcome = PBC_ERR_CANCELLED;
    pbc_context_leave();
  } else if(*link) {
    if(job == pbc_jobs.queue && pbc_jobs.workspace == IN_USE) {
      wipe_workspace();
    }
    pbc_port_job_ended(end(link, PBC_ERR_CANCELLED));
  }
}

/*
 * Painting and wiping take most of a short slice, so each gets a slice to itself. So does the end,
 * which an operating system may follow with the owner's own work.
 */
pbc_job_t *
pbc_job_advance(void)
{
  if(!pbc_jobs.queue || pbc_slice_yield) {
    return NULL;
  }
  if(pbc_jobs.workspace == UNPAINTED) {
    repaint(false);
    return NULL;
  }
  if(pbc_jobs.workspace == WIPED) {
    return end(&pbc_jobs.queue, pbc_jobs.outcome);
  }
  if(pbc_jobs.workspace == CLEAN) {
    pbc_context_prepare(BOTTOM, STACK_SIZE, enter_job);
    pbc_jobs.workspace = IN_USE;
    pbc_jobs.outcome = PBC_PENDING;
  }
  if(pbc_jobs.outcome != PBC_PENDING) {
    if(repaint(true)) {
      pbc_jobs.workspace = WIPED;
    }
    return NULL;
  }
  pbc_slice_refill();
  pbc_slice_yield = check_and_yield;
  pbc_context_enter();
  pbc_slice_yield = NULL;
  if(pbc_jobs.outcome == PBC_ERR_STACK || !canary_lives()) {
    /* At once, since other code must not run on what was overwritten, nor cancel the report. */
    pbc_port_job_overran();
#if SPARE_WORDS
    pbc_wipe(pbc_workspace, SPARE_WORDS * sizeof(uint16_t));
#endif
    wipe_workspace();
    return end(&pbc_jobs.queue, PBC_ERR_STACK);
  }
  return NULL;
}

bool
pbc_job_run_slice(void)
{
  pbc_job_t *ended = pbc_job_advance();

  if(ended) {
    pbc_port_job_ended(ended);
  }
  return pbc_jobs.queue != NULL;
}

size_t
pbc_job_stack_peak(void)
{
  return pbc_jobs.peak_words * sizeof(uint16_t);
}

size_t
pbc_job_stack_size(void)
{
  return STACK_SIZE;
}
