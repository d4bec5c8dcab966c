#include "curve/bls12/pbc-cofactors.h"
#include "field/pbc-constants.h"

_Static_assert(PBC_X_IS_NEGATIVE, "e1_mul_minus_x() multiplies by the magnitude");

/* The complete formulas of pbc_e2_double(). In Fp, its squares would save no product. */
static void
e1_double(pbc_e1_t *r)
{
  pbc_fp_t yy, e, d;
  pbc_wide_t y, dd;

  pbc_fp_sqr(&yy, &r->y);
  pbc_fp_sqr(&e, &r->z);
  pbc_fp_times(&e, &e, 3 * PBC_CURVE_B);
  pbc_int_add(&r->y, &r->y, &r->y);
  pbc_fp_mul(&r->x, &r->x, &r->y);
  pbc_fp_mul(&r->z, &r->z, &r->y);
  pbc_fp_sub(&d, &yy, &e);
  pbc_fp_add(&e, &e, &e);
  pbc_fp_sub(&e, &d, &e);
  pbc_fp_mul(&r->x, &r->x, &e);
  pbc_int_add(&yy, &yy, &yy);
  pbc_int_sqr(&y, &yy);
  pbc_int_sqr(&dd, &d);
  for(unsigned n = 0; n < 3; n++) {
    pbc_wide_sub(&y, &dd);
  }
  /* Within (-3, 4) p^2. */
  pbc_fp_reduce(&r->y, &y);
  pbc_int_add(&yy, &yy, &yy);
  pbc_fp_mul(&r->z, &r->z, &yy);
}

/* r must not be a. */
static void
e1_mul_minus_x(pbc_e1_t *r, const pbc_e1_t *a)
{
  pbc_copy(r, a, sizeof(*r));
  for(unsigned bit = PBC_X_BITS - 1; bit--;) {
    e1_double(r);
    if(pbc_bit(pbc_x, bit)) {
      pbc_e1_add(r, r, a);
    }
  }
}

/* [1 - x]a, which is RFC 9380's h_eff. It is in G1, though the cofactor is (x - 1)^2 / 3. */
void
pbc_e1_clear_cofactor(pbc_e1_affine_t *r, pbc_e1_t *a)
{
  pbc_e1_t multiple;

  e1_mul_minus_x(&multiple, a);
  pbc_e1_add(a, a, &multiple);
  pbc_e1_to_affine(r, a);
}

/*
 * In G1 alone, the endomorphism is a multiplication (Scott 2021). pbc_e1_beta's is by x^2 - 1, so
 * its square's is by -x^2.
 */
bool
pbc_e1_is_in_g1(const pbc_e1_affine_t *a)
{
  pbc_e1_t sum, t;

  pbc_e1_from_affine(&sum, a);
  e1_mul_minus_x(&t, &sum);
  e1_mul_minus_x(&sum, &t);
  pbc_e1_from_affine(&t, a);
  pbc_fp_mul(&t.x, &t.x, &pbc_e1_beta);
  pbc_fp_mul(&t.x, &t.x, &pbc_e1_beta);
  pbc_e1_add(&sum, &sum, &t);
  return pbc_is_zero(&sum.z, sizeof(sum.z)) != 0;
}

/*
 * Budroni and Pintore's (2017) multiple, [x^2 - x - 1]a + [x - 1]pi(a) + pi^2(2a), grouped as
 * [x]([x]a + pi(a) - a) + pi(pi(2a) - a) - a so that it takes two multiplications by x.
 */
void
pbc_e2_clear_cofactor(pbc_e2_affine_t *r, pbc_e2_t *a)
{
  pbc_e2_t sum, t;

  pbc_e2_mul_x(&sum, a);
  pbc_copy(&t, a, sizeof(t));
  pbc_e2_frobenius(&t);
  pbc_e2_negate(a);
  pbc_e2_add(&sum, &sum, a);
  pbc_e2_add(&sum, &sum, &t);
  pbc_e2_double(&t, NULL);
  pbc_e2_add(&t, &t, a);
  pbc_e2_frobenius(&t);
  pbc_e2_add(a, a, &t);
  pbc_e2_mul_x(&t, &sum);
  pbc_e2_add(a, a, &t);
  pbc_e2_to_affine(r, a);
}
