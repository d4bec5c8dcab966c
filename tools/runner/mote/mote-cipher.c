/* The keying service's AES and CCM, without Contiki-NG's driver around them. */
#include "keying/core/pbc-ccm.h"
#include "mote.h"

#include <string.h>

/* In os-extensions/platform/msp430/pbc-aes.S. */
void pbc_aes_encrypt(uint8_t block[PBC_AES_SIZE], const uint16_t key[PBC_AES_SIZE / 2]);

static uint16_t current_key[PBC_AES_SIZE / 2];

void
mote_set_key(const uint8_t *key)
{
  memcpy(current_key, key, sizeof(current_key));
}

void
mote_encrypt(uint8_t *block)
{
  pbc_aes_encrypt(block, current_key);
}

void
mote_ccm(const uint8_t *key, const uint8_t *nonce, uint8_t *message, size_t size,
         const uint8_t *associated, size_t associated_size, uint8_t *mic, bool encrypts)
{
  mote_set_key(key);
  pbc_ccm(&mote_node.system->aes, nonce, message, size, associated, associated_size, mic, encrypts);
}
