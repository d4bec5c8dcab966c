/* 160 bits. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/msp430/pbc-asm.h"

.macro mpy a, b
  mov \a, &MPY
  mov \b, &OP2
.endm
.macro combine op, at
  mov @r13+, r11
  \op @r14+, r11
  mov r11, \at(r12)
.endm

#if PBC_HAS_MPY32
function pbc_int_mul_160
  spend 793
  save 5
  claim_multiplier
  /* Column 0 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov #RES0, r15
  mov @r15+, r11
  mov @r15+, r10
  mov @r15+, r9
  mov @r15+, r8
  sub #4, r13
  /* Column 1 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov #SUMEXT, r6
  mov r11, 0(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  mov #0, r11
  addc @r15+, r11
  mov r10, 2(r12)
  mov #0, r10
  addc @r6, r10
  /* Column 2 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r9, 4(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 6(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov #0, r8
  addc @r15+, r8
  addc @r6, r9
  sub #4, r13
  /* Column 3 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov r7, 8(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 10(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r7
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r8
  addc @r15+, r9
  addc @r15+, r11
  addc @r6, r7
  /* Column 4 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 12(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 14(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r8
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r11
  addc @r15+, r7
  addc @r15+, r8
  addc @r6, r10
  /* Column 5 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 16(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 18(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r6, r9
  sub #4, r13
  /* Column 6 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r7, 20(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 22(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r11
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  addc @r6, r7
  /* Column 7 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 24(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  mov #0, r10
  addc @r15+, r10
  mov r11, 26(r12)
  mov #0, r11
  addc @r6, r11
  sub #4, r13
  /* Column 8 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r10
  addc @r15+, r11
  mov r9, 28(r12)
  mov #0, r9
  addc @r15+, r9
  mov r8, 30(r12)
  mov r7, 32(r12)
  mov r10, 34(r12)
  sub #8, r15
  mov r11, 36(r12)
  mov r9, 38(r12)
  release_multiplier
  restore 5
  ret
end_function pbc_int_mul_160
#else
function pbc_int_mul_160
  spend 1292
  save 6
  claim_multiplier
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  mov r7, 10(r12)
  mov r8, 16(r12)
  mov r9, 12(r12)
  mov r10, 18(r12)
  mov r11, 14(r12)
  mov @r14+, 30(r12)
  mov @r14+, 36(r12)
  mov @r14+, 32(r12)
  mov @r14+, 38(r12)
  mov @r14+, 34(r12)
  sub #10, r14
  sub @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc r14, r14
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  sub r14, r7
  subc r14, r8
  subc r14, r9
  subc r14, r10
  subc r14, r11
  push r10
  push r8
  push r11
  push r9
  push r7
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  sub @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc @r13+, r10
  subc @r13+, r11
  subc r15, r15
  xor r15, r7
  xor r15, r8
  xor r15, r9
  xor r15, r10
  xor r15, r11
  sub r15, r7
  subc r15, r8
  subc r15, r9
  subc r15, r10
  subc r15, r11
  push r11
  push r10
  push r9
  push r8
  push r7
  /* All ones if the middle product is to be subtracted. */
  xor r15, r14
  inv r14
  push r14
  /* z0 + B z2, to the first, third and fourth quarters. */
  mov #RESLO, r6
  mov #RESHI, r15
  sub #20, r13
  mov r12, r14
  add #10, r14
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  call #.Lhalf
  add #20, r12
  add #10, r14
  call #.Lhalf
  mov r7, 10(r12)
  mov r8, 12(r12)
  mov r9, 14(r12)
  mov r10, 16(r12)
  mov r11, 18(r12)
  /* The second quarter, where x - y is ~(~x + y). Its carry waits on the stack. */
  mov r12, r13
  sub #20, r12
  mov @r12+, r7
  mov @r12+, r8
  mov @r12+, r9
  mov @r12+, r10
  mov @r12+, r11
  add @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  mov r1, r13
  push r2
  mov @r13+, r14
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  mov r13, r14
  add #10, r14
  call #.Lhalf
  pop r13
  pop r14
  xor r14, 0(r12)
  xor r14, 2(r12)
  xor r14, 4(r12)
  xor r14, 6(r12)
  xor r14, 8(r12)
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  /* The third quarter. r14 passes from -1 to 1 to the fourth, besides the last carry. */
  add #20, r12
  rra r14
  addc @r12+, r7
  addc @r12+, r8
  addc @r12+, r9
  addc @r12+, r10
  addc @r12+, r11
  addc #0, r14
  mov r14, r15
  rra r15
  rra r13
  addc r7, -20(r12)
  addc r8, -18(r12)
  addc r9, -16(r12)
  addc r10, -14(r12)
  addc r11, -12(r12)
  addc r14, -10(r12)
  addc r15, -8(r12)
  addc r15, -6(r12)
  addc r15, -4(r12)
  addc r15, -2(r12)
  add #20, r1
  release_multiplier
  restore 6
  ret
