/* BN-158. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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

  .section .rodata.fold_multiples, "a", @progbits
  .balign 2
.Lfold_multiples:
  .word 0xCA39, 0xF35F, 0x137F, 0xBE60, 0x3FFF, 0x8016, 0xFFFF, 0x912F, 0xFFFF, 0xDBFF, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0xCA39, 0xF35F, 0x137F, 0xBE60, 0x3FFF, 0x8016, 0xFFFF, 0x912F, 0xFFFF, 0xDBFF, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0x9472, 0xE6BF, 0x26FF, 0x7CC0, 0x7FFF, 0x002C, 0xFFFF, 0x225F, 0xFFFF, 0xB7FF, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0x5EAB, 0xDA1F, 0x3A7F, 0x3B20, 0xBFFF, 0x8042, 0xFFFE, 0xB38F, 0xFFFE, 0x93FF, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0xA155, 0x25E0, 0xC580, 0xC4DF, 0x4000, 0x7FBD, 0x0001, 0x4C70, 0x0001, 0x6C00, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0x6B8E, 0x1940, 0xD900, 0x833F, 0x8000, 0xFFD3, 0x0000, 0xDDA0, 0x0000, 0x4800, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0x35C7, 0x0CA0, 0xEC80, 0x419F, 0xC000, 0x7FE9, 0x0000, 0x6ED0, 0x0000, 0x2400, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000
  .word 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000

function add_wide, .local
  add @r15+, -20(r12)
  addc @r15+, -18(r12)
  addc @r15+, -16(r12)
  addc @r15+, -14(r12)
  addc @r15+, -12(r12)
  addc @r15+, -10(r12)
  addc @r15+, -8(r12)
  addc @r15+, -6(r12)
  addc @r15+, -4(r12)
  addc @r15+, -2(r12)
.Ladd_upper:
  addc @r15+, 0(r12)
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
end_function add_wide

function pbc_wide_add
  spend 133
  mov r13, r15
  add #20, r12
  br #add_wide
end_function pbc_wide_add

function pbc_wide2_add
  spend 243
  mov r13, r15
  add #20, r12
  call #add_wide
  add #40, r12
  br #add_wide
end_function pbc_wide2_add

function pbc_int_increase
  spend 82
  mov r13, r15
  clrc
  br #.Ladd_upper
end_function pbc_int_increase

function sub_wide, .local
  sub @r15+, -20(r12)
  subc @r15+, -18(r12)
  subc @r15+, -16(r12)
  subc @r15+, -14(r12)
  subc @r15+, -12(r12)
  subc @r15+, -10(r12)
  subc @r15+, -8(r12)
  subc @r15+, -6(r12)
  subc @r15+, -4(r12)
  subc @r15+, -2(r12)
.Lsub_upper:
  subc @r15+, 0(r12)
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
end_function sub_wide

function pbc_wide_sub
  spend 133
  mov r13, r15
  add #20, r12
  br #sub_wide
end_function pbc_wide_sub

function pbc_wide2_sub
  spend 243
  mov r13, r15
  add #20, r12
  call #sub_wide
  add #40, r12
  br #sub_wide
end_function pbc_wide2_sub

function pbc_int_decrease
  spend 82
  mov r13, r15
  setc
  br #.Lsub_upper
end_function pbc_int_decrease

function pbc_int_add
  spend 107
.Lint_add:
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
  ret
end_function pbc_int_add

function pbc_int2_add
  spend 200
  call #.Lint_add
  add #20, r12
  br #.Lint_add
end_function pbc_int2_add

function pbc_fp_add
  spend 212
.Lfp_add:
  call #.Lint_add
  mov r12, r15
  mov @r15+, r11
  sub #0x35C7, r11
  mov @r15+, r11
  subc #0x0CA0, r11
  mov @r15+, r11
  subc #0xEC80, r11
  mov @r15+, r11
  subc #0x419F, r11
  mov @r15+, r11
  subc #0xC000, r11
  mov @r15+, r11
  subc #0x7FE9, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0x6ED0, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0x2400, r11
  subc r15, r15
  and #224, r15
  add #.Lfold_multiples, r15
  br #.Ladd_upper
end_function pbc_fp_add

function pbc_fp2_add
  spend 410
  call #.Lfp_add
  add #20, r12
  br #.Lfp_add
end_function pbc_fp2_add

function sub_words, .local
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
  ret
end_function sub_words

function pbc_int_sub
  spend 116
  call #sub_words
  subc r12, r12
  ret
end_function pbc_int_sub

function pbc_fp_sub
  spend 174
.Lfp_sub:
  call #sub_words
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_sub

function pbc_fp2_sub
  spend 334
  call #.Lfp_sub
  add #20, r12
  br #.Lfp_sub
end_function pbc_fp2_sub

function add_i, .local
  call #add_wide
  sub #40, r12
  br #sub_wide
end_function add_i

function pbc_wide2_add_i
  spend 246
  mov r13, r15
  add #60, r12
  br #add_i
end_function pbc_wide2_add_i

function add_four_times, .local
  mov #0, r13
  mov #0, r14
  mov @r15+, r7
  mov @r15+, r8
  mov @r15+, r9
  mov @r15+, r10
  mov @r15+, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  rra r14
  addc r7, -20(r12)
  addc r8, -18(r12)
  addc r9, -16(r12)
  addc r10, -14(r12)
  addc r11, -12(r12)
  mov r2, r14
  mov -2(r15), r13
  mov @r15+, r7
  mov @r15+, r8
  mov @r15+, r9
  mov @r15+, r10
  mov @r15+, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  rra r14
  addc r7, -10(r12)
  addc r8, -8(r12)
  addc r9, -6(r12)
  addc r10, -4(r12)
  addc r11, -2(r12)
  mov r2, r14
  mov -2(r15), r13
  mov @r15+, r7
  mov @r15+, r8
  mov @r15+, r9
  mov @r15+, r10
  mov @r15+, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  rra r14
  addc r7, 0(r12)
  addc r8, 2(r12)
  addc r9, 4(r12)
  addc r10, 6(r12)
  addc r11, 8(r12)
  mov r2, r14
  mov -2(r15), r13
  mov @r15+, r7
  mov @r15+, r8
  mov @r15+, r9
  mov @r15+, r10
  mov @r15+, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  add r13, r13
  addc r7, r7
  addc r8, r8
  addc r9, r9
  addc r10, r10
  addc r11, r11
  rra r14
  addc r7, 10(r12)
  addc r8, 12(r12)
  addc r9, 14(r12)
  addc r10, 16(r12)
  addc r11, 18(r12)
  mov r2, r14
  mov -2(r15), r13
  ret
end_function add_four_times

function pbc_wide2_add_xi
  spend 666
  save 7
  mov r13, r15
  add #20, r12
  call #add_four_times
  add #40, r12
  call #add_four_times
  restore 7
  sub #80, r15
  br #add_i
end_function pbc_wide2_add_xi

function add_p_if_borrow, .local
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function add_p_if_borrow

function pbc_fp_halve
  spend 138
  mov @r12, r15
  inv r15
  rra r15
  call #add_p_if_borrow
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

#if PBC_HAS_MPY32
function fp_montgomery, .local
  save 5
  claim_multiplier
  /* Column 0 */
  write32 MPY32L, #0x0409, #0x6A41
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
  write32 MPY32L, #0x35C7, #0x0CA0
  write32 OP2L, r11, r10
  mov #SUMEXT, r6
  mov r11, -4(r13)
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  /* Column 1 */
  write32 MPY32L, #0xEC80, #0x419F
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
  write32 MPY32L, #0x0409, #0x6A41
  write32 OP2L, r9, r8
  sub #8, r15
  bis r9, r8
  mov @r15+, r9
  cmp #1, r8
  mov @r15+, r8
  write32 MPY32L, #0x35C7, #0x0CA0
  write32 OP2L, r9, r8
  mov r9, -4(r13)
  mov r8, -2(r13)
  addc @r15+, r7
  addc @r15+, r11
  /* Column 2 */
  write32 MPY32L, #0xC000, #0x7FE9
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r7
  write32 MAC32L, #0xEC80, #0x419F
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
  write32 MPY32L, #0x0409, #0x6A41
  write32 OP2L, r7, r11
  sub #8, r15
  bis r7, r11
  mov @r15+, r7
  cmp #1, r11
  mov @r15+, r11
  write32 MPY32L, #0x35C7, #0x0CA0
  write32 OP2L, r7, r11
  mov r7, -4(r13)
  mov r11, -2(r13)
  addc @r15+, r10
  addc @r15+, r9
  /* Column 3 */
  mov #0x6ED0, &MPY
  mov #0, &OP2L
  sub #8, r14
  mov @r14+, &OP2H
  write32 MAC32L, #0xC000, #0x7FE9
  add #2, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  write32 MAC32L, #0xEC80, #0x419F
  write32 OP2L, @r14+, @r14+
  subc @r13+, r9
  mov #0, r8
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  write32 MPY32L, #0x0409, #0x6A41
  write32 OP2L, r10, r9
  sub #8, r15
  bis r10, r9
  mov @r15+, r10
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0x35C7, #0x0CA0
  write32 OP2L, r10, r9
  mov r10, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r8
  addc @r15+, r7
  /* Column 4 */
  mov #0x2400, &MPY
  mov #0, &OP2L
  sub #12, r14
  mov @r14+, &OP2H
  mov #0x6ED0, &MAC
  write32 OP2L, @r14+, @r14+
  write32 MAC32L, #0xC000, #0x7FE9
  add #2, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  write32 MAC32L, #0xEC80, #0x419F
  write32 OP2L, @r14+, @r14+
  subc @r13+, r7
  mov #0, r11
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  mov #0, r10
  addc @r15+, r10
  write32 MPY32L, #0x0409, #0x6A41
  write32 OP2L, r8, r7
  sub #8, r15
  bis r8, r7
  mov @r15+, r8
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0x35C7, #0x0CA0
  write32 OP2L, r8, r7
  mov r8, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r11
  addc @r15+, r10
  /* Column 5 */
  mov #0x2400, &MPY
  sub #14, r14
  write32 OP2L, @r14+, @r14+
  mov #0x6ED0, &MAC
  write32 OP2L, @r14+, @r14+
  write32 MAC32L, #0xC000, #0x7FE9
  add #2, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  write32 MAC32L, #0xEC80, #0x419F
  write32 OP2L, @r14+, @r14+
  subc @r13+, r10
  mov #0, r9
  addc #0, r9
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  /* Column 6 */
  mov #0x2400, &MPY
  sub #14, r14
  write32 OP2L, @r14+, @r14+
  mov #0x6ED0, &MAC
  write32 OP2L, @r14+, @r14+
  write32 MAC32L, #0xC000, #0x7FE9
  add #2, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r8
  mov #0, r7
  addc #0, r7
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  mov r11, 0(r12)
  mov #0, r11
  addc @r15+, r11
  /* Column 7 */
  mov #0x2400, &MPY
  sub #10, r14
  write32 OP2L, @r14+, @r14+
  mov #0x6ED0, &MAC
  write32 OP2L, @r14+, @r14+
  mov r10, 2(r12)
  bic #1, r2
  subc @r13+, r7
  subc @r13+, r11
  mov #0, r10
  addc #0, r10
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  /* Column 8 */
  mov #0x2400, &MPY
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0x6ED0, &MAC
  write32 OP2L, @r14+, #0
  mov r9, 4(r12)
  mov r8, 6(r12)
  bic #1, r2
  subc @r13+, r10
  mov #0, r9
  subc @r13+, r9
  mov #0, r8
  addc #0, r8
  sub #6, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  /* Column 9 */
  mov #0x2400, &MPY
  sub #2, r14
  write32 OP2L, @r14+, #0
  mov r7, 8(r12)
  bic #1, r2
  subc @r13+, r8
  mov #0, r7
  subc @r13+, r7
  sub #6, r15
  add @r15+, r8
  addc @r15+, r7
  mov r11, 10(r12)
  mov r10, 12(r12)
  mov r9, 14(r12)
  mov r8, 16(r12)
  mov r7, 18(r12)
  mov r7, r11
  release_multiplier
  restore 5
  ret
