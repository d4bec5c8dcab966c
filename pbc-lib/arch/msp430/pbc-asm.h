/* clang-format off */
/*
 * Shared by the MSP430 assembly. Arguments arrive in r12 to r15, and r4 to r10 are callee-saved.
 *
 * In the large memory model code may lie above 64 KB, but data and constants may not. Word
 * instructions therefore serve for data pointers. The caller's registers may hold 20 bits, so keep
 * them with save and restore, never with push and pop.
 */
#ifndef PBC_ASM_H_
#define PBC_ASM_H_

#include "arch/msp430/pbc-multiplier.h"
#include "arch/pbc-slice.h"

#ifdef __MSP430X_LARGE__
/* The stack bytes of a return address, and of each register that save pushes. */
#define ADDRESS_BYTES 4
#define ADDRESS_WIDE(mnemonic) mnemonic.a

/* A macro hides the instruction of its name, so one source serves both models. */
.macro call target:vararg
  calla \target
.endm
.macro br target:vararg
  mova \target, r0
.endm
.macro ret
  reta
.endm
#else
#define ADDRESS_BYTES 2
#define ADDRESS_WIDE(mnemonic) mnemonic
#endif

/* A section for each function, so that the linker drops the unused ones. */
.macro function name, scope=.global
  .section .text.\name, "ax", @progbits
  .balign 2
  \scope \name
  .type \name, @function
\name:
.endm

.macro end_function name
  .size \name, . - \name
.endm

/* Pushes r10 down to r<lowest>. */
.macro save lowest
#ifdef __MSP430X__
  ADDRESS_WIDE(pushm) #11 - \lowest, r10
#else
  .irp n, 10, 9, 8, 7, 6, 5, 4
  .if \n >= \lowest
  push r\n
  .endif
  .endr
#endif
.endm

.macro restore lowest
#ifdef __MSP430X__
  ADDRESS_WIDE(popm) #11 - \lowest, r10
#else
  .irp n, 4, 5, 6, 7, 8, 9, 10
  .if \n >= \lowest
  pop r\n
  .endif
  .endr
#endif
.endm

/* Charges the slice, and first ends it if the work does not fit. Clobbers r11 and r15. */
.macro spend cycles
  sub #PBC_COST(\cycles), &pbc_slice_budget
  jge .Lspent\@
  mov #PBC_COST(\cycles), r15
  call #pbc_slice_expired_keeping_arguments
.Lspent\@:
.endm

/* Around each use of the multiplier. With masking on, they keep a word on the stack. */
.macro claim_multiplier
#if PBC_CONF_MASK_INTERRUPTS
  push r2
  nop
  dint
  nop
#endif
#if PBC_HAS_MPY32
  /* Other code may have left the fractional or the saturating mode on. */
  mov #MPYDLYWRTEN, &MPY32CTL0
#endif
.endm

.macro release_multiplier
#if PBC_CONF_MASK_INTERRUPTS
  nop
  pop r2
  nop
#endif
.endm

/* Turns factor into its magnitude. Then x * factor = (x ^ mask) * magnitude + (mask & magnitude).
 * That last term is added to the correction. Clobbers r11. */
.macro split_sign factor, mask, correction
  mov #0x7FFF, \mask
  cmp \factor, \mask
  subc \mask, \mask
  xor \mask, \factor
  sub \mask, \factor
  mov \mask, r11
  and \factor, r11
  add r11, \correction
.endm

/* A 32-bit operand of the multiplier, which must get its low word first. */
.macro write32 register, low, high
  mov \low, &\register
  mov \high, &\register + 2
.endm

#endif /* PBC_ASM_H_ */
