/* BN-254. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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
  .word 0xFFED, 0xFFFF, 0xFFFF, 0x58FF, 0xFFEC, 0xFFFF, 0xFFFF, 0x9EDE, 0xFFF7, 0xFFFF, 0xB27F, 0x45CB, 0xFFFE, 0xBFFF, 0x9B7D, 0xDADC
  .word 0xFFED, 0xFFFF, 0xFFFF, 0x58FF, 0xFFEC, 0xFFFF, 0xFFFF, 0x9EDE, 0xFFF7, 0xFFFF, 0xB27F, 0x45CB, 0xFFFE, 0xBFFF, 0x9B7D, 0xDADC
  .word 0xFFDA, 0xFFFF, 0xFFFF, 0xB1FF, 0xFFD8, 0xFFFF, 0xFFFF, 0x3DBD, 0xFFEF, 0xFFFF, 0x64FF, 0x8B97, 0xFFFC, 0x7FFF, 0x36FB, 0xB5B9
  .word 0xFFC7, 0xFFFF, 0xFFFF, 0x0AFF, 0xFFC5, 0xFFFF, 0xFFFF, 0xDC9C, 0xFFE6, 0xFFFF, 0x177F, 0xD163, 0xFFFA, 0x3FFF, 0xD279, 0x9095
  .word 0x0039, 0x0000, 0x0000, 0xF500, 0x003A, 0x0000, 0x0000, 0x2363, 0x0019, 0x0000, 0xE880, 0x2E9C, 0x0005, 0xC000, 0x2D86, 0x6F6A
  .word 0x0026, 0x0000, 0x0000, 0x4E00, 0x0027, 0x0000, 0x0000, 0xC242, 0x0010, 0x0000, 0x9B00, 0x7468, 0x0003, 0x8000, 0xC904, 0x4A46
  .word 0x0013, 0x0000, 0x0000, 0xA700, 0x0013, 0x0000, 0x0000, 0x6121, 0x0008, 0x0000, 0x4D80, 0xBA34, 0x0001, 0x4000, 0x6482, 0x2523
  .word 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000

function add_wide, .local
  add @r15+, -32(r12)
  addc @r15+, -30(r12)
  addc @r15+, -28(r12)
  addc @r15+, -26(r12)
  addc @r15+, -24(r12)
  addc @r15+, -22(r12)
  addc @r15+, -20(r12)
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
  addc @r15+, 20(r12)
  addc @r15+, 22(r12)
  addc @r15+, 24(r12)
  addc @r15+, 26(r12)
  addc @r15+, 28(r12)
  addc @r15+, 30(r12)
  ret
end_function add_wide

function pbc_wide_add
  spend 193
  mov r13, r15
  add #32, r12
  br #add_wide
end_function pbc_wide_add

function pbc_wide2_add
  spend 363
  mov r13, r15
  add #32, r12
  call #add_wide
  add #64, r12
  br #add_wide
end_function pbc_wide2_add

function pbc_int_increase
  spend 112
  mov r13, r15
  clrc
  br #.Ladd_upper
end_function pbc_int_increase

function sub_wide, .local
  sub @r15+, -32(r12)
  subc @r15+, -30(r12)
  subc @r15+, -28(r12)
  subc @r15+, -26(r12)
  subc @r15+, -24(r12)
  subc @r15+, -22(r12)
  subc @r15+, -20(r12)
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
  subc @r15+, 20(r12)
  subc @r15+, 22(r12)
  subc @r15+, 24(r12)
  subc @r15+, 26(r12)
  subc @r15+, 28(r12)
  subc @r15+, 30(r12)
  ret
end_function sub_wide

function pbc_wide_sub
  spend 193
  mov r13, r15
  add #32, r12
  br #sub_wide
end_function pbc_wide_sub

function pbc_wide2_sub
  spend 363
  mov r13, r15
  add #32, r12
  call #sub_wide
  add #64, r12
  br #sub_wide
end_function pbc_wide2_sub

function pbc_int_decrease
  spend 112
  mov r13, r15
  setc
  br #.Lsub_upper
end_function pbc_int_decrease

function pbc_int_add
  spend 155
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
  combine addc, 20
  combine addc, 22
  combine addc, 24
  combine addc, 26
  combine addc, 28
  combine addc, 30
  ret
end_function pbc_int_add

function pbc_int2_add
  spend 296
  call #.Lint_add
  add #32, r12
  br #.Lint_add
end_function pbc_int2_add

function pbc_fp_add
  spend 309
.Lfp_add:
  call #.Lint_add
  mov r12, r15
  mov @r15+, r11
  sub #0x0013, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0xA700, r11
  mov @r15+, r11
  subc #0x0013, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0x6121, r11
  mov @r15+, r11
  subc #8, r11
  mov @r15+, r11
  subc #0, r11
  mov @r15+, r11
  subc #0x4D80, r11
  mov @r15+, r11
  subc #0xBA34, r11
  mov @r15+, r11
  subc #1, r11
  mov @r15+, r11
  subc #0x4000, r11
  mov @r15+, r11
  subc #0x6482, r11
  mov @r15+, r11
  subc #0x2523, r11
  subc r15, r15
  and #224, r15
  add #.Lfold_multiples, r15
  br #.Ladd_upper
end_function pbc_fp_add

function pbc_fp2_add
  spend 604
  call #.Lfp_add
  add #32, r12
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
  combine subc, 20
  combine subc, 22
  combine subc, 24
  combine subc, 26
  combine subc, 28
  combine subc, 30
  ret
end_function sub_words

function pbc_int_sub
  spend 164
  call #sub_words
  subc r12, r12
  ret
end_function pbc_int_sub

function pbc_fp_sub
  spend 252
.Lfp_sub:
  call #sub_words
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_sub

function pbc_fp2_sub
  spend 490
  call #.Lfp_sub
  add #32, r12
  br #.Lfp_sub
end_function pbc_fp2_sub

function add_i, .local
  call #add_wide
  sub #64, r12
  br #sub_wide
end_function add_i

function pbc_wide2_add_i
  spend 366
  mov r13, r15
  add #96, r12
  br #add_i
end_function pbc_wide2_add_i

function pbc_wide2_add_xi
  spend 706
  mov r13, r15
  add #32, r12
  call #add_wide
  add #64, r12
  call #add_wide
  sub #128, r15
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
  spend 192
  mov @r12, r15
  inv r15
  rra r15
  call #add_p_if_borrow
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

#if PBC_HAS_MPY32
function fp_montgomery, .local
  save 5
  claim_multiplier
  /* Column 0 */
  write32 MPY32L, #0x35E5, #0xD794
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
  mov #0x0013, &MPY
  write32 OP2L, r11, r10
  mov #SUMEXT, r6
  addc @r15+, r9
  /* Column 1 */
  write32 MPY32L, #0xA700, #0x0013
  mov #0, &OP2L
  mov r11, -4(r13)
  mov @r14+, &OP2H
  mov r10, -2(r13)
  bic #1, r2
  subc @r13+, r9
  mov #0, r8
  subc @r13+, r8
  mov #0, r7
  addc #0, r7
  sub #6, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  mov #0, r11
  addc @r15+, r11
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r9, r8
  sub #8, r15
  bis r9, r8
  mov @r15+, r9
  cmp #1, r8
  mov @r15+, r8
  mov #0x0013, &MPY
  write32 OP2L, r9, r8
  mov r9, -4(r13)
  addc @r15+, r7
  /* Column 2 */
  write32 MPY32L, #0xA700, #0x0013
  write32 OP2L, @r14+, @r14+
  mov r8, -2(r13)
  addc #0, r11
  bic #1, r2
  subc @r13+, r7
  subc @r13+, r11
  mov #0, r10
  addc #0, r10
  sub #6, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov #0, r9
  addc @r15+, r9
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r7, r11
  sub #8, r15
  bis r7, r11
  mov @r15+, r7
  cmp #1, r11
  mov @r15+, r11
  mov #0x0013, &MPY
  write32 OP2L, r7, r11
  mov r7, -4(r13)
  addc @r15+, r10
  /* Column 3 */
  write32 MPY32L, #0x6121, #8
  mov #0, &OP2L
  addc #0, r9
  sub #6, r14
  mov @r14+, &OP2H
  mov r11, -2(r13)
  write32 MAC32L, #0xA700, #0x0013
  add #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r9
  mov #0, r8
  addc #0, r8
  sub #6, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r10, r9
  sub #8, r15
  bis r10, r9
  mov @r15+, r10
  cmp #1, r9
  mov @r15+, r9
  mov #0x0013, &MPY
  write32 OP2L, r10, r9
  mov r10, -4(r13)
  addc @r15+, r8
  /* Column 4 */
  write32 MPY32L, #0x6121, #8
  addc #0, r7
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r9, -2(r13)
  write32 MAC32L, #0xA700, #0x0013
  add #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r7
  mov #0, r11
  addc #0, r11
  sub #6, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  mov #0, r10
  addc @r15+, r10
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r8, r7
  sub #8, r15
  bis r8, r7
  mov @r15+, r8
  cmp #1, r7
  mov @r15+, r7
  mov #0x0013, &MPY
  write32 OP2L, r8, r7
  mov r8, -4(r13)
  addc @r15+, r11
  /* Column 5 */
  write32 MPY32L, #0x4D80, #0xBA34
  addc #0, r10
  sub #14, r14
  write32 OP2L, @r14+, @r14+
  mov r7, -2(r13)
  write32 MAC32L, #0x6121, #8
  add #2, r14
  write32 OP2L, @r14+, @r14+
  add #4, r14
  bic #1, r2
  subc @r13+, r11
  write32 MAC32L, #0xA700, #0x0013
  write32 OP2L, @r14+, @r14+
  subc @r13+, r10
  mov #0, r9
  addc #0, r9
  sub #6, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r11, r10
  sub #8, r15
  bis r11, r10
  mov @r15+, r11
  cmp #1, r10
  mov @r15+, r10
  mov #0x0013, &MPY
  write32 OP2L, r11, r10
  mov r11, -4(r13)
  addc @r15+, r9
  /* Column 6 */
  write32 MPY32L, #1, #0x4000
  addc #0, r8
  sub #18, r14
  write32 OP2L, @r14+, @r14+
  mov r10, -2(r13)
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  add #2, r14
  mov #0, r7
  mov #0, r11
  write32 MAC32L, #0x6121, #8
  write32 OP2L, @r14+, @r14+
  add #4, r14
  bic #1, r2
  subc @r13+, r9
  write32 MAC32L, #0xA700, #0x0013
  write32 OP2L, @r14+, @r14+
  subc @r13+, r8
  addc #0, r7
  sub #6, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r9, r8
  sub #8, r15
  bis r9, r8
  mov @r15+, r9
  cmp #1, r8
  mov @r15+, r8
  mov #0x0013, &MPY
  write32 OP2L, r9, r8
  mov r9, -4(r13)
  addc @r15+, r7
  /* Column 7 */
  write32 MPY32L, #1, #0x4000
  addc #0, r11
  sub #18, r14
  write32 OP2L, @r14+, @r14+
  mov r8, -2(r13)
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  add #2, r14
  mov #0, r10
  mov #0, r9
  write32 MAC32L, #0x6121, #8
  write32 OP2L, @r14+, @r14+
  add #4, r14
  mov #0, r8
  nop
  write32 MAC32L, #0xA700, #0x0013
  write32 OP2L, @r14+, @r14+
  sub #26, r14
  bic #1, r2
  write32 MAC32L, #0x6482, #0x2523
  write32 OP2L, @r14+, @r14+
  subc @r13+, r7
  subc @r13+, r11
  addc #0, r10
  sub #6, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  addc @r6, r8
  write32 MPY32L, #0x35E5, #0xD794
  write32 OP2L, r7, r11
  sub #8, r15
  bis r7, r11
  mov @r15+, r7
  cmp #1, r11
  mov @r15+, r11
  mov #0x0013, &MPY
  write32 OP2L, r7, r11
  mov r7, -4(r13)
  addc @r15+, r10
  /* Column 8 */
  write32 MPY32L, #1, #0x4000
  addc #0, r9
  addc #0, r8
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov r11, -2(r13)
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  add #2, r14
  mov #0, r7
  mov #0, r11
  write32 MAC32L, #0x6121, #8
  write32 OP2L, @r14+, @r14+
  add #4, r14
  mov #0x0013, r5
  write32 MAC32L, #0xA700, r5
  write32 OP2L, @r14+, @r14+
  sub #26, r14
  bic #1, r2
  write32 MAC32L, #0x6482, #0x2523
  write32 OP2L, @r14+, @r14+
  subc @r13+, r10
  subc @r13+, r9
  addc #0, r8
  sub #6, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  /* Column 9 */
  write32 MPY32L, #1, #0x4000
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 0(r12)
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  mov r9, 2(r12)
  write32 MAC32L, #0x6121, #8
  add #2, r14
  write32 OP2L, @r14+, @r14+
  add #4, r14
  mov #0, r10
  mov #0, r9
  mov @r14+, &MAC
  write32 OP2L, #0xA700, #0x0013
  write32 MAC32L, #0x6482, #0x2523
  sub #24, r14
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
  /* Column 10 */
  write32 MPY32L, #1, #0x4000
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 4(r12)
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  mov r7, 6(r12)
  write32 MAC32L, #0x6121, #8
  add #2, r14
  write32 OP2L, @r14+, @r14+
  sub #18, r14
  bic #1, r2
  write32 MAC32L, #0x6482, #0x2523
  write32 OP2L, @r14+, @r14+
  subc @r13+, r11
  subc @r13+, r10
  addc #0, r9
  sub #8, r15
  add @r15+, r11
  addc @r15+, r10
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  mov #0, r7
  addc @r6, r7
  /* Column 11 */
  write32 MPY32L, #1, #0x4000
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 8(r12)
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  add #2, r14
  mov r10, 10(r12)
  mov @r14+, &MAC
  write32 OP2L, #0x6121, #8
  write32 MAC32L, #0x6482, #0x2523
  sub #16, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r8
  addc #0, r7
  sub #8, r15
  add @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  mov #0, r11
  addc @r15+, r11
  mov #0, r10
  addc @r6, r10
  /* Column 12 */
  write32 MPY32L, #0x6482, #0x2523
  write32 OP2L, @r14+, @r14+
  mov r9, 12(r12)
  mov r8, 14(r12)
  write32 MAC32L, #1, #0x4000
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r7
  write32 MAC32L, #0x4D80, #0xBA34
  write32 OP2L, @r14+, @r14+
  subc @r13+, r11
  addc #0, r10
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov #0, r9
  addc @r15+, r9
  mov #0, r8
  addc @r6, r8
  /* Column 13 */
  write32 MPY32L, #0x6482, #0x2523
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r7, 16(r12)
  mov r11, 18(r12)
  write32 MAC32L, #1, #0x4000
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r9
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  mov #0, r7
  addc @r15+, r7
  /* Column 14 */
  write32 MPY32L, #0x6482, #0x2523
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r7
  mov #0, r11
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  mov r10, 20(r12)
  mov #0, r10
  addc @r15+, r10
  mov r9, 22(r12)
  mov r8, 24(r12)
  mov r7, 26(r12)
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r10
  sub #8, r15
  mov r11, 28(r12)
  mov r10, 30(r12)
  mov r10, r11
  release_multiplier
  restore 5
  ret
