/* See arch/pbc-rows.h. */
#include "arch/msp430/pbc-asm.h"

function pbc_row_combine
  save 6
  mov @r15+, r10
  mov @r15+, r9
  clr r6
  split_sign r10, r8, r6
  split_sign r9, r7, r6
  mov @r15, r15
  claim_multiplier
1:
  /* The magnitudes sum below 2^16, so both products and the carry in r6 fit 32 bits. */
  mov @r13+, r11
  xor r8, r11
  mov r11, &MPY
  mov r10, &OP2
  mov @r14+, r11
  xor r7, r11
  mov r11, &MAC
  mov r9, &OP2
  add &RESLO, r6
  mov r6, 0(r12)
  mov &RESHI, r6
  adc r6
  incd r12
  dec r15
  jnz 1b
  release_multiplier
  restore 6
  ret
end_function pbc_row_combine

function pbc_row_add_multiple
  claim_multiplier
  mov r14, &MPY
  clr r14
1:
  mov @r13+, &OP2
  mov &RESHI, r11
  add &RESLO, r14
  adc r11
  add r14, 0(r12)
  adc r11
  mov r11, r14
  incd r12
  dec r15
  jnz 1b
  release_multiplier
  ret
end_function pbc_row_add_multiple

function pbc_word_mul
  claim_multiplier
  mov r12, &MPY
  mov r13, &OP2
  mov &RESLO, r12
  release_multiplier
  ret
end_function pbc_word_mul
