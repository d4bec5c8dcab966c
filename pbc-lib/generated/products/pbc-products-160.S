/* 160 bits. Written by "make generate": change tools/pbctool/generator instead. */
#include "arch/msp430/pbc-asm.h"

.macro mpy a, b
  mov \a, &MPY
  mov \b, &OP2
.endm
.macro mac a, b
  mov \a, &MAC
  mov \b, &OP2
.endm
.macro mac_first_carry a, b, carries
  mov \a, &MAC
  mov @r15, \carries
  mov \b, &OP2
.endm
.macro mac_carry a, b, carries
  mov \a, &MAC
  add @r15, \carries
  mov \b, &OP2
.endm
.macro add_result low, high
  sub #4, r15
  add @r15+, \low
  addc @r15+, \high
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
  spend 1408
  save 4
  claim_multiplier
  mov #SUMEXT, r15
  /* Column 0 */
  mov @r13, r8
  mpy r8, @r14
  mov &RESLO, 0(r12)
  mov &RESHI, r11
  mov #0, r10
  /* Column 1 */
  mov 2(r13), r7
  mpy r7, @r14+
  mac r8, @r14
  add_result r11, r10
  mov #0, r9
  addc @r15, r9
  mov r11, 2(r12)
  /* Column 2 */
  mov 4(r13), r6
  sub #2, r14
  mpy r6, @r14+
  mac r7, @r14+
  mac_first_carry r8, @r14, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 4(r12)
  /* Column 3 */
  mov 6(r13), r5
  sub #4, r14
  mpy r5, @r14+
  mac r6, @r14+
  mac_first_carry r7, @r14+, r10
  mac_carry r8, @r14, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 6(r12)
  /* Column 4 */
  mov 8(r13), r4
  sub #6, r14
  mpy r4, @r14+
  mac r5, @r14+
  mac_first_carry r6, @r14+, r9
  mac_carry r7, @r14+, r9
  mac_carry r8, @r14, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 8(r12)
  /* Column 5 */
  sub #8, r14
  mpy 10(r13), @r14+
  mac r4, @r14+
  mac_first_carry r5, @r14+, r11
  mac_carry r6, @r14+, r11
  mac_carry r7, @r14+, r11
  mac_carry r8, @r14, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 10(r12)
  /* Column 6 */
  sub #10, r14
  mpy 12(r13), @r14+
  mac 10(r13), @r14+
  mac_first_carry r4, @r14+, r10
  mac_carry r5, @r14+, r10
  mac_carry r6, @r14+, r10
  mac_carry r7, @r14+, r10
  mac_carry r8, @r14, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 12(r12)
  /* Column 7 */
  sub #12, r14
  mpy 14(r13), @r14+
  mac 12(r13), @r14+
  mac_first_carry 10(r13), @r14+, r9
  mac_carry r4, @r14+, r9
  mac_carry r5, @r14+, r9
  mac_carry r6, @r14+, r9
  mac_carry r7, @r14+, r9
  mac_carry r8, @r14, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 14(r12)
  /* Column 8 */
  sub #14, r14
  mpy 16(r13), @r14+
  mac 14(r13), @r14+
  mac_first_carry 12(r13), @r14+, r11
  mac_carry 10(r13), @r14+, r11
  mac_carry r4, @r14+, r11
  mac_carry r5, @r14+, r11
  mac_carry r6, @r14+, r11
  mac_carry r7, @r14+, r11
  mac_carry r8, @r14, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 16(r12)
  /* Column 9 */
  sub #16, r14
  mpy 18(r13), @r14+
  mac 16(r13), @r14+
  mac_first_carry 14(r13), @r14+, r10
  mac_carry 12(r13), @r14+, r10
  mac_carry 10(r13), @r14+, r10
  mac_carry r4, @r14+, r10
  mac_carry r5, @r14+, r10
  mac_carry r6, @r14+, r10
  mac_carry r7, @r14+, r10
  mac_carry r8, @r14, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 18(r12)
  /* Column 10 */
  mov 18(r13), r8
  sub #16, r14
  mpy r8, @r14+
  mac 16(r13), @r14+
  mac_first_carry 14(r13), @r14+, r9
  mac_carry 12(r13), @r14+, r9
  mac_carry 10(r13), @r14+, r9
  mac_carry r4, @r14+, r9
  mac_carry r5, @r14+, r9
  mac_carry r6, @r14+, r9
  mac_carry r7, @r14, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 20(r12)
  /* Column 11 */
  mov 16(r13), r7
  sub #14, r14
  mpy r8, @r14+
  mac r7, @r14+
  mac_first_carry 14(r13), @r14+, r11
  mac_carry 12(r13), @r14+, r11
  mac_carry 10(r13), @r14+, r11
  mac_carry r4, @r14+, r11
  mac_carry r5, @r14+, r11
  mac_carry r6, @r14, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 22(r12)
  /* Column 12 */
  mov 14(r13), r6
  sub #12, r14
  mpy r8, @r14+
  mac r7, @r14+
  mac_first_carry r6, @r14+, r10
  mac_carry 12(r13), @r14+, r10
  mac_carry 10(r13), @r14+, r10
  mac_carry r4, @r14+, r10
  mac_carry r5, @r14, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 24(r12)
  /* Column 13 */
  mov 12(r13), r5
  sub #10, r14
  mpy r8, @r14+
  mac r7, @r14+
  mac_first_carry r6, @r14+, r9
  mac_carry r5, @r14+, r9
  mac_carry 10(r13), @r14+, r9
  mac_carry r4, @r14, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 26(r12)
  /* Column 14 */
  sub #8, r14
  mpy r8, @r14+
  mac r7, @r14+
  mac_first_carry r6, @r14+, r11
  mac_carry r5, @r14+, r11
  mac_carry 10(r13), @r14, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 28(r12)
  /* Column 15 */
  sub #6, r14
  mpy r8, @r14+
  mac r7, @r14+
  mac_first_carry r6, @r14+, r10
  mac_carry r5, @r14, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 30(r12)
  /* Column 16 */
  sub #4, r14
  mpy r8, @r14+
  mac r7, @r14+
  mac_first_carry r6, @r14, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 32(r12)
  /* Column 17 */
  sub #2, r14
  mpy r8, @r14+
  mac r7, @r14
  add_result r10, r9
  mov #0, r11
  addc @r15, r11
  mov r10, 34(r12)
  /* Column 18 */
  mpy r8, @r14
  add_result r9, r11
  mov r9, 36(r12)
  mov r11, 38(r12)
  release_multiplier
  restore 4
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
  spend 1052
  save 4
  claim_multiplier
  mov #SUMEXT, r15
  /* Column 1 */
  mov @r13, r8
  mpy r8, 2(r13)
  mov &RESLO, 2(r12)
  mov &RESHI, r11
  mov #0, r10
  /* Column 2 */
  mpy r8, 4(r13)
  add_result r11, r10
  mov #0, r9
  addc #0, r9
  mov r11, 4(r12)
  /* Column 3 */
  mov 2(r13), r7
  add #4, r13
  mpy r7, @r13+
  mac r8, @r13
  add_result r10, r9
  mov #0, r11
  addc @r15, r11
  mov r10, 6(r12)
  /* Column 4 */
  mpy r7, @r13+
  mac r8, @r13
  add_result r9, r11
  mov #0, r10
  addc @r15, r10
  mov r9, 8(r12)
  /* Column 5 */
  mov -4(r13), r6
  sub #2, r13
  mpy r6, @r13+
  mac r7, @r13+
  mac_first_carry r8, @r13, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 10(r12)
  /* Column 6 */
  sub #2, r13
  mpy r6, @r13+
  mac r7, @r13+
  mac_first_carry r8, @r13, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 12(r12)
  /* Column 7 */
  mov -6(r13), r5
  sub #4, r13
  mpy r5, @r13+
  mac r6, @r13+
  mac_first_carry r7, @r13+, r10
  mac_carry r8, @r13, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 14(r12)
  /* Column 8 */
  sub #4, r13
  mpy r5, @r13+
  mac r6, @r13+
  mac_first_carry r7, @r13+, r9
  mac_carry r8, @r13, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 16(r12)
  /* Column 9 */
  mov -8(r13), r4
  sub #6, r13
  mpy r4, @r13+
  mac r5, @r13+
  mac_first_carry r6, @r13+, r11
  mac_carry r7, @r13+, r11
  mac_carry r8, @r13, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 18(r12)
  /* Column 10 */
  sub #6, r13
  mpy r4, @r13+
  mac r5, @r13+
  mac_first_carry r6, @r13+, r10
  mac_carry r7, @r13, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 20(r12)
  /* Column 11 */
  mov -8(r13), r8
  sub #6, r13
  mpy r8, @r13+
  mac r4, @r13+
  mac_first_carry r5, @r13+, r9
  mac_carry r6, @r13, r9
  add_result r11, r10
  addc @r15, r9
  mov r11, 22(r12)
  /* Column 12 */
  sub #4, r13
  mpy r8, @r13+
  mac r4, @r13+
  mac_first_carry r5, @r13, r11
  add_result r10, r9
  addc @r15, r11
  mov r10, 24(r12)
  /* Column 13 */
  mov -6(r13), r7
  sub #4, r13
  mpy r7, @r13+
  mac r8, @r13+
  mac_first_carry r4, @r13, r10
  add_result r9, r11
  addc @r15, r10
  mov r9, 26(r12)
  /* Column 14 */
  sub #2, r13
  mpy r7, @r13+
  mac r8, @r13
  add_result r11, r10
  mov #0, r9
  addc @r15, r9
  mov r11, 28(r12)
  /* Column 15 */
  mov -4(r13), r8
  sub #2, r13
  mpy r8, @r13+
  mac r7, @r13
  add_result r10, r9
  mov #0, r11
  addc @r15, r11
  mov r10, 30(r12)
  /* Column 16 */
  mpy r8, @r13
  add_result r9, r11
  mov #0, r10
  addc #0, r10
  mov r9, 32(r12)
  /* Column 17 */
  mpy -2(r13), @r13
  add_result r11, r10
  mov #0, r9
  addc #0, r9
  mov r11, 34(r12)
  mov r10, 36(r12)
  mov r9, 38(r12)
  sub #18, r13
  mov #0, 0(r12)
  sub #2, r15
  add #2, r12
  add @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  addc @r12+, -2(r12)
  mov @r13+, r11
  mpy r11, r11
  add &RESLO, -40(r12)
  addc @r15, -38(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -36(r12)
  addc @r15, -34(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -32(r12)
  addc @r15, -30(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -28(r12)
  addc @r15, -26(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -24(r12)
  addc @r15, -22(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -20(r12)
  addc @r15, -18(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -16(r12)
  addc @r15, -14(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -12(r12)
  addc @r15, -10(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -8(r12)
  addc @r15, -6(r12)
  mov @r13+, r11
  mpy r11, r11
  addc &RESLO, -4(r12)
  addc @r15, -2(r12)
  release_multiplier
  restore 4
  ret
end_function pbc_int_sqr_160
#endif
#else
function pbc_int_sqr_160
  mov r13, r14
  br #pbc_int_mul_160
end_function pbc_int_sqr_160
#endif
