/*
 * SHA-256's compression function.
 *
 * One array of 72 long words on the stack holds h to a and then the message schedule. Each round
 * consumes the schedule word just above a, puts the new a in its place and moves up by one, so no
 * working variable is ever copied.
 *
 * A long word in registers is written low, high. Naming them the other way rotates by 16 for free.
 */
#include "arch/msp430/pbc-asm.h"

#define ARRAY_BYTES (72 * 4)

.macro long first, then, from_low, from_high, low, high
  \first \from_low, \low
  \then \from_high, \high
.endm

.macro rotate_right low, high, count
  .rept \count
  bit #1, \low
  rrc \high
  rrc \low
  .endr
.endm

.macro rotate_left low, high, count
  .rept \count
  rla \low
  rlc \high
  adc \low
  .endr
.endm

.macro shift_right low, high, count
  clrc
  rrc \high
  rrc \low
  .rept \count - 1
  rra \high
  rrc \low
  .endr
.endm

.macro rotate_right_8 low, high
  mov.b \low, r11
  xor.b \high, r11
  xor r11, \low
  xor r11, \high
  swpb \low
  swpb \high
.endm

/* One half of Ch(e, f, g), and of Maj(a, b, c). */
.macro choose e, half, result
  mov 8 + \half(r15), \result
  xor 4 + \half(r15), \result
  and \e, \result
  xor 4 + \half(r15), \result
.endm

.macro majority a, half, result
  mov 24 + \half(r15), r11
  mov r11, \result
  bis \a, \result
  and 20 + \half(r15), \result
  and \a, r11
  bis r11, \result
.endm

/* A short slice is charged step by step, and a longer one for the whole block. r11 is free here. */
.macro spend_on_step cycles
#if PBC_SLICE_IS_SHORT
  push r15
  spend \cycles
  pop r15
#endif
.endm

/* void pbc_sha256_compress(uint32_t state[8], const uint8_t block[64]) */
function pbc_sha256_compress
#if PBC_SLICE_IS_SHORT
  spend 600
#else
  spend 14500
#endif
  save 4
  push r12
  sub #ARRAY_BYTES, r1

  mov r1, r15
  add #32, r15
  mov r15, r14
.Lload_state:
  sub #4, r14
  long mov, mov, @r12+, @r12+, 0(r14), 2(r14)
  cmp r1, r14
  jne .Lload_state

  mov #16, r10
.Lload_block:
  .irp byte, 3, 2, 1, 0
  mov.b @r13+, \byte(r15)
  .endr
  add #4, r15
  dec r10
  jnz .Lload_block

  mov #48, r10
.Lschedule:
  spend_on_step 112
  long mov, mov, -64(r15), -62(r15), r4, r5
  long add, addc, -28(r15), -26(r15), r4, r5

  /* sigma0: rotations by 18 and 7, and a shift by 3. */
  long mov, mov, -60(r15), -58(r15), r6, r7
  long mov, mov, r6, r7, r8, r9
  long mov, mov, r6, r7, r12, r13
  rotate_right r7, r6, 2
  rotate_right_8 r8, r9
  rotate_left r8, r9, 1
  shift_right r12, r13, 3
  long xor, xor, r7, r6, r8, r9
  long xor, xor, r12, r13, r8, r9
  long add, addc, r8, r9, r4, r5

  /* sigma1: a shift by 10, and rotations by 17 and 19. */
  long mov, mov, -8(r15), -6(r15), r6, r7
  long mov, mov, r6, r7, r8, r9
  rotate_right_8 r8, r9
  mov.b r9, r9
  .rept 2
  rra r9
  rrc r8
  .endr
  rotate_right r7, r6, 1
  long xor, xor, r7, r6, r8, r9
  rotate_right r7, r6, 2
  long xor, xor, r7, r6, r8, r9
  long add, addc, r8, r9, r4, r5

  long mov, mov, r4, r5, 0(r15), 2(r15)
  add #4, r15
  dec r10
  jnz .Lschedule

  /* r15 points at h, r14 at the round constant, and r12 and r13 hold a. */
  mov r1, r15
  mov #pbc_sha256_round_constants, r14
  long mov, mov, 28(r15), 30(r15), r12, r13
.Lround:
  spend_on_step 160
  /* T1 collects in r4 and r5. */
  long mov, mov, 12(r15), 14(r15), r6, r7
  choose r6, 0, r4
  choose r7, 2, r5

  /* Sigma1: rotations by 6, 25 and 11, all from the one by 8. */
  rotate_right_8 r6, r7
  long mov, mov, r6, r7, r8, r9
  rotate_left r8, r9, 2
  rotate_right r6, r7, 1
  long xor, xor, r7, r6, r8, r9
  rotate_right r6, r7, 2
  long xor, xor, r6, r7, r8, r9
  long add, addc, r8, r9, r4, r5
  long add, addc, @r14+, @r14+, r4, r5
  long add, addc, 32(r15), 34(r15), r4, r5
  majority r12, 0, r6
  majority r13, 2, r7

  /* From here r15 points at g, the next round's h. */
  long add, addc, @r15+, @r15+, r4, r5
  long add, addc, r4, r5, 12(r15), 14(r15)
  long add, addc, r6, r7, r4, r5

  /* Sigma0: the rotations by 13 and 22 are those by 15 and 24, turned back by 2 together. */
  long mov, mov, r12, r13, r6, r7
  long mov, mov, r12, r13, r8, r9
  rotate_left r7, r6, 1
  rotate_right_8 r9, r8
  long xor, xor, r7, r6, r9, r8
  rotate_left r9, r8, 2
  rotate_right r12, r13, 2
  long xor, xor, r9, r8, r12, r13
  long add, addc, r4, r5, r12, r13

  long mov, mov, r12, r13, 28(r15), 30(r15)
  cmp #pbc_sha256_round_constants + 256, r14
  jne .Lround

  spend_on_step 200
  mov ARRAY_BYTES(r1), r12
  mov r12, r14
  add #32, r14
.Ladd_state:
  sub #4, r14
  long add, addc, @r15+, @r15+, 0(r14), 2(r14)
  cmp r12, r14
  jne .Ladd_state

  add #ARRAY_BYTES + 2, r1
  restore 4
  ret
end_function pbc_sha256_compress
