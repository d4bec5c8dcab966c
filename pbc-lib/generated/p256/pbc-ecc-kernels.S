/* P-256. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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

function add_p, .local
  mov #1, r13
  and r15, r13
  add r15, 0(r12)
  addc r15, 2(r12)
  addc r15, 4(r12)
  addc r15, 6(r12)
  addc r15, 8(r12)
  addc r15, 10(r12)
  addc #0, 12(r12)
  addc #0, 14(r12)
  addc #0, 16(r12)
  addc #0, 18(r12)
  addc #0, 20(r12)
  addc #0, 22(r12)
  addc r13, 24(r12)
  addc #0, 26(r12)
  addc r15, 28(r12)
  addc r15, 30(r12)
  ret
end_function add_p

function pbc_fq_add
  spend 295
  cmp r12, r13
  jnz 1f
  add @r14+, 0(r12)
  addc @r14+, 2(r12)
  addc @r14+, 4(r12)
  addc @r14+, 6(r12)
  addc @r14+, 8(r12)
  addc @r14+, 10(r12)
  addc @r14+, 12(r12)
  addc @r14+, 14(r12)
  addc @r14+, 16(r12)
  addc @r14+, 18(r12)
  addc @r14+, 20(r12)
  addc @r14+, 22(r12)
  addc @r14+, 24(r12)
  addc @r14+, 26(r12)
  addc @r14+, 28(r12)
  addc @r14+, 30(r12)
  jmp 2f
1:
  combine add, 0
  combine addc, 2
  combine addc, 4
  combine addc, 6
  combine addc, 8
  combine addc, 10
  combine addc, 12
  combine addc, 14
  combine addc, 16
  combine addc, 18
  combine addc, 20
  combine addc, 22
  combine addc, 24
  combine addc, 26
  combine addc, 28
  combine addc, 30
2:
  mov #0, r14
  addc #0, r14
  sub #-1, 0(r12)
  subc #-1, 2(r12)
  subc #-1, 4(r12)
  subc #-1, 6(r12)
  subc #-1, 8(r12)
  subc #-1, 10(r12)
  subc #0, 12(r12)
  subc #0, 14(r12)
  subc #0, 16(r12)
  subc #0, 18(r12)
  subc #0, 20(r12)
  subc #0, 22(r12)
  subc #1, 24(r12)
  subc #0, 26(r12)
  subc #-1, 28(r12)
  subc #-1, 30(r12)
  subc #0, r14
  subc r15, r15
  br #add_p
end_function pbc_fq_add

function pbc_fq_sub
  spend 228
  cmp r12, r13
  jnz 1f
  sub @r14+, 0(r12)
  subc @r14+, 2(r12)
  subc @r14+, 4(r12)
  subc @r14+, 6(r12)
  subc @r14+, 8(r12)
  subc @r14+, 10(r12)
  subc @r14+, 12(r12)
  subc @r14+, 14(r12)
  subc @r14+, 16(r12)
  subc @r14+, 18(r12)
  subc @r14+, 20(r12)
  subc @r14+, 22(r12)
  subc @r14+, 24(r12)
  subc @r14+, 26(r12)
  subc @r14+, 28(r12)
  subc @r14+, 30(r12)
  jmp 2f
1:
  combine sub, 0
  combine subc, 2
  combine subc, 4
  combine subc, 6
  combine subc, 8
  combine subc, 10
  combine subc, 12
  combine subc, 14
  combine subc, 16
  combine subc, 18
  combine subc, 20
  combine subc, 22
  combine subc, 24
  combine subc, 26
  combine subc, 28
  combine subc, 30
2:
  subc r15, r15
  br #add_p
end_function pbc_fq_sub

function pbc_fq_halve
  spend 170
  mov @r12, r15
  and #1, r15
  xor #-1, r15
  add #1, r15
  call #add_p
  rrc 30(r12)
  rrc 28(r12)
  rrc 26(r12)
  rrc 24(r12)
  rrc 22(r12)
  rrc 20(r12)
  rrc 18(r12)
  rrc 16(r12)
  rrc 14(r12)
  rrc 12(r12)
  rrc 10(r12)
  rrc 8(r12)
  rrc 6(r12)
  rrc 4(r12)
  rrc 2(r12)
  rrc 0(r12)
  ret
end_function pbc_fq_halve

  .section .rodata.corrections, "a", @progbits
  .balign 2
.Lcorrections:
  .word 0xFFFB, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x0004, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0005, 0x0000, 0xFFFB, 0xFFFF
  .word 0xFFFC, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x0003, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0004, 0x0000, 0xFFFC, 0xFFFF
  .word 0xFFFD, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x0002, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0003, 0x0000, 0xFFFD, 0xFFFF
  .word 0xFFFE, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x0001, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0002, 0x0000, 0xFFFE, 0xFFFF
  .word 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0001, 0x0000, 0xFFFF, 0xFFFF
  .word 0x0001, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFE, 0xFFFF, 0x0000, 0x0000
  .word 0x0002, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0xFFFE, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFD, 0xFFFF, 0x0001, 0x0000
  .word 0x0003, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0xFFFD, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFC, 0xFFFF, 0x0002, 0x0000
  .word 0x0004, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0xFFFC, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFB, 0xFFFF, 0x0003, 0x0000
  .word 0x0005, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0xFFFB, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFA, 0xFFFF, 0x0004, 0x0000
  .word 0x0006, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0xFFFA, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFF9, 0xFFFF, 0x0005, 0x0000

function pbc_fq_reduce
  spend 548
  save 4
  mov @r13+, r4
  mov @r13+, r5
  mov @r13+, r6
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  mov #0, r14
  add #16, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r14
  sub #12, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r14
  add -8(r13), r10
  addc -6(r13), r11
  addc #0, r14
  add -4(r13), r10
  addc -2(r13), r11
  addc #0, r14
  add @r13+, r10
  addc @r13+, r11
  addc #0, r14
  sub #8, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc @r13+, r10
  subc @r13+, r11
  subc #0, r14
  sub #20, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc -24(r13), r10
  subc -22(r13), r11
  subc #0, r14
  sub #4, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc @r13+, r8
  subc @r13+, r9
  subc -28(r13), r10
  subc -26(r13), r11
  subc #0, r14
  sub #8, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc #0, r8
  subc #0, r9
  subc #0, r10
  subc #0, r11
  subc #0, r14
  mov r4, 0(r12)
  mov r5, 2(r12)
  mov r6, 4(r12)
  mov r7, 6(r12)
  mov r8, 8(r12)
  mov r9, 10(r12)
  mov r10, 12(r12)
  mov r11, 14(r12)
  mov r14, r15
  /* The upper half has many terms twice, and starts with those. */
  sub #16, r13
  mov @r13+, r4
  mov @r13+, r5
  mov @r13+, r6
  mov @r13+, r7
  mov @r13+, r8
  mov @r13+, r9
  mov @r13+, r10
  mov @r13+, r11
  mov #0, r14
  sub #12, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc #0, r10
  addc #0, r11
  addc #0, r14
  add r4, r4
  addc r5, r5
  addc r6, r6
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  addc r14, r14
  sub #48, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r14
  add #24, r13
  add @r13+, r4
  addc @r13+, r5
  addc @r13+, r6
  addc @r13+, r7
  addc -12(r13), r8
  addc -10(r13), r9
  addc -32(r13), r10
  addc -30(r13), r11
  addc #0, r14
  sub #8, r13
  add @r13+, r8
  addc @r13+, r9
  addc @r13+, r10
  addc @r13+, r11
  addc #0, r14
  sub #28, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc -12(r13), r8
  subc -10(r13), r9
  subc 4(r13), r10
  subc 6(r13), r11
  subc #0, r14
  sub #4, r13
  sub @r13+, r4
  subc @r13+, r5
  subc @r13+, r6
  subc @r13+, r7
  subc -12(r13), r8
  subc -10(r13), r9
  subc 4(r13), r10
  subc 6(r13), r11
  subc #0, r14
  sub -8(r13), r10
  subc -6(r13), r11
  subc #0, r14
  sub -4(r13), r10
  subc -2(r13), r11
  subc #0, r14
  mov r15, r13
  swpb r13
  sxt r13
  add r15, r4
  addc r13, r5
  addc r13, r6
  addc r13, r7
  addc r13, r8
  addc r13, r9
  addc r13, r10
  addc r13, r11
  addc r13, r14
  add r14, r14
  add r14, r14
  add r14, r14
  add r14, r14
  add r14, r14
  add #.Lcorrections + 160, r14
  add @r14+, 0(r12)
  addc @r14+, 2(r12)
  addc @r14+, 4(r12)
  addc @r14+, 6(r12)
  addc @r14+, 8(r12)
  addc @r14+, 10(r12)
  addc @r14+, 12(r12)
  addc @r14+, 14(r12)
  addc @r14+, r4
  addc @r14+, r5
  addc @r14+, r6
  addc @r14+, r7
  addc @r14+, r8
  addc @r14+, r9
  addc @r14+, r10
  addc @r14+, r11
  subc r15, r15
  mov #1, r13
  and r15, r13
  add r15, 0(r12)
  addc r15, 2(r12)
  addc r15, 4(r12)
  addc r15, 6(r12)
  addc r15, 8(r12)
  addc r15, 10(r12)
  addc #0, 12(r12)
  addc #0, 14(r12)
  addc #0, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  addc r13, r8
  addc #0, r9
  addc r15, r10
  addc r15, r11
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  restore 4
  ret
