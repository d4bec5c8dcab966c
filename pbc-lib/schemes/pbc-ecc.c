/* Keys, point multiplication and ECDH. */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "schemes/pbc-ecc-scalars.h"

#include <string.h>

/* With this many bytes beyond n's, the remainder has no bias worth the name (FIPS 186-4, B.4.1). */
#define EXTRA_RANDOM_BYTES 8

static PBC_NOINLINE pbc_status_t
public_key(uint8_t *result, const uint8_t *private_key)
{
  pbc_ec_affine_t point;
  pbc_number_t k;

  if(!pbc_ecc_read_scalar(&k, private_key)) {
    return PBC_ERR_SCALAR;
  }
  pbc_ec_mul_base(&point, &k, NULL);
  return pbc_ec_encode(result, &point);
}

pbc_status_t
pbc_ecc_public_key(uint8_t result[static PBC_ECC_POINT_SIZE],
                   const uint8_t private_key[static PBC_ECC_SCALAR_SIZE])
{
  return pbc_wipe_after_call(public_key(result, private_key), result, PBC_ECC_POINT_SIZE,
                             PBC_DEPTH_ECC_BASE);
}

static PBC_NOINLINE pbc_status_t
draw_private_key(uint8_t *private_key, pbc_drbg_t *drbg)
{
  uint8_t random[PBC_ECC_SCALAR_SIZE + EXTRA_RANDOM_BYTES];
  pbc_number_t k;
  pbc_status_t status;

  do {
    status = pbc_drbg_generate(drbg, random, sizeof(random));
    pbc_mod_from_bytes(&pbc_ec_order, &k, random, sizeof(random));
  } while(status == PBC_OK && pbc_is_zero(&k, sizeof(k)));
  pbc_number_to_bytes(private_key, PBC_ECC_SCALAR_SIZE, &k);
  return status;
}

pbc_status_t
pbc_ecc_generate(pbc_ecc_key_pair_t *pair, pbc_drbg_t *drbg)
{
  pbc_status_t status = draw_private_key(pair->private_key, drbg);

  if(status == PBC_OK) {
    status = public_key(pair->public_key, pair->private_key);
  }
  return pbc_wipe_after_call(status, pair, sizeof(*pair), PBC_DEPTH_ECC_BASE);
}

static PBC_NOINLINE pbc_status_t
decode(uint8_t *result, const uint8_t *bytes, size_t size)
{
  pbc_ec_affine_t point;
  pbc_status_t status = pbc_ec_decode(&point, bytes, size);

  return status != PBC_OK ? status : pbc_ec_encode(result, &point);
}

pbc_status_t
pbc_ecc_decode(uint8_t result[static PBC_ECC_POINT_SIZE], const uint8_t *point, size_t point_size)
{
  return pbc_wipe_after_call(decode(result, point, point_size), result, PBC_ECC_POINT_SIZE,
                             PBC_DEPTH_ECC_BASE);
}

void
pbc_ecc_compress(uint8_t result[static PBC_ECC_COMPRESSED_SIZE],
                 const uint8_t point[static PBC_ECC_POINT_SIZE])
{
  uint8_t y_bit = pbc_ec_y_bit(point);

  memmove(result + 1, point + 1, PBC_ECC_FIELD_SIZE);
  result[0] = 2 | y_bit;
}

static PBC_NOINLINE pbc_status_t
multiply(uint8_t *result, const uint8_t *scalar, const uint8_t *bytes, size_t size)
{
  pbc_ec_affine_t point;
  pbc_number_t k;
  pbc_status_t status = pbc_ec_decode(&point, bytes, size);

  if(status != PBC_OK) {
    return status;
  }
  pbc_mod_from_bytes(&pbc_ec_order, &k, scalar, PBC_ECC_SCALAR_SIZE);
  pbc_ec_mul(&point, &point, &k);
  return pbc_ec_encode(result, &point);
}

pbc_status_t
pbc_ecc_mul(uint8_t result[static PBC_ECC_POINT_SIZE],
            const uint8_t scalar[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
            size_t point_size)
{
  return pbc_wipe_after_call(multiply(result, scalar, point, point_size), result,
                             PBC_ECC_POINT_SIZE, PBC_DEPTH_ECC_POINT);
}

/* base_scalar may be NULL. */
static pbc_status_t
multiply_vartime(uint8_t *result, const uint8_t *base_scalar, const uint8_t *scalar,
                 const uint8_t *bytes, size_t size)
{
  pbc_ec_affine_t point;
  pbc_number_t k, base_k;
  pbc_status_t status = pbc_ec_decode(&point, bytes, size);

  if(status == PBC_OK) {
    pbc_mod_from_bytes(&pbc_ec_order, &k, scalar, PBC_ECC_SCALAR_SIZE);
    pbc_mod_from_bytes(&pbc_ec_order, &base_k, base_scalar, base_scalar ? PBC_ECC_SCALAR_SIZE : 0);
    pbc_ec_mul_vartime(&point, &point, &k, base_scalar ? &base_k : NULL);
    status = pbc_ec_encode(result, &point);
  }
  return pbc_wipe_after_call(status, result, PBC_ECC_POINT_SIZE, 0);
}

pbc_status_t
pbc_ecc_mul_vartime(uint8_t result[static PBC_ECC_POINT_SIZE],
                    const uint8_t scalar[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
                    size_t point_size)
{
  return multiply_vartime(result, NULL, scalar, point, point_size);
}

pbc_status_t
pbc_ecc_double_mul_vartime(uint8_t result[static PBC_ECC_POINT_SIZE],
                           const uint8_t k[static PBC_ECC_SCALAR_SIZE],
                           const uint8_t l[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
                           size_t point_size)
{
  return multiply_vartime(result, k, l, point, point_size);
}

static PBC_NOINLINE pbc_status_t
agree(uint8_t *secret, const uint8_t *private_key, const uint8_t *peer, size_t size)
{
  pbc_ec_affine_t point;
  pbc_number_t k;
  pbc_status_t status =
      pbc_ecc_read_scalar(&k, private_key) ? pbc_ec_decode(&point, peer, size) : PBC_ERR_SCALAR;

  if(status == PBC_OK) {
    pbc_ec_mul(&point, &point, &k);
    pbc_fq_to_bytes(secret, &point.x);
  }
  return status;
}

pbc_status_t
pbc_ecdh(uint8_t secret[static PBC_ECC_FIELD_SIZE],
         const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const uint8_t *peer,
         size_t peer_size)
{
  return pbc_wipe_after_call(agree(secret, private_key, peer, peer_size), secret,
                             PBC_ECC_FIELD_SIZE, PBC_DEPTH_ECC_POINT);
}
