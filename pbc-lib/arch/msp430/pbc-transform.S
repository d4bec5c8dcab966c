/* See arch/pbc-divsteps.h. */
#include "arch/msp430/pbc-asm.h"

#define CARRY r4
#define FACTOR_A r5
#define FACTOR_B r6
#define MASK_A r7
#define MASK_B r8

/* Reads the matrix's row and the operands. Leaves r11 pointing at those. */
.macro begin
  mov @r14+, FACTOR_A
  mov @r14+, FACTOR_B
  mov @r14, r15
  clr CARRY
  split_sign FACTOR_A, MASK_A, CARRY
  split_sign FACTOR_B, MASK_B, CARRY
  mov r13, r11
  mov @r11, r13
  mov ADDRESS_BYTES(r11), r14
.endm

.macro product first, word, mask, factor
  mov \word, r11
  xor \mask, r11
  mov r11, &\first
  mov \factor, &OP2
.endm

/* Repeats the sign of the word below r12 in the word at r12. */
.macro extend_sign
  mov #0x7FFF, r11
  cmp -2(r12), r11
  subc r11, r11
  mov r11, 0(r12)
.endm

/* The factors can be doubled once, and the second doubling is a shift of the result. */
function pbc_transform_exactly
  save 4
  begin
  rla FACTOR_A
  rla FACTOR_B
  rla CARRY
  clr r9
  claim_multiplier
1:
  product MPY, @r13+, MASK_A, FACTOR_A
  product MAC, @r14+, MASK_B, FACTOR_B
  mov &RESHI, r11
  add &RESLO, CARRY
  adc r11
  rla r9
  mov CARRY, r9
  rlc CARRY
  mov CARRY, 0(r12)
  mov r11, CARRY
  incd r12
  dec r15
  jnz 1b
  release_multiplier
  extend_sign
  restore 4
  ret
end_function pbc_transform_exactly

#define QUOTIENT r9
#define MASK_QUOTIENT r10

/* The quotient is signed, so that the three magnitudes sum below 2^16. */
function pbc_transform_modulo
  save 4
  begin
  mov 3 * ADDRESS_BYTES(r11), QUOTIENT
  mov 2 * ADDRESS_BYTES(r11), r10
  claim_multiplier
  rla r15
  add r12, r15
  push r15
  mov r10, r15
  product MPY, @r13, MASK_A, FACTOR_A
  product MAC, @r14, MASK_B, FACTOR_B
  mov &RESLO, r11
  add CARRY, r11
  mov r11, &MPY
  mov QUOTIENT, &OP2
  mov &RESLO, QUOTIENT
  split_sign QUOTIENT, MASK_QUOTIENT, CARRY
1:
  product MPY, @r13+, MASK_A, FACTOR_A
  product MAC, @r14+, MASK_B, FACTOR_B
  product MAC, @r15+, MASK_QUOTIENT, QUOTIENT
  add &RESLO, CARRY
  mov CARRY, 0(r12)
  mov &RESHI, CARRY
  adc CARRY
  incd r12
  cmp @r1, r12
  jne 1b
  incd r1
  release_multiplier
  extend_sign
  restore 4
  ret
end_function pbc_transform_modulo
