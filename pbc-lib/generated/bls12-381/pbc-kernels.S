/* BLS12-381. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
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
  .word 0x5555, 0x0000, 0x0000, 0x4601, 0x0000, 0x4EAC, 0x0001, 0xE154, 0x09DB, 0x094F, 0x2D5F, 0x98CF, 0xED40, 0x0C7A, 0xB47B, 0x9B88, 0x5328, 0xBCB4, 0x5849, 0xB4E4, 0x1965, 0xC680, 0xEE15, 0xE5FE
  .word 0x5555, 0x0000, 0x0000, 0x4601, 0x0000, 0x4EAC, 0x0001, 0xE154, 0x09DB, 0x094F, 0x2D5F, 0x98CF, 0xED40, 0x0C7A, 0xB47B, 0x9B88, 0x5328, 0xBCB4, 0x5849, 0xB4E4, 0x1965, 0xC680, 0xEE15, 0xE5FE
  .word 0xAAAA, 0x0000, 0x0000, 0x8C02, 0x0000, 0x9D58, 0x0002, 0xC2A8, 0x13B7, 0x129E, 0x5ABE, 0x319E, 0xDA81, 0x18F5, 0x68F6, 0x3711, 0xA651, 0x7968, 0xB093, 0x69C8, 0x32CB, 0x8D00, 0xDC2B, 0xCBFD
  .word 0xAAAA, 0x0000, 0x0000, 0x8C02, 0x0000, 0x9D58, 0x0002, 0xC2A8, 0x13B7, 0x129E, 0x5ABE, 0x319E, 0xDA81, 0x18F5, 0x68F6, 0x3711, 0xA651, 0x7968, 0xB093, 0x69C8, 0x32CB, 0x8D00, 0xDC2B, 0xCBFD
  .word 0xFFFF, 0x0000, 0x0000, 0xD203, 0x0000, 0xEC04, 0x0003, 0xA3FC, 0x1D93, 0x1BED, 0x881D, 0xCA6D, 0xC7C1, 0x2570, 0x1D71, 0xD29A, 0xF979, 0x361C, 0x08DD, 0x1EAD, 0x4C31, 0x5380, 0xCA41, 0xB1FC
  .word 0x5554, 0x0001, 0x0000, 0x1804, 0x0001, 0x3AB0, 0x0005, 0x8550, 0x276F, 0x253C, 0xB57C, 0x633C, 0xB502, 0x31EB, 0xD1EC, 0x6E22, 0x4CA2, 0xF2D1, 0x6126, 0xD391, 0x6596, 0x1A00, 0xB857, 0x97FB
  .word 0x5554, 0x0001, 0x0000, 0x1804, 0x0001, 0x3AB0, 0x0005, 0x8550, 0x276F, 0x253C, 0xB57C, 0x633C, 0xB502, 0x31EB, 0xD1EC, 0x6E22, 0x4CA2, 0xF2D1, 0x6126, 0xD391, 0x6596, 0x1A00, 0xB857, 0x97FB
  .word 0xAAA9, 0x0001, 0x0000, 0x5E05, 0x0001, 0x895C, 0x0006, 0x66A4, 0x314B, 0x2E8B, 0xE2DB, 0xFC0B, 0xA242, 0x3E66, 0x8667, 0x09AB, 0x9FCB, 0xAF85, 0xB970, 0x8875, 0x7EFC, 0xE080, 0xA66C, 0x7DFA
  .word 0xAAAC, 0xFFFE, 0xFFFF, 0xE7FB, 0xFFFE, 0xC54F, 0xFFFA, 0x7AAF, 0xD890, 0xDAC3, 0x4A83, 0x9CC3, 0x4AFD, 0xCE14, 0x2E13, 0x91DD, 0xB35D, 0x0D2E, 0x9ED9, 0x2C6E, 0x9A69, 0xE5FF, 0x47A8, 0x6804
  .word 0xAAAC, 0xFFFE, 0xFFFF, 0xE7FB, 0xFFFE, 0xC54F, 0xFFFA, 0x7AAF, 0xD890, 0xDAC3, 0x4A83, 0x9CC3, 0x4AFD, 0xCE14, 0x2E13, 0x91DD, 0xB35D, 0x0D2E, 0x9ED9, 0x2C6E, 0x9A69, 0xE5FF, 0x47A8, 0x6804
  .word 0x0001, 0xFFFF, 0xFFFF, 0x2DFC, 0xFFFF, 0x13FB, 0xFFFC, 0x5C03, 0xE26C, 0xE412, 0x77E2, 0x3592, 0x383E, 0xDA8F, 0xE28E, 0x2D65, 0x0686, 0xC9E3, 0xF722, 0xE152, 0xB3CE, 0xAC7F, 0x35BE, 0x4E03
  .word 0x0001, 0xFFFF, 0xFFFF, 0x2DFC, 0xFFFF, 0x13FB, 0xFFFC, 0x5C03, 0xE26C, 0xE412, 0x77E2, 0x3592, 0x383E, 0xDA8F, 0xE28E, 0x2D65, 0x0686, 0xC9E3, 0xF722, 0xE152, 0xB3CE, 0xAC7F, 0x35BE, 0x4E03
  .word 0x5556, 0xFFFF, 0xFFFF, 0x73FD, 0xFFFF, 0x62A7, 0xFFFD, 0x3D57, 0xEC48, 0xED61, 0xA541, 0xCE61, 0x257E, 0xE70A, 0x9709, 0xC8EE, 0x59AE, 0x8697, 0x4F6C, 0x9637, 0xCD34, 0x72FF, 0x23D4, 0x3402
  .word 0xAAAB, 0xFFFF, 0xFFFF, 0xB9FE, 0xFFFF, 0xB153, 0xFFFE, 0x1EAB, 0xF624, 0xF6B0, 0xD2A0, 0x6730, 0x12BF, 0xF385, 0x4B84, 0x6477, 0xACD7, 0x434B, 0xA7B6, 0x4B1B, 0xE69A, 0x397F, 0x11EA, 0x1A01
  .word 0xAAAB, 0xFFFF, 0xFFFF, 0xB9FE, 0xFFFF, 0xB153, 0xFFFE, 0x1EAB, 0xF624, 0xF6B0, 0xD2A0, 0x6730, 0x12BF, 0xF385, 0x4B84, 0x6477, 0xACD7, 0x434B, 0xA7B6, 0x4B1B, 0xE69A, 0x397F, 0x11EA, 0x1A01
  .word 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000

function add_wide, .local
  add @r15+, -48(r12)
  addc @r15+, -46(r12)
  addc @r15+, -44(r12)
  addc @r15+, -42(r12)
  addc @r15+, -40(r12)
  addc @r15+, -38(r12)
  addc @r15+, -36(r12)
  addc @r15+, -34(r12)
  addc @r15+, -32(r12)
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
  addc @r15+, 32(r12)
  addc @r15+, 34(r12)
  addc @r15+, 36(r12)
  addc @r15+, 38(r12)
  addc @r15+, 40(r12)
  addc @r15+, 42(r12)
  addc @r15+, 44(r12)
  addc @r15+, 46(r12)
  ret
end_function add_wide

function pbc_wide_add
  spend 273
  mov r13, r15
  add #48, r12
  br #add_wide
end_function pbc_wide_add

function pbc_wide2_add
  spend 523
  mov r13, r15
  add #48, r12
  call #add_wide
  add #96, r12
  br #add_wide
end_function pbc_wide2_add

function pbc_int_increase
  spend 152
  mov r13, r15
  clrc
  br #.Ladd_upper
end_function pbc_int_increase

function sub_wide, .local
  sub @r15+, -48(r12)
  subc @r15+, -46(r12)
  subc @r15+, -44(r12)
  subc @r15+, -42(r12)
  subc @r15+, -40(r12)
  subc @r15+, -38(r12)
  subc @r15+, -36(r12)
  subc @r15+, -34(r12)
  subc @r15+, -32(r12)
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
  subc @r15+, 32(r12)
  subc @r15+, 34(r12)
  subc @r15+, 36(r12)
  subc @r15+, 38(r12)
  subc @r15+, 40(r12)
  subc @r15+, 42(r12)
  subc @r15+, 44(r12)
  subc @r15+, 46(r12)
  ret
end_function sub_wide

function pbc_wide_sub
  spend 273
  mov r13, r15
  add #48, r12
  br #sub_wide
end_function pbc_wide_sub

function pbc_wide2_sub
  spend 523
  mov r13, r15
  add #48, r12
  call #sub_wide
  add #96, r12
  br #sub_wide
end_function pbc_wide2_sub

function pbc_int_decrease
  spend 152
  mov r13, r15
  setc
  br #.Lsub_upper
end_function pbc_int_decrease

function pbc_int_add
  spend 219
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
  combine addc, 32
  combine addc, 34
  combine addc, 36
  combine addc, 38
  combine addc, 40
  combine addc, 42
  combine addc, 44
  combine addc, 46
  ret
end_function pbc_int_add

function pbc_int2_add
  spend 424
  call #.Lint_add
  add #48, r12
  br #.Lint_add
end_function pbc_int2_add

function pbc_fp_add
  spend 452
.Lfp_add:
  call #.Lint_add
  mov r12, r15
  mov @r15+, r11
  sub #0xAAAB, r11
  mov @r15+, r11
  subc #0xFFFF, r11
  mov @r15+, r11
  subc #0xFFFF, r11
  mov @r15+, r11
  subc #0xB9FE, r11
  mov @r15+, r11
  subc #0xFFFF, r11
  mov @r15+, r11
  subc #0xB153, r11
  mov @r15+, r11
  subc #0xFFFE, r11
  mov @r15+, r11
  subc #0x1EAB, r11
  mov @r15+, r11
  subc #0xF624, r11
  mov @r15+, r11
  subc #0xF6B0, r11
  mov @r15+, r11
  subc #0xD2A0, r11
  mov @r15+, r11
  subc #0x6730, r11
  mov @r15+, r11
  subc #0x12BF, r11
  mov @r15+, r11
  subc #0xF385, r11
  mov @r15+, r11
  subc #0x4B84, r11
  mov @r15+, r11
  subc #0x6477, r11
  mov @r15+, r11
  subc #0xACD7, r11
  mov @r15+, r11
  subc #0x434B, r11
  mov @r15+, r11
  subc #0xA7B6, r11
  mov @r15+, r11
  subc #0x4B1B, r11
  mov @r15+, r11
  subc #0xE69A, r11
  mov @r15+, r11
  subc #0x397F, r11
  mov @r15+, r11
  subc #0x11EA, r11
  mov @r15+, r11
  subc #0x1A01, r11
  subc r15, r15
  and #720, r15
  add #.Lfold_multiples, r15
  br #.Ladd_upper
end_function pbc_fp_add

function pbc_fp2_add
  spend 890
  call #.Lfp_add
  add #48, r12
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
  combine subc, 32
  combine subc, 34
  combine subc, 36
  combine subc, 38
  combine subc, 40
  combine subc, 42
  combine subc, 44
  combine subc, 46
  ret
end_function sub_words

function pbc_int_sub
  spend 228
  call #sub_words
  subc r12, r12
  ret
end_function pbc_int_sub

function pbc_fp_sub
  spend 356
.Lfp_sub:
  call #sub_words
  subc r15, r15
  and #-48, r15
  add #.Lfold_multiples + 720, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_sub

function pbc_fp2_sub
  spend 698
  call #.Lfp_sub
  add #48, r12
  br #.Lfp_sub
end_function pbc_fp2_sub

function add_i, .local
  call #add_wide
  sub #96, r12
  br #sub_wide
end_function add_i

function pbc_wide2_add_i
  spend 526
  mov r13, r15
  add #144, r12
  br #add_i
end_function pbc_wide2_add_i

function pbc_wide2_add_xi
  spend 1026
  mov r13, r15
  add #48, r12
  call #add_wide
  add #96, r12
  call #add_wide
  sub #192, r15
  br #add_i
end_function pbc_wide2_add_xi

function add_p_if_borrow, .local
  subc r15, r15
  and #-48, r15
  add #.Lfold_multiples + 720, r15
  clrc
  br #.Ladd_upper
end_function add_p_if_borrow

function pbc_fp_halve
  spend 264
  mov @r12, r15
  inv r15
  rra r15
  call #add_p_if_borrow
  rrc 46(r12)
  rrc 44(r12)
  rrc 42(r12)
  rrc 40(r12)
  rrc 38(r12)
  rrc 36(r12)
  rrc 34(r12)
  rrc 32(r12)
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
  write32 MPY32L, #0xFFFD, #0xFFFC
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
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r11, r10
  mov #SUMEXT, r6
  mov r11, -4(r13)
  addc @r15+, r9
  mov #0, r8
  addc @r15+, r8
  /* Column 1 */
  write32 MPY32L, #-1, #0xB9FE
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
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r9, r8
  sub #8, r15
  bis r9, r8
  mov @r15+, r9
  cmp #1, r8
  mov @r15+, r8
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r9, r8
  mov r9, -4(r13)
  mov r8, -2(r13)
  addc @r15+, r7
  addc @r15+, r11
  /* Column 2 */
  write32 MPY32L, #-1, #0xB153
  mov #0, r10
  addc #0, r10
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r7
  subc @r13+, r11
  write32 MAC32L, #-1, #0xB9FE
  write32 OP2L, @r14+, @r14+
  addc #0, r10
  sub #8, r15
  add @r15+, r7
  addc @r15+, r11
  addc @r15+, r10
  mov #0, r9
  addc @r15+, r9
  mov #0, r8
  addc @r6, r8
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r7, r11
  sub #8, r15
  bis r7, r11
  mov @r15+, r7
  cmp #1, r11
  mov @r15+, r11
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r7, r11
  mov r7, -4(r13)
  mov r11, -2(r13)
  addc @r15+, r10
  addc @r15+, r9
  /* Column 3 */
  write32 MPY32L, #0xFFFE, #0x1EAB
  addc #0, r8
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r9
  write32 MAC32L, #-1, #0xB153
  write32 OP2L, @r14+, @r14+
  addc #0, r8
  sub #8, r15
  mov #0, r7
  mov #0, r11
  write32 MAC32L, #-1, #0xB9FE
  write32 OP2L, @r14+, @r14+
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r10, r9
  sub #8, r15
  bis r10, r9
  mov @r15+, r10
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r10, r9
  mov r10, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r8
  addc @r15+, r7
  /* Column 4 */
  write32 MPY32L, #0xFFFE, #0x1EAB
  addc #0, r11
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0xB153, r5
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  sub #16, r14
  bic #1, r2
  write32 MAC32L, #0xF624, #0xF6B0
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  subc @r13+, r8
  subc @r13+, r7
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r7
  addc @r15+, r11
  addc @r15+, r9
  addc @r6, r10
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r8, r7
  sub #8, r15
  bis r8, r7
  mov @r15+, r8
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r8, r7
  mov r8, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r11
  addc @r15+, r9
  /* Column 5 */
  write32 MPY32L, #0xFFFE, #0x1EAB
  addc #0, r10
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0xB153, r5
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  sub #20, r14
  nop
  write32 MAC32L, #0xD2A0, #0x6730
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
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
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r11, r9
  sub #8, r15
  bis r11, r9
  mov @r15+, r11
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r11, r9
  mov r11, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r10
  addc @r15+, r7
  /* Column 6 */
  write32 MPY32L, #0xFFFE, #0x1EAB
  addc #0, r8
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0xB153, r5
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  sub #24, r14
  nop
  write32 MAC32L, #0x12BF, #0xF385
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r7
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r9
  addc @r6, r11
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r10, r7
  sub #8, r15
  bis r10, r7
  mov @r15+, r10
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r10, r7
  mov r10, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r8
  addc @r15+, r9
  /* Column 7 */
  write32 MPY32L, #0xFFFE, #0x1EAB
  addc #0, r11
  add #4, r14
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0xB153, r5
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  write32 OP2L, @r14+, @r14+
  sub #28, r14
  nop
  write32 MAC32L, #0x4B84, #0x6477
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xF385, r5
  nop
  write32 MAC32L, #0x12BF, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r9
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r9
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r10
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r8, r9
  sub #8, r15
  bis r8, r9
  mov @r15+, r8
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r8, r9
  mov r8, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r11
  addc @r15+, r7
  /* Column 8 */
  write32 MPY32L, #0xACD7, #0x434B
  addc #0, r10
  sub #16, r14
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0xF385, r5
  write32 MAC32L, #0x12BF, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xB153, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r7
  addc #0, r10
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r10
  addc @r15+, r9
  addc @r6, r8
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r11, r7
  sub #8, r15
  bis r11, r7
  mov @r15+, r11
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r11, r7
  mov r11, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r10
  addc @r15+, r9
  /* Column 9 */
  write32 MPY32L, #0xA7B6, #0x4B1B
  addc #0, r8
  sub #32, r14
  write32 OP2L, @r14+, @r14+
  mov #0x434B, r5
  nop
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0xF385, r5
  write32 MAC32L, #0x12BF, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xB153, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r9
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r10, r9
  sub #8, r15
  bis r10, r9
  mov @r15+, r10
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r10, r9
  mov r10, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r8
  addc @r15+, r7
  /* Column 10 */
  write32 MPY32L, #0xE69A, #0x397F
  addc #0, r11
  sub #36, r14
  write32 OP2L, @r14+, @r14+
  mov #0x4B1B, r5
  nop
  write32 MAC32L, #0xA7B6, r5
  write32 OP2L, @r14+, @r14+
  mov #0x434B, r5
  nop
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0xF385, r5
  write32 MAC32L, #0x12BF, r5
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xB153, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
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
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r8, r7
  sub #8, r15
  bis r8, r7
  mov @r15+, r8
  cmp #1, r7
  mov @r15+, r7
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r8, r7
  mov r8, -4(r13)
  mov r7, -2(r13)
  addc @r15+, r11
  addc @r15+, r9
  /* Column 11 */
  write32 MPY32L, #0x11EA, #0x1A01
  addc #0, r10
  sub #40, r14
  write32 OP2L, @r14+, @r14+
  mov #0x397F, r5
  nop
  write32 MAC32L, #0xE69A, r5
  write32 OP2L, @r14+, @r14+
  mov #0x4B1B, r5
  nop
  write32 MAC32L, #0xA7B6, r5
  write32 OP2L, @r14+, @r14+
  mov #0x434B, r5
  nop
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0xF385, r5
  write32 MAC32L, #0x12BF, r5
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xB153, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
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
  write32 MPY32L, #0xFFFD, #0xFFFC
  write32 OP2L, r11, r9
  sub #8, r15
  bis r11, r9
  mov @r15+, r11
  cmp #1, r9
  mov @r15+, r9
  write32 MPY32L, #0xAAAB, #-1
  write32 OP2L, r11, r9
  mov r11, -4(r13)
  mov r9, -2(r13)
  addc @r15+, r10
  addc @r15+, r7
  /* Column 12 */
  write32 MPY32L, #0x11EA, #0x1A01
  addc #0, r8
  sub #40, r14
  write32 OP2L, @r14+, @r14+
  mov #0x397F, r5
  nop
  write32 MAC32L, #0xE69A, r5
  write32 OP2L, @r14+, @r14+
  mov #0x4B1B, r5
  nop
  write32 MAC32L, #0xA7B6, r5
  write32 OP2L, @r14+, @r14+
  mov #0x434B, r5
  nop
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0xF385, r5
  write32 MAC32L, #0x12BF, r5
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xB153, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xB9FE, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r7
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r7
  addc @r15+, r8
  addc @r15+, r9
  addc @r6, r11
  /* Column 13 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #40, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 0(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r7, 2(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  mov #0x434B, r5
  nop
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0x6477, r5
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0xF385, r5
  nop
  write32 MAC32L, #0x12BF, r5
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0xB153, r5
  nop
  nop
  write32 MAC32L, #-1, r5
  add @r6, r10
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  subc @r13+, r9
  addc #0, r11
  sub #8, r15
  add @r15+, r8
  addc @r15+, r9
  addc @r15+, r11
  addc @r15+, r7
  addc @r6, r10
  /* Column 14 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #36, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 4(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r9, 6(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0x434B, r5
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0xF385, r5
  nop
  write32 MAC32L, #0x12BF, r5
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  mov #0x1EAB, r5
  nop
  write32 MAC32L, #0xFFFE, r5
  add @r6, r8
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r7
  addc #0, r10
  sub #8, r15
  add @r15+, r11
  addc @r15+, r7
  addc @r15+, r10
  addc @r15+, r9
  addc @r6, r8
  /* Column 15 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #32, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 8(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r7, 10(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  mov #0, r7
  mov #0x434B, r5
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0xF385, r5
  nop
  write32 MAC32L, #0x12BF, r5
  mov @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  mov #0xF6B0, r5
  nop
  write32 MAC32L, #0xF624, r5
  add @r6, r11
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r9
  addc #0, r8
  sub #8, r15
  add @r15+, r10
  addc @r15+, r9
  addc @r15+, r8
  addc @r15+, r7
  addc @r6, r11
  /* Column 16 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #28, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 12(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r9, 14(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  mov #0, r9
  mov #0x434B, r5
  write32 MAC32L, #0xACD7, r5
  write32 OP2L, @r14+, @r14+
  mov #0x6477, r5
  nop
  write32 MAC32L, #0x4B84, r5
  write32 OP2L, @r14+, @r14+
  mov #0xF385, r5
  nop
  write32 MAC32L, #0x12BF, r5
  mov @r6, r10
  write32 OP2L, @r14+, @r14+
  mov #0x6730, r5
  nop
  write32 MAC32L, #0xD2A0, r5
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
  /* Column 17 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #24, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 16(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r7, 18(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r11
  write32 MAC32L, #0xACD7, #0x434B
  write32 OP2L, @r14+, @r14+
  subc @r13+, r9
  addc #0, r10
  write32 MAC32L, #0x4B84, #0x6477
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  mov #0, r7
  nop
  write32 MAC32L, #0x12BF, #0xF385
  mov @r6, r8
  write32 OP2L, @r14+, @r14+
  add @r15+, r11
  addc @r15+, r9
  addc @r15+, r10
  addc @r15+, r7
  addc @r6, r8
  /* Column 18 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #20, r14
  write32 OP2L, @r14+, @r14+
  mov r11, 20(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r9, 22(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r10
  write32 MAC32L, #0xACD7, #0x434B
  write32 OP2L, @r14+, @r14+
  subc @r13+, r7
  addc #0, r8
  write32 MAC32L, #0x4B84, #0x6477
  write32 OP2L, @r14+, @r14+
  sub #8, r15
  add @r15+, r10
  addc @r15+, r7
  addc @r15+, r8
  mov #0, r11
  addc @r15+, r11
  mov #0, r9
  addc @r6, r9
  /* Column 19 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #16, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 24(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r7, 26(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r8
  write32 MAC32L, #0xACD7, #0x434B
  write32 OP2L, @r14+, @r14+
  subc @r13+, r11
  addc #0, r9
  sub #8, r15
  add @r15+, r8
  addc @r15+, r11
  addc @r15+, r9
  mov #0, r10
  addc @r15+, r10
  /* Column 20 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #12, r14
  write32 OP2L, @r14+, @r14+
  mov r8, 28(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  mov r11, 30(r12)
  write32 MAC32L, #0xA7B6, #0x4B1B
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r9
  subc @r13+, r10
  mov #0, r7
  addc #0, r7
  sub #8, r15
  add @r15+, r9
  addc @r15+, r10
  addc @r15+, r7
  mov #0, r8
  addc @r15+, r8
  /* Column 21 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #8, r14
  write32 OP2L, @r14+, @r14+
  mov r9, 32(r12)
  write32 MAC32L, #0xE69A, #0x397F
  write32 OP2L, @r14+, @r14+
  bic #1, r2
  subc @r13+, r7
  subc @r13+, r8
  mov #0, r11
  addc #0, r11
  sub #8, r15
  add @r15+, r7
  addc @r15+, r8
  addc @r15+, r11
  mov #0, r9
  addc @r15+, r9
  /* Column 22 */
  write32 MPY32L, #0x11EA, #0x1A01
  sub #4, r14
  write32 OP2L, @r14+, @r14+
  mov r10, 34(r12)
  bic #1, r2
  subc @r13+, r11
  subc @r13+, r9
  mov #0, r10
  addc #0, r10
  sub #8, r15
  add @r15+, r11
  addc @r15+, r9
  addc @r15+, r10
  mov r7, 36(r12)
  mov #0, r7
  addc @r15+, r7
  mov r8, 38(r12)
  mov r11, 40(r12)
  mov r9, 42(r12)
  bic #1, r2
  subc @r13+, r10
  subc @r13+, r7
  sub #8, r15
  mov r10, 44(r12)
  mov r7, 46(r12)
  mov r7, r11
  release_multiplier
  restore 5
  ret
