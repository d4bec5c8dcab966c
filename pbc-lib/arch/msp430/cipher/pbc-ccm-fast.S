/*
 * CCM* in two passes over the message, so that the CBC-MAC never leaves the registers. The MAC is
 * of the plaintext, so its pass comes first when encrypting, and last when decrypting.
 */
#include "arch/msp430/cipher/pbc-aes-fast.h"
#include "arch/msp430/cipher/pbc-ccm-asm.h"

/* The frame: the schedule, the progress of a pass, and the arguments that came in registers. */
#define NEXT SCHEDULE_SIZE
#define LEFT (NEXT + 2)
#define COUNTER (NEXT + 4)
#define SIZE (NEXT + 6)
#define MESSAGE (NEXT + 8)
#define NONCE (NEXT + 10)
#define FRAME (NEXT + 12)

/* Encrypts the block of the flags in L0, the nonce, and the number in H3. */
function encrypt_numbered, .local
  .irp word, H0, L1, H1, L2, H2, L3
  clr \word
  .endr
  swpb H3
  mov ADDRESS_BYTES + NONCE(r1), DATA
  mov #NONCE_SIZE, COUNT
  call #pbc_aes_absorb_1
.Lencrypt:
  /* C does not keep H3. The next call or push overwrites the copy. */
  push H3
  call #pbc_ccm_between_blocks
  pop H3
  mov r1, KEYS
  add #ADDRESS_BYTES, KEYS
  br #pbc_aes_rounds
end_function encrypt_numbered

/* Adds COUNT bytes at DATA to the MAC. The first block is read by the given routine. */
.macro authenticate absorb
  call #\absorb
.Lblock\@:
  mov DATA, NEXT(r1)
  mov COUNT, LEFT(r1)
  call #.Lencrypt
  mov LEFT(r1), COUNT
  tst COUNT
  jz .Lauthenticated\@
  mov NEXT(r1), DATA
  call #pbc_aes_absorb
  jmp .Lblock\@
.Lauthenticated\@:
.endm

/* Adds the block to up to 16 bytes at DATA. COUNT says how many are left, and counts down. */
function add_stream, .local
  .set .Loffset, 0
  .irp word, L0, H0, L1, H1, L2, H2, L3, H3
  xor.b \word, .Loffset(DATA)
  dec COUNT
  jz 1f
  swpb \word
  xor.b \word, .Loffset + 1(DATA)
  dec COUNT
  jz 1f
  .set .Loffset, .Loffset + 2
  .endr
1:
  ret
end_function add_stream

function pbc_ccm_star
  save 4
  push r13
  push r14
  push r15
  sub #SIZE, r1
  mov r12, DATA
  mov r1, KEYS
  call #pbc_aes_make_schedule
  tst.b ENCRYPTS(r1)
  jz .Lstream_pass

.Lmac_pass:
  mov #PBC_CCM_MIC_FLAGS, L0
  tst ASSOCIATED_SIZE(r1)
  jz 1f
  bis #PBC_CCM_HAS_ASSOCIATED, L0
1:
  mov SIZE(r1), H3
  call #encrypt_numbered
  mov ASSOCIATED_SIZE(r1), COUNT
  tst COUNT
  jz 2f
  mov COUNT, SCRATCH
  swpb SCRATCH
  xor SCRATCH, L0
  mov ASSOCIATED(r1), DATA
  authenticate pbc_aes_absorb_2
2:
  mov SIZE(r1), COUNT
  tst COUNT
  jz 3f
  mov MESSAGE(r1), DATA
  authenticate pbc_aes_absorb
3:
  mov MIC(r1), DATA
  call #pbc_aes_store_half
  mov #PBC_CCM_STREAM_FLAGS, L0
  clr H3
  call #encrypt_numbered
  mov MIC(r1), DATA
  mov #8, COUNT
  call #add_stream
  tst.b ENCRYPTS(r1)
  jz .Ldone

.Lstream_pass:
  mov MESSAGE(r1), NEXT(r1)
  mov SIZE(r1), COUNT
  clr COUNTER(r1)
  jmp 2f
1:
  mov COUNT, LEFT(r1)
  inc COUNTER(r1)
  mov #PBC_CCM_STREAM_FLAGS, L0
  mov COUNTER(r1), H3
  call #encrypt_numbered
  mov NEXT(r1), DATA
  mov LEFT(r1), COUNT
  call #add_stream
  add #16, NEXT(r1)
2:
  tst COUNT
  jnz 1b
  tst.b ENCRYPTS(r1)
  jz .Lmac_pass

.Ldone:
  drop_schedule
  add #FRAME - SCHEDULE_SIZE, r1
  leave
end_function pbc_ccm_star
