/*
 * bool pbc_call_on_main_stack(void (*function)(void), unsigned depth)
 *
 * For a deep interrupt handler. While a job runs the main stack lies idle, so the workspace needs no
 * room for that handler. Returns false, without calling it, if fewer than depth bytes are free there.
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
  add #_end, r13
  cmp r13, r1
  jlo 2f
  call r12
  mov #1, r12
  jmp 3f
2:
  clr r12
3:
  mov r10, r1
  restore 10
  ret
end_function pbc_call_on_main_stack
