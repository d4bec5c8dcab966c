#include "schemes/pbc-ecc-scalars.h"

#include <string.h>

#define SPARE_BITS (8 * PBC_ECC_SCALAR_SIZE - PBC_EC_ORDER_BITS)

bool
pbc_ecc_read_scalar(pbc_number_t *r, const uint8_t bytes[PBC_ECC_SCALAR_SIZE])
{
  pbc_number_from_bytes(r, bytes, PBC_ECC_SCALAR_SIZE);
  return pbc_mod_is_in_range(&pbc_ec_order, r) & 1;
}

void
pbc_ecc_leftmost_bits(pbc_number_t *r, const uint8_t *digest, size_t size)
{
  pbc_number_from_bytes(r, digest, size < PBC_ECC_SCALAR_SIZE ? size : PBC_ECC_SCALAR_SIZE);
  if(SPARE_BITS && size >= PBC_ECC_SCALAR_SIZE) {
    pbc_number_shift_right(r, SPARE_BITS);
  }
}

static void
set_zero_key(pbc_nonces_t *nonces)
{
  /* SHA-256's state after a block of 0x36, and after one of 0x5C. */
  static const pbc_hmac_key_t keyed = { { { 0xF454DEAD, 0x9725214F, 0x90DAF2A0, 0xDF1228EA,
                                            0x64E5750F, 0xA3924181, 0x824A932B, 0xF8E04E32 },
                                          { 0xD385480F, 0x7ABB6477, 0x37C9C538, 0x5DD82467,
                                            0x8E043A72, 0x753434B0, 0xDEB82818, 0x361D45A6 } } };

  if(PBC_PROFILE_FAST) {
    pbc_copy(&nonces->key, &keyed, sizeof(keyed));
  } else {
    memset(nonces->value, 0, sizeof(nonces->value));
    pbc_hmac_key_set(&nonces->key, nonces->value);
  }
}

static void
update(pbc_nonces_t *nonces, const uint8_t *data, size_t size)
{
  uint8_t key[PBC_SHA256_SIZE];

  pbc_hmac_keyed(key, &nonces->key, nonces->value, data, size);
  pbc_hmac_key_set(&nonces->key, key);
  pbc_hmac_keyed(nonces->value, &nonces->key, nonces->value, NULL, 0);
}

void
pbc_nonces_init(pbc_nonces_t *nonces, const pbc_number_t *private_key, const pbc_number_t *e,
                const uint8_t *extra)
{
  struct {
    uint8_t round;
    uint8_t private_key[PBC_ECC_SCALAR_SIZE];
    uint8_t e[PBC_ECC_SCALAR_SIZE];
    uint8_t extra[PBC_SHA256_SIZE];
  } seed;

  set_zero_key(nonces);
  memset(nonces->value, 1, sizeof(nonces->value));
  nonces->has_drawn = false;
  pbc_number_to_bytes(seed.private_key, sizeof(seed.private_key), private_key);
  pbc_number_to_bytes(seed.e, sizeof(seed.e), e);
  if(extra) {
    memcpy(seed.extra, extra, sizeof(seed.extra));
  }
  for(seed.round = 0; seed.round < 2; seed.round++) {
    update(nonces, (const uint8_t *)&seed, sizeof(seed) - (extra ? 0 : sizeof(seed.extra)));
  }
}

static void
draw_candidate(pbc_nonces_t *nonces, pbc_number_t *k)
{
  pbc_hmac_keyed(nonces->value, &nonces->key, nonces->value, NULL, 0);
#if PBC_ECC_SCALAR_SIZE <= PBC_SHA256_SIZE
  pbc_ecc_leftmost_bits(k, nonces->value, sizeof(nonces->value));
#else
  uint8_t blocks[PBC_ECC_SCALAR_SIZE];

  _Static_assert(sizeof(blocks) <= 2 * PBC_SHA256_SIZE, "two blocks make a candidate");
  memcpy(blocks, nonces->value, PBC_SHA256_SIZE);
  pbc_hmac_keyed(nonces->value, &nonces->key, nonces->value, NULL, 0);
  memcpy(blocks + PBC_SHA256_SIZE, nonces->value, sizeof(blocks) - PBC_SHA256_SIZE);
  pbc_ecc_leftmost_bits(k, blocks, sizeof(blocks));
#endif
}

/* The number of tries tells only of the candidates that were thrown away. */
void
pbc_nonces_draw(pbc_nonces_t *nonces, pbc_number_t *k)
{
  do {
    if(nonces->has_drawn) {
      update(nonces, (const uint8_t *)"", 1);
    }
    nonces->has_drawn = true;
    draw_candidate(nonces, k);
  } while(!pbc_mod_is_in_range(&pbc_ec_order, k));
}
