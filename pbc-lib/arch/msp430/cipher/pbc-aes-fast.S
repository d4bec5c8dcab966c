/*
 * AES-128 encryption (FIPS 197) on two tables of words. An MSP430 has no cache, so looking up secret
 * bytes takes constant time. Sums are in GF(2^8), and a pair is a word with its low byte first.
 *
 * With s the S-box's value of a byte, A = (2s, s) and C = (3s, 2s). Let C' be C with its bytes
 * swapped. Then A + C = (s, 3s) and C + C' = (s, s), which are all the pairs in MixColumns' matrix.
 * If a digit names the row that ShiftRows takes a byte from, a column comes to
 *
 *   L = A0 + C1 + (A2 + C2) + (C3 + C3')
 *   H = (A0 + C0) + (C1 + C1') + A2 + C3  =  L + C0 + C2 + (C1 + C3)'
 *
 * That is six look-ups, where the usual tables take eight and twice the flash.
 *
 * Columns go from 3 down to 0, and a round key is stored in that order. Most registers then give up
 * their low byte first, which saves a swap.
 */
#include "arch/msp430/cipher/pbc-aes-fast.h"

#define TWICE(s) (((s) << 1 & 0xFF) ^ ((s) >> 7) * PBC_AES_REDUCTION)

  .section .rodata.pbc_aes_tables, "a", @progbits
  .balign 2
table_a:
  .irp s, PBC_AES_SBOX
  .byte TWICE(\s), \s
  .endr
table_c:
  .irp s, PBC_AES_SBOX
  .byte TWICE(\s) ^ \s, TWICE(\s)
  .endr

#define sbox table_a + 1

/* The offset in a table of a word's low byte. */
.macro index offset, word
  mov.b \word, \offset
  rla \offset
.endm

/* The S-box's value of a word's low byte. */
.macro substitute value, word
  index \value, \word
  mov.b sbox(\value), \value
.endm

/*
 * A column, from the low bytes of row0 and row2 and the high bytes of row1 and row3, which it swaps.
 * low may be row1, and spare may be row3.
 */
.macro mixed_column low, high, spare, row0, row1, row2, row3
  swpb \row1
  index \high, \row1
  mov table_c(\high), \high
  swpb \row3
  index \low, \row3
  mov table_c(\low), \low
  xor \low, \high
  swpb \low
  xor \high, \low            /* C1 + C3 + C3' */
  swpb \high                 /* (C1 + C3)' */
  index \spare, \row0
  xor table_a(\spare), \low
  xor table_c(\spare), \high
  index \spare, \row2
  xor table_a(\spare), \low  /* L + C2 */
  xor \low, \high
  xor table_c(\spare), \low
  xor @KEYS+, \low
  xor @KEYS+, \high
.endm

.macro substitute_pair pair, spare, even_row, odd_row
  swpb \odd_row
  substitute \pair, \odd_row
  swpb \pair
  substitute \spare, \even_row
  xor \spare, \pair
.endm

/* The same without MixColumns, for the last round. */
.macro plain_column low, high, spare, row0, row1, row2, row3
  substitute_pair \high, \spare, \row2, \row3
  substitute_pair \low, \spare, \row0, \row1
  xor @KEYS+, \low
  xor @KEYS+, \high
.endm

/* Three registers are free at first. Each later column empties two more, and takes them. */
.macro round column
  \column DATA, COUNT, SCRATCH, L3, L0, H1, H2
  swpb L0
  swpb H2
  \column L3, SCRATCH, H1, L2, L3, H0, H1
  \column L2, H1, H0, L1, L2, H3, H0
  \column L1, H0, H3, L0, L1, H2, H3
  mov L1, L0
  mov L2, L1
  mov L3, L2
  mov DATA, L3
  mov COUNT, H3
  mov SCRATCH, H2
.endm

function pbc_aes_rounds
  .irp word, L3, H3, L2, H2, L1, H1, L0, H0
  xor @KEYS+, \word
  .endr
  /* No register is left for a counter, so the stack holds the address of the last round key. */
  mov KEYS, SCRATCH
  add #9 * 16, SCRATCH
  push SCRATCH
