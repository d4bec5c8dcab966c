#include "field/pbc-fp6.h"

void
pbc_fp6_add(pbc_fp6_t *r, const pbc_fp6_t *a, const pbc_fp6_t *b)
{
  for(unsigned n = 0; n < 3; n++) {
    pbc_fp2_add(&r->c[n], &a->c[n], &b->c[n]);
  }
}

void
pbc_fp6_sub(pbc_fp6_t *r, const pbc_fp6_t *a, const pbc_fp6_t *b)
{
  for(unsigned n = 0; n < 3; n++) {
    pbc_fp2_sub(&r->c[n], &a->c[n], &b->c[n]);
  }
}

void
pbc_fp6_neg(pbc_fp6_t *r, const pbc_fp6_t *a)
{
  for(unsigned n = 0; n < 3; n++) {
    pbc_fp2_neg(&r->c[n], &a->c[n]);
  }
}

void
pbc_fp6_add_v(pbc_fp6_t *r, const pbc_fp6_t *a, const pbc_fp6_t *b)
{
  pbc_fp2_t t;

  pbc_fp2_mul_xi(&t, &b->c[2]);
  pbc_fp2_add(&r->c[0], &a->c[0], &t);
  pbc_fp2_add(&r->c[1], &a->c[1], &b->c[0]);
  pbc_fp2_add(&r->c[2], &a->c[2], &b->c[1]);
}

/*
 * Karatsuba's method, with v_n = a_n b_n and sum_mn = (a_m + a_n)(b_m + b_n):
 *
 *   r0 = v0 + xi (sum12 - v1 - v2)
 *   r1 = sum01 - v0 - v1 + xi v2
 *   r2 = sum02 - v0 - v2 + v1
 *
 * Each coefficient is reduced once. Each v_n is used up before the next is made, which saves stack.
 * The widest sum is r0, within (-13, 20) p^2.
 */
void
pbc_fp6_mul(pbc_fp6_t *r, const pbc_fp6_t *a, const pbc_fp6_t *b)
{
  pbc_wide2_t sum12, sum01, sum02, v;

  pbc_wide2_mul_sums(&sum12, &a->c[1], &a->c[2], &b->c[1], &b->c[2]);
  pbc_wide2_mul_sums(&sum01, &a->c[0], &a->c[1], &b->c[0], &b->c[1]);
  pbc_wide2_mul_sums(&sum02, &a->c[0], &a->c[2], &b->c[0], &b->c[2]);

  pbc_wide2_mul(&v, &a->c[1], &b->c[1]);
  pbc_wide2_sub(&sum12, &v);
  pbc_wide2_sub(&sum01, &v);
  pbc_wide2_add(&sum02, &v);

  pbc_wide2_mul(&v, &a->c[2], &b->c[2]);
  pbc_wide2_sub(&sum12, &v);
  pbc_wide2_add_xi(&sum01, &v);
  pbc_wide2_sub(&sum02, &v);

  pbc_wide2_mul(&v, &a->c[0], &b->c[0]);
  pbc_wide2_sub(&sum01, &v);
  pbc_wide2_sub(&sum02, &v);
  pbc_wide2_add_xi(&v, &sum12);

  pbc_fp2_reduce(&r->c[0], &v);
  pbc_fp2_reduce(&r->c[1], &sum01);
  pbc_fp2_reduce(&r->c[2], &sum02);
}

/* Multiplies by the adjugate, which leaves a norm in Fp2. */
void
pbc_fp6_inv(pbc_fp6_t *r, const pbc_fp6_t *a)
{
  pbc_fp6_t adjugate;
  pbc_fp2_t t;

  /* a0^2 - xi a1 a2,  xi a2^2 - a0 a1,  a1^2 - a0 a2. */
  pbc_fp2_sqr(&adjugate.c[0], &a->c[0]);
  pbc_fp2_mul_xi(&t, &a->c[2]);
  pbc_fp2_mul(&adjugate.c[1], &t, &a->c[2]);
  pbc_fp2_sqr(&adjugate.c[2], &a->c[1]);
  pbc_fp2_mul(&t, &t, &a->c[1]);
  pbc_fp2_sub(&adjugate.c[0], &adjugate.c[0], &t);
  for(unsigned n = 1; n < 3; n++) {
    pbc_fp2_mul(&t, &a->c[0], &a->c[n]);
    pbc_fp2_sub(&adjugate.c[n], &adjugate.c[n], &t);
  }

  pbc_fp6_mul(r, a, &adjugate);
  pbc_fp2_inv(&t, &r->c[0]);
  for(unsigned n = 0; n < 3; n++) {
    pbc_fp2_mul(&r->c[n], &adjugate.c[n], &t);
  }
}
