/* fst4. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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

  .section .rodata.zero_and_p, "a", @progbits
  .balign 2
.Lzero_and_p:
  .word 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0x4B95, 0xBF72, 0x1ACC, 0x322C, 0x3F8C, 0x2D84, 0xFB4C, 0x9A49, 0x513D, 0x48EF, 0xB478, 0x9FB3, 0xEF09, 0xEF17, 0x5416, 0xA1D0

function lift, .local
  and #32, r15
  add #.Lzero_and_p, r15
  add @r15+, 0(r12)
  addc @r15+, 2(r12)
  addc @r15+, 4(r12)
  addc @r15+, 6(r12)
  addc @r15+, 8(r12)
  addc @r15+, 10(r12)
  addc @r15+, 12(r12)
  addc @r15+, 14(r12)
  addc @r15+, 16(r12)
  addc @r15+, 18(r12)
  addc @r15+, 20(r12)
  addc @r15+, 22(r12)
  addc @r15+, 24(r12)
  addc @r15+, 26(r12)
  addc @r15+, 28(r12)
  addc @r15+, 30(r12)
  ret
end_function lift

function trim, .local
  subc r14, r14
  mov r12, r15
  mov @r15+, r11
  sub #0x4B95, r11
  mov @r15+, r11
  subc #0xBF72, r11
  mov @r15+, r11
  subc #0x1ACC, r11
  mov @r15+, r11
  subc #0x322C, r11
  mov @r15+, r11
  subc #0x3F8C, r11
  mov @r15+, r11
  subc #0x2D84, r11
  mov @r15+, r11
  subc #0xFB4C, r11
  mov @r15+, r11
  subc #0x9A49, r11
  mov @r15+, r11
  subc #0x513D, r11
  mov @r15+, r11
  subc #0x48EF, r11
  mov @r15+, r11
  subc #0xB478, r11
  mov @r15+, r11
  subc #0x9FB3, r11
  mov @r15+, r11
  subc #0xEF09, r11
  mov @r15+, r11
  subc #0xEF17, r11
  mov @r15+, r11
  subc #0x5416, r11
  mov @r15+, r11
  subc #0xA1D0, r11
  subc r15, r15
  and r14, r15
  inv r15
  and #32, r15
  add #.Lzero_and_p, r15
  sub @r15+, 0(r12)
  subc @r15+, 2(r12)
  subc @r15+, 4(r12)
  subc @r15+, 6(r12)
  subc @r15+, 8(r12)
  subc @r15+, 10(r12)
  subc @r15+, 12(r12)
  subc @r15+, 14(r12)
  subc @r15+, 16(r12)
  subc @r15+, 18(r12)
  subc @r15+, 20(r12)
  subc @r15+, 22(r12)
  subc @r15+, 24(r12)
  subc @r15+, 26(r12)
  subc @r15+, 28(r12)
  subc @r15+, 30(r12)
  ret
end_function trim

function pbc_int_sub
  spend 156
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
  subc r12, r12
  ret
end_function pbc_int_sub

function pbc_fp_add
  spend 311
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
  br #trim
end_function pbc_fp_add

function pbc_fp_sub
  spend 243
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
  subc r15, r15
  br #lift
end_function pbc_fp_sub

function pbc_fp_halve
  spend 188
  mov @r12, r15
  inv r15
  rra r15
  subc r15, r15
  call #lift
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
end_function pbc_fp_halve

function pbc_wide_add_mod
  spend 345
  add #32, r12
  add @r13+, -32(r12)
  addc @r13+, -30(r12)
  addc @r13+, -28(r12)
  addc @r13+, -26(r12)
  addc @r13+, -24(r12)
  addc @r13+, -22(r12)
  addc @r13+, -20(r12)
  addc @r13+, -18(r12)
  addc @r13+, -16(r12)
  addc @r13+, -14(r12)
  addc @r13+, -12(r12)
  addc @r13+, -10(r12)
  addc @r13+, -8(r12)
  addc @r13+, -6(r12)
  addc @r13+, -4(r12)
  addc @r13+, -2(r12)
  addc @r13+, 0(r12)
  addc @r13+, 2(r12)
  addc @r13+, 4(r12)
  addc @r13+, 6(r12)
  addc @r13+, 8(r12)
  addc @r13+, 10(r12)
  addc @r13+, 12(r12)
  addc @r13+, 14(r12)
  addc @r13+, 16(r12)
  addc @r13+, 18(r12)
  addc @r13+, 20(r12)
  addc @r13+, 22(r12)
  addc @r13+, 24(r12)
  addc @r13+, 26(r12)
  addc @r13+, 28(r12)
  addc @r13+, 30(r12)
  br #trim
end_function pbc_wide_add_mod

function pbc_wide_sub_mod
  spend 277
  add #32, r12
  sub @r13+, -32(r12)
  subc @r13+, -30(r12)
  subc @r13+, -28(r12)
  subc @r13+, -26(r12)
  subc @r13+, -24(r12)
  subc @r13+, -22(r12)
  subc @r13+, -20(r12)
  subc @r13+, -18(r12)
  subc @r13+, -16(r12)
  subc @r13+, -14(r12)
  subc @r13+, -12(r12)
  subc @r13+, -10(r12)
  subc @r13+, -8(r12)
  subc @r13+, -6(r12)
  subc @r13+, -4(r12)
  subc @r13+, -2(r12)
  subc @r13+, 0(r12)
  subc @r13+, 2(r12)
  subc @r13+, 4(r12)
  subc @r13+, 6(r12)
  subc @r13+, 8(r12)
  subc @r13+, 10(r12)
  subc @r13+, 12(r12)
  subc @r13+, 14(r12)
  subc @r13+, 16(r12)
  subc @r13+, 18(r12)
  subc @r13+, 20(r12)
  subc @r13+, 22(r12)
  subc @r13+, 24(r12)
  subc @r13+, 26(r12)
  subc @r13+, 28(r12)
  subc @r13+, 30(r12)
  subc r15, r15
  br #lift
end_function pbc_wide_sub_mod

#if PBC_HAS_MPY32
function pbc_fp_redc
  spend 2155
  push 62(r13)
  save 5
  claim_multiplier
  /* Column 0 */
  write32 MPY32L, #0x5843, #0x1FEF
  mov r13, r14
  bis #1, r2
  mov #0, r11
  subc @r13+, r11
  mov r11, &OP2L
  mov #0, r10
  subc @r13+, r10
  mov r10, &OP2H
  mov #RES0, r15
  bis r11, r10
  mov @r15+, r11
  mov #0, r9
  addc #0, r9
  cmp #1, r10
  mov @r15+, r10
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r11, r10
  mov #SUMEXT, r6
  mov r11, -4(r13)
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  /* Column 1 */
  write32 MPY32L, #0x1ACC, #0x322C
  mov @r14+, &OP2L
  mov r10, -2(r13)
  mov @r14+, &OP2H
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r8
  mov #0, r7
  addc #0, r7
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  mov #0, r11
  addc @r15+, r11
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r9, r8
  sub #8, r15
  bis r9, r8
  mov @r15+, r9
  cmp #1, r8
  mov @r15+, r8
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r9, r8
  mov r9, -4(r13)
  mov r8, -2(r13)
  addc @r15+, r7
  addc @r15+, r11
  /* Column 2 */
  write32 MPY32L, #0x3F8C, #0x2D84
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r7
  write32 MAC32L, #0x1ACC, #0x322C
  write32 OP2L, @r14+, @r14+
  subc @r13+, r11
  mov #0, r10
  addc #0, r10
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov #0, r9
  addc @r15+, r9
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r7, r11
  sub #8, r15
  bis r7, r11
  mov @r15+, r7
  cmp #1, r11
  mov @r15+, r11
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r7, r11
  mov r7, -4(r13)
  mov r11, -2(r13)
  addc @r15+, r10
  addc @r15+, r9
  /* Column 3 */
  write32 MPY32L, #0xFB4C, #0x9A49
  mov #0, r8
  addc #0, r8
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  write32 MAC32L, #0x3F8C, #0x2D84
  write32 OP2L, @r14+, @r14+
  subc @r13+, r9
  addc #0, r8
  write32 MAC32L, #0x1ACC, #0x322C
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r10, r9
  sub #8, r15
  bis r10, r9
  mov @r15+, r10
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r10, r9
  mov r10, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r8
  addc @r15+, r7
  /* Column 4 */
  write32 MPY32L, #0xFB4C, #0x9A49
  mov #0, r11
  addc #0, r11
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r10
  mov #0, r9
  nop
  write32 MAC32L, #0x3F8C, #0x2D84
  write32 OP2L, @r14+, @r14+
  mov #0x322C, r5
  nop
  write32 MAC32L, #0x1ACC, r5
  write32 OP2L, @r14+, @r14+
  sub #16, r14
  bic #1, r2
  write32 MAC32L, #0x513D, #0x48EF
  write32 OP2L, @r14+, @r14+
  subc @r13+, r8
  subc @r13+, r7
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r6, r9
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r8, r7
  sub #8, r15
  bis r8, r7
  mov @r15+, r8
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r8, r7
  mov r8, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r11
  addc @r15+, r10
  /* Column 5 */
  write32 MPY32L, #0xFB4C, #0x9A49
  addc #0, r9
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0x2D84, r5
  write32 MAC32L, #0x3F8C, r5
  write32 OP2L, @r14+, @r14+
  mov #0x322C, r5
  nop
  write32 MAC32L, #0x1ACC, r5
  write32 OP2L, @r14+, @r14+
  sub #20, r14
  bic #1, r2
  write32 MAC32L, #0xB478, #0x9FB3
  write32 OP2L, @r14+, @r14+
  subc @r13+, r11
  subc @r13+, r10
  write32 MAC32L, #0x513D, #0x48EF
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  addc #0, r9
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r15+, r7
  addc @r6, r8
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r11, r10
  sub #8, r15
  bis r11, r10
  mov @r15+, r11
  cmp #1, r10
  mov @r15+, r10
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r11, r10
  mov r11, -4(r13)
  mov r10, -2(r13)
  addc @r15+, r9
  addc @r15+, r7
  /* Column 6 */
  write32 MPY32L, #0xFB4C, #0x9A49
  addc #0, r8
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r10
  mov #0x2D84, r5
  write32 MAC32L, #0x3F8C, r5
  write32 OP2L, @r14+, @r14+
  mov #0x322C, r5
  nop
  write32 MAC32L, #0x1ACC, r5
  write32 OP2L, @r14+, @r14+
  sub #24, r14
  nop
  write32 MAC32L, #0xEF09, #0xEF17
  write32 OP2L, @r14+, @r14+
  mov #0x9FB3, r5
  nop
  write32 MAC32L, #0xB478, r5
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0x48EF, r5
  nop
  write32 MAC32L, #0x513D, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r7
  addc #0, r8
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r10
  addc @r6, r11
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r9, r7
  sub #8, r15
  bis r9, r7
  mov @r15+, r9
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r9, r7
  mov r9, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r8
  addc @r15+, r10
  /* Column 7 */
  write32 MPY32L, #0xFB4C, #0x9A49
  addc #0, r11
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0x2D84, r5
  write32 MAC32L, #0x3F8C, r5
  write32 OP2L, @r14+, @r14+
  mov #0x322C, r5
  nop
  write32 MAC32L, #0x1ACC, r5
  write32 OP2L, @r14+, @r14+
  sub #28, r14
  nop
  write32 MAC32L, #0x5416, #0xA1D0
  write32 OP2L, @r14+, @r14+
  mov #0xEF17, r5
  nop
  write32 MAC32L, #0xEF09, r5
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  mov #0x9FB3, r5
  nop
  write32 MAC32L, #0xB478, r5
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  mov #0x48EF, r5
  nop
  write32 MAC32L, #0x513D, r5
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r10
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r9
  write32 MPY32L, #0x5843, #0x1FEF
  write32 OP2L, r8, r10
  sub #8, r15
  bis r8, r10
  mov @r15+, r8
  cmp #1, r10
  mov @r15+, r10
  write32 MPY32L, #0x4B95, #0xBF72
  write32 OP2L, r8, r10
  mov r8, -4(r13)
  mov r10, -2(r13)
  addc @r15+, r11
  addc @r15+, r7
  /* Column 8 */
  write32 MPY32L, #0xFB4C, #0x9A49
  addc #0, r9
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r10
  mov #0x2D84, r5
  write32 MAC32L, #0x3F8C, r5
  write32 OP2L, @r14+, @r14+
  mov #0x322C, r5
  nop
  write32 MAC32L, #0x1ACC, r5
  write32 OP2L, @r14+, @r14+
  sub #28, r14
  nop
  write32 MAC32L, #0x5416, #0xA1D0
  write32 OP2L, @r14+, @r14+
  mov #0xEF17, r5
  nop
  write32 MAC32L, #0xEF09, r5
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x9FB3, r5
  nop
  write32 MAC32L, #0xB478, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x48EF, r5
  nop
  write32 MAC32L, #0x513D, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r7
  addc #0, r9
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r9
  addc @r15+, r10
  addc @r6, r8
  /* Column 9 */
  write32 MPY32L, #0xB478, #0x9FB3
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 0(r12)
  write32 MAC32L, #0x513D, #0x48EF
  write32 OP2L, @r14+, @r14+
  mov r7, 2(r12)
  write32 MAC32L, #0xFB4C, #0x9A49
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0x2D84, r5
  write32 MAC32L, #0x3F8C, r5
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  sub #24, r14
  nop
  write32 MAC32L, #0x5416, #0xA1D0
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xEF17, r5
  nop
  write32 MAC32L, #0xEF09, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r10
  addc #0, r8
  sub #8, r15
  add @r15+, r9
  addc @r15+, r10
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  /* Column 10 */
  write32 MPY32L, #0xB478, #0x9FB3
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 4(r12)
  write32 MAC32L, #0x513D, #0x48EF
  write32 OP2L, @r14+, @r14+
  mov r10, 6(r12)
  write32 MAC32L, #0xFB4C, #0x9A49
  write32 OP2L, @r14+, @r14+
  sub #20, r14
  mov #0, r10
  write32 MAC32L, #0x5416, #0xA1D0
  mov @r6, r9
  write32 OP2L, @r14+, @r14+
  mov #0xEF17, r5
  nop
  write32 MAC32L, #0xEF09, r5
  add @r6, r9
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r7
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r6, r9
  /* Column 11 */
  write32 MPY32L, #0xB478, #0x9FB3
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 8(r12)
  write32 MAC32L, #0x513D, #0x48EF
  write32 OP2L, @r14+, @r14+
  mov r7, 10(r12)
  write32 MAC32L, #0x5416, #0xA1D0
  sub #16, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  write32 MAC32L, #0xEF09, #0xEF17
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  subc @r13+, r10
  addc #0, r9
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r7
  addc @r15+, r7
  addc @r6, r8
  /* Column 12 */
  write32 MPY32L, #0x5416, #0xA1D0
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 12(r12)
  write32 MAC32L, #0xEF09, #0xEF17
  write32 OP2L, @r14+, @r14+
  mov r10, 14(r12)
  write32 MAC32L, #0xB478, #0x9FB3
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r7
  addc #0, r8
  sub #8, r15
  add @r15+, r9
  addc @r15+, r7
  addc @r15+, r8
  mov #0, r10
  addc @r15+, r10
  addc @r6, r11
  /* Column 13 */
  write32 MPY32L, #0x5416, #0xA1D0
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 16(r12)
  write32 MAC32L, #0xEF09, #0xEF17
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r10
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r10
  addc @r15+, r11
  mov #0, r9
  addc @r15+, r9
  mov r7, 18(r12)
  mov #0, r7
  addc @r6, r7
  /* Column 14 */
  write32 MPY32L, #0x5416, #0xA1D0
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r9
  addc #0, r7
  sub #8, r15
  add @r15+, r11
  addc @r15+, r9
  addc @r15+, r7
  mov r8, 20(r12)
  mov #0, r8
  addc @r15+, r8
  mov r10, 22(r12)
  mov r11, 24(r12)
  mov r9, 26(r12)
  bic #1, r2
  subc @r13+, r7
  subc @r13+, r8
  sub #8, r15
  mov r7, 28(r12)
  mov r8, 30(r12)
  mov r8, r11
  release_multiplier
  restore 5
  pop r15
  setc
  addc r15, r11
  subc r15, r15
  inv r15
  br #lift
