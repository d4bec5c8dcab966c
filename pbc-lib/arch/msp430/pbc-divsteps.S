/* See arch/pbc-divsteps.h. */
#include "arch/msp430/pbc-asm.h"
#include "arch/pbc-divsteps.h"

#define IS_EVEN r9
#define SWAPS r10

/* One column of (f, g) and the matrix. After a swap, upper gets back lower's old value. */
.macro step upper, lower
  mov \upper, r11
  bic IS_EVEN, r11
  xor SWAPS, r11
  sub SWAPS, r11
  add r11, \lower
  mov \lower, r11
  and SWAPS, r11
  add r11, \upper
.endm

function pbc_divsteps
  save 4
  mov r15, r8
  spend PBC_DIVSTEPS_CYCLES
  mov #1, r4
  clr r5
  clr r6
  mov #1, r7
  mov #PBC_DIVSTEPS_PER_BATCH, r15
1:
  bit #1, r8
  subc IS_EVEN, IS_EVEN
  mov r13, SWAPS
  rla SWAPS
  subc SWAPS, SWAPS
  bis IS_EVEN, SWAPS
  inv SWAPS
  xor SWAPS, r13
  dec r13
  step r14, r8
  step r4, r6
  step r5, r7
  rra r8
  rla r4
  rla r5
  dec r15
  jnz 1b

  mov r4, 0(r12)
  mov r5, 2(r12)
  mov r6, 6(r12)
  mov r7, 8(r12)
  mov r13, r12
  restore 4
  ret
end_function pbc_divsteps
