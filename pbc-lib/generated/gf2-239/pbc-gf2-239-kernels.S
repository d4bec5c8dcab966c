/* GF(2^239). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "research/binary/pbc-gf2-asm.h"

function pbc_gf2_239_add
  spend 150
  add_elements 15
end_function pbc_gf2_239_add

  .section .rodata.entry_offsets, "a", @progbits
  .balign 2
entry_offsets:
  .word 0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480

function pbc_gf2_239_poly_mul
  spend 5456
  mov #1, r15
  jmp 5f
  .global pbc_gf2_239_poly_mul_pair
pbc_gf2_239_poly_mul_pair:
  spend 9327
  mov #2, r15
5:
  save 4
  push r15
  push r13
  push r12
  sub #632, r1
  mov r1, r12
  add #120, r12
  clr r8
  mov #15, r15
1:
  mov @r14+, r4
2:
  mov r4, r5
  rla r8
  rlc r5
  mov r5, r6
  rla r8
  rlc r6
  mov r6, r7
  rla r8
  rlc r7
  mov r4, r8
  clr 0(r12)
  mov r4, 32(r12)
  mov r5, 64(r12)
  mov r6, 128(r12)
  mov r7, 256(r12)
  xor r5, r4
  mov r4, 96(r12)
  xor r6, r4
  mov r4, 224(r12)
  xor r5, r4
  mov r4, 160(r12)
  xor r7, r4
  mov r4, 416(r12)
  xor r6, r4
  mov r4, 288(r12)
  xor r5, r4
  mov r4, 352(r12)
  xor r6, r4
  mov r4, 480(r12)
  xor r6, r5
  mov r5, 192(r12)
  xor r7, r5
  mov r5, 448(r12)
  xor r6, r5
  mov r5, 320(r12)
  xor r7, r6
  mov r6, 384(r12)
  incd r12
  dec r15
  mov #0, r4
  jz 2b
  jge 1b
3:
  mov 634(r1), r13
  mov r1, r12
  mov r1, r7
  add #120, r7
  mov #0x1E, r8
  mov #15, r15
1:
  mov @r13+, r4
  mov r4, r5
  rla r4
  rra r5
  rra r5
  rra r5
  mov r4, r6
  and r8, r6
  mov entry_offsets(r6), r6
  add r7, r6
  mov r6, 90(r12)
  mov r5, r6
  and r8, r6
  mov entry_offsets(r6), r6
  add r7, r6
  mov r6, 60(r12)
  swpb r4
  and r8, r4
  mov entry_offsets(r4), r6
  add r7, r6
  mov r6, 30(r12)
  swpb r5
  and r8, r5
  mov entry_offsets(r5), r6
  add r7, r6
  mov r6, 0(r12)
  incd r12
  dec r15
  jnz 1b
  /* Words 21 to 29. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #12, r14
  jmp 2f
1:
  add #12, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #30, r15
  from_memory xor, r15, r4
  mov @r14+, r15
  add #28, r15
  from_memory xor, r15, r4, r5
  mov @r14+, r15
  add #26, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  add #24, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #22, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #16, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  mov @r14+, r15
  add #14, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  tst r13
  jge 1b
  mov 632(r1), r15
  to_memory mov, 42, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  /* Words 12 to 20. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #24, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #22, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #16, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  mov @r14+, r15
  add #14, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #12, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #10, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #8, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #6, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #4, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #2, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r6, r7, r8, r9, r10, r11, r12
  tst r13
  jge 1b
  mov 632(r1), r15
  to_memory mov, 24, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 42(r15)
  /* Words 3 to 11. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #6, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #6, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #4, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #2, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r8, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r9, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r10, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r11, r12
  mov @r14+, r15
  from_memory xor, r15, r12
  tst r13
  jge 1b
  mov 632(r1), r15
  to_memory mov, 6, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 24(r15)
  /* Words 0 to 2. */
  clear r4, r5, r6
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #24, r14
  shift_left 4, r4, r5, r6, r13
