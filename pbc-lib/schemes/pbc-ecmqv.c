/*
 * ECMQV, as in SEC 1. With static keys (w, W), ephemeral ones (r, R), the cofactor h and
 * s = h (r + bar(R) w), the secret is the x of s (R' + bar(R') W'), where a prime marks the peer's.
 * The bracket is (s' / h) G, so both sides reach (s s' / h) G. That is at infinity if s or s' is 0,
 * and is then refused.
 *
 * It is computed as one joint multiplication, s R' + (s bar(R')) W', which takes fewer doublings
 * than the two of the definition.
 */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "schemes/pbc-ecc-scalars.h"

#define HALF_BITS ((PBC_EC_ORDER_BITS + 1) / 2)

/* Turns a point's x into its bar: (x mod 2^HALF_BITS) + 2^HALF_BITS. */
static void
associate_value(pbc_number_t *x)
{
  enum {
    WORD = HALF_BITS / PBC_WORD_BITS,
    BIT = 1 << HALF_BITS % PBC_WORD_BITS
  };

  x->word[WORD] = (x->word[WORD] & (BIT - 1)) | BIT;
  pbc_clear(&x->word[WORD + 1], (PBC_NUMBER_WORDS - WORD - 1) * sizeof(pbc_word_t));
}

static PBC_NOINLINE bool
find_scalars(pbc_number_t k[2], const uint8_t *private_key, const pbc_ecc_key_pair_t *ephemeral,
             const pbc_fq_t *peer_x)
{
  pbc_number_t bar;

  if(!pbc_ecc_read_scalar(&k[0], ephemeral->private_key) ||
     !pbc_ecc_read_scalar(&k[1], private_key)) {
    return false;
  }
  pbc_number_from_bytes(&bar, ephemeral->public_key + 1, PBC_ECC_FIELD_SIZE);
  associate_value(&bar);
  pbc_mod_mul(&pbc_ec_order, &k[1], &k[1], &bar);
  pbc_mod_add(&pbc_ec_order, &k[0], &k[0], &k[1]);
  for(unsigned factor = 1; factor < PBC_EC_COFACTOR; factor *= 2) {
    pbc_mod_add(&pbc_ec_order, &k[0], &k[0], &k[0]);
  }
  pbc_copy(&bar, peer_x, sizeof(*peer_x));
  associate_value(&bar);
  pbc_mod_mul(&pbc_ec_order, &k[1], &k[0], &bar);
  return true;
}

static PBC_NOINLINE pbc_status_t
agree(uint8_t *secret, const uint8_t *private_key, const pbc_ecc_key_pair_t *ephemeral,
      const uint8_t *peer_static, size_t peer_static_size, const uint8_t *peer_ephemeral,
      size_t peer_ephemeral_size)
{
  pbc_ec_affine_t point[2];
  pbc_number_t k[2];
  pbc_status_t status = pbc_ec_decode(&point[1], peer_static, peer_static_size);

  if(status == PBC_OK) {
    status = pbc_ec_decode(&point[0], peer_ephemeral, peer_ephemeral_size);
  }
  if(status != PBC_OK) {
    return status;
  }
  if(!find_scalars(k, private_key, ephemeral, &point[0].x)) {
    return PBC_ERR_SCALAR;
  }
  pbc_ec_mul_two(point, point, k);
  pbc_fq_to_bytes(secret, &point[0].x);
  return pbc_is_zero(&point[0], sizeof(point[0])) ? PBC_ERR_INFINITY : PBC_OK;
}

pbc_status_t
pbc_ecmqv(uint8_t secret[static PBC_ECC_FIELD_SIZE],
          const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
          const pbc_ecc_key_pair_t *ephemeral, const uint8_t *peer_static, size_t peer_static_size,
          const uint8_t *peer_ephemeral, size_t peer_ephemeral_size)
{
  return pbc_wipe_after_call(agree(secret, private_key, ephemeral, peer_static, peer_static_size,
                                   peer_ephemeral, peer_ephemeral_size),
                             secret, PBC_ECC_FIELD_SIZE, PBC_DEPTH_ECMQV);
}
