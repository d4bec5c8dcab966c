/*
 * EC-SDSA: r = H(x || y || message) for (x, y) = k G, and s = k + r d modulo n. Then k G = s G - r
 * Q for Q = d G, and verifying hashes that point again. A nonce that makes r or s 0 modulo n is
 * replaced by the next, and verifying refuses those values and a k G at infinity.
 */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "schemes/pbc-ecc-scalars.h"
#include "pbc/signatures.h"

#include <string.h>

static void
begin_challenge(pbc_sha256_t *hash, const pbc_ec_affine_t *point)
{
  uint8_t encoded[PBC_ECC_POINT_SIZE];

  pbc_ec_encode(encoded, point);
  pbc_sha256_init(hash);
  pbc_sha256_update(hash, encoded + 1, sizeof(encoded) - 1);
}

/* Returns whether it is usable. */
static bool
read_challenge(pbc_number_t *e, const uint8_t r[PBC_SHA256_SIZE])
{
  pbc_mod_from_bytes(&pbc_ec_order, e, r, PBC_SHA256_SIZE);
  return !pbc_is_zero(e, sizeof(*e));
}

/*
 * Returns whether the message still has the digest that the nonce came from. Another process may
 * change it during a job, and one nonce under two challenges gives the key away.
 */
static PBC_NOINLINE bool
make_challenge(uint8_t r[PBC_SHA256_SIZE], const pbc_ec_affine_t *point, const uint8_t *digest,
               const uint8_t *message, size_t size)
{
  pbc_sha256_t challenge, check;
  uint8_t piece[PBC_SHA256_SIZE];

  begin_challenge(&challenge, point);
  pbc_sha256_init(&check);
  while(size) {
    size_t count = size < sizeof(piece) ? size : sizeof(piece);

    memcpy(piece, message, count);
    pbc_sha256_update(&challenge, piece, count);
    pbc_sha256_update(&check, piece, count);
    message += count;
    size -= count;
  }
  pbc_sha256_final(&challenge, r);
  pbc_sha256_final(&check, piece);
  return pbc_bytes_equal(piece, digest, sizeof(piece));
}

static PBC_NOINLINE pbc_status_t
sign(uint8_t *signature, const uint8_t *private_key, const void *message, size_t size)
{
  uint8_t digest[PBC_SHA256_SIZE], r[PBC_SHA256_SIZE];
  pbc_nonces_t nonces;
  pbc_ec_affine_t point;
  pbc_number_t d, k, s;
  bool is_usable;

  if(!pbc_ecc_read_scalar(&d, private_key)) {
    return PBC_ERR_SCALAR;
  }
  pbc_sha256(digest, message, size);
  pbc_ecc_leftmost_bits(&s, digest, sizeof(digest));
  pbc_mod_reduce_once(&pbc_ec_order, &s);
  /* The additional data keeps the nonce apart from ECDSA's for the same message. */
  pbc_nonces_init(&nonces, &d, &s, digest);
  do {
    pbc_nonces_draw(&nonces, &k);
    pbc_ec_mul_base(&point, &k, NULL);
    if(!make_challenge(r, &point, digest, message, size)) {
      return PBC_ERR_CHANGED;
    }
    is_usable = read_challenge(&s, r);
    pbc_mod_mul(&pbc_ec_order, &s, &s, &d);
    pbc_mod_add(&pbc_ec_order, &s, &s, &k);
  } while(!is_usable || pbc_is_zero(&s, sizeof(s)));
  memcpy(signature, r, sizeof(r));
  pbc_number_to_bytes(signature + sizeof(r), PBC_ECC_SCALAR_SIZE, &s);
  return PBC_OK;
}

pbc_status_t
pbc_ecss_sign(uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
              const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const void *message,
              size_t size)
{
  return pbc_wipe_after_call(sign(signature, private_key, message, size), signature,
                             PBC_ECSS_SIGNATURE_SIZE, PBC_DEPTH_ECC_BASE);
}

static PBC_NOINLINE bool
meets_challenge(const uint8_t r[PBC_SHA256_SIZE], const pbc_ec_affine_t *point, const void *message,
                size_t size)
{
  pbc_sha256_t hash;
  uint8_t expected[PBC_SHA256_SIZE];

  begin_challenge(&hash, point);
  pbc_sha256_update(&hash, message, size);
  pbc_sha256_final(&hash, expected);
  return !pbc_is_zero(point, sizeof(*point)) && pbc_bytes_equal(expected, r, sizeof(expected));
}

pbc_status_t
pbc_ecss_verify_vartime(const uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                        const uint8_t *public_key, size_t public_key_size, const void *message,
                        size_t size)
{
  uint8_t r[PBC_SHA256_SIZE];
  pbc_ec_affine_t point;
  pbc_number_t e, s;
  pbc_status_t status;

  memcpy(r, signature, sizeof(r));
  if(!read_challenge(&e, r) || !pbc_ecc_read_scalar(&s, signature + sizeof(r))) {
    return PBC_ERR_SIGNATURE_RANGE;
  }
  status = pbc_ec_decode(&point, public_key, public_key_size);
  if(status != PBC_OK) {
    return status;
  }
  pbc_ec_negate(&point);
  pbc_ec_mul_vartime(&point, &point, &e, &s);
  return meets_challenge(r, &point, message, size) ? PBC_OK : PBC_ERR_SIGNATURE;
}
