/*
 * With G2's generator Q and the private key x, the signature is S = x H(m). Verifying checks that
 * e(-S, Q) e(H(m), x Q) = 1, which takes two Miller loops and one final exponentiation.
 */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "curve/pbc-hash-to-curve.h"
#include "field/pbc-constants.h"
#include "hash/pbc-hmac.h"
#include "pairing/pbc-ate.h"
#include "pbc/bls.h"
#include "schemes/pbc-zss-keys.h"

#define TAG "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
#define KEYGEN_SALT "BLS-SIG-KEYGEN-SALT-"
#define SHORTEST_SEED 32
#define DRAWN_SIZE 48

/* HKDF, in pieces since the seed is followed by a zero. Its info is the size that is drawn. */
static void
draw_key(pbc_number_t *x, const uint8_t *salt, const void *seed, size_t size)
{
  pbc_hmac_t hmac;
  uint8_t key[PBC_SHA256_SIZE], blocks[2 * PBC_SHA256_SIZE];

  pbc_hmac_init(&hmac, salt, PBC_SHA256_SIZE);
  pbc_sha256_update(&hmac.hash, seed, size);
  pbc_sha256_update(&hmac.hash, "", 1);
  pbc_hmac_final(&hmac, key);
  for(uint8_t n = 0; n < 2; n++) {
    const uint8_t suffix[] = { 0, DRAWN_SIZE, (uint8_t)(n + 1) };

    pbc_hmac_init(&hmac, key, sizeof(key));
    pbc_sha256_update(&hmac.hash, blocks, n ? PBC_SHA256_SIZE : 0);
    pbc_sha256_update(&hmac.hash, suffix, sizeof(suffix));
    pbc_hmac_final(&hmac, &blocks[n * PBC_SHA256_SIZE]);
  }
  pbc_mod_from_bytes(&pbc_order, x, blocks, DRAWN_SIZE);
}

static PBC_NOINLINE pbc_status_t
derive_key(uint8_t *private_key, const void *seed, size_t size)
{
  uint8_t salt[PBC_SHA256_SIZE];
  pbc_number_t x;

  if(size < SHORTEST_SEED) {
    return PBC_ERR_LENGTH;
  }
  pbc_sha256(salt, KEYGEN_SALT, sizeof(KEYGEN_SALT) - 1);
  draw_key(&x, salt, seed, size);
  while(pbc_is_zero(&x, sizeof(x))) {
    pbc_sha256(salt, salt, sizeof(salt));
    draw_key(&x, salt, seed, size);
  }
  pbc_number_to_bytes(private_key, PBC_SCALAR_SIZE, &x);
  return PBC_OK;
}

pbc_status_t
pbc_bls_private_key(uint8_t private_key[static PBC_SCALAR_SIZE], const void *seed, size_t size)
{
  return pbc_wipe_after_call(derive_key(private_key, seed, size), private_key, PBC_SCALAR_SIZE,
                             PBC_DEPTH_SHORT);
}

pbc_status_t
pbc_bls_public_key(pbc_g2_t *result, const uint8_t private_key[static PBC_SCALAR_SIZE])
{
  return pbc_short_sig_public_key(result, private_key);
}

static PBC_NOINLINE pbc_status_t
sign(uint8_t *signature, const uint8_t *private_key, const void *message, size_t size)
{
  pbc_e1_affine_t point;
  pbc_number_t x;

  if(!pbc_short_sig_private_key(&x, private_key)) {
    return PBC_ERR_SCALAR;
  }
  /* On this curve it takes the same time for every message of a size. */
  pbc_e1_hash_vartime(&point, TAG, message, size);
  pbc_e1_mul(&point, &point, &x);
  pbc_e1_encode(signature, &point, true);
  return PBC_OK;
}

pbc_status_t
pbc_bls_sign(uint8_t signature[static PBC_BLS_SIGNATURE_SIZE],
             const uint8_t private_key[static PBC_SCALAR_SIZE], const void *message, size_t size)
{
  return pbc_wipe_after_call(sign(signature, private_key, message, size), signature,
                             PBC_BLS_SIGNATURE_SIZE, PBC_DEPTH_SHORT);
}

/* Apart from the final exponentiation, which both pairings share, so that this stack is free. */
static PBC_NOINLINE pbc_status_t
quotient_of_miller_loops(pbc_fp12_t *f, const uint8_t *signature, const pbc_e2_affine_t *key,
                         const void *message, size_t size)
{
  pbc_fp12_t other;
  pbc_e1_affine_t p;
  pbc_status_t status = pbc_short_sig_decode(&p, signature, key);

  if(status != PBC_OK) {
    return status;
  }
  pbc_fp_neg(&p.y, &p.y);
  pbc_miller_loop(f, &p, (const pbc_e2_affine_t *)pbc_g2_generator_xy, true);
  pbc_e1_hash_vartime(&p, TAG, message, size);
  pbc_miller_loop(&other, &p, key, true);
  pbc_fp12_mul(f, f, &other);
  return PBC_OK;
}

pbc_status_t
pbc_bls_verify_vartime(const uint8_t signature[static PBC_BLS_SIGNATURE_SIZE],
                       const pbc_g2_t *public_key, const void *message, size_t size)
{
  pbc_fp12_t f;
  pbc_status_t status =
      quotient_of_miller_loops(&f, signature, (const pbc_e2_affine_t *)public_key, message, size);

  if(status != PBC_OK) {
    return status;
  }
  pbc_final_exponentiation(&f);
  pbc_fp2_sub(&f.flat[0], &f.flat[0], &pbc_fp2_one);
  return pbc_is_zero(&f, sizeof(f)) ? PBC_OK : PBC_ERR_SIGNATURE;
}
