/* For the benchmark only. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/msp430/pbc-asm.h"

.macro mac op, a, b
  mov \a, &MAC
  \op @r15, r11
  mov \b, &OP2
.endm
.macro shift_mac op, place
  mov &RESLO, \place
  \op @r15, r11
  mov &RESHI, &RESLO
  mov r11, &RESHI
.endm
.macro multiply a, b, s0, s1, s2
  mov \a, &MPY
  add @r11, \s0
  addc @r15, \s1
  addc #0, \s2
  mov \b, &OP2
.endm
.macro collect s0, s1, s2
  add &RESLO, \s0
  addc @r15, \s1
  addc #0, \s2
.endm
.macro block s0, s1, s2, s3, s4
  mov @r13+, &MPY
  mov r11, &OP2
  add &RESLO, \s1
  addc @r15, \s2
  addc #0, r9
  mov r10, &OP2
  add &RESLO, \s0
  addc @r15, \s1
  mov @r13+, &MPY
  mov r11, &OP2
  addc &RESLO, \s2
  addc @r15, \s3
  addc #0, \s4
  mov r10, &OP2
  add &RESLO, \s1
  addc @r15, \s2
  addc #0, r9
.endm

function pbc_int_mul_hybrid_160
  spend 1515
  save 4
  claim_multiplier
  mov #RESHI, r15
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov @r14+, r10
  mov @r14+, r11
  block r4, r5, r6, r7, r8
  add r9, r7
  addc #0, r8
  mov r4, 0(r12)
  mov r5, 2(r12)
  mov #0, r4
  mov #0, r5
  mov #0, r9
  block r6, r7, r8, r4, r5
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r6, r7, r8, r4, r5
  add r9, r4
  addc #0, r5
  mov r6, 4(r12)
  mov r7, 6(r12)
  mov #0, r6
  mov #0, r7
  mov #0, r9
  block r8, r4, r5, r6, r7
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r8, r4, r5, r6, r7
  sub #12, r14
  mov @r14+, r10
  mov @r14+, r11
  add #4, r13
  block r8, r4, r5, r6, r7
  add r9, r6
  addc #0, r7
  mov r8, 8(r12)
  mov r4, 10(r12)
  mov #0, r8
  mov #0, r4
  mov #0, r9
  block r5, r6, r7, r8, r4
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r5, r6, r7, r8, r4
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r5, r6, r7, r8, r4
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r5, r6, r7, r8, r4
  add r9, r8
  addc #0, r4
  mov r5, 12(r12)
  mov r6, 14(r12)
  mov #0, r5
  mov #0, r6
  mov #0, r9
  block r7, r8, r4, r5, r6
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r7, r8, r4, r5, r6
  sub #12, r14
  mov @r14+, r10
  mov @r14+, r11
  add #4, r13
  block r7, r8, r4, r5, r6
  sub #8, r14
  mov @r14+, r10
  mov @r14+, r11
  block r7, r8, r4, r5, r6
  sub #8, r14
  mov @r14+, r10
  mov @r14+, r11
  block r7, r8, r4, r5, r6
  add r9, r5
  addc #0, r6
  mov r7, 16(r12)
  mov r8, 18(r12)
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov @r14+, r10
  mov @r14+, r11
  sub #4, r13
  block r4, r5, r6, r7, r8
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r4, r5, r6, r7, r8
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r4, r5, r6, r7, r8
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r4, r5, r6, r7, r8
  add r9, r7
  addc #0, r8
  mov r4, 20(r12)
  mov r5, 22(r12)
  mov #0, r4
  mov #0, r5
  mov #0, r9
  block r6, r7, r8, r4, r5
  sub #8, r14
  mov @r14+, r10
  mov @r14+, r11
  block r6, r7, r8, r4, r5
  sub #8, r14
  mov @r14+, r10
  mov @r14+, r11
  block r6, r7, r8, r4, r5
  add r9, r4
  addc #0, r5
  mov r6, 24(r12)
  mov r7, 26(r12)
  mov #0, r6
  mov #0, r7
  mov #0, r9
  mov @r14+, r10
  mov @r14+, r11
  sub #4, r13
  block r8, r4, r5, r6, r7
  mov @r14+, r10
  mov @r14+, r11
  sub #8, r13
  block r8, r4, r5, r6, r7
  add r9, r6
  addc #0, r7
  mov r8, 28(r12)
  mov r4, 30(r12)
  mov #0, r8
  mov #0, r4
  mov #0, r9
  block r5, r6, r7, r8, r4
  add r9, r8
  addc #0, r4
  mov r5, 32(r12)
  mov r6, 34(r12)
  mov r7, 36(r12)
  mov r8, 38(r12)
  release_multiplier
  restore 4
  ret
end_function pbc_int_mul_hybrid_160

function pbc_int_mul_comba_no_mac_160
  spend 1627
  save 4
  claim_multiplier
  mov #RESLO, r11
  mov #RESHI, r15
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov 0(r14), r7
  mov @r13+, &MPY
  mov r7, &OP2
  collect r8, r9, r10
  mov r8, 0(r12)
  mov #0, r8
  mov 2(r14), r6
  mov r6, &OP2
  multiply @r13+, r7, r9, r10, r8
  collect r9, r10, r8
  mov r9, 2(r12)
  mov #0, r9
  mov r6, &OP2
  mov 4(r14), r5
  sub #4, r13
  multiply @r13+, r5, r10, r8, r9
  add #2, r13
  multiply @r13+, r7, r10, r8, r9
  collect r10, r8, r9
  mov r10, 4(r12)
  mov #0, r10
  mov r6, &OP2
  mov 6(r14), r4
  sub #6, r13
  multiply @r13+, r4, r8, r9, r10
  multiply @r13+, r5, r8, r9, r10
  add #2, r13
  multiply @r13+, r7, r8, r9, r10
  collect r8, r9, r10
  mov r8, 6(r12)
  mov #0, r8
  mov r6, &OP2
  sub #8, r13
  multiply @r13+, 8(r14), r9, r10, r8
  multiply @r13+, r4, r9, r10, r8
  multiply @r13+, r5, r9, r10, r8
  add #2, r13
  multiply @r13+, r7, r9, r10, r8
  collect r9, r10, r8
  mov r9, 8(r12)
  mov #0, r9
  mov r6, &OP2
  sub #10, r13
  multiply @r13+, 10(r14), r10, r8, r9
  multiply @r13+, 8(r14), r10, r8, r9
  multiply @r13+, r4, r10, r8, r9
  multiply @r13+, r5, r10, r8, r9
  add #2, r13
  multiply @r13+, r7, r10, r8, r9
  collect r10, r8, r9
  mov r10, 10(r12)
  mov #0, r10
  mov r6, &OP2
  sub #12, r13
  multiply @r13+, 12(r14), r8, r9, r10
  multiply @r13+, 10(r14), r8, r9, r10
  multiply @r13+, 8(r14), r8, r9, r10
  multiply @r13+, r4, r8, r9, r10
  multiply @r13+, r5, r8, r9, r10
  add #2, r13
  multiply @r13+, r7, r8, r9, r10
  collect r8, r9, r10
  mov r8, 12(r12)
  mov #0, r8
  mov r6, &OP2
  sub #14, r13
  multiply @r13+, 14(r14), r9, r10, r8
  multiply @r13+, 12(r14), r9, r10, r8
  multiply @r13+, 10(r14), r9, r10, r8
  multiply @r13+, 8(r14), r9, r10, r8
  multiply @r13+, r4, r9, r10, r8
  multiply @r13+, r5, r9, r10, r8
  add #2, r13
  multiply @r13+, r7, r9, r10, r8
  collect r9, r10, r8
  mov r9, 14(r12)
  mov #0, r9
  mov r6, &OP2
  sub #16, r13
  multiply @r13+, 16(r14), r10, r8, r9
  multiply @r13+, 14(r14), r10, r8, r9
  multiply @r13+, 12(r14), r10, r8, r9
  multiply @r13+, 10(r14), r10, r8, r9
  multiply @r13+, 8(r14), r10, r8, r9
  multiply @r13+, r4, r10, r8, r9
  multiply @r13+, r5, r10, r8, r9
  add #2, r13
  multiply @r13+, r7, r10, r8, r9
  collect r10, r8, r9
  mov r10, 16(r12)
  mov #0, r10
  mov r6, &OP2
  sub #18, r13
  multiply @r13+, 18(r14), r8, r9, r10
  multiply @r13+, 16(r14), r8, r9, r10
  multiply @r13+, 14(r14), r8, r9, r10
  multiply @r13+, 12(r14), r8, r9, r10
  multiply @r13+, 10(r14), r8, r9, r10
  multiply @r13+, 8(r14), r8, r9, r10
  multiply @r13+, r4, r8, r9, r10
  multiply @r13+, r5, r8, r9, r10
  add #2, r13
  multiply @r13+, r7, r8, r9, r10
  collect r8, r9, r10
  mov r8, 18(r12)
  mov #0, r8
  mov r6, &OP2
  mov 18(r14), r6
  sub #18, r13
  multiply @r13+, r6, r9, r10, r8
  mov 16(r14), r7
  multiply @r13+, r7, r9, r10, r8
  multiply @r13+, 14(r14), r9, r10, r8
  multiply @r13+, 12(r14), r9, r10, r8
  multiply @r13+, 10(r14), r9, r10, r8
  multiply @r13+, 8(r14), r9, r10, r8
  multiply @r13+, r4, r9, r10, r8
  multiply @r13+, r5, r9, r10, r8
  collect r9, r10, r8
  mov r9, 20(r12)
  mov #0, r9
  mov r4, &OP2
  sub #14, r13
  multiply @r13+, r6, r10, r8, r9
  multiply @r13+, r7, r10, r8, r9
  multiply @r13+, 14(r14), r10, r8, r9
  multiply @r13+, 12(r14), r10, r8, r9
  multiply @r13+, 10(r14), r10, r8, r9
  multiply @r13+, 8(r14), r10, r8, r9
  add #2, r13
  multiply @r13+, r5, r10, r8, r9
  collect r10, r8, r9
  mov r10, 22(r12)
  mov #0, r10
  mov r4, &OP2
  sub #14, r13
  multiply @r13+, r6, r8, r9, r10
  multiply @r13+, r7, r8, r9, r10
  mov 14(r14), r4
  multiply @r13+, r4, r8, r9, r10
  mov 12(r14), r5
  multiply @r13+, r5, r8, r9, r10
  multiply @r13+, 10(r14), r8, r9, r10
  multiply @r13+, 8(r14), r8, r9, r10
  collect r8, r9, r10
  mov r8, 24(r12)
  mov #0, r8
  mov 10(r14), &OP2
  sub #10, r13
  multiply @r13+, r6, r9, r10, r8
  multiply @r13+, r7, r9, r10, r8
  multiply @r13+, r4, r9, r10, r8
  multiply @r13+, r5, r9, r10, r8
  add #2, r13
  multiply @r13+, 8(r14), r9, r10, r8
  collect r9, r10, r8
  mov r9, 26(r12)
  mov #0, r9
  mov 10(r14), &OP2
  sub #10, r13
  multiply @r13+, r6, r10, r8, r9
  multiply @r13+, r7, r10, r8, r9
  multiply @r13+, r4, r10, r8, r9
  multiply @r13+, r5, r10, r8, r9
  collect r10, r8, r9
  mov r10, 28(r12)
  mov #0, r10
  mov r4, &OP2
  sub #6, r13
  multiply @r13+, r6, r8, r9, r10
  multiply @r13+, r7, r8, r9, r10
  add #2, r13
  multiply @r13+, r5, r8, r9, r10
  collect r8, r9, r10
  mov r8, 30(r12)
  mov #0, r8
  mov r4, &OP2
  sub #6, r13
  multiply @r13+, r6, r9, r10, r8
  multiply @r13+, r7, r9, r10, r8
  collect r9, r10, r8
  mov r9, 32(r12)
  mov #0, r9
  mov r6, &OP2
  multiply @r13+, r7, r10, r8, r9
  collect r10, r8, r9
  mov r10, 34(r12)
  mov #0, r10
  mov r6, &OP2
  collect r8, r9, r10
  mov r8, 36(r12)
  mov r9, 38(r12)
  release_multiplier
  restore 4
  ret
end_function pbc_int_mul_comba_no_mac_160

function pbc_int_mul_comba_160
  spend 1465
  save 4
  claim_multiplier
  mov #SUMEXT, r15
  mov #0, &RESLO
  mov #0, &RESHI
  mov 0(r14), r10
  mov @r13+, &MAC
  mov r10, &OP2
  shift_mac mov, 0(r12)
  mov 2(r14), r9
  mov r9, &OP2
  mac mov, @r13+, r10
  shift_mac add, 2(r12)
  mov r9, &OP2
  mov 4(r14), r8
  sub #4, r13
  mac mov, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 4(r12)
  mov r9, &OP2
  mov 6(r14), r7
  sub #6, r13
  mac mov, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 6(r12)
  mov r9, &OP2
  mov 8(r14), r6
  sub #8, r13
  mac mov, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 8(r12)
  mov r9, &OP2
  mov 10(r14), r5
  sub #10, r13
  mac mov, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 10(r12)
  mov r9, &OP2
  mov 12(r14), r4
  sub #12, r13
  mac mov, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 12(r12)
  mov r9, &OP2
  sub #14, r13
  mac mov, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 14(r12)
  mov r9, &OP2
  sub #16, r13
  mac mov, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 16(r12)
  mov r9, &OP2
  sub #18, r13
  mac mov, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 18(r12)
  mov r9, &OP2
  mov 18(r14), r9
  sub #18, r13
  mac mov, @r13+, r9
  mov 16(r14), r10
  mac add, @r13+, r10
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  shift_mac add, 20(r12)
  mov r7, &OP2
  sub #14, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  add #2, r13
  mac add, @r13+, r8
  shift_mac add, 22(r12)
  mov r7, &OP2
  sub #14, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mov 14(r14), r7
  mac add, @r13+, r7
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  shift_mac add, 24(r12)
  mov r5, &OP2
  sub #10, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r4
  add #2, r13
  mac add, @r13+, r6
  shift_mac add, 26(r12)
  mov r5, &OP2
  sub #10, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r4
  shift_mac add, 28(r12)
  mov r7, &OP2
  sub #6, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  add #2, r13
  mac add, @r13+, r4
  shift_mac add, 30(r12)
  mov r7, &OP2
  sub #6, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  shift_mac add, 32(r12)
  mov r9, &OP2
  mac mov, @r13+, r10
  shift_mac add, 34(r12)
  mov r9, &OP2
  mov &RESLO, 36(r12)
  mov &RESHI, 38(r12)
  release_multiplier
  restore 4
  ret
end_function pbc_int_mul_comba_160

function pbc_int_mul_comba_256
  spend 3498
  save 4
  claim_multiplier
  mov #SUMEXT, r15
  mov #0, &RESLO
  mov #0, &RESHI
  mov 0(r14), r10
  mov @r13+, &MAC
  mov r10, &OP2
  shift_mac mov, 0(r12)
  mov 2(r14), r9
  mov r9, &OP2
  mac mov, @r13+, r10
  shift_mac add, 2(r12)
  mov r9, &OP2
  mov 4(r14), r8
  sub #4, r13
  mac mov, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 4(r12)
  mov r9, &OP2
  mov 6(r14), r7
  sub #6, r13
  mac mov, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 6(r12)
  mov r9, &OP2
  mov 8(r14), r6
  sub #8, r13
  mac mov, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 8(r12)
  mov r9, &OP2
  mov 10(r14), r5
  sub #10, r13
  mac mov, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 10(r12)
  mov r9, &OP2
  mov 12(r14), r4
  sub #12, r13
  mac mov, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 12(r12)
  mov r9, &OP2
  sub #14, r13
  mac mov, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 14(r12)
  mov r9, &OP2
  sub #16, r13
  mac mov, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 16(r12)
  mov r9, &OP2
  sub #18, r13
  mac mov, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 18(r12)
  mov r9, &OP2
  sub #20, r13
  mac mov, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 20(r12)
  mov r9, &OP2
  sub #22, r13
  mac mov, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 22(r12)
  mov r9, &OP2
  sub #24, r13
  mac mov, @r13+, 24(r14)
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 24(r12)
  mov r9, &OP2
  sub #26, r13
  mac mov, @r13+, 26(r14)
  mac add, @r13+, 24(r14)
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 26(r12)
  mov r9, &OP2
  sub #28, r13
  mac mov, @r13+, 28(r14)
  mac add, @r13+, 26(r14)
  mac add, @r13+, 24(r14)
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 28(r12)
  mov r9, &OP2
  sub #30, r13
  mac mov, @r13+, 30(r14)
  mac add, @r13+, 28(r14)
  mac add, @r13+, 26(r14)
  mac add, @r13+, 24(r14)
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 30(r12)
  mov r9, &OP2
  mov 30(r14), r9
  sub #30, r13
  mac mov, @r13+, r9
  mov 28(r14), r10
  mac add, @r13+, r10
  mac add, @r13+, 26(r14)
  mac add, @r13+, 24(r14)
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  shift_mac add, 32(r12)
  mov r7, &OP2
  sub #26, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, 26(r14)
  mac add, @r13+, 24(r14)
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  add #2, r13
  mac add, @r13+, r8
  shift_mac add, 34(r12)
  mov r7, &OP2
  sub #26, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mov 26(r14), r7
  mac add, @r13+, r7
  mov 24(r14), r8
  mac add, @r13+, r8
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  shift_mac add, 36(r12)
  mov r5, &OP2
  sub #22, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  mac add, @r13+, 22(r14)
  mac add, @r13+, 20(r14)
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  add #2, r13
  mac add, @r13+, r6
  shift_mac add, 38(r12)
  mov r5, &OP2
  sub #22, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  mov 22(r14), r5
  mac add, @r13+, r5
  mov 20(r14), r6
  mac add, @r13+, r6
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  mac add, @r13+, 14(r14)
  mac add, @r13+, r4
  shift_mac add, 40(r12)
  mov 14(r14), &OP2
  sub #18, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, 18(r14)
  mac add, @r13+, 16(r14)
  add #2, r13
  mac add, @r13+, r4
  shift_mac add, 42(r12)
  mov 14(r14), &OP2
  sub #18, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  mac add, @r13+, r5
  mac add, @r13+, r6
  mov 18(r14), r4
  mac add, @r13+, r4
  mac add, @r13+, 16(r14)
  shift_mac add, 44(r12)
  mov r4, &OP2
  sub #14, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  mac add, @r13+, r5
  mac add, @r13+, r6
  add #2, r13
  mac add, @r13+, 16(r14)
  shift_mac add, 46(r12)
  mov r4, &OP2
  sub #14, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  mac add, @r13+, r5
  mac add, @r13+, r6
  shift_mac add, 48(r12)
  mov r5, &OP2
  sub #10, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r6
  shift_mac add, 50(r12)
  mov r5, &OP2
  sub #10, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  mac add, @r13+, r7
  mac add, @r13+, r8
  shift_mac add, 52(r12)
  mov r7, &OP2
  sub #6, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  add #2, r13
  mac add, @r13+, r8
  shift_mac add, 54(r12)
  mov r7, &OP2
  sub #6, r13
  mac mov, @r13+, r9
  mac add, @r13+, r10
  shift_mac add, 56(r12)
  mov r9, &OP2
  mac mov, @r13+, r10
  shift_mac add, 58(r12)
  mov r9, &OP2
  mov &RESLO, 60(r12)
  mov &RESHI, 62(r12)
  release_multiplier
  restore 4
  ret
end_function pbc_int_mul_comba_256

function pbc_int_mul_karatsuba_256
  spend 3382
  save 4
  claim_multiplier
  /* The distance between each factor's halves, and between them the sign of their product. */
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
  push r10
  push r9
  push r8
  push r7
  push r6
  push r5
  push r4
  push r15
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
  push r10
  push r9
  push r8
  push r7
  push r6
  push r5
  push r4
  xor r15, 16(r1)
  sub #32, r13
  sub #32, r14
  call #.Lcomba_128
  add #16, r14
  add #32, r12
  call #.Lcomba_128
  mov r1, r13
  mov r1, r14
  add #18, r14
  sub #32, r12
  sub #32, r1
  mov r1, r15
  push r12
  mov r15, r12
  call #.Lcomba_128
  pop r12
  mov 48(r1), r13
  inv r13
  /* h0 + l2 joins both middle quarters, so its carry, in r14, joins both upper ones. */
  mov r12, r15
  add #16, r15
  mov @r15+, r4
  mov @r15+, r5
  mov @r15+, r6
  mov @r15+, r7
  mov @r15+, r8
  mov @r15+, r9
  mov @r15+, r10
  mov @r15+, r11
  add @r15+, r4
  addc @r15+, r5
  addc @r15+, r6
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r9
  addc @r15+, r10
  addc @r15+, r11
  mov #0, r14
  addc #0, r14
  mov r4, 32(r12)
  mov r5, 34(r12)
  mov r6, 36(r12)
  mov r7, 38(r12)
  mov r8, 40(r12)
  mov r9, 42(r12)
  mov r10, 44(r12)
  mov r11, 46(r12)
  add @r12+, r4
  addc @r12+, r5
  addc @r12+, r6
  addc @r12+, r7
  addc @r12+, r8
  addc @r12+, r9
  addc @r12+, r10
  addc @r12+, r11
  mov r4, 0(r12)
  mov r5, 2(r12)
  mov r6, 4(r12)
  mov r7, 6(r12)
  mov r8, 8(r12)
  mov r9, 10(r12)
  mov r10, 12(r12)
  mov r11, 14(r12)
  addc @r15+, 16(r12)
  addc @r15+, 18(r12)
  addc @r15+, 20(r12)
  addc @r15+, 22(r12)
  addc @r15+, 24(r12)
  addc @r15+, 26(r12)
  addc @r15+, 28(r12)
  addc @r15+, 30(r12)
  mov r14, r15
  addc r13, r15
  /* r15 gathers what passes to the last quarter, from -1 up. */
  pop r4
  pop r5
  pop r6
  pop r7
  pop r8
  pop r9
  pop r10
  pop r11
  xor r13, r4
  xor r13, r5
  xor r13, r6
  xor r13, r7
  xor r13, r8
  xor r13, r9
  xor r13, r10
  xor r13, r11
  rra r13
  addc r4, 0(r12)
  addc r5, 2(r12)
  addc r6, 4(r12)
  addc r7, 6(r12)
  addc r8, 8(r12)
  addc r9, 10(r12)
  addc r10, 12(r12)
  addc r11, 14(r12)
  addc #0, r14
  pop r4
  pop r5
  pop r6
  pop r7
  pop r8
  pop r9
  pop r10
  pop r11
  xor r13, r4
  xor r13, r5
  xor r13, r6
  xor r13, r7
  xor r13, r8
  xor r13, r9
  xor r13, r10
  xor r13, r11
  add r14, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  addc #0, r8
  addc #0, r9
  addc #0, r10
  addc #0, r11
  addc #0, r15
  add r4, 16(r12)
  addc r5, 18(r12)
  addc r6, 20(r12)
  addc r7, 22(r12)
  addc r8, 24(r12)
  addc r9, 26(r12)
  addc r10, 28(r12)
  addc r11, 30(r12)
  addc #0, r15
  mov r15, r14
  swpb r14
  sxt r14
  add r15, 32(r12)
  addc r14, 34(r12)
  addc r14, 36(r12)
  addc r14, 38(r12)
  addc r14, 40(r12)
  addc r14, 42(r12)
  addc r14, 44(r12)
  addc r14, 46(r12)
  add #34, r1
  release_multiplier
  restore 4
  ret
