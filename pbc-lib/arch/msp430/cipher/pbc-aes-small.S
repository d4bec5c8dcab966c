/*
 * AES-128 encryption (FIPS 197), with each round key derived from the last as it is needed. An
 * MSP430 has no cache, so looking up secret bytes takes constant time.
 */
#include "arch/msp430/pbc-asm.h"
#include "arch/pbc-cipher-constants.h"

/* The frame: the round key, and the state after SubBytes and ShiftRows. */
#define KEY 0
#define SHIFTED 16
#define FRAME 32

  .section .rodata.pbc_aes_sbox, "a", @progbits
sbox:
  .byte PBC_AES_SBOX

/*
 * One byte of MixColumns: own + sum + x * (own + next), where sum is that of the column. SUBC makes
 * a mask of the inverse of the carry, so the reduction is added exactly when it is not due, and
 * r6 = sum + x^8 adds it once more. r7 loses each result.
 */
.macro mix row, own, next
  mov \own, r14
  xor \next, r14
  rla.b r14
  subc r15, r15
  and #PBC_AES_REDUCTION, r15
  xor r15, r14
  xor r6, r14
  xor \own, r14
  mov.b r14, \row - 16(r12)
  xor r14, r7
.endm

function pbc_aes_encrypt
  save 5
  sub #FRAME, r1
  mov r1, r14
  mov #16, r15
1:
  mov.b @r13+, KEY(r14)
  inc r14
  dec r15
  jnz 1b
  mov #1, r5

.Lround:
  /* AddRoundKey, SubBytes and ShiftRows, which moves byte n to 13 * n mod 16. */
  mov r1, r13
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
  mov.b @r12+, r14
  xor.b @r13+, r14
  mov.b sbox(r14), SHIFTED + ((13 * \n) & 15)(r1)
  .endr

  /* The next round key. r5 is the round constant. */
  .irp n, 0, 1, 2, 3
  mov.b KEY + 12 + ((\n + 1) & 3)(r1), r14
  xor.b sbox(r14), KEY + \n(r1)
  .endr
  xor.b r5, KEY(r1)
  mov r1, r14
  .irp n, 4, 6, 8, 10, 12, 14
  xor @r14+, KEY + \n(r1)
  .endr
  rla.b r5
  jnc 1f
  xor #PBC_AES_REDUCTION, r5
1:
  /* r13 has run on to SHIFTED, and r12 to 16 bytes past the block's start. */
  cmp #PBC_AES_CONSTANT_AFTER_LAST, r5
  jeq .Llast_round

.Lcolumn:
  mov.b @r13+, r8
  mov.b @r13+, r9
  mov.b @r13+, r10
  mov.b @r13+, r11
  mov r8, r7
  xor r9, r7
  xor r10, r7
  xor r11, r7
  mov r7, r6
  xor #PBC_AES_REDUCTION, r6
  mix 0, r8, r9
  mix 1, r9, r10
  mix 2, r10, r11
  /* MixColumns keeps a column's sum, so the last byte is what remains of it. */
  mov.b r7, 3 - 16(r12)
  add #4, r12
  mov r13, r14
  sub r1, r14
  cmp #FRAME, r14
  jne .Lcolumn
  sub #32, r12
  jmp .Lround

.Llast_round:
  /* Only AddRoundKey is left. The frame is wiped on the way. */
  mov #16, r15
1:
  mov.b @r13+, -16(r12)
  xor.b KEY - SHIFTED - 1(r13), -16(r12)
  clr.b KEY - SHIFTED - 1(r13)
  clr.b -1(r13)
  inc r12
  dec r15
  jnz 1b
  clr r11
  add #FRAME, r1
  restore 5
  ret
end_function pbc_aes_encrypt
