#include "cipher/pbc-ccm.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-cipher-constants.h"

#define BLOCK_SIZE 16
#define NONCE_SIZE 13
#define MIC_SIZE 8

static void
number_block(uint8_t block[BLOCK_SIZE], uint8_t flags, const uint8_t *nonce, size_t number)
{
  block[0] = flags;
  memcpy(block + 1, nonce, NONCE_SIZE);
  block[14] = (uint8_t)(number >> 8);
  block[15] = (uint8_t)number;
}

void
pbc_ccm(pbc_block_cipher_t *cipher, const uint8_t key[16], const uint8_t nonce[13],
        uint8_t *message, size_t size, const uint8_t *associated, size_t associated_size,
        uint8_t mic[8], bool encrypts)
{
  struct {
    uint8_t mac[BLOCK_SIZE], stream[BLOCK_SIZE];
  } state;
  size_t counter = 0;

  number_block(state.mac, PBC_CCM_MIC_FLAGS, nonce, size);
  if(associated_size) {
    state.mac[0] |= PBC_CCM_HAS_ASSOCIATED;
    cipher(state.mac, key);
    state.mac[0] ^= (uint8_t)(associated_size >> 8);
    state.mac[1] ^= (uint8_t)associated_size;
  }
  for(size_t n = 2; n < 2 + associated_size; n++) {
    if(n % BLOCK_SIZE == 0) {
      cipher(state.mac, key);
    }
    state.mac[n % BLOCK_SIZE] ^= *associated++;
  }
  /* Each round closes the MAC's last block. The one after the message gets the MIC's own stream. */
  for(;;) {
    cipher(state.mac, key);
    number_block(state.stream, PBC_CCM_STREAM_FLAGS, nonce, size ? ++counter : 0);
    cipher(state.stream, key);
    if(!size) {
      break;
    }
    for(unsigned n = 0; n < BLOCK_SIZE && size; n++, size--) {
      uint8_t given = *message, result = given ^ state.stream[n];

      state.mac[n] ^= encrypts ? given : result;
      *message++ = result;
    }
  }
  for(unsigned n = 0; n < MIC_SIZE; n++) {
    mic[n] = state.mac[n] ^ state.stream[n];
  }
  pbc_wipe(&state, sizeof(state));
}
