/*
 * The busiest loops of arch/pbc-words.h. Without a cache, an address may depend on a secret, so a
 * choice costs no more than a copy.
 */
#include "arch/msp430/pbc-asm.h"

/* Turns the size in this register into a count of words, and charges one unit for each. */
.macro spend_words size
  rra \size
  sub \size, &pbc_slice_budget
  jge .Lspent\@
  mov \size, r15
  call #pbc_slice_expired_keeping_arguments
.Lspent\@:
.endm

/* If the condition is false, the target is copied onto itself. */
function pbc_copy_if
  xor r12, r13
  and r15, r13
  xor r12, r13
  .global pbc_copy
pbc_copy:
  spend_words r14
#if PBC_PROFILE_FAST
  jmp 3f
2:
  .irp at, 0, 2, 4, 6, 8, 10, 12, 14
  mov @r13+, \at(r12)
  .endr
  add #16, r12
3:
  sub #8, r14
  jhs 2b
  add #8, r14
  jz 4f
#endif
1:
  mov @r13+, 0(r12)
  incd r12
  dec r14
  jnz 1b
4:
  ret
end_function pbc_copy_if

function pbc_clear
  spend_words r13
#if PBC_PROFILE_FAST
  jmp 3f
2:
  .irp at, 0, 2, 4, 6
  clr \at(r12)
  .endr
  add #8, r12
3:
  sub #4, r13
  jhs 2b
  add #4, r13
  jz 4f
#endif
1:
  clr 0(r12)
  incd r12
  dec r13
  jnz 1b
4:
  ret
end_function pbc_clear

function pbc_is_zero
  spend_words r13
  clr r14
1:
  bis @r12+, r14
  dec r13
  jnz 1b
  cmp #1, r14
  subc r12, r12
  ret
end_function pbc_is_zero

/*
 * Copies r14 bytes to r12, from r13 bytes into the table. Its address of 20 bits stays in the
 * instruction, since the small memory model's interrupt handlers keep only 16 bits of a register.
 */
.macro read_from table
  spend_words r14
  /* Only a word instruction clears a register's upper bits. */
  mov r13, r13
1:
#ifdef __MSP430X__
  movx \table(r13), 0(r12)
#else
  mov \table(r13), 0(r12)
#endif
  incd r13
  incd r12
  dec r14
  jnz 1b
  ret
.endm

/* See arch/pbc-source.h. A linker script that has no table need not define its place. */
.weak pbc_flash_table
function pbc_read_flash_table
  read_from pbc_flash_table
end_function pbc_read_flash_table

#ifdef PBC_CONF_FAR_COMB
/* See curve/pbc-ec.h. */
function pbc_read_far_comb
  read_from pbc_ec_comb
end_function pbc_read_far_comb
#endif
