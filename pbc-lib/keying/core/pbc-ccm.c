#include "keying/core/pbc-ccm.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-words.h"

#include <string.h>

/* A length or a counter takes two bytes. The MIC's flags add its size, and the associated data. */
#define STREAM_FLAGS (2 - 1)
#define MIC_FLAGS (0x40 | (PBC_TAG_SIZE - 2) / 2 << 3 | STREAM_FLAGS)

static uint8_t
high_byte(size_t number)
{
  return (uint8_t)pbc_swap_bytes((pbc_word_t)number);
}

static void
encrypt_numbered(const pbc_aes_t *aes, uint8_t block[PBC_AES_SIZE], const uint8_t *nonce,
                 size_t number)
{
  memcpy(block + 1, nonce, PBC_CCM_NONCE_SIZE);
  block[14] = high_byte(number);
  block[15] = (uint8_t)number;
  aes->encrypt(block);
}

void
pbc_ccm(const pbc_aes_t *aes, const uint8_t nonce[PBC_CCM_NONCE_SIZE], uint8_t *message,
        size_t size, const uint8_t *associated, size_t associated_size, uint8_t mic[PBC_TAG_SIZE],
        bool encrypts)
{
  struct {
    uint8_t mac[PBC_AES_SIZE], stream[PBC_AES_SIZE];
  } state;
  size_t counter = 0;

  state.mac[0] = MIC_FLAGS;
  encrypt_numbered(aes, state.mac, nonce, size);
  state.mac[0] ^= high_byte(associated_size);
  state.mac[1] ^= (uint8_t)associated_size;
  for(size_t n = 2; n < 2 + associated_size; n++) {
    if(n % PBC_AES_SIZE == 0) {
      aes->encrypt(state.mac);
    }
    state.mac[n % PBC_AES_SIZE] ^= *associated++;
  }
  /* Each round closes the MAC's last block. The one after the message gets the MIC's own stream. */
  for(;;) {
    aes->encrypt(state.mac);
    state.stream[0] = STREAM_FLAGS;
    encrypt_numbered(aes, state.stream, nonce, size ? ++counter : 0);
    if(!size) {
      break;
    }
    for(unsigned n = 0; n < PBC_AES_SIZE && size; n++, size--) {
      uint8_t given = *message, result = given ^ state.stream[n];

      state.mac[n] ^= encrypts ? given : result;
      *message++ = result;
    }
  }
  for(unsigned n = 0; n < PBC_TAG_SIZE; n++) {
    mic[n] = state.mac[n] ^ state.stream[n];
  }
  pbc_wipe(&state, sizeof(state));
}
