/* What pbc-ec.h needs of y^2 = x^3 + a x + b over a prime field. Every point is in the group. */
#ifndef PBC_EC_EQUATION_H_
#define PBC_EC_EQUATION_H_

#include "field/pbc-fq.h"
#include "pbc/status.h"

#include <stdbool.h>

#define PBC_EC_COFACTOR 1

/* All zeros at infinity. */
typedef struct {
  pbc_fq_t x, y;
} pbc_ec_affine_t;

extern const pbc_fq_t pbc_ec_b;

/*
 * Whether k a + base_k G has this x, modulo n. Comparing in Jacobian coordinates spares an
 * inversion, for a little more flash. a must not be at infinity.
 */
#define PBC_EC_COMPARES_X PBC_PROFILE_FAST
bool pbc_ec_has_x_vartime(const pbc_number_t *x, const pbc_ec_affine_t *a, const pbc_number_t *k,
                          const pbc_number_t *base_k);

/* Only if a is 0. */
extern const pbc_lattice_t pbc_ec_lattice;
extern const pbc_fq_t pbc_ec_beta;

static inline pbc_status_t
pbc_ec_finish_decoding(pbc_ec_affine_t *r, bool is_compressed, const uint8_t *bytes)
{
  pbc_fq_t square, t;

  pbc_fq_sqr(&square, &r->x);
  for(int n = 0; n > PBC_EC_A; n--) {
    pbc_fq_sub(&square, &square, &pbc_fq_one);
  }
  pbc_fq_mul(&square, &square, &r->x);
  pbc_fq_add(&square, &square, &pbc_ec_b);
  if(is_compressed) {
    pbc_fq_sqrt(&r->y, &square);
    pbc_fq_neg(&t, &r->y);
    pbc_copy_if(&r->y, &t, sizeof(t), pbc_mask_of_odd(r->y.word[0] ^ bytes[0]));
  }
  pbc_fq_sqr(&t, &r->y);
  return pbc_equal(&t, &square, sizeof(t)) ? PBC_OK : PBC_ERR_NOT_ON_CURVE;
}

static inline uint8_t
pbc_ec_y_bit(const uint8_t *bytes)
{
  return bytes[2 * PBC_ECC_FIELD_SIZE] & 1;
}

static inline void
pbc_ec_negate(pbc_ec_affine_t *r)
{
  pbc_fq_neg(&r->y, &r->y);
}

#endif /* PBC_EC_EQUATION_H_ */
