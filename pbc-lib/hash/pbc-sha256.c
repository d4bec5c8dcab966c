#include "arch/pbc-secret.h"
#include "arch/pbc-sha256-kernel.h"
#include "arch/pbc-slice.h"
#include "arch/pbc-stack-depths.h"
#include "arch/pbc-words.h"
#include "hash/pbc-hmac.h"

#include <string.h>

#define BLOCK_SIZE 64
#define LENGTH_SIZE 8

const uint32_t pbc_sha256_round_constants[64] = {
  0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
  0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
  0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
  0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
  0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
  0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
  0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
  0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2
};

void
pbc_sha256_init(pbc_sha256_t *hash)
{
  static const uint32_t initial[8] = { 0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                       0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19 };

  pbc_copy(hash->state, initial, sizeof(initial));
  hash->length = 0;
}

static void
compress(pbc_sha256_t *hash)
{
  pbc_sha256_compress(hash->state, hash->block);
  pbc_wipe_stack(PBC_DEPTH_SHA256_BLOCK);
}

void
pbc_sha256_update(pbc_sha256_t *hash, const void *data, size_t size)
{
  const uint8_t *from = data;

  while(size) {
    unsigned at = (unsigned)hash->length & (BLOCK_SIZE - 1);
    unsigned count = size < BLOCK_SIZE - at ? (unsigned)size : BLOCK_SIZE - at;
    uint8_t *to = &hash->block[at];
    const uint8_t *end = to + count;

    pbc_slice_spend((int16_t)(count + PBC_COST(128)));
    hash->length += count;
    size -= count;
    do {
      *to++ = *from++;
    } while(to != end);
    if(at + count == BLOCK_SIZE) {
      compress(hash);
    }
  }
}

/* By bytes, since shifting a long word is a loop on the MSP430. */
PBC_NOINLINE void
pbc_store_big_endian(uint8_t *bytes, const uint32_t *words, unsigned size)
{
  const unsigned flip = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 3 : 0;

  pbc_slice_spend((int16_t)size);
  for(unsigned n = 0; n < size; n++) {
    bytes[n] = ((const uint8_t *)words)[n ^ flip];
  }
}

void
pbc_sha256_final(pbc_sha256_t *hash, uint8_t digest[static PBC_SHA256_SIZE])
{
  unsigned at = (unsigned)hash->length & (BLOCK_SIZE - 1);
  const uint32_t bits[2] = { hash->length >> 29, hash->length << 3 };

  pbc_slice_spend(PBC_COST(1200));
  memset(&hash->block[at], 0, BLOCK_SIZE - at);
  hash->block[at] = 0x80;
  if(at >= BLOCK_SIZE - LENGTH_SIZE) {
    compress(hash);
    pbc_clear(hash->block, BLOCK_SIZE);
  }
  pbc_store_big_endian(&hash->block[BLOCK_SIZE - LENGTH_SIZE], bits, LENGTH_SIZE);
  compress(hash);
  pbc_store_big_endian(digest, hash->state, PBC_SHA256_SIZE);
  pbc_clear(hash, sizeof(*hash));
}

void
pbc_sha256(uint8_t digest[static PBC_SHA256_SIZE], const void *data, size_t size)
{
  pbc_sha256_t hash;

  pbc_sha256_init(&hash);
  pbc_sha256_update(&hash, data, size);
  pbc_sha256_final(&hash, digest);
}
