/* 384 bits. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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
function pbc_int_mul_384
  spend 3831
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
  sub #4, r13
  /* Column 5 */
  write32 MPY32L, @r13+, @r13+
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
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r6, r9
  /* Column 6 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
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
  sub #8, r13
  mov #0, r8
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r11
  addc @r15+, r9
  addc @r15+, r8
  addc @r6, r7
  sub #4, r13
  /* Column 7 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov r10, 24(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 26(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r10
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r6, r10
  /* Column 8 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r9, 28(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 30(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r8
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r15+, r8
  addc @r6, r9
  sub #4, r13
  /* Column 9 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov r7, 32(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 34(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r7
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r8
  addc @r15+, r9
  addc @r15+, r11
  addc @r6, r7
  /* Column 10 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 36(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 38(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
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
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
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
  sub #4, r13
  /* Column 11 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  mov r9, 40(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 42(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r6, r9
  sub #4, r13
  /* Column 12 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r7, 44(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 46(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov #0, r8
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r11
  addc @r15+, r9
  addc @r15+, r8
  addc @r6, r7
  /* Column 13 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 48(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 50(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r10
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r6, r10
  sub #4, r13
  /* Column 14 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r9, 52(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 54(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r8
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r15+, r8
  addc @r6, r9
  /* Column 15 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 56(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 58(r12)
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
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r8
  addc @r15+, r9
  addc @r15+, r11
  addc @r6, r7
  sub #4, r13
  /* Column 16 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 60(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 62(r12)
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
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, r5, @r14+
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
  /* Column 17 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 64(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 66(r12)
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
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r6, r9
  sub #4, r13
  /* Column 18 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r7, 68(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 70(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r8
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r7
  write32 OP2L, r5, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r11
  addc @r15+, r9
  addc @r15+, r8
  addc @r6, r7
  /* Column 19 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 72(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 74(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r10
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r11
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r6, r10
  sub #4, r13
  /* Column 20 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r9, 76(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 78(r12)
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
  /* Column 21 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 80(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r8
  addc @r15+, r9
  mov #0, r7
  addc @r15+, r7
  mov r11, 82(r12)
  mov #0, r11
  addc @r6, r11
  sub #4, r13
  /* Column 22 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r11
  mov r10, 84(r12)
  mov #0, r10
  addc @r15+, r10
  mov r8, 86(r12)
  mov r9, 88(r12)
  mov r7, 90(r12)
  sub #8, r15
  mov r11, 92(r12)
  mov r10, 94(r12)
  release_multiplier
  restore 5
  ret
end_function pbc_int_mul_384
#else
function pbc_int_mul_384
  spend 5721
  save 4
  claim_multiplier
  mov @r14+, 16(r12)
  mov @r14+, 24(r12)
  mov @r14+, 18(r12)
  mov @r14+, 26(r12)
  mov @r14+, 20(r12)
  mov @r14+, 28(r12)
  mov @r14+, 22(r12)
  mov @r14+, 30(r12)
  mov @r14+, 32(r12)
  mov @r14+, 40(r12)
  mov @r14+, 34(r12)
  mov @r14+, 42(r12)
  mov @r14+, 36(r12)
  mov @r14+, 44(r12)
  mov @r14+, 38(r12)
  mov @r14+, 46(r12)
  mov @r14+, 80(r12)
  mov @r14+, 88(r12)
  mov @r14+, 82(r12)
  mov @r14+, 90(r12)
  mov @r14+, 84(r12)
  mov @r14+, 92(r12)
  mov @r14+, 86(r12)
  mov @r14+, 94(r12)
  push r12
  sub #32, r14
  mov @r14+, r4
  mov @r14+, r5
  mov @r14+, r6
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc r15, r15
  xor r15, r4
  xor r15, r5
  xor r15, r6
  xor r15, r7
  xor r15, r8
  xor r15, r9
  xor r15, r10
  xor r15, r11
  sub r15, r4
  subc r15, r5
  subc r15, r6
  subc r15, r7
  subc r15, r8
  subc r15, r9
  subc r15, r10
  subc r15, r11
  push r11
  push r9
  push r7
  push r5
  push r10
  push r8
  push r6
  push r4
  add #16, r13
  mov @r13+, r4
  mov @r13+, r5
  mov @r13+, r6
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc @r13+, r10
  subc @r13+, r11
  subc r12, r12
  xor r12, r4
  xor r12, r5
  xor r12, r6
  xor r12, r7
  xor r12, r8
  xor r12, r9
  xor r12, r10
  xor r12, r11
  sub r12, r4
  subc r12, r5
  subc r12, r6
  subc r12, r7
  subc r12, r8
  subc r12, r9
  subc r12, r10
  subc r12, r11
  push r11
  push r10
  push r9
  push r8
  push r7
  push r6
  push r5
  push r4
  /* All ones if this product is to be subtracted. */
  xor r15, r12
  inv r12
  push r12
  sub #48, r14
  mov @r14+, r4
  mov @r14+, r5
  mov @r14+, r6
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  add #16, r14
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc r15, r15
  xor r15, r4
  xor r15, r5
  xor r15, r6
  xor r15, r7
  xor r15, r8
  xor r15, r9
  xor r15, r10
  xor r15, r11
  sub r15, r4
  subc r15, r5
  subc r15, r6
  subc r15, r7
  subc r15, r8
  subc r15, r9
  subc r15, r10
  subc r15, r11
  push r11
  push r9
  push r7
  push r5
  push r10
  push r8
  push r6
  push r4
  sub #48, r13
  mov @r13+, r4
  mov @r13+, r5
  mov @r13+, r6
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  add #16, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc @r13+, r10
  subc @r13+, r11
  subc r12, r12
  xor r12, r4
  xor r12, r5
  xor r12, r6
  xor r12, r7
  xor r12, r8
  xor r12, r9
  xor r12, r10
  xor r12, r11
  sub r12, r4
  subc r12, r5
  subc r12, r6
  subc r12, r7
  subc r12, r8
  subc r12, r9
  subc r12, r10
  subc r12, r11
  push r11
  push r10
  push r9
  push r8
  push r7
  push r6
  push r5
  push r4
  /* All ones if this product is to be subtracted. */
  xor r15, r12
  inv r12
  push r12
  sub #48, r14
  mov @r14+, r4
  mov @r14+, r5
  mov @r14+, r6
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc r15, r15
  xor r15, r4
  xor r15, r5
  xor r15, r6
  xor r15, r7
  xor r15, r8
  xor r15, r9
  xor r15, r10
  xor r15, r11
  sub r15, r4
  subc r15, r5
  subc r15, r6
  subc r15, r7
  subc r15, r8
  subc r15, r9
  subc r15, r10
  subc r15, r11
  push r11
  push r9
  push r7
  push r5
  push r10
  push r8
  push r6
  push r4
  sub #48, r13
  mov @r13+, r4
  mov @r13+, r5
  mov @r13+, r6
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc @r13+, r10
  subc @r13+, r11
  subc r12, r12
  xor r12, r4
  xor r12, r5
  xor r12, r6
  xor r12, r7
  xor r12, r8
  xor r12, r9
  xor r12, r10
  xor r12, r11
  sub r12, r4
  subc r12, r5
  subc r12, r6
  subc r12, r7
  subc r12, r8
  subc r12, r9
  subc r12, r10
  subc r12, r11
  push r11
  push r10
  push r9
  push r8
  push r7
  push r6
  push r5
  push r4
  /* All ones if this product is to be subtracted. */
  xor r15, r12
  inv r12
  push r12
  sub #32, r13
  mov 102(r1), r12
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  mov r12, r14
  add #16, r14
  mov #RESHI, r15
  call #.Lblock
  add #48, r12
  mov #RESHI, r15
  call #.Lblock
  add #16, r12
  add #32, r14
  mov #RESHI, r15
  call #.Lblock
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  sub #48, r12
  /* Block 1 */
  mov #0, r15
  mov r12, r13
  sub #16, r13
  mov @r13+, r4
  mov @r13+, r5
  mov @r13+, r6
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  add #32, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  push r15
  mov r1, r13
  add #2, r13
  mov @r13+, r14
  xor r14, r4
  xor r14, r5
  xor r14, r6
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  mov r13, r14
  add #16, r14
  mov #RESHI, r15
  call #.Lblock
  mov 2(r1), r14
  xor r14, 0(r12)
  xor r14, 2(r12)
  xor r14, 4(r12)
  xor r14, 6(r12)
  xor r14, 8(r12)
  xor r14, 10(r12)
  xor r14, 12(r12)
  xor r14, 14(r12)
  xor r14, r4
  xor r14, r5
  xor r14, r6
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  add #16, r12
  /* Block 2 */
  mov 0(r1), r13
  mov r13, r15
  swpb r15
  sxt r15
  rra r14
  addc r13, r4
  addc r15, r5
  addc r15, r6
  addc r15, r7
  addc r15, r8
  addc r15, r9
  addc r15, r10
  addc r15, r11
  addc #0, r15
  mov r12, r13
  sub #32, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add #32, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add r15, 2(r1)
  mov r1, r13
  add #36, r13
  mov @r13+, r14
  xor r14, r4
  xor r14, r5
  xor r14, r6
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  mov r13, r14
  add #16, r14
  mov #RESHI, r15
  call #.Lblock
  mov 36(r1), r14
  xor r14, 0(r12)
  xor r14, 2(r12)
  xor r14, 4(r12)
  xor r14, 6(r12)
  xor r14, 8(r12)
  xor r14, 10(r12)
  xor r14, 12(r12)
  xor r14, 14(r12)
  xor r14, r4
  xor r14, r5
  xor r14, r6
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  add #16, r12
  /* Block 3 */
  mov 2(r1), r13
  mov r13, r15
  swpb r15
  sxt r15
  rra r14
  addc r13, r4
  addc r15, r5
  addc r15, r6
  addc r15, r7
  addc r15, r8
  addc r15, r9
  addc r15, r10
  addc r15, r11
  addc #0, r15
  mov r12, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add r15, 36(r1)
  mov r1, r13
  add #70, r13
  mov @r13+, r14
  xor r14, r4
  xor r14, r5
  xor r14, r6
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  mov r13, r14
  add #16, r14
  mov #RESHI, r15
  call #.Lblock
  mov 70(r1), r14
  xor r14, 0(r12)
  xor r14, 2(r12)
  xor r14, 4(r12)
  xor r14, 6(r12)
  xor r14, 8(r12)
  xor r14, 10(r12)
  xor r14, 12(r12)
  xor r14, 14(r12)
  xor r14, r4
  xor r14, r5
  xor r14, r6
  xor r14, r7
  xor r14, r8
  xor r14, r9
  xor r14, r10
  xor r14, r11
  add #16, r12
  /* Block 4 */
  mov 36(r1), r13
  mov r13, r15
  swpb r15
  sxt r15
  rra r14
  addc r13, r4
  addc r15, r5
  addc r15, r6
  addc r15, r7
  addc r15, r8
  addc r15, r9
  addc r15, r10
  addc r15, r11
  addc #0, r15
  mov r12, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r15
  add r15, 70(r1)
  mov r4, 0(r12)
  mov r5, 2(r12)
  mov r6, 4(r12)
  mov r7, 6(r12)
  mov r8, 8(r12)
  mov r9, 10(r12)
  mov r10, 12(r12)
  mov r11, 14(r12)
  mov 70(r1), r13
  mov r13, r15
  swpb r15
  sxt r15
  add r13, 16(r12)
  addc r15, 18(r12)
  addc r15, 20(r12)
  addc r15, 22(r12)
  addc r15, 24(r12)
  addc r15, 26(r12)
  addc r15, 28(r12)
  addc r15, 30(r12)
  add #106, r1
  release_multiplier
  restore 4
  ret