end_function pbc_fq_reduce

#if PBC_PROFILE_FAST
function pbc_fq_mul_sub
  push r12
  push r15
  sub #64, r1
  mov r1, r12
  call #pbc_int_mul_256
  spend 279
  mov 64(r1), r13
  mov r1, r12
  add #32, r12
  sub @r13+, 0(r1)
  subc @r13+, 2(r1)
  subc @r13+, 4(r1)
  subc @r13+, 6(r1)
  subc @r13+, 8(r1)
  subc @r13+, 10(r1)
  subc @r13+, 12(r1)
  subc @r13+, 14(r1)
  subc @r13+, 16(r1)
  subc @r13+, 18(r1)
  subc @r13+, 20(r1)
  subc @r13+, 22(r1)
  subc @r13+, 24(r1)
  subc @r13+, 26(r1)
  subc @r13+, 28(r1)
  subc @r13+, 30(r1)
  subc @r13+, 32(r1)
  subc @r13+, 34(r1)
  subc @r13+, 36(r1)
  subc @r13+, 38(r1)
  subc @r13+, 40(r1)
  subc @r13+, 42(r1)
  subc @r13+, 44(r1)
  subc @r13+, 46(r1)
  subc @r13+, 48(r1)
  subc @r13+, 50(r1)
  subc @r13+, 52(r1)
  subc @r13+, 54(r1)
  subc @r13+, 56(r1)
  subc @r13+, 58(r1)
  subc @r13+, 60(r1)
  subc @r13+, 62(r1)
  subc r15, r15
  call #add_p
  mov 66(r1), r12
  mov r1, r13
  call #pbc_fq_reduce
  add #68, r1
  ret
end_function pbc_fq_mul_sub
#endif