.Lhalf:
  /* Row 0 */
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  mov r7, 0(r12)
  addc @r6, r9
  addc @r15, r10
  mov @r14+, &OP2
  mov #0, r7
  addc @r6, r11
  addc @r15, r7
  mov @r14+, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r7
  /* Row 1 */
  sub #10, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  mov r8, 2(r12)
  addc @r6, r10
  addc @r15, r11
  mov @r14+, &OP2
  mov #0, r8
  addc @r6, r7
  addc @r15, r8
  mov @r14+, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r7
  addc #0, r8
  /* Row 2 */
  sub #10, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  mov r9, 4(r12)
  addc @r6, r11
  addc @r15, r7
  mov @r14+, &OP2
  mov #0, r9
  addc @r6, r8
  addc @r15, r9
  mov @r14+, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  /* Row 3 */
  sub #10, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  mov r10, 6(r12)
  addc @r6, r7
  addc @r15, r8
  mov @r14+, &OP2
  mov #0, r10
  addc @r6, r9
  addc @r15, r10
  mov @r14+, &OP2
  add &RESLO, r11
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  /* Row 4 */
  sub #10, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r11
  addc @r15, r7
  mov @r14+, &OP2
  mov r11, 8(r12)
  addc @r6, r8
  addc @r15, r9
  mov @r14+, &OP2
  mov #0, r11
  addc @r6, r10
  addc @r15, r11
  mov @r14+, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  ret
end_function pbc_int_mul_160
#endif

