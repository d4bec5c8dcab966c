/* X25519. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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

function reduce_from_stack, .local
  mov r1, r13
  mov r1, r14
  add #32, r14
  mov 64(r1), r12
  save 9
  claim_multiplier
  mov #RESLO, r9
  mov #RESHI, r10
  mpy #38, 30(r14)
  mov 30(r13), r11
  mov @r10, r15
  add @r9, r11
  addc #0, r15
  add r11, r11
  addc r15, r15
  rrc r11
  mov r11, 30(r12)
  /* Half of the product with 38 is that with 19. */
  mov r15, &OP2
  mov &RESLO, r11
  rra r11
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 0(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 2(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 4(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 6(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 8(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 10(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 12(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 14(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 16(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 18(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 20(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 22(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 24(r12)
  mov @r14+, &OP2
  addc @r13+, r15
  mov @r10, r11
  addc #0, r11
  add @r9, r15
  mov r15, 26(r12)
  mov @r14+, &OP2
  addc @r13+, r11
  mov @r10, r15
  addc #0, r15
  add @r9, r11
  mov r11, 28(r12)
  addc r15, 30(r12)
  release_multiplier
  restore 9
  add #66, r1
  ret
end_function reduce_from_stack

function pbc_f25519_mul
  spend 342
  push r12
  sub #64, r1
  mov r1, r12
  call #pbc_int_mul_256
  br #reduce_from_stack
end_function pbc_f25519_mul

function pbc_f25519_sqr
  spend 342
  push r12
  sub #64, r1
  mov r1, r12
  call #pbc_int_sqr_256
  br #reduce_from_stack
end_function pbc_f25519_sqr

function pbc_f25519_add
  spend 226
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
  subc r15, r15
  xor #-1, r15
  and #38, r15
  add r15, 0(r12)
  addc #0, 2(r12)
  addc #0, 4(r12)
  addc #0, 6(r12)
  addc #0, 8(r12)
  addc #0, 10(r12)
  addc #0, 12(r12)
  addc #0, 14(r12)
  addc #0, 16(r12)
  addc #0, 18(r12)
  addc #0, 20(r12)
  addc #0, 22(r12)
  addc #0, 24(r12)
  addc #0, 26(r12)
  addc #0, 28(r12)
  addc #0, 30(r12)
  ret
end_function pbc_f25519_add

function pbc_f25519_sub
  spend 225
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
  and #38, r15
  sub r15, 0(r12)
  subc #0, 2(r12)
  subc #0, 4(r12)
  subc #0, 6(r12)
  subc #0, 8(r12)
  subc #0, 10(r12)
  subc #0, 12(r12)
  subc #0, 14(r12)
  subc #0, 16(r12)
  subc #0, 18(r12)
  subc #0, 20(r12)
  subc #0, 22(r12)
  subc #0, 24(r12)
  subc #0, 26(r12)
  subc #0, 28(r12)
  subc #0, 30(r12)
  ret
end_function pbc_f25519_sub

function pbc_f25519_add_a24_times
  spend 437
  claim_multiplier
  mov #0xDB41, &MPY
  mov #RESLO, r14
  mov #0, r11
  clrc
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add r11, 0(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 2(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 4(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 6(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 8(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 10(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 12(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 14(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 16(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 18(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 20(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 22(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 24(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 26(r12)
  mov @r13+, &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add -4(r13), r11
  addc #0, r15
  add r11, 28(r12)
  mov @r13+, &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add -4(r13), r15
  addc #0, r11
  add r15, 30(r12)
  /* The 18 bits from 2^255 up, in two words, times 19. */
  addc -2(r13), r11
  mov #0, r15
  addc #0, r15
  add 30(r12), 30(r12)
  addc r11, r11
  addc r15, r15
  rrc 30(r12)
  mpy #19, r15
  mov &RESLO, r15
  mov r11, &OP2
  add &RESHI, r15
  add @r14, 0(r12)
  addc r15, 2(r12)
  addc #0, 4(r12)
  addc #0, 6(r12)
  addc #0, 8(r12)
  addc #0, 10(r12)
  addc #0, 12(r12)
  addc #0, 14(r12)
  addc #0, 16(r12)
  addc #0, 18(r12)
  addc #0, 20(r12)
  addc #0, 22(r12)
  addc #0, 24(r12)
  addc #0, 26(r12)
  addc #0, 28(r12)
  addc #0, 30(r12)
  release_multiplier
  ret
end_function pbc_f25519_add_a24_times
