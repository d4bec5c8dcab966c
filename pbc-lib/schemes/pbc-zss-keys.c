#include "schemes/pbc-zss-keys.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "field/pbc-constants.h"

bool
pbc_short_sig_private_key(pbc_number_t *x, const uint8_t *bytes)
{
  pbc_number_from_bytes(x, bytes, PBC_SCALAR_SIZE);
  return pbc_mod_is_in_range(&pbc_order, x) & 1;
}

static PBC_NOINLINE pbc_status_t
make_public_key(pbc_e2_affine_t *result, const uint8_t *private_key)
{
  pbc_number_t x;

  if(!pbc_short_sig_private_key(&x, private_key)) {
    return PBC_ERR_SCALAR;
  }
  pbc_e2_mul_base(result, &x, NULL);
  return PBC_OK;
}

pbc_status_t
pbc_short_sig_public_key(pbc_g2_t *result, const uint8_t *private_key)
{
  return pbc_wipe_after_call(make_public_key((pbc_e2_affine_t *)result, private_key), result,
                             sizeof(*result), PBC_DEPTH_SHORT);
}

pbc_status_t
pbc_short_sig_decode(pbc_e1_affine_t *r, const uint8_t *signature, const pbc_e2_affine_t *key)
{
  pbc_status_t status = pbc_e1_decode(r, signature, true);

  if(status != PBC_OK) {
    return status;
  }
  if(pbc_is_zero(r, sizeof(*r)) || pbc_is_zero(key, sizeof(*key))) {
    return PBC_ERR_INFINITY;
  }
  return pbc_e1_is_in_g1(r) ? PBC_OK : PBC_ERR_SUBGROUP;
}