end_function fp_montgomery
function pbc_fp_redc
  spend 4301
  call #fp_montgomery
  mov #0x7FFF, r15
  cmp r11, r15
  subc r15, r15
  and #-48, r15
  add #.Lfold_multiples + 720, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_redc
function pbc_fp_reduce
  spend 4441
  call #fp_montgomery
  mov.b 47(r12), r15
  and #0xF0, r15
  mov r15, r11
  add r15, r15
  add r11, r15
  add #.Lfold_multiples, r15
  call #.Ladd_upper
  mov #0x7FFF, r15
  cmp 46(r12), r15
  subc r15, r15
  and #-48, r15
  add #.Lfold_multiples + 720, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_reduce
#else
function fp_montgomery, .local
  save 4
  claim_multiplier
  push r12
  /* Step 0 */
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
  call #.Lblock0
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
  mov r13, r12
  add #16, r12
  mov #RESHI, r15
  call #.Lblock1
  sub #16, r13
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
  add #16, r12
  mov #RESHI, r15
  call #.Lblock2
  sub #16, r13
  mov r13, r14
  add #48, r14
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
  push r2
  add #16, r13
  /* Step 1 */
  mov r13, r14
  mov @r14+, r4
  mov @r14+, r5
  mov @r14+, r6
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  mov #RESHI, r15
  call #.Lblock0
  mov r13, r14
  add #16, r14
  add @r14+, r4
  addc @r14+, r5
  addc @r14+, r6
  addc @r14+, r7
  addc @r14+, r8
  addc @r14+, r9
  addc @r14+, r10
  addc @r14+, r11
  push r2
  mov r13, r12
  add #16, r12
  mov #RESHI, r15
  call #.Lblock1
  sub #16, r13
  mov r13, r14
  add #32, r14
  pop r15
  rra r15
  addc @r14+, r4
  addc @r14+, r5
  addc @r14+, r6
  addc @r14+, r7
  addc @r14+, r8
  addc @r14+, r9
  addc @r14+, r10
  addc @r14+, r11
  push r2
  add #16, r12
  mov #RESHI, r15
  call #.Lblock2
  sub #16, r13
  mov r13, r14
  add #48, r14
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
  push r2
  add #16, r13
  /* Step 2 */
  mov r13, r14
  mov @r14+, r4
  mov @r14+, r5
  mov @r14+, r6
  mov @r14+, r7
  mov @r14+, r8
  mov @r14+, r9
  mov @r14+, r10
  mov @r14+, r11
  mov #RESHI, r15
  call #.Lblock0
  mov r13, r14
  add #16, r14
  add @r14+, r4
  addc @r14+, r5
  addc @r14+, r6
  addc @r14+, r7
  addc @r14+, r8
  addc @r14+, r9
  addc @r14+, r10
  addc @r14+, r11
  push r2
  mov 4(r1), r12
  mov #RESHI, r15
  call #.Lblock1
  sub #16, r13
  mov r13, r14
  add #32, r14
  pop r15
  rra r15
  addc @r14+, r4
  addc @r14+, r5
  addc @r14+, r6
  addc @r14+, r7
  addc @r14+, r8
  addc @r14+, r9
  addc @r14+, r10
  addc @r14+, r11
  push r2
  add #16, r12
  mov #RESHI, r15
  call #.Lblock2
  sub #16, r13
  mov r13, r14
  add #48, r14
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
  pop r12
  release_multiplier
  restore 4
  ret