.Lblock:
  /* Row 0 */
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov @r14+, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov r4, 0(r12)
  mov #0, r4
  addc #0, r4
  mov @r14+, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov r5, 2(r12)
  mov #0, r5
  addc #0, r5
  mov @r14+, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov r6, 4(r12)
  mov #0, r6
  addc #0, r6
  mov @r14+, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov @r14+, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov @r14+, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov r7, 6(r12)
  mov #0, r7
  addc #0, r7
  mov @r14+, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov @r14+, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov @r14+, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov r8, 8(r12)
  mov #0, r8
  addc #0, r8
  mov @r14+, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov @r14+, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov @r14+, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov @r14+, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov r9, 10(r12)
  mov #0, r9
  addc #0, r9
  mov @r14+, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov @r14+, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov @r14+, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov @r14+, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov r10, 12(r12)
  mov #0, r10
  addc #0, r10
  mov @r14+, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov @r14+, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  sub #16, r14
  mov @r13+, &MPY
  mov @r14+, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov @r14+, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov @r14+, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov @r14+, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov r11, 14(r12)
  mov #0, r11
  addc #0, r11
  mov @r14+, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov @r14+, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov @r14+, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov @r14+, &OP2
  addc &RESLO, r10
  addc @r15, r11
  ret
