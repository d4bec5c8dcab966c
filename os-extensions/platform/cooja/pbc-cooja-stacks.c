/*
 * Cooja copies a mote's whole static memory in and out at every tick, and that is most of what a
 * simulation costs. So the stacks lie on the heap, where each mote has its own and nothing copies
 * them. They can then be large enough for a blocking call, and for a signal to the JVM.
 */
#include "pbc-cooja-stacks.h"
#include "job/pbc-job.h"
#include "sys/cooja_mt.h"

#include <stdlib.h>

/* Only the pages that a mote touches take memory. */
#define THREAD_STACK_SIZE (256 * 1024)
#define CACHE_LINE 64

pbc_cooja_stacks_t pbc_cooja_stacks;

/* Cooja starts them once for all the motes of a type, so each mote must move them at its boot. */
static struct {
  struct cooja_mt_thread *thread;
  void (*entry)(void);
} unmoved[2];

static void *
allocate_once(void **place, size_t size)
{
  /* Aligned, or the depth that a job logs would differ from run to run. */
  if(!*place && posix_memalign(place, CACHE_LINE, size) != 0) {
    abort();
  }
  return *place;
}

uint16_t *
pbc_port_workspace(size_t size)
{
  return allocate_once(&pbc_cooja_stacks.workspace, size);
}

void __real_cooja_mt_start(struct cooja_mt_thread *caller, struct cooja_mt_thread *thread,
                           void (*entry)(void));
void __real_cooja_mt_exec(struct cooja_mt_thread *caller, struct cooja_mt_thread *thread);

void
__wrap_cooja_mt_start(struct cooja_mt_thread *caller, struct cooja_mt_thread *thread,
                      void (*entry)(void))
{
  unsigned n = unmoved[0].thread != NULL;

  unmoved[n].thread = thread;
  unmoved[n].entry = entry;
  __real_cooja_mt_start(caller, thread, entry);
}

void
__wrap_cooja_mt_exec(struct cooja_mt_thread *caller, struct cooja_mt_thread *thread)
{
  for(unsigned n = 0; n < 2; n++) {
    if(unmoved[n].thread == thread) {
      unmoved[n].thread = NULL;
      thread->ctxt.uc_stack.ss_sp = allocate_once(&pbc_cooja_stacks.thread[n], THREAD_STACK_SIZE);
      thread->ctxt.uc_stack.ss_size = THREAD_STACK_SIZE;
      makecontext(&thread->ctxt, unmoved[n].entry, 0);
    }
  }
  __real_cooja_mt_exec(caller, thread);
}
