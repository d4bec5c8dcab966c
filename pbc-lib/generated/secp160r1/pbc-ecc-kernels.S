/* secp160r1. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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
  mov #0x7FFF, r13
  and r15, r13
  add r15, 0(r12)
  addc r13, 2(r12)
  addc r15, 4(r12)
  addc r15, 6(r12)
  addc r15, 8(r12)
  addc r15, 10(r12)
  addc r15, 12(r12)
  addc r15, 14(r12)
  addc r15, 16(r12)
  addc r15, 18(r12)
  ret
end_function add_p

function pbc_fq_add
  spend 201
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
2:
  mov #0, r14
  addc #0, r14
  sub #-1, 0(r12)
  subc #0x7FFF, 2(r12)
  subc #-1, 4(r12)
  subc #-1, 6(r12)
  subc #-1, 8(r12)
  subc #-1, 10(r12)
  subc #-1, 12(r12)
  subc #-1, 14(r12)
  subc #-1, 16(r12)
  subc #-1, 18(r12)
  subc #0, r14
  subc r15, r15
  br #add_p
end_function pbc_fq_add

function pbc_fq_sub
  spend 157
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
2:
  subc r15, r15
  br #add_p
end_function pbc_fq_sub

function pbc_fq_halve
  spend 123
  mov @r12, r15
  and #1, r15
  xor #-1, r15
  add #1, r15
  call #add_p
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

function pbc_fq_reduce
  spend 384
  claim_multiplier
  mov #0x8000, &MPY
  mov #RESLO, r14
  /* Column 0 */
  mov #0, r15
  mov 20(r13), r11
  add @r13+, r11
  mov r11, 0(r12)
  /* Column 1 */
  mov 18(r13), &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add 20(r13), r15
  addc #0, r11
  add @r13+, r15
  mov r15, 2(r12)
  /* Column 2 */
  mov 18(r13), &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add 20(r13), r11
  addc #0, r15
  add @r13+, r11
  mov r11, 4(r12)
  /* Column 3 */
  mov 18(r13), &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add 20(r13), r15
  addc #0, r11
  add @r13+, r15
  mov r15, 6(r12)
  /* Column 4 */
  mov 18(r13), &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add 20(r13), r11
  addc #0, r15
  add @r13+, r11
  mov r11, 8(r12)
  /* Column 5 */
  mov 18(r13), &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add 20(r13), r15
  addc #0, r11
  add @r13+, r15
  mov r15, 10(r12)
  /* Column 6 */
  mov 18(r13), &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add 20(r13), r11
  addc #0, r15
  add @r13+, r11
  mov r11, 12(r12)
  /* Column 7 */
  mov 18(r13), &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add 20(r13), r15
  addc #0, r11
  add @r13+, r15
  mov r15, 14(r12)
  /* Column 8 */
  mov 18(r13), &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add 20(r13), r11
  addc #0, r15
  add @r13+, r11
  mov r11, 16(r12)
  /* Column 9 */
  mov 18(r13), &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add 20(r13), r15
  addc #0, r11
  add @r13+, r15
  mov r15, 18(r12)
  /* Column 10 */
  mov 18(r13), &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add #1, r11
  mov r11, 0(r13)
  /* Column 11 */
  mov #0, r11
  addc #0, r15
  mov r15, 2(r13)
  /* top + 1 now lies where the upper half did. */
  mov #0, r15
  mov 0(r13), r11
  add r11, 0(r12)
  mov 0(r13), &OP2
  mov &RESHI, r11
  addc @r14, r15
  addc #0, r11
  add 2(r13), r15
  addc #0, r11
  add r15, 2(r12)
  mov 2(r13), &OP2
  mov &RESHI, r15
  addc @r14, r11
  addc #0, r15
  add r11, 4(r12)
  addc r15, 6(r12)
  addc #0, 8(r12)
  addc #0, 10(r12)
  addc #0, 12(r12)
  addc #0, 14(r12)
  addc #0, 16(r12)
  addc #0, 18(r12)
  subc r15, r15
  release_multiplier
  br #add_p
end_function pbc_fq_reduce

#if PBC_PROFILE_FAST
function pbc_fq_mul_sub
  push r12
  push r15
  sub #40, r1
  mov r1, r12
  call #pbc_int_mul_160
  spend 196
  mov 40(r1), r13
  mov r1, r12
  add #20, r12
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
  subc r15, r15
  call #add_p
  mov 42(r1), r12
  mov r1, r13
  call #pbc_fq_reduce
  add #44, r1
  ret
end_function pbc_fq_mul_sub
#endif
