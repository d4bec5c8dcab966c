/*
 * void pbc_call_on_main_stack(void (*function)(void))
 *
 * For a deep interrupt handler. While a job runs the main stack lies idle, and it needs room for
 * that handler anyway, so the workspace need not have it too.
 */
#include "arch/msp430/pbc-asm.h"

function pbc_call_on_main_stack
  save 10
  mov r1, r10
  /* The workspace is a variable. The stacks are exchanged with interrupts off. */
  cmp #_end, r1
  jhs 1f
  mov &pbc_context_other_sp, r1
1:
  call r12
  mov r10, r1
  restore 10
  ret
end_function pbc_call_on_main_stack
