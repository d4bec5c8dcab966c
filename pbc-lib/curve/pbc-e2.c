#include "arch/pbc-secret.h"
#include "curve/pbc-points.h"

#define POINT(name) pbc_e2_##name
#define FIELD(name) pbc_fp2_##name

#if PBC_IS_BLS12
static void
mul_b(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  pbc_fp2_mul_xi(r, a);
  pbc_fp2_times(r, r, PBC_CURVE_B);
}
#else
/* On both BN curves the twist's b is the conjugate of xi. */
#define mul_b pbc_fp2_mul_conjugate_xi
#endif

#include "curve/pbc-point-template.h"

/* From this many doublings on, it pays to change coordinates and back. */
#define SHORTEST_JACOBIAN_RUN 8

/*
 * r = 2 a b = (a + b)^2 - aa - bb, given aa = a^2 and bb = b^2. Those are added to the wide
 * square's upper halves, which the reduction negates.
 */
static void
twice_product(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b, const pbc_fp2_t *aa,
              const pbc_fp2_t *bb)
{
  pbc_wide2_t t;

  pbc_fp2_add(r, a, b);
  pbc_wide2_sqr(&t, r);
  for(unsigned n = 0; n < 2; n++) {
    pbc_int_increase(&t.c[n].half[1], &aa->c[n]);
    pbc_int_increase(&t.c[n].half[1], &bb->c[n]);
  }
  pbc_fp2_reduce(r, &t);
}

/* r = a^2 - 3 b^2, from a sum within (-6, 2) p^2. */
static PBC_NOINLINE void
square_minus_three_squares(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b)
{
  pbc_wide2_t aa, bb;

  pbc_wide2_sqr(&aa, a);
  pbc_wide2_sqr(&bb, b);
  for(unsigned n = 0; n < 3; n++) {
    pbc_wide2_sub(&aa, &bb);
  }
  pbc_fp2_reduce(r, &aa);
}

/*
 * The tangent's slope is 3 X^2 / (2 Y Z), and the curve's equation turns X^3 into Y^2 Z - b Z^3.
 * With e = 3b Z^2 and d = Y^2 - e, that leaves
 *
 *   X' = 2 X Y (d - 2e),   Y' = 4 Y^4 - 3 d^2,   Z' = 8 Y^3 Z,
 *
 * and the tangent is 2 Y Z y - 3 X^2 x + d = 0. These are the formulas of Costello, Lange and
 * Naehrig (2010) regrouped. They are complete: (0, 1, 0) gives itself, and no point has Y = 0.
 */
void
pbc_e2_double(pbc_e2_t *r, pbc_fp2_t tangent[3])
{
  pbc_fp2_t yy, e, t;
  pbc_fp2_t *twice_yz = tangent ? &tangent[0] : &r->z;
  pbc_fp2_t *d = tangent ? &tangent[2] : &r->y;

  pbc_fp2_sqr(&yy, &r->y);
  pbc_fp2_sqr(&e, &r->z);
  twice_product(twice_yz, &r->z, &r->y, &e, &yy);
  if(tangent) {
    pbc_fp2_sqr(&tangent[1], &r->x);
    twice_product(&r->x, &r->x, &r->y, &tangent[1], &yy);
  } else {
    pbc_int2_add(&r->x, &r->x, &r->x);
    pbc_fp2_mul(&r->x, &r->x, &r->y);
  }
  mul_3b(&e, &e);
  pbc_fp2_sub(d, &yy, &e);
  pbc_fp2_sub(&t, d, &e);
  pbc_fp2_sub(&t, &t, &e);
  pbc_fp2_mul(&r->x, &r->x, &t);
  pbc_fp2_add(&yy, &yy, &yy);
  square_minus_three_squares(&r->y, &yy, d);
  pbc_int2_add(&yy, &yy, &yy);
  pbc_fp2_mul(&r->z, twice_yz, &yy);
}

