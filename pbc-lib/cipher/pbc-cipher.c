/* The cipher for a port with none of its own. Byte 4 * c + r of a block is in row r of column c. */
#include "cipher/pbc-cipher.h"
#include "arch/pbc-secret.h"
#include "cipher/pbc-ccm.h"
#include "arch/pbc-cipher-constants.h"

#define BLOCK_SIZE 16

static const uint8_t sbox[256] = { PBC_AES_SBOX };

static uint8_t
times_x(uint8_t a)
{
  return (uint8_t)(a << 1 ^ (-(a >> 7) & PBC_AES_REDUCTION));
}

static void
next_round_key(uint8_t key[BLOCK_SIZE], uint8_t constant)
{
  key[0] ^= constant;
  for(unsigned n = 0; n < 4; n++) {
    key[n] ^= sbox[key[12 + (n + 1) % 4]];
  }
  for(unsigned n = 4; n < BLOCK_SIZE; n++) {
    key[n] ^= key[n - 4];
  }
}

/* 2 a + 3 b + c + d is a + (a + b + c + d) + x (a + b). */
static void
mix_column(uint8_t mixed[4], const uint8_t column[4])
{
  uint8_t sum = column[0] ^ column[1] ^ column[2] ^ column[3];

  for(unsigned row = 0; row < 4; row++) {
    mixed[row] = column[row] ^ sum ^ times_x(column[row] ^ column[(row + 1) % 4]);
  }
}

void
pbc_aes_encrypt(uint8_t block[16], const uint8_t key[16])
{
  struct {
    uint8_t key[BLOCK_SIZE], shifted[BLOCK_SIZE];
  } state;
  uint8_t constant = 1;

  memcpy(state.key, key, BLOCK_SIZE);
  for(;;) {
    /* AddRoundKey, SubBytes and ShiftRows, which moves byte n to 13 * n mod 16. */
    for(unsigned n = 0; n < BLOCK_SIZE; n++) {
      state.shifted[13 * n % BLOCK_SIZE] = sbox[block[n] ^ state.key[n]];
    }
    next_round_key(state.key, constant);
    constant = times_x(constant);
    if(constant == PBC_AES_CONSTANT_AFTER_LAST) {
      break;
    }
    for(unsigned n = 0; n < BLOCK_SIZE; n += 4) {
      mix_column(block + n, state.shifted + n);
    }
  }
  for(unsigned n = 0; n < BLOCK_SIZE; n++) {
    block[n] = state.shifted[n] ^ state.key[n];
  }
  pbc_wipe(&state, sizeof(state));
}

void
pbc_ccm_star(const uint8_t key[16], const uint8_t nonce[13], uint8_t *message, size_t size,
             const uint8_t *associated, size_t associated_size, uint8_t mic[8], bool encrypts)
{
  pbc_ccm(pbc_aes_encrypt, key, nonce, message, size, associated, associated_size, mic, encrypts);
}