end_function pbc_fp_redc
#else
function pbc_fp_redc
  spend 3464
  push 62(r13)
  save 4
  claim_multiplier
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  setc
  subc 0(r13), r4
  subc 2(r13), r5
  subc 4(r13), r6
  subc 6(r13), r7
  subc 8(r13), r8
  subc 10(r13), r9
  subc 12(r13), r10
  subc 14(r13), r11
  push r2
  call #.Llower
  pop r15
  rra r15
  subc 16(r13), r4
  subc 18(r13), r5
  subc 20(r13), r6
  subc 22(r13), r7
  subc 24(r13), r8
  subc 26(r13), r9
  subc 28(r13), r10
  subc 30(r13), r11
  push r2
  call #.Lupper
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  mov 0(r12), r4
  mov 2(r12), r5
  mov 4(r12), r6
  mov 6(r12), r7
  mov 8(r12), r8
  mov 10(r12), r9
  mov 12(r12), r10
  mov 14(r12), r11
  call #.Llower
  clrc
  addc 16(r12), r4
  addc 18(r12), r5
  addc 20(r12), r6
  addc 22(r12), r7
  addc 24(r12), r8
  addc 26(r12), r9
  addc 28(r12), r10
  addc 30(r12), r11
  pop r15
  push r2
  rra r15
  subc 32(r13), r4
  subc 34(r13), r5
  subc 36(r13), r6
  subc 38(r13), r7
  subc 40(r13), r8
  subc 42(r13), r9
  subc 44(r13), r10
  subc 46(r13), r11
  push r2
  call #.Lupper
  pop r15
  rra r15
  subc 48(r13), r4
  subc 50(r13), r5
  subc 52(r13), r6
  subc 54(r13), r7
  subc 56(r13), r8
  subc 58(r13), r9
  subc 60(r13), r10
  subc 62(r13), r11
  pop r15
  rra r15
  addc #0, r4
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
  pop r15
  setc
  addc r15, r11
  subc r15, r15
  inv r15
  br #lift