1:
  round mixed_column
  cmp @r1, KEYS
  jne 1b
  incd r1
  round plain_column
  ret
end_function pbc_aes_rounds

.macro absorb_low word
  mov.b @DATA+, SCRATCH
  xor SCRATCH, \word
  dec COUNT
  jz .Labsorbed
.endm

.macro absorb_high word
  mov.b @DATA+, SCRATCH
  swpb SCRATCH
  xor SCRATCH, \word
  dec COUNT
  jz .Labsorbed
.endm

/* Reads the block from DATA, by adding it to zeros. */
function load, .local
  .irp word, L0, H0, L1, H1, L2, H2, L3, H3
  clr \word
  .endr
  mov #16, COUNT
  .global pbc_aes_absorb, pbc_aes_absorb_1, pbc_aes_absorb_2
pbc_aes_absorb:
  absorb_low L0
pbc_aes_absorb_1:
  absorb_high L0
pbc_aes_absorb_2:
  .irp word, H0, L1, H1, L2, H2, L3, H3
  absorb_low \word
  absorb_high \word
  .endr
.Labsorbed:
  ret
end_function load

.macro store_word word, offset
  mov.b \word, \offset(DATA)
  swpb \word
  mov.b \word, \offset + 1(DATA)
.endm

/* Writes the block to DATA. */
function store, .local
  store_word H3, 14
  store_word L3, 12
  store_word H2, 10
  store_word L2, 8
  .global pbc_aes_store_half
pbc_aes_store_half:
  store_word H1, 6
  store_word L1, 4
  store_word H0, 2
  store_word L0, 0
  ret
end_function store

/* The round key takes the block's registers, and COUNT the round constant. */
function pbc_aes_make_schedule
  call #load
  mov #1, COUNT
  jmp .Lstore_round_key
.Lnext_round_key:
  /* Column 0 gains the S-box's values of column 3's rows 1, 2, 3 and 0. Memory has the high bytes. */
  substitute SCRATCH, 1(KEYS)
  xor SCRATCH, L0
  substitute SCRATCH, H3
  swpb SCRATCH
  xor SCRATCH, L0
  substitute SCRATCH, 3(KEYS)
  xor SCRATCH, H0
  substitute SCRATCH, L3
  swpb SCRATCH
  xor SCRATCH, H0
  xor COUNT, L0
  xor L0, L1
  xor H0, H1
  xor L1, L2
  xor H1, H2
  xor L2, L3
  xor H2, H3
  add #16, KEYS
  rla.b COUNT
  jnc .Lstore_round_key
  xor #PBC_AES_REDUCTION, COUNT
.Lstore_round_key:
  mov L3, 0(KEYS)
  mov H3, 2(KEYS)
  mov L2, 4(KEYS)
  mov H2, 6(KEYS)
  mov L1, 8(KEYS)
  mov H1, 10(KEYS)
  mov L0, 12(KEYS)
  mov H0, 14(KEYS)
  cmp #PBC_AES_CONSTANT_AFTER_LAST, COUNT
  jne .Lnext_round_key
  ret
end_function pbc_aes_make_schedule

function pbc_aes_expand
  save 4
  call #pbc_aes_make_schedule
  leave
end_function pbc_aes_expand

function pbc_aes_encrypt_expanded
  save 4
  push r12
  mov r13, KEYS
  mov @r1, DATA
  call #load
  call #pbc_aes_rounds
  pop DATA
  call #store
  leave
end_function pbc_aes_encrypt_expanded

function pbc_aes_encrypt
  save 4
  push r12
  sub #SCHEDULE_SIZE, r1
  mov r1, KEYS
  call #pbc_aes_make_schedule
  mov SCHEDULE_SIZE(r1), DATA
  call #load
  mov r1, KEYS
  call #pbc_aes_rounds
  mov SCHEDULE_SIZE(r1), DATA
  call #store
  drop_schedule
  incd r1
  leave
end_function pbc_aes_encrypt
