#include "keying/slot/pbc-short-mic.h"
#include "arch/pbc-secret.h"
#include "cipher/pbc-cipher.h"

#include <string.h>

/* RFC 3610's flags: a length takes two bytes. The MAC's add associated data and the MIC's size. */
#define STREAM_FLAGS (2 - 1)
#define MAC_FLAGS (0x40 | (PBC_SHORT_MIC_SIZE - 2) / 2 << 3 | STREAM_FLAGS)

/* Both first blocks end in 0: the message's length, and the number of the MIC's stream. */
static void
encrypt_first_block(uint8_t block[PBC_AES_SIZE], const pbc_aes_schedule_t *schedule, uint8_t flags,
                    const uint8_t *nonce)
{
  block[0] = flags;
  memcpy(block + 1, nonce, PBC_CCM_NONCE_SIZE);
  block[14] = block[15] = 0;
  pbc_aes_encrypt_expanded(block, schedule);
}

void
pbc_short_mic(uint8_t mic[PBC_SHORT_MIC_SIZE], const uint8_t key[PBC_AES_SIZE],
              const uint8_t nonce[PBC_CCM_NONCE_SIZE], const uint8_t *bytes, uint8_t size)
{
  struct {
    pbc_aes_schedule_t schedule;
    uint8_t mac[PBC_AES_SIZE], stream[PBC_AES_SIZE];
  } state;
  const uint8_t *end = bytes + size;
  uint8_t *next = state.mac + 2;

  pbc_aes_expand(&state.schedule, key);
  encrypt_first_block(state.mac, &state.schedule, MAC_FLAGS, nonce);
  state.mac[1] ^= size;
  while(bytes != end) {
    *next++ ^= *bytes++;
    if(next == state.mac + PBC_AES_SIZE || bytes == end) {
      pbc_aes_encrypt_expanded(state.mac, &state.schedule);
      next = state.mac;
    }
  }
  encrypt_first_block(state.stream, &state.schedule, STREAM_FLAGS, nonce);
  for(unsigned n = 0; n < PBC_SHORT_MIC_SIZE; n++) {
    mic[n] = state.mac[n] ^ state.stream[n];
  }
  pbc_wipe(&state, sizeof(state));
}