.Llower:
  mov #RESLO, r14
  mov #RESHI, r15
  /* Row 0 */
  mpy r4, #0x5843
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0x4B95, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  mov #0x1ACC, &OP2
  mov #0, r4
  addc @r14, r6
  addc @r15, r7
  mov #0x3F8C, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xFB4C, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xBF72, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x322C, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x2D84, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x9A49, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0x5843
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0x4B95, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  mov #0x1ACC, &OP2
  mov #0, r5
  addc @r14, r7
  addc @r15, r8
  mov #0x3F8C, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xFB4C, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xBF72, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x322C, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x2D84, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x9A49, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0x5843
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0x4B95, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  mov #0x1ACC, &OP2
  mov #0, r6
  addc @r14, r8
  addc @r15, r9
  mov #0x3F8C, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xFB4C, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xBF72, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x322C, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x2D84, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x9A49, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0x5843
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0x4B95, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  mov #0x1ACC, &OP2
  mov #0, r7
  addc @r14, r9
  addc @r15, r10
  mov #0x3F8C, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xFB4C, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xBF72, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x322C, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x2D84, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x9A49, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mpy r8, #0x5843
  cmp #1, r8
  mov @r14, r8
  mov r8, &MPY
  mov #0x4B95, &OP2
  mov r8, 8(r13)
  addc @r15, r9
  mov #0x1ACC, &OP2
  mov #0, r8
  addc @r14, r10
  addc @r15, r11
  mov #0x3F8C, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xFB4C, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0xBF72, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x322C, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x2D84, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x9A49, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mpy r9, #0x5843
  cmp #1, r9
  mov @r14, r9
  mov r9, &MPY
  mov #0x4B95, &OP2
  mov r9, 10(r13)
  addc @r15, r10
  mov #0x1ACC, &OP2
  mov #0, r9
  addc @r14, r11
  addc @r15, r4
  mov #0x3F8C, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xFB4C, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0xBF72, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x322C, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x2D84, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x9A49, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mpy r10, #0x5843
  cmp #1, r10
  mov @r14, r10
  mov r10, &MPY
  mov #0x4B95, &OP2
  mov r10, 12(r13)
  addc @r15, r11
  mov #0x1ACC, &OP2
  mov #0, r10
  addc @r14, r4
  addc @r15, r5
  mov #0x3F8C, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xFB4C, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0xBF72, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x322C, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x2D84, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x9A49, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mpy r11, #0x5843
  cmp #1, r11
  mov @r14, r11
  mov r11, &MPY
  mov #0x4B95, &OP2
  mov r11, 14(r13)
  addc @r15, r4
  mov #0x1ACC, &OP2
  mov #0, r11
  addc @r14, r5
  addc @r15, r6
  mov #0x3F8C, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xFB4C, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0xBF72, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x322C, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x2D84, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x9A49, &OP2
  addc &RESLO, r10
  addc @r15, r11
  ret
