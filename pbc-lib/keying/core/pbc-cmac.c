#include "keying/core/pbc-cmac.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-words.h"

#include <string.h>

/* Multiplies by x in GF(2^128). */
static void
twice(uint8_t block[PBC_AES_SIZE])
{
  pbc_word_t carry = pbc_mask_of_sign(pbc_swap_bytes(block[0])) & 0x87;

  for(unsigned n = PBC_AES_SIZE; n--;) {
    carry ^= (pbc_word_t)(block[n] << 1);
    block[n] = (uint8_t)carry;
    carry = pbc_swap_bytes(carry) & 1;
  }
}

void
pbc_cmac(const pbc_aes_t *aes, uint8_t mac[PBC_AES_SIZE], const uint8_t key[PBC_AES_SIZE],
         const void *head, size_t head_size, const void *tail, size_t tail_size)
{
  uint8_t subkey[PBC_AES_SIZE] = { 0 };
  const uint8_t *next = head;
  unsigned filled = 0;

  aes->set_key(key);
  memset(mac, 0, PBC_AES_SIZE);
  for(size_t n = 0; n < head_size + tail_size; n++) {
    if(n == head_size) {
      next = tail;
    }
    if(filled == PBC_AES_SIZE) {
      aes->encrypt(mac);
      filled = 0;
    }
    mac[filled++] ^= *next++;
  }
  aes->encrypt(subkey);
  twice(subkey);
  if(filled < PBC_AES_SIZE) {
    mac[filled] ^= 0x80;
    twice(subkey);
  }
  for(unsigned n = 0; n < PBC_AES_SIZE; n++) {
    mac[n] ^= subkey[n];
  }
  aes->encrypt(mac);
  pbc_wipe(subkey, sizeof(subkey));
}

pbc_status_t
pbc_aes_self_test(const pbc_aes_t *aes)
{
  static const uint8_t expected[PBC_AES_SIZE] = { 0x69, 0xC4, 0xE0, 0xD8, 0x6A, 0x7B, 0x04, 0x30,
                                                  0xD8, 0xCD, 0xB7, 0x80, 0x70, 0xB4, 0xC5, 0x5A };
  uint8_t key[PBC_AES_SIZE];
  uint8_t block[PBC_AES_SIZE];

  for(uint8_t n = 0; n < PBC_AES_SIZE; n++) {
    key[n] = n;
    block[n] = (uint8_t)(n << 4 | n);
  }
  aes->set_key(key);
  aes->encrypt(block);
  return pbc_bytes_equal(block, expected, sizeof(block)) ? PBC_OK : PBC_ERR_SELF_TEST;
}