end_function fp_montgomery
function pbc_fp_redc
  spend 1744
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
  spend 1841
  call #fp_montgomery
  mov.b 31(r12), r15
  and #0xE0, r15
  add #.Lfold_multiples, r15
  call #.Ladd_upper
  mov #0x7FFF, r15
  cmp 30(r12), r15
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
  mov r13, r14
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  push r2
  mov #RESHI, r15
  call #.Lcancel
  mov r13, r14
  add #16, r14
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
  push r2
  mov #RESHI, r15
  call #.Lfollow
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  mov @r12+, r4
  mov @r12+, r5
  mov @r12+, r6
  mov @r12+, r7
  mov @r12+, r8
  mov @r12+, r9
  mov @r12+, r10
  mov @r12+, r11
  sub #16, r13
  call #.Lcancel
  add @r12+, r4
  addc @r12+, r5
  addc @r12+, r6
  addc @r12+, r7
  addc @r12+, r8
  addc @r12+, r9
  addc @r12+, r10
  addc @r12+, r11
  sub #32, r12
  mov r13, r14
  add #32, r14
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
  push r2
  mov #RESHI, r15
  call #.Lfollow
  mov r13, r14
  add #32, r14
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
.Lcancel:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0x35E5
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0x0013, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  addc #0, r6
  addc #0, r7
  addc @r14, r8
  addc @r15, r9
  mov #0x6121, &OP2
  addc #0, r10
  addc @r14, r11
  mov #0, r4
  addc @r15, r4
  mov #0xA700, &OP2
  add &RESLO, r7
  addc @r15, r8
  addc #0, r9
  addc #0, r10
  addc #0, r11
  addc #0, r4
  /* Row 1 */
  mpy r5, #0x35E5
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0x0013, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  addc #0, r7
  addc #0, r8
  addc @r14, r9
  addc @r15, r10
  mov #0x6121, &OP2
  addc #0, r11
  addc @r14, r4
  mov #0, r5
  addc @r15, r5
  mov #0xA700, &OP2
  add &RESLO, r8
  addc @r15, r9
  addc #0, r10
  addc #0, r11
  addc #0, r4
  addc #0, r5
  /* Row 2 */
  mpy r6, #0x35E5
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0x0013, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  addc #0, r8
  addc #0, r9
  addc @r14, r10
  addc @r15, r11
  mov #0x6121, &OP2
  addc #0, r4
  addc @r14, r5
  mov #0, r6
  addc @r15, r6
  mov #0xA700, &OP2
  add &RESLO, r9
  addc @r15, r10
  addc #0, r11
  addc #0, r4
  addc #0, r5
  addc #0, r6
  /* Row 3 */
  mpy r7, #0x35E5
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0x0013, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  addc #0, r9
  addc #0, r10
  addc @r14, r11
  addc @r15, r4
  mov #0x6121, &OP2
  addc #0, r5
  addc @r14, r6
  mov #0, r7
  addc @r15, r7
  mov #0xA700, &OP2
  add &RESLO, r10
  addc @r15, r11
  addc #0, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  /* Row 4 */
  mpy r8, #0x35E5
  cmp #1, r8
  mov @r14, r8
  mov r8, &MPY
  mov #0x0013, &OP2
  mov r8, 8(r13)
  addc @r15, r9
  addc #0, r10
  addc #0, r11
  addc @r14, r4
  addc @r15, r5
  mov #0x6121, &OP2
  addc #0, r6
  addc @r14, r7
  mov #0, r8
  addc @r15, r8
  mov #0xA700, &OP2
  add &RESLO, r11
  addc @r15, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  addc #0, r8
  /* Row 5 */
  mpy r9, #0x35E5
  cmp #1, r9
  mov @r14, r9
  mov r9, &MPY
  mov #0x0013, &OP2
  mov r9, 10(r13)
  addc @r15, r10
  addc #0, r11
  addc #0, r4
  addc @r14, r5
  addc @r15, r6
  mov #0x6121, &OP2
  addc #0, r7
  addc @r14, r8
  mov #0, r9
  addc @r15, r9
  mov #0xA700, &OP2
  add &RESLO, r4
  addc @r15, r5
  addc #0, r6
  addc #0, r7
  addc #0, r8
  addc #0, r9
  /* Row 6 */
  mpy r10, #0x35E5
  cmp #1, r10
  mov @r14, r10
  mov r10, &MPY
  mov #0x0013, &OP2
  mov r10, 12(r13)
  addc @r15, r11
  addc #0, r4
  addc #0, r5
  addc @r14, r6
  addc @r15, r7
  mov #0x6121, &OP2
  addc #0, r8
  addc @r14, r9
  mov #0, r10
  addc @r15, r10
  mov #0xA700, &OP2
  add &RESLO, r5
  addc @r15, r6
  addc #0, r7
  addc #0, r8
  addc #0, r9
  addc #0, r10
  /* Row 7 */
  mpy r11, #0x35E5
  cmp #1, r11
  mov @r14, r11
  mov r11, &MPY
  mov #0x0013, &OP2
  mov r11, 14(r13)
  addc @r15, r4
  addc #0, r5
  addc #0, r6
  addc @r14, r7
  addc @r15, r8
  mov #0x6121, &OP2
  addc #0, r9
  addc @r14, r10
  mov #0, r11
  addc @r15, r11
  mov #0xA700, &OP2
  add &RESLO, r6
  addc @r15, r7
  addc #0, r8
  addc #0, r9
  addc #0, r10
  addc #0, r11
  ret
