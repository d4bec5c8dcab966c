/*
 * With the generators P and Q, the private key x and h = H(m), the signature is S = P / (h + x).
 * Then e(S, h Q + x Q) = e(P, Q), which is stored, so verifying takes one pairing. If h + x is 0
 * there is no signature: signing fails, and verifying meets the point at infinity and refuses.
 */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "field/pbc-constants.h"
#include "pairing/pbc-ate.h"
#include "pbc/hash.h"
#include "pbc/signatures.h"
#include "schemes/pbc-zss-keys.h"

#define PREFIX "pbc1 " PBC_CURVE_NAME " zss"

static PBC_NOINLINE void
hash_to_scalar(pbc_number_t *r, const void *message, size_t size)
{
  pbc_sha256_t hash;
  uint8_t digest[PBC_SHA256_SIZE];

  pbc_sha256_init(&hash);
  pbc_sha256_update(&hash, PREFIX, sizeof(PREFIX));
  pbc_sha256_update(&hash, message, size);
  pbc_sha256_final(&hash, digest);
  pbc_mod_from_bytes(&pbc_order, r, digest, sizeof(digest));
}

pbc_status_t
pbc_zss_public_key(pbc_g2_t *result, const uint8_t private_key[static PBC_SCALAR_SIZE])
{
  return pbc_short_sig_public_key(result, private_key);
}

static PBC_NOINLINE pbc_status_t
sign(uint8_t *signature, const uint8_t *private_key, const void *message, size_t size)
{
  pbc_e1_affine_t point;
  pbc_number_t x, k;

  if(!pbc_short_sig_private_key(&x, private_key)) {
    return PBC_ERR_SCALAR;
  }
  hash_to_scalar(&k, message, size);
  pbc_mod_add(&pbc_order, &k, &k, &x);
  if(pbc_is_zero(&k, sizeof(k))) {
    /* Only who knows the key can find such a message. */
    return PBC_ERR_SCALAR;
  }
  pbc_mod_invert(&pbc_order, k.word);
  pbc_e1_mul_base(&point, &k, NULL);
  pbc_e1_encode(signature, &point, true);
  return PBC_OK;
}

pbc_status_t
pbc_zss_sign(uint8_t signature[static PBC_ZSS_SIGNATURE_SIZE],
             const uint8_t private_key[static PBC_SCALAR_SIZE], const void *message, size_t size)
{
  return pbc_wipe_after_call(sign(signature, private_key, message, size), signature,
                             PBC_ZSS_SIGNATURE_SIZE, PBC_DEPTH_SHORT);
}

/* Apart from the final exponentiation, so that the points' stack is free by then. */
static PBC_NOINLINE pbc_status_t
miller_loop_of_signature(pbc_fp12_t *f, const uint8_t *signature, const pbc_e2_affine_t *key,
                         const void *message, size_t size)
{
  pbc_e1_affine_t p;
  pbc_e2_affine_t q;
  pbc_number_t h;
  pbc_status_t status = pbc_short_sig_decode(&p, signature, key);

  if(status != PBC_OK) {
    return status;
  }
  hash_to_scalar(&h, message, size);
  pbc_e2_mul_base(&q, &h, key);
  if(pbc_is_zero(&q, sizeof(q))) {
    return PBC_ERR_SIGNATURE;
  }
  pbc_miller_loop(f, &p, &q, true);
  return PBC_OK;
}

pbc_status_t
pbc_zss_verify_vartime(const uint8_t signature[static PBC_ZSS_SIGNATURE_SIZE],
                       const pbc_g2_t *public_key, const void *message, size_t size)
{
  pbc_fp12_t f;
  pbc_status_t status =
      miller_loop_of_signature(&f, signature, (const pbc_e2_affine_t *)public_key, message, size);

  if(status != PBC_OK) {
    return status;
  }
  pbc_final_exponentiation(&f);
  return pbc_equal(&f, pbc_gt_generator, sizeof(f)) ? PBC_OK : PBC_ERR_SIGNATURE;
}
