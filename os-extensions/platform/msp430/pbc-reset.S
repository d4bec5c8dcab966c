/* From reset to main(), with the symbols of firmware.ld. */
#include "arch/msp430/pbc-asm.h"

#define WATCHDOG_HOLD 0x5A80

/* A vector has 16 bits, so this stays in low flash, with the handlers. */
  .section .lowtext.pbc_reset, "ax", @progbits
  .balign 2
  .global pbc_reset
  .type pbc_reset, @function
pbc_reset:
  mov #_stack_origin, r1
  mov #WATCHDOG_HOLD, &__WDTCTL
  /*
   * The fence holds its own address. If it does not, and the canary shows that RAM has outlived the
   * reset, a job has run over it. r14 is then 1 more, to tell pbc-overrun.c so.
   */
  mov #pbc_overrun_fence, r14
  cmp r14, &pbc_overrun_fence
  jeq 6f
  cmp #pbc_stack_canary, &pbc_stack_canary
  jne 6f
  inc r14
6:
  mov #pbc_data_image, r13
  mov #pbc_data_start, r12
  jmp 2f
1:
  mov @r13+, 0(r12)
  incd r12
2:
  cmp #pbc_data_end, r12
  jlo 1b
  jmp 4f
3:
  clr 0(r12)
  incd r12
4:
  cmp #pbc_bss_end, r12
  jlo 3b
  mov r14, &pbc_overrun_fence
  /* The word below the stack holds its own address; see pbc-keepalive.c. */
  mov #pbc_stack_canary, &pbc_stack_canary
  call #main
5:
  jmp 5b
end_function pbc_reset
