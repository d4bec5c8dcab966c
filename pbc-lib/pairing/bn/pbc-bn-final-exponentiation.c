/*
 * The exponent (p^12 - 1) / r is the easy part, (p^6 - 1)(p^2 + 1), times (p^4 - p^2 + 1) / r.
 * After the easy part f is in the cyclotomic subgroup, where its conjugate is its inverse.
 *
 * The hard part's exponent is that of Fuentes-Castaneda, Knapp and Rodriguez-Henriquez (2011),
 *
 *   (1 - p^3) + (6x + 4x p)(1 + p^2) + 6x^2 + (6x^2 + 12x^3)(1 + p)(1 + p^2),
 *
 * which is 2x (6x^2 + 3x + 1) times (p^4 - p^2 + 1) / r. That factor is prime to r.
 *
 * In this grouping each term joins f as soon as it is known, so two temporaries are enough, at the
 * same ten products.
 */
#include "arch/pbc-secret.h"
#include "field/pbc-cyclotomic.h"
#include "pairing/pbc-ate.h"

static void
frobenius_of(pbc_fp12_t *r, const pbc_fp12_t *a, unsigned count)
{
  pbc_copy(r, a, sizeof(*r));
  pbc_fp12_frobenius(r, count);
}

/* f = f t^(1 + p^2). Destroys t. */
static void
mul_by_power_1_plus_p2(pbc_fp12_t *f, pbc_fp12_t *t)
{
  pbc_fp12_mul(f, f, t);
  pbc_fp12_frobenius(t, 2);
  pbc_fp12_mul(f, f, t);
}

static PBC_NOINLINE void
hard_part(pbc_fp12_t *f)
{
  pbc_fp12_t a, b;

  /*
   * The rest of the easy part, p^2 + 1. From here, a comment gives the power of this f, and in
   * brackets the factor that tripled elements have brought in.
   */
  frobenius_of(&a, f, 2);
  pbc_fp12_mul(f, f, &a);

  pbc_cyclotomic_pow_x(&a, f);
  frobenius_of(&b, f, 3);
  pbc_fp12_conjugate(&b);
  pbc_fp12_mul(f, f, &b); /* 1 - p^3 */

  pbc_cyclotomic_sqr(&a);
  pbc_copy(&b, &a, sizeof(b));
  pbc_cyclotomic_sqr(&b);
  pbc_fp12_mul(&a, &a, &b); /* 6x (9) */
  pbc_cyclotomic_untriple(&a, 2);
  pbc_fp12_frobenius(&b, 1);
  pbc_fp12_mul(&b, &b, &a); /* 6x + 4x p (3) */
  mul_by_power_1_plus_p2(f, &b);

  pbc_cyclotomic_pow_x(&b, &a); /* 6x^2 (3) */
  pbc_fp12_mul(f, f, &b);

  pbc_cyclotomic_sqr(&b);
  pbc_fp12_mul(&a, &a, &b);
  pbc_cyclotomic_untriple(&a, 1);
  pbc_cyclotomic_pow_x(&b, &a); /* 6x^2 + 12x^3 (3) */
  frobenius_of(&a, &b, 1);
  pbc_fp12_mul(&b, &b, &a);
  mul_by_power_1_plus_p2(f, &b);
  pbc_cyclotomic_untriple(f, 2 + 1 + 4);
}

void
pbc_final_exponentiation(pbc_fp12_t *f)
{
  pbc_fp12_conjugate_over_self(f);
  hard_part(f);
}