.Lblock0:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0xFFFD
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0xAAAB, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  mov #0xFFFF, &OP2
  mov #0, r4
  addc @r14, r6
  addc @r15, r7
  addc @r14, r8
  addc @r15, r9
  mov #0xFFFE, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xFFFF, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xB9FE, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xB153, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x1EAB, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0xFFFD
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0xAAAB, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  mov #0xFFFF, &OP2
  mov #0, r5
  addc @r14, r7
  addc @r15, r8
  addc @r14, r9
  addc @r15, r10
  mov #0xFFFE, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xFFFF, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xB9FE, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xB153, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x1EAB, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0xFFFD
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0xAAAB, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  mov #0xFFFF, &OP2
  mov #0, r6
  addc @r14, r8
  addc @r15, r9
  addc @r14, r10
  addc @r15, r11
  mov #0xFFFE, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xFFFF, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xB9FE, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xB153, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x1EAB, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0xFFFD
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0xAAAB, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  mov #0xFFFF, &OP2
  mov #0, r7
  addc @r14, r9
  addc @r15, r10
  addc @r14, r11
  addc @r15, r4
  mov #0xFFFE, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xFFFF, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0xB9FE, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xB153, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x1EAB, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mpy r8, #0xFFFD
  cmp #1, r8
  mov @r14, r8
  mov r8, &MPY
  mov #0xAAAB, &OP2
  mov r8, 8(r13)
  addc @r15, r9
  mov #0xFFFF, &OP2
  mov #0, r8
  addc @r14, r10
  addc @r15, r11
  addc @r14, r4
  addc @r15, r5
  mov #0xFFFE, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0xFFFF, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0xB9FE, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xB153, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x1EAB, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mpy r9, #0xFFFD
  cmp #1, r9
  mov @r14, r9
  mov r9, &MPY
  mov #0xAAAB, &OP2
  mov r9, 10(r13)
  addc @r15, r10
  mov #0xFFFF, &OP2
  mov #0, r9
  addc @r14, r11
  addc @r15, r4
  addc @r14, r5
  addc @r15, r6
  mov #0xFFFE, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0xFFFF, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0xB9FE, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xB153, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x1EAB, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mpy r10, #0xFFFD
  cmp #1, r10
  mov @r14, r10
  mov r10, &MPY
  mov #0xAAAB, &OP2
  mov r10, 12(r13)
  addc @r15, r11
  mov #0xFFFF, &OP2
  mov #0, r10
  addc @r14, r4
  addc @r15, r5
  addc @r14, r6
  addc @r15, r7
  mov #0xFFFE, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0xFFFF, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0xB9FE, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xB153, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x1EAB, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mpy r11, #0xFFFD
  cmp #1, r11
  mov @r14, r11
  mov r11, &MPY
  mov #0xAAAB, &OP2
  mov r11, 14(r13)
  addc @r15, r4
  mov #0xFFFF, &OP2
  mov #0, r11
  addc @r14, r5
  addc @r15, r6
  addc @r14, r7
  addc @r15, r8
  mov #0xFFFE, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0xFFFF, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xB9FE, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xB153, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x1EAB, &OP2
  addc &RESLO, r10
  addc @r15, r11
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
  mpy r4, #0xFFFD
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0xAAAB, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  mov #0xFFFF, &OP2
  mov #0, r4
  addc @r14, r6
  addc @r15, r7
  addc @r14, r8
  addc @r15, r9
  mov #0xFFFE, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xFFFF, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xB9FE, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xB153, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x1EAB, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0xFFFD
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0xAAAB, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  mov #0xFFFF, &OP2
  mov #0, r5
  addc @r14, r7
  addc @r15, r8
  addc @r14, r9
  addc @r15, r10
  mov #0xFFFE, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xFFFF, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xB9FE, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xB153, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x1EAB, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0xFFFD
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0xAAAB, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  mov #0xFFFF, &OP2
  mov #0, r6
  addc @r14, r8
  addc @r15, r9
  addc @r14, r10
  addc @r15, r11
  mov #0xFFFE, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xFFFF, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xB9FE, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xB153, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x1EAB, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0xFFFD
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0xAAAB, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  mov #0xFFFF, &OP2
  mov #0, r7
  addc @r14, r9
  addc @r15, r10
  addc @r14, r11
  addc @r15, r4
  mov #0xFFFE, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xFFFF, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0xB9FE, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xB153, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x1EAB, &OP2
  addc &RESLO, r6
  addc @r15, r7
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
.Lblock1:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xD2A0, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0x12BF, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x4B84, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xF6B0, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x6730, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xF385, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x6477, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xD2A0, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0x12BF, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x4B84, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xF6B0, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x6730, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xF385, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x6477, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xD2A0, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0x12BF, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x4B84, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xF6B0, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x6730, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xF385, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x6477, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xD2A0, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0x12BF, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x4B84, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xF6B0, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x6730, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xF385, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x6477, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0xD2A0, &OP2
  mov r8, 8(r12)
  addc @r14, r10
  addc @r15, r11
  mov #0x12BF, &OP2
  mov #0, r8
  addc @r14, r4
  addc @r15, r5
  mov #0x4B84, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0xF6B0, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x6730, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xF385, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x6477, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0xD2A0, &OP2
  mov r9, 10(r12)
  addc @r14, r11
  addc @r15, r4
  mov #0x12BF, &OP2
  mov #0, r9
  addc @r14, r5
  addc @r15, r6
  mov #0x4B84, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0xF6B0, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x6730, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xF385, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x6477, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0xD2A0, &OP2
  mov r10, 12(r12)
  addc @r14, r4
  addc @r15, r5
  mov #0x12BF, &OP2
  mov #0, r10
  addc @r14, r6
  addc @r15, r7
  mov #0x4B84, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0xF6B0, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x6730, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xF385, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x6477, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0xD2A0, &OP2
  mov r11, 14(r12)
  addc @r14, r5
  addc @r15, r6
  mov #0x12BF, &OP2
  mov #0, r11
  addc @r14, r7
  addc @r15, r8
  mov #0x4B84, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0xF6B0, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x6730, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xF385, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x6477, &OP2
  addc &RESLO, r10
  addc @r15, r11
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
  mov #0xF624, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xD2A0, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0x12BF, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x4B84, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xF6B0, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x6730, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xF385, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x6477, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xD2A0, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0x12BF, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x4B84, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xF6B0, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x6730, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xF385, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x6477, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xD2A0, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0x12BF, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x4B84, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xF6B0, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x6730, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xF385, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x6477, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #0xF624, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xD2A0, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0x12BF, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x4B84, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xF6B0, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x6730, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xF385, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x6477, &OP2
  addc &RESLO, r6
  addc @r15, r7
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
.Lblock2:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xA7B6, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0xE69A, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x11EA, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0x434B, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x4B1B, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x397F, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x1A01, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xA7B6, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0xE69A, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x11EA, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0x434B, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x4B1B, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x397F, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x1A01, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xA7B6, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0xE69A, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x11EA, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x434B, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x4B1B, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x397F, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x1A01, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xA7B6, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0xE69A, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x11EA, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x434B, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x4B1B, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x397F, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x1A01, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0xA7B6, &OP2
  mov r8, 8(r12)
  addc @r14, r10
  addc @r15, r11
  mov #0xE69A, &OP2
  mov #0, r8
  addc @r14, r4
  addc @r15, r5
  mov #0x11EA, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0x434B, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x4B1B, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x397F, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x1A01, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0xA7B6, &OP2
  mov r9, 10(r12)
  addc @r14, r11
  addc @r15, r4
  mov #0xE69A, &OP2
  mov #0, r9
  addc @r14, r5
  addc @r15, r6
  mov #0x11EA, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0x434B, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x4B1B, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x397F, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x1A01, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0xA7B6, &OP2
  mov r10, 12(r12)
  addc @r14, r4
  addc @r15, r5
  mov #0xE69A, &OP2
  mov #0, r10
  addc @r14, r6
  addc @r15, r7
  mov #0x11EA, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0x434B, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x4B1B, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x397F, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x1A01, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0xA7B6, &OP2
  mov r11, 14(r12)
  addc @r14, r5
  addc @r15, r6
  mov #0xE69A, &OP2
  mov #0, r11
  addc @r14, r7
  addc @r15, r8
  mov #0x11EA, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0x434B, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x4B1B, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x397F, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x1A01, &OP2
  addc &RESLO, r10
  addc @r15, r11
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
  mov #0xACD7, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xA7B6, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0xE69A, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x11EA, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0x434B, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x4B1B, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x397F, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x1A01, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xA7B6, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0xE69A, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x11EA, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0x434B, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x4B1B, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x397F, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x1A01, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xA7B6, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0xE69A, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x11EA, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x434B, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x4B1B, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x397F, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x1A01, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #0xACD7, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xA7B6, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0xE69A, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x11EA, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x434B, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x4B1B, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x397F, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x1A01, &OP2
  addc &RESLO, r6
  addc @r15, r7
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
  spend 7618
  call #fp_montgomery
  mov #0x7FFF, r15
  cmp r11, r15
  subc r15, r15
  and #-48, r15
  add #.Lfold_multiples + 720, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_redc
function pbc_fp_reduce
  spend 7758
  call #fp_montgomery
  mov.b 47(r12), r15
  and #0xF0, r15
  mov r15, r11
  add r15, r15
  add r11, r15
  add #.Lfold_multiples, r15
  call #.Ladd_upper
  mov #0x7FFF, r15
  cmp 46(r12), r15
  subc r15, r15
  and #-48, r15
  add #.Lfold_multiples + 720, r15
  clrc
  br #.Ladd_upper
end_function pbc_fp_reduce
#endif