#if PBC_PROFILE_FAST
#if PBC_HAS_MPY32
function pbc_int_sqr_160
  spend 638
  save 5
  claim_multiplier
  mov r13, r14
  /* Column 0 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov #RES0, r15
  mov @r15+, r11
  mov @r15+, r10
  mov @r15+, r9
  mov @r15+, r8
  /* Column 1 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  mov r11, 0(r12)
  mov #0, r11
  addc @r15+, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  /* Column 2 */
  write32 MPY32L, @r13+, @r13+
  mov r10, 2(r12)
  mov #0, r10
  addc #0, r10
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov r9, 4(r12)
  mov #0, r9
  addc @r15+, r9
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #SUMEXT, r6
  mov r8, 6(r12)
  mov #0, r8
  addc @r6, r8
  /* Column 3 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 8(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  mov r11, 10(r12)
  mov #0, r11
  addc @r6, r11
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  /* Column 4 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 12(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  mov #0, r10
  addc @r15+, r10
  mov r9, 14(r12)
  mov #0, r9
  addc @r6, r9
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r6, r9
  /* Column 5 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 16(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  mov r7, 18(r12)
  mov #0, r7
  addc @r6, r7
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  addc @r6, r7
  sub #4, r13
  /* Column 6 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  mov r11, 20(r12)
  mov #0, r11
  addc @r15+, r11
  mov r10, 22(r12)
  mov #0, r10
  addc #0, r10
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r6, r10
  /* Column 7 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov r9, 24(r12)
  mov #0, r9
  addc @r15+, r9
  mov r8, 26(r12)
  mov #0, r8
  addc #0, r8
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc #0, r8
  sub #8, r15
  sub #4, r13
  /* Column 8 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov r7, 28(r12)
  mov #0, r7
  addc @r15+, r7
  mov r11, 30(r12)
  mov r10, 32(r12)
  mov r9, 34(r12)
  sub #8, r15
  mov r8, 36(r12)
  mov r7, 38(r12)
  release_multiplier
  restore 5
  ret
end_function pbc_int_sqr_160
#else
function pbc_int_sqr_160
  spend 997
  save 6
  claim_multiplier
  mov @r13+, r14
  add r14, r14
  mov r14, 10(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 16(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 12(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 18(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 14(r12)
  mov @r13+, r14
  add r14, r14
  mov r14, 30(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 36(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 32(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 38(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 34(r12)
  sub #20, r13
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  mov #RESLO, r6
  call #.Lhalf_square
  add #10, r12
  sub #10, r13
  mov r12, r14
  add #20, r14
  mov #RESHI, r15
  call #.Lhalf
  mov 8(r13), r14
  add r14, r14
  subc r15, r15
  sub #10, r13
  mov @r13+, r14
  bic r15, r14
  add r14, r7
  mov @r13+, r14
  bic r15, r14
  addc r14, r8
  mov @r13+, r14
  bic r15, r14
  addc r14, r9
  mov @r13+, r14
  bic r15, r14
  addc r14, r10
  mov @r13+, r14
  bic r15, r14
  addc r14, r11
  push r2
  add #10, r12
  call #.Lhalf_square
  pop r14
  rra r14
  addc #0, r7
  mov r7, 10(r12)
  addc #0, r8
  mov r8, 12(r12)
  addc #0, r9
  mov r9, 14(r12)
  addc #0, r10
  mov r10, 16(r12)
  addc #0, r11
  mov r11, 18(r12)
  release_multiplier
  restore 6
  ret
.Lhalf_square:
  mov #RESHI, r15
  mov @r13+, r14
  /* Row 0 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov 12(r12), &OP2
  mov r7, 0(r12)
  addc @r6, r9
  addc @r15, r10
  mov 14(r12), &OP2
  mov #0, r7
  addc @r6, r11
  addc @r15, r7
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov 18(r12), &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r7
  mov @r13+, r14
  /* Row 1 */
  mov r14, &MPY
  mov r14, &OP2
  mov r8, 2(r12)
  add @r6, r9
  addc @r15, r10
  mov 18(r12), &OP2
  mov #0, r8
  addc @r6, r11
  addc @r15, r7
  addc #0, r8
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov 14(r12), &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov @r13+, r14
  /* Row 2 */
  mov r14, &MPY
  mov r14, &OP2
  mov r9, 4(r12)
  add @r6, r11
  addc @r15, r7
  mov 14(r12), &OP2
  mov #0, r9
  addc @r6, r8
  addc @r15, r9
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov @r13+, r14
  /* Row 3 */
  mov r14, &MPY
  mov r14, &OP2
  mov r10, 6(r12)
  add @r6, r8
  addc @r15, r9
  mov #0, r10
  addc #0, r10
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov @r13+, r14
  /* Row 4 */
  mov r14, &MPY
  mov r14, &OP2
  mov r11, 8(r12)
  add @r6, r10
  mov #0, r11
  addc @r15, r11
  add r14, r14
  subc r15, r15
  sub #10, r13
  mov @r13+, r14
  bic r15, r14
  add r14, r7
  mov @r13+, r14
  bic r15, r14
  addc r14, r8
  mov @r13+, r14
  bic r15, r14
  addc r14, r9
  mov @r13+, r14
  bic r15, r14
  addc r14, r10
  mov @r13+, r14
  addc #0, r11
  ret
end_function pbc_int_sqr_160
#endif
#else
function pbc_int_sqr_160
  mov r13, r14
  br #pbc_int_mul_160
end_function pbc_int_sqr_160
#endif
