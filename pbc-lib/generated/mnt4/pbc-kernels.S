/* mnt4. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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
  .word 0x755D, 0x76A5, 0x69E6, 0x2457, 0xC5F3, 0xF33D, 0x2027, 0x42C8, 0x67D5, 0xE3F3, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000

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
  ret
end_function lift

function trim, .local
  subc r14, r14
  mov r12, r15
  mov @r15+, r11
  sub #0x755D, r11
  mov @r15+, r11
  subc #0x76A5, r11
  mov @r15+, r11
  subc #0x69E6, r11
  mov @r15+, r11
  subc #0x2457, r11
  mov @r15+, r11
  subc #0xC5F3, r11
  mov @r15+, r11
  subc #0xF33D, r11
  mov @r15+, r11
  subc #0x2027, r11
  mov @r15+, r11
  subc #0x42C8, r11
  mov @r15+, r11
  subc #0x67D5, r11
  mov @r15+, r11
  subc #0xE3F3, r11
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
  ret
end_function trim

function pbc_int_sub
  spend 108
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
  subc r12, r12
  ret
end_function pbc_int_sub

function pbc_fp_add
  spend 209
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
  br #trim
end_function pbc_fp_add

function pbc_fp_sub
  spend 165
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
  subc r15, r15
  br #lift
end_function pbc_fp_sub

function pbc_fp_halve
  spend 134
  mov @r12, r15
  inv r15
  rra r15
  subc r15, r15
  call #lift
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
  spend 231
  add #20, r12
  add @r13+, -20(r12)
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
  br #trim
end_function pbc_wide_add_mod

function pbc_wide_sub_mod
  spend 187
  add #20, r12
  sub @r13+, -20(r12)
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
  subc r15, r15
  br #lift
end_function pbc_wide_sub_mod

#if PBC_HAS_MPY32
function pbc_fp_redc
  spend 1037
  push 38(r13)
  save 5
  claim_multiplier
  /* Column 0 */
  write32 MPY32L, #0x790B, #0xC267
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
  write32 MPY32L, #0x755D, #0x76A5
  write32 OP2L, r11, r10
  mov #SUMEXT, r6
  mov r11, -4(r13)
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  /* Column 1 */
  write32 MPY32L, #0x69E6, #0x2457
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
  write32 MPY32L, #0x790B, #0xC267
  write32 OP2L, r9, r8
  sub #8, r15
  bis r9, r8
  mov @r15+, r9
  cmp #1, r8
  mov @r15+, r8
  write32 MPY32L, #0x755D, #0x76A5
  write32 OP2L, r9, r8
  mov r9, -4(r13)
  mov r8, -2(r13)
  addc @r15+, r7
  addc @r15+, r11
  /* Column 2 */
  write32 MPY32L, #0xC5F3, #0xF33D
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r7
  write32 MAC32L, #0x69E6, #0x2457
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
  mov #0, r8
  addc @r6, r8
  write32 MPY32L, #0x790B, #0xC267
  write32 OP2L, r7, r11
  sub #8, r15
  bis r7, r11
  mov @r15+, r7
  cmp #1, r11
  mov @r15+, r11
  write32 MPY32L, #0x755D, #0x76A5
  write32 OP2L, r7, r11
  mov r7, -4(r13)
  mov r11, -2(r13)
  addc @r15+, r10
  addc @r15+, r9
  /* Column 3 */
  write32 MPY32L, #0x69E6, #0x2457
  write32 OP2L, @r14+, @r14+
  addc #0, r8
  sub #12, r14
  write32 MAC32L, #0x2027, #0x42C8
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  write32 MAC32L, #0xC5F3, #0xF33D
  write32 OP2L, @r14+, @r14+
  subc @r13+, r9
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  mov #0, r11
  addc @r6, r11
  write32 MPY32L, #0x790B, #0xC267
  write32 OP2L, r10, r9
  sub #8, r15
  bis r10, r9
  mov @r15+, r10
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0x755D, #0x76A5
  write32 OP2L, r10, r9
  mov r10, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r8
  addc @r15+, r7
  /* Column 4 */
  write32 MPY32L, #0x67D5, #0xE3F3
  addc #0, r11
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0x42C8, r5
  write32 MAC32L, #0x2027, r5
  write32 OP2L, @r14+, @r14+
  mov #0xF33D, r5
  nop
  write32 MAC32L, #0xC5F3, r5
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x2457, r5
  nop
  write32 MAC32L, #0x69E6, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r7
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r15+, r9
  addc @r6, r10
  write32 MPY32L, #0x790B, #0xC267
  write32 OP2L, r8, r7
  sub #8, r15
  bis r8, r7
  mov @r15+, r8
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0x755D, #0x76A5
  write32 OP2L, r8, r7
  mov r8, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r11
  addc @r15+, r9
  /* Column 5 */
  write32 MPY32L, #0x67D5, #0xE3F3
  addc #0, r10
  sub #12, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0x42C8, r5
  write32 MAC32L, #0x2027, r5
  write32 OP2L, @r14+, @r14+
  mov #0xF33D, r5
  nop
  write32 MAC32L, #0xC5F3, r5
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x2457, r5
  nop
  write32 MAC32L, #0x69E6, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r9
  addc #0, r10
  sub #8, r15
  add @r15+, r11
  addc @r15+, r9
  addc @r15+, r10
  addc @r15+, r7
  addc @r6, r8
  /* Column 6 */
  write32 MPY32L, #0x67D5, #0xE3F3
  sub #12, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 0(r12)
  write32 MAC32L, #0x2027, #0x42C8
  write32 OP2L, @r14+, @r14+
  mov r9, 2(r12)
  write32 MAC32L, #0xC5F3, #0xF33D
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r7
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r7
  addc @r15+, r8
  mov #0, r9
  addc @r15+, r9
  addc @r6, r11
  /* Column 7 */
  write32 MPY32L, #0x67D5, #0xE3F3
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 4(r12)
  write32 MAC32L, #0x2027, #0x42C8
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r9
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r9
  addc @r15+, r11
  mov #0, r10
  addc @r15+, r10
  mov r7, 6(r12)
  mov #0, r7
  addc @r6, r7
  /* Column 8 */
  write32 MPY32L, #0x67D5, #0xE3F3
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r10
  addc #0, r7
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r7
  mov r8, 8(r12)
  mov #0, r8
  addc @r15+, r8
  mov r9, 10(r12)
  mov r11, 12(r12)
  mov r10, 14(r12)
  bic #1, r2
  subc @r13+, r7
  subc @r13+, r8
  sub #8, r15
  mov r7, 16(r12)
  mov r8, 18(r12)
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
  spend 1381
  push 38(r13)
  save 4
  claim_multiplier
  push r12
  mov r13, r14
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  mov #0, r12
  mov #0, r13
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc @r14+, r12
  subc @r14+, r13
  push r2
  push r14
  mov #RESHI, r15
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0x790B
  cmp #1, r4
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r4
  addc @r15, r5
  mov #0x69E6, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xC5F3, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x2027, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x67D5, &OP2
  addc &RESLO, r12
  addc @r15, r13
  addc #0, r4
  mov #0x76A5, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x2457, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xF33D, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x42C8, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0xE3F3, &OP2
  addc &RESLO, r13
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0x790B
  cmp #1, r5
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r5
  addc @r15, r6
  mov #0x69E6, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xC5F3, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x2027, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x67D5, &OP2
  addc &RESLO, r13
  addc @r15, r4
  addc #0, r5
  mov #0x76A5, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x2457, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xF33D, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x42C8, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0xE3F3, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0x790B
  cmp #1, r6
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r6
  addc @r15, r7
  mov #0x69E6, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xC5F3, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x2027, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x67D5, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x76A5, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x2457, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xF33D, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x42C8, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0xE3F3, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0x790B
  cmp #1, r7
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r7
  addc @r15, r8
  mov #0x69E6, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xC5F3, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x2027, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x67D5, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x76A5, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x2457, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xF33D, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x42C8, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xE3F3, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mpy r8, #0x790B
  cmp #1, r8
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r8
  addc @r15, r9
  mov #0x69E6, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xC5F3, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x2027, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x67D5, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0x76A5, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x2457, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0xF33D, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x42C8, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xE3F3, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mpy r9, #0x790B
  cmp #1, r9
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r9
  addc @r15, r10
  mov #0x69E6, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0xC5F3, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x2027, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x67D5, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0x76A5, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x2457, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0xF33D, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x42C8, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xE3F3, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mpy r10, #0x790B
  cmp #1, r10
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r10
  addc @r15, r11
  mov #0x69E6, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0xC5F3, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x2027, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x67D5, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0x76A5, &OP2
  add &RESLO, r11
  addc @r15, r12
  mov #0x2457, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0xF33D, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x42C8, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xE3F3, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mpy r11, #0x790B
  cmp #1, r11
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r11
  addc @r15, r12
  mov #0x69E6, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0xC5F3, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x2027, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x67D5, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0x76A5, &OP2
  add &RESLO, r12
  addc @r15, r13
  mov #0x2457, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xF33D, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x42C8, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xE3F3, &OP2
  addc &RESLO, r10
  addc @r15, r11
  /* Row 8 */
  mpy r12, #0x790B
  cmp #1, r12
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r12
  addc @r15, r13
  mov #0x69E6, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xC5F3, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x2027, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x67D5, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r12
  mov #0x76A5, &OP2
  add &RESLO, r13
  addc @r15, r4
  mov #0x2457, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xF33D, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x42C8, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xE3F3, &OP2
  addc &RESLO, r11
  addc @r15, r12
  /* Row 9 */
  mpy r13, #0x790B
  cmp #1, r13
  mov @r14, &MPY
  mov #0x755D, &OP2
  mov #0, r13
  addc @r15, r4
  mov #0x69E6, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xC5F3, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x2027, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x67D5, &OP2
  addc &RESLO, r11
  addc @r15, r12
  addc #0, r13
  mov #0x76A5, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x2457, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xF33D, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x42C8, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xE3F3, &OP2
  addc &RESLO, r12
  addc @r15, r13
  pop r14
  pop r15
  rra r15
  subc @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc @r14+, r12
  subc @r14+, r13
  pop r14
  mov r4, 0(r14)
  mov r5, 2(r14)
  mov r6, 4(r14)
  mov r7, 6(r14)
  mov r8, 8(r14)
  mov r9, 10(r14)
  mov r10, 12(r14)
  mov r11, 14(r14)
  mov r12, 16(r14)
  mov r13, 18(r14)
  mov r13, r11
  mov r14, r12
  release_multiplier
  restore 4
  pop r15
  setc
  addc r15, r11
  subc r15, r15
  inv r15
  br #lift
end_function pbc_fp_redc
#endif
