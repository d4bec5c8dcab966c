/* GF(2^271). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "research/binary/pbc-gf2-asm.h"

function pbc_gf2_271_add
  spend 166
  add_elements 17
end_function pbc_gf2_271_add

  .section .rodata.entry_offsets, "a", @progbits
  .balign 2
entry_offsets:
  .word 0, 36, 72, 108, 144, 180, 216, 252, 288, 324, 360, 396, 432, 468, 504, 540

function pbc_gf2_271_poly_mul
  spend 6479
  mov #1, r15
  jmp 5f
  .global pbc_gf2_271_poly_mul_pair
pbc_gf2_271_poly_mul_pair:
  spend 11185
  mov #2, r15
5:
  save 4
  push r15
  push r13
  push r12
  sub #712, r1
  mov r1, r12
  add #136, r12
  clr r8
  mov #17, r15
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
  mov r4, 36(r12)
  mov r5, 72(r12)
  mov r6, 144(r12)
  mov r7, 288(r12)
  xor r5, r4
  mov r4, 108(r12)
  xor r6, r4
  mov r4, 252(r12)
  xor r5, r4
  mov r4, 180(r12)
  xor r7, r4
  mov r4, 468(r12)
  xor r6, r4
  mov r4, 324(r12)
  xor r5, r4
  mov r4, 396(r12)
  xor r6, r4
  mov r4, 540(r12)
  xor r6, r5
  mov r5, 216(r12)
  xor r7, r5
  mov r5, 504(r12)
  xor r6, r5
  mov r5, 360(r12)
  xor r7, r6
  mov r6, 432(r12)
  incd r12
  dec r15
  mov #0, r4
  jz 2b
  jge 1b
3:
  mov 714(r1), r13
  mov r1, r12
  mov r1, r7
  add #136, r7
  mov #0x1E, r8
  mov #17, r15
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
  mov r6, 102(r12)
  mov r5, r6
  and r8, r6
  mov entry_offsets(r6), r6
  add r7, r6
  mov r6, 68(r12)
  swpb r4
  and r8, r4
  mov entry_offsets(r4), r6
  add r7, r6
  mov r6, 34(r12)
  swpb r5
  and r8, r5
  mov entry_offsets(r5), r6
  add r7, r6
  mov r6, 0(r12)
  incd r12
  dec r15
  jnz 1b
  /* Words 25 to 33. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #16, r14
  jmp 2f
1:
  add #16, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #34, r15
  from_memory xor, r15, r4
  mov @r14+, r15
  add #32, r15
  from_memory xor, r15, r4, r5
  mov @r14+, r15
  add #30, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  add #28, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #26, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #24, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #22, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
  mov @r14+, r15
  add #18, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  tst r13
  jge 1b
  mov 712(r1), r15
  to_memory mov, 50, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  /* Words 16 to 24. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
  mov @r14+, r15
  add #32, r15
  from_memory xor, r15, r4, r5
  mov @r14+, r15
  add #30, r15
  from_memory xor, r15, r4, r5, r6
  mov @r14+, r15
  add #28, r15
  from_memory xor, r15, r4, r5, r6, r7
  mov @r14+, r15
  add #26, r15
  from_memory xor, r15, r4, r5, r6, r7, r8
  mov @r14+, r15
  add #24, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9
  mov @r14+, r15
  add #22, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  add #20, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10, r11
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
  tst r13
  jge 1b
  mov 712(r1), r15
  to_memory mov, 32, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 50(r15)
  /* Words 7 to 15. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #2, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13
2:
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
  mov 712(r1), r15
  to_memory mov, 14, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 32(r15)
  /* Words 0 to 6. */
  clear r4, r5, r6, r7, r8, r9, r10
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #20, r14
  shift_left 4, r4, r5, r6, r7, r8, r9, r10, r13
