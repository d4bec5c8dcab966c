/* GF(2^163). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "research/binary/pbc-gf2-asm.h"

function pbc_gf2_163_add
  spend 118
  add_elements 11
end_function pbc_gf2_163_add

  .section .rodata.entry_offsets, "a", @progbits
  .balign 2
entry_offsets:
  .word 0, 22, 44, 66, 88, 110, 132, 154, 176, 198, 220, 242, 264, 286, 308, 330

function pbc_gf2_163_poly_mul
  spend 3263
  mov #1, r15
  jmp 5f
  .global pbc_gf2_163_poly_mul_pair
pbc_gf2_163_poly_mul_pair:
  spend 5444
  mov #2, r15
5:
  save 4
  push r15
  push r13
  push r12
  sub #434, r1
  mov r1, r12
  add #82, r12
  clr r8
  mov #11, r15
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
  mov r4, 22(r12)
  mov r5, 44(r12)
  mov r6, 88(r12)
  mov r7, 176(r12)
  xor r5, r4
  mov r4, 66(r12)
  xor r6, r4
  mov r4, 154(r12)
  xor r5, r4
  mov r4, 110(r12)
  xor r7, r4
  mov r4, 286(r12)
  xor r6, r4
  mov r4, 198(r12)
  xor r5, r4
  mov r4, 242(r12)
  xor r6, r4
  mov r4, 330(r12)
  xor r6, r5
  mov r5, 132(r12)
  xor r7, r5
  mov r5, 308(r12)
  xor r6, r5
  mov r5, 220(r12)
  xor r7, r6
  mov r6, 264(r12)
  incd r12
  dec r15
  jnz 1b
3:
  mov 436(r1), r13
  mov r1, r12
  mov r1, r7
  add #82, r7
  mov #0x1E, r8
  mov #10, r15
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
  mov r6, 60(r12)
  mov r5, r6
  and r8, r6
  mov entry_offsets(r6), r6
  add r7, r6
  mov r6, 40(r12)
  swpb r4
  and r8, r4
  mov entry_offsets(r4), r6
  add r7, r6
  mov r6, 20(r12)
  swpb r5
  and r8, r5
  mov entry_offsets(r5), r6
  add r7, r6
  mov r6, 0(r12)
  incd r12
  dec r15
  jnz 1b
  mov @r13+, r4
  rla r4
  and r8, r4
  mov entry_offsets(r4), r6
  add r7, r6
  mov r6, 80(r1)
  /* Words 12 to 20. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #4, r14
  jmp 2f
1:
  add #4, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5
  mov @r14+, r15
  add #16, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  add #14, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #12, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #10, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #8, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #6, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  tst r13
  jge 1b
  mov 80(r1), r15
  add #4, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov 434(r1), r15
  to_memory mov, 24, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  clr 42(r15)
  /* Words 3 to 11. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #6, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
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
  tst r13
  jge 1b
  mov 80(r1), r15
  from_memory xor, r15, r11, r12
  mov 434(r1), r15
  to_memory mov, 6, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 24(r15)
  /* Words 0 to 2. */
  clear r4, r5, r6
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #14, r14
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
  mov 434(r1), r15
  to_memory mov, 0, r15, r4, r5, r6
  bic #0x8000, r13
  xor r13, 6(r15)
  dec 438(r1)
  jz 4f
  add #44, 434(r1)
  add #22, 436(r1)
  br #3b
4:
  add #440, r1
  restore 4
  ret
end_function pbc_gf2_163_poly_mul

function pbc_gf2_163_poly_sqr
  spend 220
  spread 21
  clr 42(r12)
  ret
end_function pbc_gf2_163_poly_sqr

function pbc_gf2_163_reduce
  spend 373
  save 6
  add #30, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7
  shift_left 1, r14, r11, r10, r9, r8, r7
  sub #12, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7
  shift_left 3, r14, r11, r10, r9, r8, r7
  sub #12, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7
  shift_left 3, r14, r11, r10, r9, r8, r7
  sub #12, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7
  clear r6
  shift_right 3, r7, r8, r9, r10, r11, r14, r6
  sub #34, r13
  from_memory xor, r13, r6, r14, r11, r10, r9, r8
  to_memory mov, 8, r12, r6, r14, r11, r10, r9, r8
  to_memory xor, 0, r13, r7
  mov @r13, r15
  and #7, r15
  mov r15, 20(r12)
  xor r15, 0(r13)
  from_memory mov, r13, r14, r11, r10, r9, r8
  clear r7
  shift_left 1, r14, r11, r10, r9, r8, r7
  sub #10, r13
  from_memory xor, r13, r14, r11, r10, r9, r8
  shift_left 3, r14, r11, r10, r9, r8, r7
  sub #10, r13
  from_memory xor, r13, r14, r11, r10, r9, r8
  shift_left 3, r14, r11, r10, r9, r8, r7
  sub #10, r13
  from_memory xor, r13, r14, r11, r10, r9, r8
  shift_right 3, r7, r8, r9, r10, r11, r14
  sub #30, r13
  from_memory xor, r13, r14, r11, r10, r9
  to_memory mov, 0, r12, r14, r11, r10, r9
  to_memory xor, 8, r12, r8, r7
  restore 6
  ret
end_function pbc_gf2_163_reduce

  .section .rodata.z_root, "a", @progbits
  .balign 2
z_root:
  .word 0xB6B0, 0xDB6D, 0x6DB6, 0xB6DB, 0xDB6D, 0x2492, 0x9249, 0x4924, 0x2492, 0x9249, 0x0004

function pbc_gf2_163_sqrt
  spend 370
  save 10
  sub #68, r1
  mov #0x55, r10
  separate 11
  clr.b 11(r12)
  clr.b 11(r1)
  clr 12(r1)
  clr 14(r1)
  clr 16(r1)
  clr 18(r1)
  clr 20(r1)
  mov r12, r10
  mov r1, r12
  add #22, r12
  mov r1, r13
  mov #z_root, r14
  call #pbc_gf2_163_poly_mul
  mov r10, r12
  xor @r10+, 22(r1)
  xor @r10+, 24(r1)
  xor @r10+, 26(r1)
  xor @r10+, 28(r1)
  xor @r10+, 30(r1)
  xor @r10+, 32(r1)
  mov r1, r13
  add #22, r13
  call #pbc_gf2_163_reduce
  add #68, r1
  restore 10
  ret
end_function pbc_gf2_163_sqrt