end_function pbc_int_mul_384
#endif

#if PBC_PROFILE_FAST
#if PBC_HAS_MPY32
function pbc_int_sqr_384
  spend 2494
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
  mov r7, 18(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r8
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  add r8, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r7
  addc @r15+, r7
  addc @r6, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  addc @r6, r8
  /* Column 6 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r11, 20(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 22(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  add r11, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  mov #0, r10
  addc @r15+, r10
  addc @r6, r11
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r6, r11
  /* Column 7 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 24(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 26(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r7
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  add r9, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r9
  /* Column 8 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 28(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 30(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r10
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  add r8, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r9
  addc @r15+, r10
  addc @r6, r8
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r9
  addc @r15+, r10
  addc @r6, r8
  /* Column 9 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 32(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 34(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r11
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r7
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, r5, @r14+
  add r11, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r10
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r10
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  /* Column 10 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r9, 36(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 38(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r10
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  add r9, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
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
  /* Column 11 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 40(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 42(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r8
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r7
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, r5, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, r5, @r14+
  add r8, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  addc @r6, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  addc @r6, r8
  sub #4, r13
  /* Column 12 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r11, 44(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 46(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r10
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, r5, @r14+
  add r11, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r6, r11
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r6, r11
  /* Column 13 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 48(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 50(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r7
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov @r14+, r5
  write32 MAC32L, @r13+, @r13+
  add @r6, r9
  write32 OP2L, r5, @r14+
  add r9, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r9
  sub #4, r13
  /* Column 14 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r8, 52(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 54(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov #0, r10
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  add r8, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r9
  addc @r15+, r10
  addc @r6, r8
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r9
  addc @r15+, r10
  addc @r6, r8
  /* Column 15 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 56(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 58(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r11
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r14
  mov #0, r7
  nop
  write32 MAC32L, @r13+, @r13+
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  add r11, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r10
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  sub #8, r15
  add @r15+, r9
  addc @r15+, r10
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  sub #4, r13
  /* Column 16 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r9, 60(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r10, 62(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  add r9, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  mov #0, r10
  addc @r15+, r10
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
  /* Column 17 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 64(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 66(r12)
  write32 MAC32L, @r13+, @r13+
  mov @r6, r8
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  add r8, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r7
  addc @r15+, r7
  addc @r6, r8
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  addc @r6, r8
  sub #4, r13
  /* Column 18 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r13
  mov r11, 68(r12)
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  mov #0, r11
  addc @r15+, r11
  mov r10, 70(r12)
  mov #0, r10
  addc @r6, r10
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r11
  addc @r6, r10
  /* Column 19 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 72(r12)
  write32 MAC32L, @r13+, @r13+
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r8
  addc @r15+, r11
  addc @r15+, r10
  mov #0, r9
  addc @r15+, r9
  mov r7, 74(r12)
  mov #0, r7
  addc @r6, r7
  sub #8, r15
  add @r15+, r8
  addc @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r6, r7
  sub #4, r13
  /* Column 20 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  mov r8, 76(r12)
  mov #0, r8
  addc @r15+, r8
  mov r11, 78(r12)
  mov #0, r11
  addc #0, r11
  sub #8, r13
  write32 MAC32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  addc @r6, r11
  /* Column 21 */
  write32 MPY32L, @r13+, @r13+
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r11
  mov r10, 80(r12)
  mov #0, r10
  addc @r15+, r10
  mov r9, 82(r12)
  mov #0, r9
  addc #0, r9
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r11
  addc @r15+, r10
  addc #0, r9
  sub #8, r15
  sub #4, r13
  /* Column 22 */
  write32 MPY32L, @r13+, @r13+
  write32 OP2L, @r14+, @r14+
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov r7, 84(r12)
  mov #0, r7
  addc @r15+, r7
  mov r8, 86(r12)
  mov r11, 88(r12)
  mov r10, 90(r12)
  sub #8, r15
  mov r9, 92(r12)
  mov r7, 94(r12)
  release_multiplier
  restore 5
  ret
end_function pbc_int_sqr_384
#else
function pbc_int_sqr_384
  spend 4351
  save 4
  claim_multiplier
  mov @r13+, r14
  add r14, r14
  mov r14, 16(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 24(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 18(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 26(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 20(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 28(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 22(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 30(r12)
  mov @r13+, r14
  add r14, r14
  mov r14, 48(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 56(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 50(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 58(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 52(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 60(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 54(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 62(r12)
  mov @r13+, r14
  add r14, r14
  mov r14, 80(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 88(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 82(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 90(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 84(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 92(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 86(r12)
  mov @r13+, r14
  addc r14, r14
  mov r14, 94(r12)
  sub #48, r13
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  call #.Lhalf_square
  add #16, r12
  sub #16, r13
  mov r12, r14
  add #32, r14
  mov #RESHI, r15
  call #.Lblock
  mov 14(r13), r14
  add r14, r14
  subc r15, r15
  sub #16, r13
  mov @r13+, r14
  bic r15, r14
  add r14, r4
  mov @r13+, r14
  bic r15, r14
  addc r14, r5
  mov @r13+, r14
  bic r15, r14
  addc r14, r6
  mov @r13+, r14
  bic r15, r14
  addc r14, r7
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
  add #16, r12
  call #.Lhalf_square
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  mov r12, r14
  mov @r14+, r4
  mov @r14+, r5
  mov @r14+, r6
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  sub #32, r13
  mov r12, r14
  add #48, r14
  mov #RESHI, r15
  call #.Lblock
  mov 30(r13), r14
  add r14, r14
  subc r15, r15
  sub #16, r13
  mov @r13+, r14
  bic r15, r14
  add r14, r4
  mov @r13+, r14
  bic r15, r14
  addc r14, r5
  mov @r13+, r14
  bic r15, r14
  addc r14, r6
  mov @r13+, r14
  bic r15, r14
  addc r14, r7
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
  mov #0, r15
  addc #0, r15
  add #16, r12
  pop r14
  rra r14
  mov r12, r14
  addc @r14+, r4
  addc @r14+, r5
  addc @r14+, r6
  addc @r14+, r7
  addc @r14+, r8
  addc @r14+, r9
  addc @r14+, r10
  addc @r14+, r11
  addc #0, r15
  push r15
  mov r12, r14
  add #32, r14
  mov #RESHI, r15
  call #.Lblock
  mov 14(r13), r14
  add r14, r14
  subc r15, r15
  sub #16, r13
  mov @r13+, r14
  bic r15, r14
  add r14, r4
  mov @r13+, r14
  bic r15, r14
  addc r14, r5
  mov @r13+, r14
  bic r15, r14
  addc r14, r6
  mov @r13+, r14
  bic r15, r14
  addc r14, r7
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
  mov #0, r15
  addc #0, r15
  pop r14
  add r14, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  addc #0, r8
  addc #0, r9
  addc #0, r10
  addc #0, r11
  addc #0, r15
  push r15
  add #16, r12
  call #.Lhalf_square
  pop r14
  add r14, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  addc #0, r8
  addc #0, r9
  addc #0, r10
  addc #0, r11
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  release_multiplier
  restore 4
  ret
.Lhalf_square:
  mov #RESHI, r15
  mov @r13+, r14
  /* Row 0 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov 18(r12), &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov 20(r12), &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov 22(r12), &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov r4, 0(r12)
  mov #0, r4
  addc #0, r4
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov 26(r12), &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov 28(r12), &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov 30(r12), &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov @r13+, r14
  /* Row 1 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov 26(r12), &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov 28(r12), &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov 30(r12), &OP2
  addc &RESLO, r4
  mov r5, 2(r12)
  mov #0, r5
  addc @r15, r5
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov 20(r12), &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov 22(r12), &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov @r13+, r14
  /* Row 2 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov 20(r12), &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov 22(r12), &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov r6, 4(r12)
  mov #0, r6
  addc #0, r6
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov 28(r12), &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov 30(r12), &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov @r13+, r14
  /* Row 3 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov 28(r12), &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov 30(r12), &OP2
  addc &RESLO, r6
  mov r7, 6(r12)
  mov #0, r7
  addc @r15, r7
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov 22(r12), &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov @r13+, r14
  /* Row 4 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov 22(r12), &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov r8, 8(r12)
  mov #0, r8
  addc #0, r8
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov 30(r12), &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov @r13+, r14
  /* Row 5 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov 30(r12), &OP2
  addc &RESLO, r8
  mov r9, 10(r12)
  mov #0, r9
  addc @r15, r9
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov @r13+, r14
  /* Row 6 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov r10, 12(r12)
  mov #0, r10
  addc #0, r10
  mov @r13, r14
  add r14, r14
  mov r14, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov @r13+, r14
  /* Row 7 */
  mov r14, &MPY
  mov r14, &OP2
  add &RESLO, r10
  mov r11, 14(r12)
  mov #0, r11
  addc @r15, r11
  add r14, r14
  subc r15, r15
  sub #16, r13
  mov @r13+, r14
  bic r15, r14
  add r14, r4
  mov @r13+, r14
  bic r15, r14
  addc r14, r5
  mov @r13+, r14
  bic r15, r14
  addc r14, r6
  mov @r13+, r14
  bic r15, r14
  addc r14, r7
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
end_function pbc_int_sqr_384
#endif
#else
function pbc_int_sqr_384
  mov r13, r14
  br #pbc_int_mul_384
end_function pbc_int_sqr_384
#endif