end_function fp_montgomery
function pbc_fp_redc
  spend 993
  call #fp_montgomery
  mov #0x7FFF, r15
  cmp r11, r15
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_redc
function pbc_fp_reduce
  spend 1060
  call #fp_montgomery
  mov.b 19(r12), r15
  and #0xE0, r15
  add #.Lfold_multiples, r15
  call #.Ladd_upper
  mov #0x7FFF, r15
  cmp 18(r12), r15
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_reduce
#else
function fp_montgomery, .local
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
  mpy r4, #0x0409
  cmp #1, r4
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r4
  addc @r15, r5
  mov #0xEC80, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xC000, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x6ED0, &OP2
  addc #0, r10
  addc @r14, r11
  addc @r15, r12
  addc #0, r13
  addc #0, r4
  mov #0x0CA0, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x419F, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x7FE9, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x2400, &OP2
  addc #0, r11
  addc #0, r12
  addc @r14, r13
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0x0409
  cmp #1, r5
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r5
  addc @r15, r6
  mov #0xEC80, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xC000, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x6ED0, &OP2
  addc #0, r11
  addc @r14, r12
  addc @r15, r13
  addc #0, r4
  addc #0, r5
  mov #0x0CA0, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x419F, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x7FE9, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x2400, &OP2
  addc #0, r12
  addc #0, r13
  addc @r14, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0x0409
  cmp #1, r6
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r6
  addc @r15, r7
  mov #0xEC80, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xC000, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x6ED0, &OP2
  addc #0, r12
  addc @r14, r13
  addc @r15, r4
  addc #0, r5
  addc #0, r6
  mov #0x0CA0, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x419F, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x7FE9, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x2400, &OP2
  addc #0, r13
  addc #0, r4
  addc @r14, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0x0409
  cmp #1, r7
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r7
  addc @r15, r8
  mov #0xEC80, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xC000, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x6ED0, &OP2
  addc #0, r13
  addc @r14, r4
  addc @r15, r5
  addc #0, r6
  addc #0, r7
  mov #0x0CA0, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x419F, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x7FE9, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x2400, &OP2
  addc #0, r4
  addc #0, r5
  addc @r14, r6
  addc @r15, r7
  /* Row 4 */
  mpy r8, #0x0409
  cmp #1, r8
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r8
  addc @r15, r9
  mov #0xEC80, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xC000, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x6ED0, &OP2
  addc #0, r4
  addc @r14, r5
  addc @r15, r6
  addc #0, r7
  addc #0, r8
  mov #0x0CA0, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x419F, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x7FE9, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x2400, &OP2
  addc #0, r5
  addc #0, r6
  addc @r14, r7
  addc @r15, r8
  /* Row 5 */
  mpy r9, #0x0409
  cmp #1, r9
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r9
  addc @r15, r10
  mov #0xEC80, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0xC000, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x6ED0, &OP2
  addc #0, r5
  addc @r14, r6
  addc @r15, r7
  addc #0, r8
  addc #0, r9
  mov #0x0CA0, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x419F, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x7FE9, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x2400, &OP2
  addc #0, r6
  addc #0, r7
  addc @r14, r8
  addc @r15, r9
  /* Row 6 */
  mpy r10, #0x0409
  cmp #1, r10
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r10
  addc @r15, r11
  mov #0xEC80, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0xC000, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x6ED0, &OP2
  addc #0, r6
  addc @r14, r7
  addc @r15, r8
  addc #0, r9
  addc #0, r10
  mov #0x0CA0, &OP2
  add &RESLO, r11
  addc @r15, r12
  mov #0x419F, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x7FE9, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x2400, &OP2
  addc #0, r7
  addc #0, r8
  addc @r14, r9
  addc @r15, r10
  /* Row 7 */
  mpy r11, #0x0409
  cmp #1, r11
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r11
  addc @r15, r12
  mov #0xEC80, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0xC000, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x6ED0, &OP2
  addc #0, r7
  addc @r14, r8
  addc @r15, r9
  addc #0, r10
  addc #0, r11
  mov #0x0CA0, &OP2
  add &RESLO, r12
  addc @r15, r13
  mov #0x419F, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x7FE9, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x2400, &OP2
  addc #0, r8
  addc #0, r9
  addc @r14, r10
  addc @r15, r11
  /* Row 8 */
  mpy r12, #0x0409
  cmp #1, r12
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r12
  addc @r15, r13
  mov #0xEC80, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xC000, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x6ED0, &OP2
  addc #0, r8
  addc @r14, r9
  addc @r15, r10
  addc #0, r11
  addc #0, r12
  mov #0x0CA0, &OP2
  add &RESLO, r13
  addc @r15, r4
  mov #0x419F, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x7FE9, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x2400, &OP2
  addc #0, r9
  addc #0, r10
  addc @r14, r11
  addc @r15, r12
  /* Row 9 */
  mpy r13, #0x0409
  cmp #1, r13
  mov @r14, &MPY
  mov #0x35C7, &OP2
  mov #0, r13
  addc @r15, r4
  mov #0xEC80, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xC000, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x6ED0, &OP2
  addc #0, r9
  addc @r14, r10
  addc @r15, r11
  addc #0, r12
  addc #0, r13
  mov #0x0CA0, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x419F, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x7FE9, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x2400, &OP2
  addc #0, r10
  addc #0, r11
  addc @r14, r12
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
  ret
end_function fp_montgomery
function pbc_fp_redc
  spend 1205
  call #fp_montgomery
  mov #0x7FFF, r15
  cmp r11, r15
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_redc
function pbc_fp_reduce
  spend 1272
  call #fp_montgomery
  mov.b 19(r12), r15
  and #0xE0, r15
  add #.Lfold_multiples, r15
  call #.Ladd_upper
  mov #0x7FFF, r15
  cmp 18(r12), r15
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_reduce
#endif