.Lupper:
  mov #RESLO, r14
  mov #RESHI, r15
  /* Row 0 */
  mov 0(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xB478, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0xEF09, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x5416, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0x48EF, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x9FB3, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xEF17, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xA1D0, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov 2(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xB478, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0xEF09, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x5416, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0x48EF, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x9FB3, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xEF17, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xA1D0, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov 4(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xB478, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0xEF09, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x5416, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x48EF, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x9FB3, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xEF17, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xA1D0, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov 6(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xB478, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0xEF09, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x5416, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x48EF, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x9FB3, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xEF17, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xA1D0, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mov 8(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0xB478, &OP2
  mov r8, 8(r12)
  addc @r14, r10
  addc @r15, r11
  mov #0xEF09, &OP2
  mov #0, r8
  addc @r14, r4
  addc @r15, r5
  mov #0x5416, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0x48EF, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x9FB3, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xEF17, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xA1D0, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mov 10(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0xB478, &OP2
  mov r9, 10(r12)
  addc @r14, r11
  addc @r15, r4
  mov #0xEF09, &OP2
  mov #0, r9
  addc @r14, r5
  addc @r15, r6
  mov #0x5416, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0x48EF, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x9FB3, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xEF17, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xA1D0, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mov 12(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0xB478, &OP2
  mov r10, 12(r12)
  addc @r14, r4
  addc @r15, r5
  mov #0xEF09, &OP2
  mov #0, r10
  addc @r14, r6
  addc @r15, r7
  mov #0x5416, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0x48EF, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x9FB3, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xEF17, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xA1D0, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mov 14(r13), &MPY
  mov #0x513D, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0xB478, &OP2
  mov r11, 14(r12)
  addc @r14, r5
  addc @r15, r6
  mov #0xEF09, &OP2
  mov #0, r11
  addc @r14, r7
  addc @r15, r8
  mov #0x5416, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0x48EF, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x9FB3, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xEF17, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xA1D0, &OP2
  addc &RESLO, r10
  addc @r15, r11
  ret
end_function pbc_fp_redc
#endif
