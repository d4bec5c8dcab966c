#include "curve/bls12/pbc-sswu.h"
#include "field/pbc-constants.h"

#define POINT(name) pbc_e2_##name
#define FIELD(name) pbc_fp2_##name
#define FIELD_ONE (&pbc_fp2_one)

/* a is a square just if its norm is, so one exponentiation both tells and starts the root. */
static pbc_mask_t
sqrt_ratio(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  pbc_fp_t root_of_norm;
  pbc_mask_t is_square;

  pbc_fp2_norm(&r->c[0], a);
  is_square = pbc_fp_root_or_scaled(&root_of_norm, &r->c[0], &pbc_e2_root_factor);
  pbc_fp2_mul(r, a, &pbc_e2_map.z);
  pbc_copy_if(r, a, sizeof(*r), is_square);
  pbc_fp2_sqrt_from_norm(r, r, &root_of_norm);
  return is_square;
}

#include "curve/bls12/pbc-sswu-template.h"
