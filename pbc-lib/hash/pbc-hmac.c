#include "hash/pbc-hmac.h"
#include "arch/pbc-sha256-kernel.h"
#include "arch/pbc-slice.h"
#include "arch/pbc-words.h"

#include <string.h>

#define INNER_PAD 0x36
#define OUTER_PAD 0x5C

static void
begin_with_pad(pbc_hmac_t *hmac, uint8_t pad)
{
  PBC_SPEND_IF_SHORT(1200);
  pbc_sha256_init(&hmac->hash);
  for(unsigned n = 0; n < sizeof(hmac->key); n++) {
    hmac->key[n] ^= pad;
  }
  pbc_sha256_update(&hmac->hash, hmac->key, sizeof(hmac->key));
}

void
pbc_hmac_init(pbc_hmac_t *hmac, const void *key, size_t key_size)
{
  PBC_SPEND_IF_SHORT(1500);
  pbc_wipe(hmac->key, sizeof(hmac->key));
  if(key_size > sizeof(hmac->key)) {
    pbc_sha256(hmac->key, key, key_size);
  } else if(key_size) {
    memcpy(hmac->key, key, key_size);
  }
  begin_with_pad(hmac, INNER_PAD);
}

void
pbc_hmac_final(pbc_hmac_t *hmac, uint8_t mac[static PBC_SHA256_SIZE])
{
  pbc_sha256_final(&hmac->hash, mac);
  begin_with_pad(hmac, INNER_PAD ^ OUTER_PAD);
  pbc_sha256_update(&hmac->hash, mac, PBC_SHA256_SIZE);
  pbc_sha256_final(&hmac->hash, mac);
  PBC_SPEND_IF_SHORT(1500);
  pbc_wipe(hmac->key, sizeof(hmac->key));
}

void
pbc_hmac(uint8_t mac[static PBC_SHA256_SIZE], const void *key, size_t key_size, const void *data,
         size_t size)
{
  pbc_hmac_t hmac;

  pbc_hmac_init(&hmac, key, key_size);
  pbc_sha256_update(&hmac.hash, data, size);
  pbc_hmac_final(&hmac, mac);
}

enum {
  INNER,
  OUTER
};

void
pbc_hmac_key_set(pbc_hmac_key_t *r, const uint8_t key[static PBC_SHA256_SIZE])
{
  pbc_sha256_t hash;

  pbc_slice_spend(PBC_COST(500));
  pbc_clear(hash.block, sizeof(hash.block));
  memcpy(hash.block, key, PBC_SHA256_SIZE);
  for(unsigned side = INNER; side <= OUTER; side++) {
    pbc_word_t pads = side == INNER ? 0x101 * INNER_PAD : 0x101 * (INNER_PAD ^ OUTER_PAD);
    pbc_word_t *word = (pbc_word_t *)hash.block;

    pbc_slice_spend(PBC_COST(500));
    while(word != (pbc_word_t *)(hash.block + sizeof(hash.block))) {
      *word++ ^= pads;
    }
    pbc_sha256_init(&hash);
    pbc_sha256_compress(hash.state, hash.block);
    pbc_copy(r->state[side], hash.state, sizeof(hash.state));
  }
}

/* Ends a hash whose second and last block is the value and then at most one byte. */
static void
hash_short(uint8_t *digest, pbc_sha256_t *hash, const uint8_t *value, const uint8_t *data,
           unsigned size)
{
  uint16_t bits = (uint16_t)(8 * (sizeof(hash->block) + PBC_SHA256_SIZE + size));

  pbc_slice_spend(PBC_COST(600));
  pbc_clear(hash->block, sizeof(hash->block));
  memcpy(hash->block, value, PBC_SHA256_SIZE);
  if(size) {
    hash->block[PBC_SHA256_SIZE] = *data;
  }
  hash->block[PBC_SHA256_SIZE + size] = 0x80;
  hash->block[sizeof(hash->block) - 2] = (uint8_t)pbc_swap_bytes(bits);
  hash->block[sizeof(hash->block) - 1] = (uint8_t)bits;
  pbc_sha256_compress(hash->state, hash->block);
  pbc_store_big_endian(digest, hash->state, PBC_SHA256_SIZE);
}

void
pbc_hmac_keyed(uint8_t mac[static PBC_SHA256_SIZE], const pbc_hmac_key_t *key,
               const uint8_t value[static PBC_SHA256_SIZE], const uint8_t *data, size_t size)
{
  pbc_sha256_t hash;

  pbc_copy(hash.state, key->state[INNER], sizeof(hash.state));
  if(size <= 1) {
    hash_short(mac, &hash, value, data, (unsigned)size);
  } else {
    hash.length = sizeof(hash.block);
    pbc_sha256_update(&hash, value, PBC_SHA256_SIZE);
    pbc_sha256_update(&hash, data, size);
    pbc_sha256_final(&hash, mac);
  }
  pbc_copy(hash.state, key->state[OUTER], sizeof(hash.state));
  hash_short(mac, &hash, mac, NULL, 0);
}

pbc_status_t
pbc_hkdf(uint8_t *output, size_t output_size, const void *salt, size_t salt_size,
         const void *secret, size_t secret_size, const void *info, size_t info_size)
{
  pbc_hmac_t hmac;
  uint8_t key[PBC_SHA256_SIZE];
  uint8_t block[PBC_SHA256_SIZE];

  if(output_size > 255 * PBC_SHA256_SIZE) {
    pbc_wipe(output, output_size);
    return PBC_ERR_LENGTH;
  }
  pbc_hmac(key, salt, salt_size, secret, secret_size);
  for(uint8_t counter = 1; output_size; counter++) {
    size_t size = output_size < sizeof(block) ? output_size : sizeof(block);

    pbc_hmac_init(&hmac, key, sizeof(key));
    pbc_sha256_update(&hmac.hash, block, counter > 1 ? sizeof(block) : 0);
    pbc_sha256_update(&hmac.hash, info, info_size);
    pbc_sha256_update(&hmac.hash, &counter, 1);
    pbc_hmac_final(&hmac, block);
    memcpy(output, block, size);
    output += size;
    output_size -= size;
  }
  PBC_SPEND_IF_SHORT(800);
  pbc_wipe(key, sizeof(key));
  pbc_wipe(block, sizeof(block));
  return PBC_OK;
}
