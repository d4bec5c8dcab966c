/*
 * ECDSA, as in SEC 1. With the private key d, the digest e and a nonce k, all modulo n:
 *
 *   r = x(k G),   s = (e + r d) / k.
 *
 * Then k G = u1 G + u2 Q, for u1 = e / s, u2 = r / s and Q = d G, and verifying compares that
 * point's x with r. A nonce that makes r or s 0 is replaced by the next.
 */
#include "schemes/pbc-ecdsa.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "schemes/pbc-ecc-scalars.h"
#include "pbc/signatures.h"

static void
x_modulo_n(pbc_number_t *r, const pbc_ec_affine_t *point)
{
  pbc_clear(r, sizeof(*r));
  pbc_copy(r, &point->x, sizeof(point->x));
  /* The field has about as many elements as the curve has points. */
  for(unsigned n = 0; n < PBC_EC_COFACTOR; n++) {
    pbc_mod_reduce_once(&pbc_ec_order, r);
  }
}

bool
pbc_ecdsa_sign_with_nonce(uint8_t *signature, const pbc_number_t *private_key,
                          const pbc_number_t *e, pbc_number_t *k)
{
  pbc_ec_affine_t point;
  pbc_number_t value;

  pbc_ec_mul_base(&point, k, NULL);
  x_modulo_n(&value, &point);
  if(pbc_is_zero(&value, sizeof(value))) {
    return false;
  }
  pbc_number_to_bytes(signature, PBC_ECC_SCALAR_SIZE, &value);
  pbc_mod_mul(&pbc_ec_order, &value, &value, private_key);
  pbc_mod_add(&pbc_ec_order, &value, &value, e);
  pbc_mod_invert(&pbc_ec_order, k->word);
  pbc_mod_mul(&pbc_ec_order, &value, &value, k);
  pbc_number_to_bytes(signature + PBC_ECC_SCALAR_SIZE, PBC_ECC_SCALAR_SIZE, &value);
  return !pbc_is_zero(&value, sizeof(value));
}

/* Each input is read once, so that one that changes during a job cannot bring a nonce back. */
static PBC_NOINLINE pbc_status_t
sign(uint8_t *signature, const uint8_t *private_key, const uint8_t *digest, size_t size)
{
  pbc_nonces_t nonces;
  pbc_number_t d, e, k;

  if(!pbc_ecc_read_scalar(&d, private_key)) {
    return PBC_ERR_SCALAR;
  }
  pbc_ecdsa_read_digest(&e, digest, size);
  pbc_nonces_init(&nonces, &d, &e, NULL);
  do {
    pbc_nonces_draw(&nonces, &k);
  } while(!pbc_ecdsa_sign_with_nonce(signature, &d, &e, &k));
  return PBC_OK;
}

pbc_status_t
pbc_ecdsa_sign_digest(uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                      const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const uint8_t *digest,
                      size_t size)
{
  return pbc_wipe_after_call(sign(signature, private_key, digest, size), signature,
                             PBC_ECDSA_SIGNATURE_SIZE, PBC_DEPTH_ECC_BASE);
}

pbc_status_t
pbc_ecdsa_sign(uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
               const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const void *message,
               size_t size)
{
  uint8_t digest[PBC_SHA256_SIZE];
  pbc_status_t status;

  pbc_sha256(digest, message, size);
  status = pbc_ecdsa_sign_digest(signature, private_key, digest, sizeof(digest));
  pbc_wipe(digest, sizeof(digest));
  return status;
}

pbc_status_t
pbc_ecdsa_verify_digest_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                const uint8_t *public_key, size_t public_key_size,
                                const uint8_t *digest, size_t size)
{
  pbc_ec_affine_t point;
  pbc_ecdsa_claim_t claim;
  pbc_status_t status;

  if(!pbc_ecdsa_read_signature(&claim, signature)) {
    return PBC_ERR_SIGNATURE_RANGE;
  }
  status = pbc_ec_decode(&point, public_key, public_key_size);
  if(status != PBC_OK) {
    return status;
  }
  pbc_ecdsa_find_factors(&claim, digest, size);
#if PBC_EC_COMPARES_X
  return pbc_ec_has_x_vartime(&claim.r, &point, &claim.u2, &claim.u1) ? PBC_OK : PBC_ERR_SIGNATURE;
#else
  pbc_ec_mul_vartime(&point, &point, &claim.u2, &claim.u1);
  /* At infinity x is 0, which r is not. */
  x_modulo_n(&claim.u1, &point);
  return pbc_equal(&claim.u1, &claim.r, sizeof(claim.r)) ? PBC_OK : PBC_ERR_SIGNATURE;
#endif
}

pbc_status_t
pbc_ecdsa_verify_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                         const uint8_t *public_key, size_t public_key_size, const void *message,
                         size_t size)
{
  uint8_t digest[PBC_SHA256_SIZE];

  pbc_sha256(digest, message, size);
  return pbc_ecdsa_verify_digest_vartime(signature, public_key, public_key_size, digest,
                                         sizeof(digest));
}
