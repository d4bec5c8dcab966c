/* GF(2^283). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "research/binary/pbc-gf2-asm.h"

function pbc_gf2_283_add
  spend 174
  add_elements 18
end_function pbc_gf2_283_add

  .section .rodata.entry_offsets, "a", @progbits
  .balign 2
entry_offsets:
  .word 0, 36, 72, 108, 144, 180, 216, 252, 288, 324, 360, 396, 432, 468, 504, 540

function pbc_gf2_283_poly_mul
  spend 6695
  mov #1, r15
  jmp 5f
  .global pbc_gf2_283_poly_mul_pair
pbc_gf2_283_poly_mul_pair:
  spend 11671
  mov #2, r15
5:
  save 4
  push r15
  push r13
  push r12
  sub #720, r1
  mov r1, r12
  add #144, r12
  clr r8
  mov #18, r15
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
  jnz 1b
3:
  mov 722(r1), r13
  mov r1, r12
  mov r1, r7
  add #144, r7
  mov #0x1E, r8
  mov #18, r15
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
  mov r6, 108(r12)
  mov r5, r6
  and r8, r6
  mov entry_offsets(r6), r6
  add r7, r6
  mov r6, 72(r12)
  swpb r4
  and r8, r4
  mov entry_offsets(r4), r6
  add r7, r6
  mov r6, 36(r12)
  swpb r5
  and r8, r5
  mov entry_offsets(r5), r6
  add r7, r6
  mov r6, 0(r12)
  incd r12
  dec r15
  jnz 1b
  /* Words 27 to 35. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #20, r14
  jmp 2f
1:
  add #20, r14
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
  tst r13
  jge 1b
  mov 720(r1), r15
  to_memory mov, 54, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  /* Words 18 to 26. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  add #2, r14
  jmp 2f
1:
  add #2, r14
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
  tst r13
  jge 1b
  mov 720(r1), r15
  to_memory mov, 36, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 54(r15)
  /* Words 9 to 17. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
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
  mov 720(r1), r15
  to_memory mov, 18, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 36(r15)
  /* Words 0 to 8. */
  clear r4, r5, r6, r7, r8, r9, r10, r11, r12
  mov #8, r13
  mov r1, r14
  jmp 2f
1:
  add #18, r14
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
  mov 720(r1), r15
  to_memory mov, 0, r15, r4, r5, r6, r7, r8, r9, r10, r11, r12
  bic #0x8000, r13
  xor r13, 18(r15)
  dec 724(r1)
  jz 4f
  add #72, 720(r1)
  add #36, 722(r1)
  br #3b
4:
  add #726, r1
  restore 4
  ret
end_function pbc_gf2_283_poly_mul

function pbc_gf2_283_poly_sqr
  spend 351
  spread 36
  ret
end_function pbc_gf2_283_poly_sqr

function pbc_gf2_283_reduce
  spend 706
  save 4
  add #58, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6
  clear r5
  shift_right 5, r6, r7, r8, r9, r10, r11, r14, r5
  clear r6
  sub #14, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7, r6
  shift_right 2, r6, r7, r8, r9, r10, r11, r14, r5
  sub #14, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7, r6
  shift_right 5, r6, r7, r8, r9, r10, r11, r14, r5
  clear r6
  sub #14, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7, r6
  shift_left 1, r5, r14, r11, r10, r9, r8, r7, r6
  sub #50, r13
  from_memory xor, r13, r5, r14, r11, r10, r9, r8
  to_memory mov, 22, r12, r5, r14, r11, r10, r9, r8
  to_memory xor, 0, r13, r7, r6
  add #10, r13
  from_memory mov, r13, r14, r11, r10, r9, r8, r7, r6
  clear r5
  shift_right 5, r6, r7, r8, r9, r10, r11, r14, r5
  sub #14, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7, r6
  shift_right 2, r6, r7, r8, r9, r10, r11, r14, r5
  sub #14, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7, r6
  shift_right 5, r6, r7, r8, r9, r10, r11, r14, r5
  sub #14, r13
  from_memory xor, r13, r14, r11, r10, r9, r8, r7, r6
  clear r4
  shift_left 1, r5, r14, r11, r10, r9, r8, r7, r6, r4
  sub #50, r13
  from_memory xor, r13, r5, r14, r11, r10, r9, r8, r7
  to_memory mov, 8, r12, r5, r14, r11, r10, r9, r8, r7
  to_memory xor, 22, r12, r6, r4
  add #12, r13
  mov @r13, r15
  and #2047, r15
  mov r15, 34(r12)
  xor r15, 0(r13)
  from_memory mov, r13, r14, r11, r10, r9, r8
  shift_right 5, r8, r9, r10, r11, r14
  sub #10, r13
  from_memory xor, r13, r14, r11, r10, r9, r8
  shift_right 2, r8, r9, r10, r11, r14
  sub #10, r13
  from_memory xor, r13, r14, r11, r10, r9, r8
  clear r7
  shift_right 5, r8, r9, r10, r11, r14, r7
  sub #10, r13
  from_memory xor, r13, r14, r11, r10, r9, r8
  clear r6
  shift_left 1, r7, r14, r11, r10, r9, r8, r6
  sub #44, r13
  from_memory xor, r13, r14, r11, r10, r9
  to_memory mov, 0, r12, r14, r11, r10, r9
  to_memory xor, 8, r12, r8, r6
  restore 4
  ret
end_function pbc_gf2_283_reduce

  .section .rodata.z_root, "a", @progbits
  .balign 2
z_root:
  .word 0x0808, 0x30C3, 0xC30C, 0x0C30, 0x30C3, 0xC30C, 0x0C30, 0x30C3, 0x830C, 0x0820, 0x2082, 0x8208, 0x0820, 0x2082, 0x8208, 0x0820, 0x2082, 0x0208

function pbc_gf2_283_sqrt
  spend 554
  save 10
  sub #110, r1
  mov #0x55, r10
  separate 18
  clr 18(r1)
  clr 20(r1)
  clr 22(r1)
  clr 24(r1)
  clr 26(r1)
  clr 28(r1)
  clr 30(r1)
  clr 32(r1)
  clr 34(r1)
  mov r12, r10
  mov r1, r12
  add #36, r12
  mov r1, r13
  mov #z_root, r14
  call #pbc_gf2_283_poly_mul
  mov r10, r12
  xor @r10+, 36(r1)
  xor @r10+, 38(r1)
  xor @r10+, 40(r1)
  xor @r10+, 42(r1)
  xor @r10+, 44(r1)
  xor @r10+, 46(r1)
  xor @r10+, 48(r1)
  xor @r10+, 50(r1)
  xor @r10+, 52(r1)
  mov r1, r13
  add #36, r13
  call #pbc_gf2_283_reduce
  add #110, r1
  restore 10
  ret
end_function pbc_gf2_283_sqrt
