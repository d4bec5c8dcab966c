/* CCM* a byte at a time, in the order of cipher/pbc-ccm.c. */
#include "arch/msp430/cipher/pbc-ccm-asm.h"

/* The frame: the CBC-MAC, and a block of the key stream. */
#define CHAIN 0
#define STREAM 16
#define FRAME 32

#define KEY r4
#define NONCE r5
#define MESSAGE r6
#define SIZE r7
#define COUNT r8
#define INDEX r9
#define BLOCK r10

/* Fills BLOCK with the flags in r13, the nonce, and the number in r15. */
function number_block, .local
  mov BLOCK, r12
  mov NONCE, r11
  mov #1 + NONCE_SIZE, r14
  jmp 2f
1:
  mov.b @r11+, r13
2:
  mov.b r13, 0(r12)
  inc r12
  dec r14
  jnz 1b
  swpb r15
  mov r15, 0(r12)
  ret
end_function number_block

function encrypt_block, .local
  call #pbc_ccm_between_blocks
  mov BLOCK, r12
  mov KEY, r13
  br #pbc_aes_encrypt
end_function encrypt_block

function pbc_ccm_star
  save 4
  sub #FRAME, r1
  mov r12, KEY
  mov r13, NONCE
  mov r14, MESSAGE
  mov r15, SIZE
  mov r1, BLOCK
  mov #PBC_CCM_MIC_FLAGS, r13
  call #number_block

  mov ASSOCIATED_SIZE(r1), COUNT
  tst COUNT
  jz .Lnext_block
  bis.b #PBC_CCM_HAS_ASSOCIATED, CHAIN(r1)
  call #encrypt_block
  mov COUNT, r12
  swpb r12
  xor r12, CHAIN(r1)
  mov #2, INDEX
.Lassociated_byte:
  and #15, INDEX
  jnz 1f
  call #encrypt_block
1:
  mov ASSOCIATED(r1), r12
  inc ASSOCIATED(r1)
  mov r1, r13
  add INDEX, r13
  xor.b @r12, CHAIN(r13)
  inc INDEX
  dec COUNT
  jnz .Lassociated_byte

  /*
   * Each round closes the MAC's last block. The one after the message gets the MIC's own stream.
   * COUNT has reached 0, and now counts the stream's blocks.
   */
.Lnext_block:
  mov r1, BLOCK
  call #encrypt_block
  add #STREAM, BLOCK
  inc COUNT
  mov SIZE, r15
  tst r15
  jz 1f
  mov COUNT, r15
1:
  mov #PBC_CCM_STREAM_FLAGS, r13
  call #number_block
  call #encrypt_block
  mov r1, r12
  tst SIZE
  jz .Lmic
.Lmessage_byte:
  mov.b @MESSAGE, r14
  xor.b STREAM(r12), 0(MESSAGE)
  tst.b ENCRYPTS(r1)
  jnz 1f
  mov.b @MESSAGE, r14
1:
  xor.b r14, CHAIN(r12)
  inc MESSAGE
  inc r12
  dec SIZE
  jz .Lnext_block
  cmp BLOCK, r12
  jne .Lmessage_byte
  jmp .Lnext_block

  /* The frame is wiped on the way. */
.Lmic:
  mov MIC(r1), r13
  mov #8, r15
1:
  mov.b @r12+, 0(r13)
  xor.b STREAM - 1(r12), 0(r13)
  .irp n, 0, 8, 16, 24
  clr.b \n - 1(r12)
  .endr
  inc r13
  dec r15
  jnz 1b
  add #FRAME, r1
  restore 4
  ret
end_function pbc_ccm_star
