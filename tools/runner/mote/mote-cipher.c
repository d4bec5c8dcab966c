/* The keying service's AES. */
#include "mote.h"

static uint8_t current_key[PBC_AES_SIZE];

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
