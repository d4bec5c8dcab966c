/*
 * Stands in for Contiki-NG's software AES. It is faster, and keeps no round keys, which
 * frees the RAM for the inbox.
 */
#include "lib/aes-128.h"

#include <string.h>

/* In ../pbc-aes.S. */
void pbc_aes_encrypt(uint8_t block[AES_128_BLOCK_SIZE], const uint16_t key[AES_128_KEY_LENGTH / 2]);

static uint16_t current_key[AES_128_KEY_LENGTH / 2];

static void
set_key(const uint8_t *key)
{
  memcpy(current_key, key, sizeof(current_key));
}

static void
encrypt(uint8_t *block)
{
  pbc_aes_encrypt(block, current_key);
}

const struct aes_128_driver aes_128_driver = { set_key, encrypt };