#else
  call #1f
  add #8, r13
  call #1f
  sub #8, r13
  ret
1:
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0x35E5
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0x0013, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  addc #0, r6
  addc #0, r7
  addc @r14, r8
  addc @r15, r9
  mov #0x6121, &OP2
  addc #0, r10
  addc @r14, r11
  mov #0, r4
  addc @r15, r4
  mov #0xA700, &OP2
  add &RESLO, r7
  addc @r15, r8
  addc #0, r9
  addc #0, r10
  addc #0, r11
  addc #0, r4
  /* Row 1 */
  mpy r5, #0x35E5
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0x0013, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  addc #0, r7
  addc #0, r8
  addc @r14, r9
  addc @r15, r10
  mov #0x6121, &OP2
  addc #0, r11
  addc @r14, r4
  mov #0, r5
  addc @r15, r5
  mov #0xA700, &OP2
  add &RESLO, r8
  addc @r15, r9
  addc #0, r10
  addc #0, r11
  addc #0, r4
  addc #0, r5
  /* Row 2 */
  mpy r6, #0x35E5
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0x0013, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  addc #0, r8
  addc #0, r9
  addc @r14, r10
  addc @r15, r11
  mov #0x6121, &OP2
  addc #0, r4
  addc @r14, r5
  mov #0, r6
  addc @r15, r6
  mov #0xA700, &OP2
  add &RESLO, r9
  addc @r15, r10
  addc #0, r11
  addc #0, r4
  addc #0, r5
  addc #0, r6
  /* Row 3 */
  mpy r7, #0x35E5
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0x0013, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  addc #0, r9
  addc #0, r10
  addc @r14, r11
  addc @r15, r4
  mov #0x6121, &OP2
  addc #0, r5
  addc @r14, r6
  mov #0, r7
  addc @r15, r7
  mov #0xA700, &OP2
  add &RESLO, r10
  addc @r15, r11
  addc #0, r4
  addc #0, r5
  addc #0, r6
  addc #0, r7
  mov r4, r14
  mov r8, r4
  mov r14, r8
  mov r5, r14
  mov r9, r5
  mov r14, r9
  mov r6, r14
  mov r10, r6
  mov r14, r10
  mov r7, r14
  mov r11, r7
  mov r14, r11
  ret
