/* GF(2^353). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "research/binary/pbc-gf2-asm.h"

function pbc_gf2_353_add
  spend 214
  add_elements 23
end_function pbc_gf2_353_add

  .section .rodata.entry_offsets, "a", @progbits
  .balign 2
entry_offsets:
  .word 0, 46, 92, 138, 184, 230, 276, 322, 368, 414, 460, 506, 552, 598, 644, 690

function pbc_gf2_353_poly_mul
  spend 9402
  mov #1, r15
  jmp 5f
  .global pbc_gf2_353_poly_mul_pair
pbc_gf2_353_poly_mul_pair:
  spend 16630
  mov #2, r15
5:
  save 4
  push r15
  push r13
  push r12
  sub #914, r1
  mov r1, r12
  add #178, r12
  clr r8
  mov #23, r15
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
  mov r4, 46(r12)
  mov r5, 92(r12)
  mov r6, 184(r12)
  mov r7, 368(r12)
  xor r5, r4
  mov r4, 138(r12)
  xor r6, r4
  mov r4, 322(r12)
  xor r5, r4
  mov r4, 230(r12)
  xor r7, r4
  mov r4, 598(r12)
  xor r6, r4
  mov r4, 414(r12)
  xor r5, r4
  mov r4, 506(r12)
  xor r6, r4
  mov r4, 690(r12)
  xor r6, r5
  mov r5, 276(r12)
  xor r7, r5
  mov r5, 644(r12)
  xor r6, r5
  mov r5, 460(r12)
  xor r7, r6
  mov r6, 552(r12)
  incd r12
  dec r15
  jnz 1b
3:
  mov 916(r1), r13
  mov r1, r12
  mov r1, r7
  add #178, r7
  mov #0x1E, r8
  mov #22, r15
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
  mov r6, 132(r12)
  mov r5, r6
  and r8, r6
  mov entry_offsets(r6), r6
  add r7, r6
  mov r6, 88(r12)
  swpb r4
  and r8, r4
  mov entry_offsets(r4), r6
  add r7, r6
  mov r6, 44(r12)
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
  mov r6, 176(r1)
  /* Words 36 to 44. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #28, r14
  jmp 2f
1:
  add #28, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #44, r15
  from_memory xor, r15, r4
  mov @r14+, r15
  add #42, r15
  from_memory xor, r15, r4, r5
  mov @r14+, r15
  add #40, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  add #38, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #36, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #34, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #32, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #30, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  tst r13
  jge 1b
  mov 176(r1), r15
  add #28, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov 914(r1), r15
  to_memory mov, 72, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  clr 90(r15)
  /* Words 27 to 35. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #10, r14
  jmp 2f
1:
  add #10, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #44, r15
  from_memory xor, r15, r4
  mov @r14+, r15
  add #42, r15
  from_memory xor, r15, r4, r5
  mov @r14+, r15
  add #40, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  add #38, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #36, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #34, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #32, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #30, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  mov @r14+, r15
  add #28, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #26, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #24, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #22, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #16, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #14, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #12, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  tst r13
  jge 1b
  mov 176(r1), r15
  add #10, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov 914(r1), r15
  to_memory mov, 54, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 72(r15)
  /* Words 18 to 26. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #36, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #34, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #32, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #30, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  mov @r14+, r15
  add #28, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #26, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #24, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #22, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #16, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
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
  mov @r14+, r15
  from_memory xor, r15, r7, r8, r9, r10, r11, r12
  tst r13
  jge 1b
  mov 176(r1), r15
  from_memory xor, r15, r8, r9, r10, r11, r12
  mov 914(r1), r15
  to_memory mov, 36, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 54(r15)
  /* Words 9 to 17. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #8, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov @r14+, r15
  add #16, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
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
  mov 914(r1), r15
  to_memory mov, 18, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 36(r15)
  /* Words 0 to 8. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #26, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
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
  mov 914(r1), r15
  to_memory mov, 0, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 18(r15)
  dec 918(r1)
  jz 4f
  add #92, 914(r1)
  add #46, 916(r1)
  br #3b
4:
  add #920, r1
  restore 4
  ret
end_function pbc_gf2_353_poly_mul

function pbc_gf2_353_poly_sqr
  spend 436
  spread 45
  clr 90(r12)
  ret
end_function pbc_gf2_353_poly_sqr

function pbc_gf2_353_reduce
  spend 452
  save 4
  add #74, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_right 1, r5, r6, r7, r8, r9, r10, r11, r14, r4
  sub #62, r13
  merge 28, r4, r14, r11, r10, r9, r8, r7, r6
  shift_right 1, r6, r7, r8, r9, r10, r11, r14, r4
  to_memory xor, 40, r12, r4, r14
  to_memory xor, 0, r13, r11, r10, r9, r8, r7, r6
  add #14, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_right 1, r5, r6, r7, r8, r9, r10, r11, r14, r4
  sub #62, r13
  merge 12, r4, r14, r11, r10, r9, r8, r7, r6
  to_memory xor, 28, r12, r5
  shift_right 1, r5, r6, r7, r8, r9, r10, r11, r14, r4
  to_memory xor, 24, r12, r4, r14, r11, r10, r9, r8, r7, r6, r5
  add #16, r13
  mov @r13, r15
  and #1, r15
  mov r15, 44(r12)
  xor r15, 0(r13)
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6
  shift_right 1, r6, r7, r8, r9, r10, r11, r14
  sub #58, r13
  merge 0, r14, r11, r10, r9, r8, r7
  to_memory xor, 12, r12, r6
  clear r5
  shift_right 1, r6, r7, r8, r9, r10, r11, r14, r5
  to_memory xor, 10, r12, r5, r14, r11, r10, r9, r8, r7, r6
  restore 4
  ret
end_function pbc_gf2_353_reduce

function pbc_gf2_353_sqrt
  spend 739
  save 4
  sub #46, r1
  mov #0x55, r10
  separate 23
  clr.b 23(r12)
  clr.b 23(r1)
  mov r1, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  to_memory xor, 6, r12, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_left 1, r14, r11, r10, r9, r8, r7, r6, r5, r4
  to_memory xor, 22, r12, r14
  to_memory mov, 24, r12, r11, r10, r9, r8, r7, r6, r5, r4
  from_memory mov, r13, r14, r11, r10
  to_memory xor, 22, r12, r14, r11, r10
  clear r9
  shift_left 1, r14, r11, r10, r9
  to_memory xor, 38, r12, r14
  to_memory mov, 40, r12, r11, r10, r9
  add #46, r1
  restore 4
  ret
end_function pbc_gf2_353_sqrt