.Lcomba_128:
  mov #SUMEXT, r15
  mov #0, &RESLO
  mov #0, &RESHI
  mov 0(r14), r10
  mov @r13+, &MAC
  mov r10, &OP2
  shift_mac mov, 0(r12)
  mov 2(r14), r9
  mov r9, &OP2
  mac mov, @r13+, r10
  shift_mac add, 2(r12)
  mov r9, &OP2
  mov 4(r14), r8
  sub #4, r13
  mac mov, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 4(r12)
  mov r9, &OP2
  mov 6(r14), r7
  sub #6, r13
  mac mov, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 6(r12)
  mov r9, &OP2
  mov 8(r14), r6
  sub #8, r13
  mac mov, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 8(r12)
  mov r9, &OP2
  mov 10(r14), r5
  sub #10, r13
  mac mov, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 10(r12)
  mov r9, &OP2
  mov 12(r14), r4
  sub #12, r13
  mac mov, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 12(r12)
  mov r9, &OP2
  sub #14, r13
  mac mov, @r13+, 14(r14)
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  add #2, r13
  mac add, @r13+, r10
  shift_mac add, 14(r12)
  mov r9, &OP2
  mov 14(r14), r9
  sub #14, r13
  mac mov, @r13+, r9
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  mac add, @r13+, r7
  mac add, @r13+, r8
  shift_mac add, 16(r12)
  mov r7, &OP2
  sub #10, r13
  mac mov, @r13+, r9
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  add #2, r13
  mac add, @r13+, r8
  shift_mac add, 18(r12)
  mov r7, &OP2
  sub #10, r13
  mac mov, @r13+, r9
  mac add, @r13+, r4
  mac add, @r13+, r5
  mac add, @r13+, r6
  shift_mac add, 20(r12)
  mov r5, &OP2
  sub #6, r13
  mac mov, @r13+, r9
  mac add, @r13+, r4
  add #2, r13
  mac add, @r13+, r6
  shift_mac add, 22(r12)
  mov r5, &OP2
  sub #6, r13
  mac mov, @r13+, r9
  mac add, @r13+, r4
  shift_mac add, 24(r12)
  mov r9, &OP2
  mac mov, @r13+, r4
  shift_mac add, 26(r12)
  mov r9, &OP2
  mov &RESLO, 28(r12)
  mov &RESHI, 30(r12)
  ret
end_function pbc_int_mul_karatsuba_256