#endif
.Lfollow:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x4D80, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  addc -2(r13), r8
  mov #0x4000, &OP2
  mov #0, r4
  addc @r14, r9
  addc @r15, r10
  mov #0x2523, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xBA34, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x6482, &OP2
  addc #0, r9
  addc @r14, r10
  addc @r15, r11
  addc #0, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x4D80, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  addc -2(r13), r9
  mov #0x4000, &OP2
  mov #0, r5
  addc @r14, r10
  addc @r15, r11
  mov #0x2523, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xBA34, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x6482, &OP2
  addc #0, r10
  addc @r14, r11
  addc @r15, r4
  addc #0, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x4D80, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  addc -2(r13), r10
  mov #0x4000, &OP2
  mov #0, r6
  addc @r14, r11
  addc @r15, r4
  mov #0x2523, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xBA34, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x6482, &OP2
  addc #0, r11
  addc @r14, r4
  addc @r15, r5
  addc #0, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x4D80, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  addc -2(r13), r11
  mov #0x4000, &OP2
  mov #0, r7
  addc @r14, r4
  addc @r15, r5
  mov #0x2523, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xBA34, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x6482, &OP2
  addc #0, r4
  addc @r14, r5
  addc @r15, r6
  addc #0, r7
  /* Row 4 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x4D80, &OP2
  mov r8, 8(r12)
  addc @r14, r10
  addc @r15, r11
  addc -2(r13), r4
  mov #0x4000, &OP2
  mov #0, r8
  addc @r14, r5
  addc @r15, r6
  mov #0x2523, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xBA34, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x6482, &OP2
  addc #0, r5
  addc @r14, r6
  addc @r15, r7
  addc #0, r8
  /* Row 5 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x4D80, &OP2
  mov r9, 10(r12)
  addc @r14, r11
  addc @r15, r4
  addc -2(r13), r5
  mov #0x4000, &OP2
  mov #0, r9
  addc @r14, r6
  addc @r15, r7
  mov #0x2523, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xBA34, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x6482, &OP2
  addc #0, r6
  addc @r14, r7
  addc @r15, r8
  addc #0, r9
  /* Row 6 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x4D80, &OP2
  mov r10, 12(r12)
  addc @r14, r4
  addc @r15, r5
  addc -2(r13), r6
  mov #0x4000, &OP2
  mov #0, r10
  addc @r14, r7
  addc @r15, r8
  mov #0x2523, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xBA34, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x6482, &OP2
  addc #0, r7
  addc @r14, r8
  addc @r15, r9
  addc #0, r10
  /* Row 7 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x4D80, &OP2
  mov r11, 14(r12)
  addc @r14, r5
  addc @r15, r6
  addc -2(r13), r7
  mov #0x4000, &OP2
  mov #0, r11
  addc @r14, r8
  addc @r15, r9
  mov #0x2523, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xBA34, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x6482, &OP2
  addc #0, r8
  addc @r14, r9
  addc @r15, r10
  addc #0, r11
  ret
#else
  call #1f
  add #8, r12
  call #1f
  sub #8, r12
  ret
1:
  mov #RESLO, r14
  /* Row 0 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x4D80, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  addc -2(r13), r8
  mov #0x4000, &OP2
  mov #0, r4
  addc @r14, r9
  addc @r15, r10
  mov #0x2523, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xBA34, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x6482, &OP2
  addc #0, r9
  addc @r14, r10
  addc @r15, r11
  addc #0, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x4D80, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  addc -2(r13), r9
  mov #0x4000, &OP2
  mov #0, r5
  addc @r14, r10
  addc @r15, r11
  mov #0x2523, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xBA34, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x6482, &OP2
  addc #0, r10
  addc @r14, r11
  addc @r15, r4
  addc #0, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x4D80, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  addc -2(r13), r10
  mov #0x4000, &OP2
  mov #0, r6
  addc @r14, r11
  addc @r15, r4
  mov #0x2523, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xBA34, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x6482, &OP2
  addc #0, r11
  addc @r14, r4
  addc @r15, r5
  addc #0, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #8, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x4D80, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  addc -2(r13), r11
  mov #0x4000, &OP2
  mov #0, r7
  addc @r14, r4
  addc @r15, r5
  mov #0x2523, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xBA34, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x6482, &OP2
  addc #0, r4
  addc @r14, r5
  addc @r15, r6
  addc #0, r7
  mov r4, r14
  mov r8, r4
  mov r14, r8
  mov r5, r14
  mov r9, r5
  mov r14, r9
  mov r6, r14
  mov r10, r6
  mov r14, r10
  mov r7, r14
  mov r11, r7
  mov r14, r11
  ret
#endif
end_function fp_montgomery
function pbc_fp_redc
  spend 2648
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
  spend 2745
  call #fp_montgomery
  mov.b 31(r12), r15
  and #0xE0, r15
  add #.Lfold_multiples, r15
  call #.Ladd_upper
  mov #0x7FFF, r15
  cmp 30(r12), r15
  subc r15, r15
  and #-32, r15
  add #.Lfold_multiples + 224, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_reduce
#endif
