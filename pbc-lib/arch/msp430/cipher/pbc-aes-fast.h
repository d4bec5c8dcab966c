/* clang-format off */
/*
 * The fast AES keeps a block in eight registers: Lc holds rows 0 and 1 of column c, and Hc rows 2
 * and 3. Its inner routines take these registers for arguments, and preserve no others:
 *
 *   pbc_aes_make_schedule  fills the schedule at KEYS from the key at DATA
 *   pbc_aes_rounds         encrypts the block under the schedule at KEYS
 *   pbc_aes_absorb         adds up to 16 bytes at DATA to the block. COUNT says how many are left,
 *                          at least 1, and both move on. With _1 or _2 it starts at that byte.
 *   pbc_aes_store_half     writes the block's first 8 bytes to DATA
 */
#ifndef PBC_AES_FAST_H_
#define PBC_AES_FAST_H_

#include "arch/msp430/pbc-asm.h"
#include "arch/pbc-cipher-constants.h"

#define L0 r4
#define H0 r5
#define L1 r6
#define H1 r7
#define L2 r8
#define H2 r9
#define L3 r10
#define H3 r11
#define KEYS r12
#define DATA r13
#define COUNT r14
#define SCRATCH r15

#define SCHEDULE_SIZE (11 * 16)

/* Wipes and frees a schedule on top of the stack. No instruction clears a word faster than PUSH. */
.macro drop_schedule
  add #SCHEDULE_SIZE, r1
  mov #SCHEDULE_SIZE / 16, COUNT
.Lwipe\@:
  .rept 8
  push #0
  .endr
  dec COUNT
  jnz .Lwipe\@
  add #SCHEDULE_SIZE, r1
.endm

/* Ends a call from C. Of the registers that C does not keep, these may hold secrets. */
.macro leave
  clr H3
  clr DATA
  clr COUNT
  clr SCRATCH
  restore 4
  ret
.endm

#endif /* PBC_AES_FAST_H_ */