/*
 * The map pi: from the twist to the curve, the p-th power, and back. Let g_k = w^(k (p - 1)), which
 * is pbc_frobenius_factors[k - 1]. A bar is the conjugate in Fp2.
 *
 *            (x, y) stands for     so pi(X, Y, Z) is
 *   BN       (x w^2, y w^3)        (bar(X) g_2, bar(Y) g_3, bar(Z))
 *   BLS12    (x / w^2, y / w^3)    (bar(X) g_1, bar(Y), bar(Z) g_3), which is scaled by g_3
 */
void
pbc_e2_frobenius(pbc_e2_t *r)
{
  pbc_fp2_t *scaled = PBC_IS_BLS12 ? &r->z : &r->y;
  pbc_fp2_t *plain = PBC_IS_BLS12 ? &r->y : &r->z;

  pbc_fp2_frobenius(&r->x, &pbc_frobenius_factors[PBC_IS_BLS12 ? 0 : 1]);
  pbc_fp2_frobenius(scaled, &pbc_frobenius_factors[2]);
  pbc_fp_neg(&plain->c[1], &plain->c[1]);
}

/*
 * By the tangent of pbc-jacobian-template.h, which saves two products and two reductions each time.
 * (X, Y, Z) is (X Z, Y Z^2, Z) in Jacobian coordinates, and the way back is (X Z, Y, Z^3).
 */
static PBC_NOINLINE void
double_in_jacobian(pbc_e2_t *r, unsigned count)
{
  pbc_fp2_t rise, t;
  pbc_wide2_t y, yyyy;

  pbc_fp2_mul(&r->x, &r->x, &r->z);
  pbc_fp2_sqr(&t, &r->z);
  pbc_fp2_mul(&r->y, &r->y, &t);
  while(count--) {
    pbc_fp2_sqr(&t, &r->x);
    pbc_copy(&rise, &t, sizeof(t));
    pbc_fp2_halve(&rise);
    pbc_fp2_add(&rise, &rise, &t);
    pbc_fp2_mul(&r->z, &r->z, &r->y);
    pbc_fp2_sqr(&r->y, &r->y);
    pbc_fp2_mul(&t, &r->x, &r->y);
    pbc_fp2_sqr(&r->x, &rise);
    pbc_fp2_sub(&r->x, &r->x, &t);
    pbc_fp2_sub(&r->x, &r->x, &t);
    pbc_fp2_sub(&t, &t, &r->x);
    /* Within (-3, 2) p^2. */
    pbc_wide2_mul(&y, &rise, &t);
    pbc_wide2_sqr(&yyyy, &r->y);
    pbc_wide2_sub(&y, &yyyy);
    pbc_fp2_reduce(&r->y, &y);
  }
  pbc_fp2_mul(&r->x, &r->x, &r->z);
  pbc_fp2_sqr(&t, &r->z);
  pbc_fp2_mul(&r->z, &r->z, &t);
  /* The point at infinity has become all zeros. */
  pbc_copy_if(&r->y, &pbc_fp_one, sizeof(pbc_fp_one), pbc_is_zero(&r->z, sizeof(t)));
}

static inline __attribute__((always_inline)) void
double_repeatedly(pbc_e2_t *r, unsigned count)
{
  if(count >= SHORTEST_JACOBIAN_RUN) {
    double_in_jacobian(r, count);
    return;
  }
  for(; count; count--) {
    pbc_e2_double(r, NULL);
  }
}

void
pbc_e2_mul_x(pbc_e2_t *r, const pbc_e2_t *a)
{
  unsigned doublings = 0;

  pbc_copy(r, a, sizeof(*r));
  for(unsigned bit = PBC_X_BITS - 1; bit--;) {
    if(PBC_PROFILE_FAST) {
      doublings++;
    } else {
      pbc_e2_double(r, NULL);
    }
    if(pbc_bit(pbc_x, bit)) {
      double_repeatedly(r, doublings);
      doublings = 0;
      pbc_e2_add(r, r, a);
    }
  }
  if(PBC_X_IS_EVEN) {
    double_repeatedly(r, doublings);
  }
  if(PBC_X_IS_NEGATIVE) {
    pbc_e2_negate(r);
  }
}
