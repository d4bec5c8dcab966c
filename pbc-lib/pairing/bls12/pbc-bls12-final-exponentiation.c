/*
 * The exponent (p^12 - 1) / r is the easy part, (p^6 - 1)(p^2 + 1), times (p^4 - p^2 + 1) / r.
 * After the easy part f is in the cyclotomic subgroup, where its conjugate is its inverse.
 *
 * The hard part's exponent is that of Hayashida, Hayasaka and Teruya (2020),
 *
 *   3 + y (p^2 - 1) + y x^2,  where y = (x - 1)^2 (x + p).
 *
 * That is 3 (p^4 - p^2 + 1) / r. Each term joins f as soon as it is known, so two temporaries are
 * enough.
 */
#include "arch/pbc-secret.h"
#include "field/pbc-cyclotomic.h"
#include "pairing/pbc-ate.h"

/* r = a^x times a^p, or else over a. Destroys a. */
static void
pow_x_plus(pbc_fp12_t *r, pbc_fp12_t *a, bool adds_p)
{
  pbc_cyclotomic_pow_x(r, a);
  if(adds_p) {
    pbc_fp12_frobenius(a, 1);
  } else {
    pbc_fp12_conjugate(a);
  }
  pbc_fp12_mul(r, r, a);
  pbc_cyclotomic_untriple(r, 1);
}

static PBC_NOINLINE void
hard_part(pbc_fp12_t *f)
{
  pbc_fp12_t a, b;

  /* The rest of the easy part, p^2 + 1. From here, a comment gives the power of this f. */
  pbc_copy(&a, f, sizeof(a));
  pbc_fp12_frobenius(&a, 2);
  pbc_fp12_mul(&a, &a, f);

  pbc_cyclotomic_triple(f, &a);
  pbc_cyclotomic_sqr(f);
  pbc_fp12_mul(f, f, &a); /* 3 */

  pow_x_plus(&b, &a, false);
  pow_x_plus(&a, &b, false);
  pow_x_plus(&b, &a, true); /* y */

  pbc_cyclotomic_pow_x(&a, &b);
  pbc_cyclotomic_untriple(&a, 1);
  pbc_fp12_conjugate(&b);
  pbc_fp12_mul(f, f, &b);
  pbc_fp12_conjugate(&b);
  pbc_fp12_frobenius(&b, 2);
  pbc_fp12_mul(f, f, &b); /* 3 + y (p^2 - 1) */

  pbc_cyclotomic_pow_x(&b, &a);
  pbc_fp12_mul(f, f, &b);
  pbc_cyclotomic_untriple(f, 2);
}

void
pbc_final_exponentiation(pbc_fp12_t *f)
{
  pbc_fp12_conjugate_over_self(f);
  hard_part(f);
}