2:
  mov @r14+, r15
  from_memory xor, r15, r4, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  from_memory xor, r15, r5, r6, r7, r8, r9, r10
  mov @r14+, r15
  from_memory xor, r15, r6, r7, r8, r9, r10
  mov @r14+, r15
  from_memory xor, r15, r7, r8, r9, r10
  mov @r14+, r15
  from_memory xor, r15, r8, r9, r10
  mov @r14+, r15
  from_memory xor, r15, r9, r10
  mov @r14+, r15
  from_memory xor, r15, r10
  tst r13
  jge 1b
  mov 712(r1), r15
  to_memory mov, 0, r15, r4, r5, r6, r7, r8, r9, r10
  bic #0x8000, r13
  xor r13, 14(r15)
  dec 716(r1)
  jz 4f
  add #68, 712(r1)
  add #34, 714(r1)
  br #3b
4:
  add #718, r1
  restore 4
  ret
end_function pbc_gf2_271_poly_mul

function pbc_gf2_271_poly_sqr
  spend 333
  spread 34
  ret
end_function pbc_gf2_271_poly_sqr

function pbc_gf2_271_reduce
  spend 583
  save 7
  add #60, r13
  from_memory mov, r13, r14, r11, r10, r9
  shift_left 1, r14, r11, r10, r9
  sub #42, r13
  merge 26, r14, r11, r10
  to_memory xor, 0, r13, r9
  clear r8
  shift_right 7, r9, r10, r11, r14, r8
  to_memory xor, 18, r13, r8, r14, r11, r10, r9
  add #20, r13
  from_memory mov, r13, r14, r11, r10, r9
  clear r8
  shift_left 1, r14, r11, r10, r9, r8
  sub #42, r13
  merge 18, r14, r11, r10, r9
  to_memory xor, 26, r12, r8
  clear r7
  shift_right 7, r8, r9, r10, r11, r14, r7
  to_memory xor, 16, r13, r7, r14, r11, r10, r9
  add #18, r13
  from_memory mov, r13, r14, r11, r10, r9
  clear r8
  shift_left 1, r14, r11, r10, r9, r8
  sub #42, r13
  merge 10, r14, r11, r10, r9
  to_memory xor, 18, r12, r8
  clear r7
  shift_right 7, r8, r9, r10, r11, r14, r7
  to_memory xor, 16, r13, r7, r14, r11, r10, r9
  add #18, r13
  from_memory mov, r13, r14, r11, r10, r9
  clear r8
  shift_left 1, r14, r11, r10, r9, r8
  sub #42, r13
  merge 2, r14, r11, r10, r9
  to_memory xor, 10, r12, r8
  clear r7
  shift_right 7, r8, r9, r10, r11, r14, r7
  to_memory xor, 26, r12, r7, r14, r11
  to_memory xor, 22, r13, r10, r9
  add #22, r13
  mov @r13, r15
  and #32767, r15
  mov r15, 32(r12)
  xor r15, 0(r13)
  from_memory mov, r13, r14, r11
  clear r10
  shift_left 1, r14, r11, r10
  sub #36, r13
  merge 0, r11
  to_memory xor, 2, r12, r10
  clear r14
  shift_right 7, r10, r11, r14
  to_memory xor, 24, r12, r14, r11
  restore 7
  ret
end_function pbc_gf2_271_reduce

function pbc_gf2_271_sqrt
  spend 744
  save 4
  sub #34, r1
  mov #0x55, r10
  separate 17
  clr.b 17(r12)
  clr.b 17(r1)
  mov r1, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_right 8, r5, r6, r7, r8, r9, r10, r11, r14, r4
  to_memory xor, 16, r12, r4
  to_memory mov, 18, r12, r14, r11, r10, r9, r8, r7, r6, r5
  sub #16, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6, r5
  clear r4
  shift_left 5, r14, r11, r10, r9, r8, r7, r6, r5, r4
  to_memory xor, 12, r12, r14, r11, r10, r9, r8, r7, r6, r5, r4
  from_memory mov, r13, r14
  clear r11
  shift_right 8, r14, r11
  to_memory xor, 32, r12, r11
  sub #2, r13
  from_memory mov, r13, r14
  shift_left 5, r14
  to_memory xor, 28, r12, r14
  add #34, r1
  restore 4
  ret
end_function pbc_gf2_271_sqrt