2:
  mov @r14+, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  from_memory xor, r15, r5, r6
  mov @r14+, r15
  from_memory xor, r15, r6
  tst r13
  jge 1b
  mov 632(r1), r15
  to_memory mov, 0, r15, r4, r5, r6
  bic #0x8000, r13
  xor r13, 6(r15)
  dec 636(r1)
  jz 4f
  add #60, 632(r1)
  add #30, 634(r1)
  br #3b
4:
  add #638, r1
  restore 4
  ret
end_function pbc_gf2_239_poly_mul

function pbc_gf2_239_poly_sqr
  spend 297
  spread 30
  ret
end_function pbc_gf2_239_poly_sqr

function pbc_gf2_239_reduce
  spend 373
  save 4
  add #44, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  shift_left 1, r14, r11, r10, r9, r8, r7, r6, r5
  sub #46, r13
  merge 14, r14, r11, r10, r9, r8, r7, r6
  to_memory xor, 0, r13, r5
  clear r4
  shift_left 4, r14, r11, r10, r9, r8, r7, r6, r5, r4
  to_memory xor, 18, r12, r14, r11, r10, r9, r8
  to_memory xor, 0, r13, r7, r6, r5, r4
  mov @r13, r15
  and #32767, r15
  mov r15, 28(r12)
  xor r15, 0(r13)
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_left 1, r14, r11, r10, r9, r8, r7, r6, r5, r4
  sub #44, r13
  merge 0, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 14, r12, r4
  shift_left 4, r11, r10, r9, r8, r7, r6, r5, r4
  to_memory xor, 4, r12, r11, r10, r9, r8, r7, r6, r5, r4
  restore 4
  ret
end_function pbc_gf2_239_reduce

function pbc_gf2_239_sqrt
  spend 997
  save 4
  sub #92, r1
  mov r12, 90(r1)
  mov r1, r12
  add #30, r12
  mov #0x55, r10
  separate 15
  clr.b 15(r12)
  clr.b 15(r1)
  mov r1, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_right 8, r5, r6, r7, r8, r9, r10, r11, r14, r4
  to_memory xor, 14, r12, r4
  to_memory mov, 16, r12, r14, r11, r10, r9, r8, r7, r6
  shift_left 1, r4, r14, r11, r10, r9, r8, r7, r6
  to_memory xor, 2, r12, r4, r14, r11, r10, r9, r8, r7, r6
  clear r5
  shift_left 1, r4, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 16, r12, r4, r14, r11, r10, r9, r8, r7
  to_memory mov, 30, r12, r6, r5
  shift_left 2, r4, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 18, r12, r4, r14, r11, r10, r9, r8, r7, r6
  to_memory mov, 34, r12, r5
  shift_left 2, r4, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 20, r12, r4, r14, r11, r10, r9, r8, r7, r6
  to_memory mov, 36, r12, r5
  shift_left 2, r4, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 24, r12, r14, r11, r10, r9, r8, r7, r6
  to_memory mov, 38, r12, r5
  shift_left 2, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 26, r12, r14, r11, r10, r9, r8, r7, r6
  to_memory mov, 40, r12, r5
  shift_left 2, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 28, r12, r14, r11, r10, r9, r8, r7, r6
  to_memory mov, 42, r12, r5
  shift_left 3, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 0, r12, r14, r11, r10, r9, r8, r7, r6, r5
  clr 44(r12)
  clr 46(r12)
  clr 48(r12)
  clr 50(r12)
  clr 52(r12)
  clr 54(r12)
  clr 56(r12)
  clr 58(r12)
  mov 90(r1), r12
  mov r1, r13
  add #30, r13
  call #pbc_gf2_239_reduce
  add #92, r1
  restore 4
  ret
end_function pbc_gf2_239_sqrt
