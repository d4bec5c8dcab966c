#include "field/pbc-fp4.h"

/*
 * Ends Karatsuba's method. r holds lower = a0 b0 and middle = (a0 + a1)(b0 + b1), upper is a1 b1,
 * and the product is (lower + xi upper) + (middle - lower - upper) s. If xi is 1 + i, lower + upper
 * serves both.
 */
static void
recombine(pbc_wide4_t *r, const pbc_wide2_t *upper)
{
  if(PBC_XI_REAL == 1) {
    pbc_wide2_add(&r->c[0], upper);
    pbc_wide2_sub(&r->c[1], &r->c[0]);
    pbc_wide2_add_i(&r->c[0], upper);
  } else {
    pbc_wide2_sub(&r->c[1], &r->c[0]);
    pbc_wide2_sub(&r->c[1], upper);
    pbc_wide2_add_xi(&r->c[0], upper);
  }
}

void
pbc_wide4_mul(pbc_wide4_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, const pbc_fp2_t *b0,
              const pbc_fp2_t *b1)
{
  union {
    pbc_fp2_t sums[2];
    pbc_wide2_t upper;
  } t;

  pbc_int2_add(&t.sums[0], a0, a1);
  pbc_int2_add(&t.sums[1], b0, b1);
  pbc_wide2_mul(&r->c[1], &t.sums[0], &t.sums[1]);
  pbc_wide2_mul(&r->c[0], a0, b0);
  pbc_wide2_mul(&t.upper, a1, b1);
  recombine(r, &t.upper);
}

/* A square in Fp2 is real[0] real[1] + i twice a[1]. */
typedef struct {
  pbc_fp2_t real;
  pbc_fp_t twice;
} factors_t;

static void
square(pbc_wide2_t *r, factors_t *factors, const pbc_fp2_t *a, bool halves)
{
  pbc_int_add(&factors->real.c[0], &a->c[0], &a->c[1]);
  pbc_fp_sub(&factors->real.c[1], &a->c[0], &a->c[1]);
  if(halves) {
    pbc_fp_halve(&factors->real.c[1]);
    pbc_copy(&factors->twice, &a->c[0], sizeof(pbc_fp_t));
  } else {
    pbc_int_add(&factors->twice, &a->c[0], &a->c[0]);
  }
  pbc_int_mul(&r->c[0], &factors->real.c[0], &factors->real.c[1]);
  pbc_int_mul(&r->c[1], &factors->twice, &a->c[1]);
}

/* The factors of (a0 + a1)^2 are the sums of the other two squares', and need no reduction. */
void
pbc_wide4_sqr(pbc_wide4_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, bool halves)
{
  pbc_wide2_t upper;
  factors_t u, v;

  square(&r->c[0], &u, a0, halves);
  square(&upper, &v, a1, halves);
  pbc_int_increase(&u.real.c[0], &v.real.c[0]);
  pbc_int_increase(&u.real.c[1], &v.real.c[1]);
  pbc_int_increase(&u.twice, &v.twice);
  pbc_int_add(&v.twice, &a0->c[1], &a1->c[1]);
  pbc_int_mul(&r->c[1].c[0], &u.real.c[0], &u.real.c[1]);
  pbc_int_mul(&r->c[1].c[1], &u.twice, &v.twice);
  recombine(r, &upper);
}

void
pbc_wide4_add(pbc_wide4_t *r, const pbc_wide4_t *a)
{
  pbc_wide2_add(&r->c[0], &a->c[0]);
  pbc_wide2_add(&r->c[1], &a->c[1]);
}

void
pbc_wide4_sub(pbc_wide4_t *r, const pbc_wide4_t *a)
{
  pbc_wide2_sub(&r->c[0], &a->c[0]);
  pbc_wide2_sub(&r->c[1], &a->c[1]);
}

void
pbc_wide4_add_s(pbc_wide4_t *r, const pbc_wide4_t *a)
{
  pbc_wide2_add_xi(&r->c[0], &a->c[1]);
  pbc_wide2_add(&r->c[1], &a->c[0]);
}

void
pbc_fp4_reduce(pbc_fp2_t *r0, pbc_fp2_t *r1, pbc_wide4_t *t)
{
  pbc_fp2_reduce(r0, &t->c[0]);
  pbc_fp2_reduce(r1, &t->c[1]);
}
