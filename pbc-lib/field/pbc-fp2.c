#include "field/pbc-fp2.h"
#include "field/pbc-constants.h"

void
pbc_fp2_neg(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  pbc_fp_neg(&r->c[0], &a->c[0]);
  pbc_fp_neg(&r->c[1], &a->c[1]);
}

void
pbc_fp2_halve(pbc_fp2_t *r)
{
  pbc_fp_halve(&r->c[0]);
  pbc_fp_halve(&r->c[1]);
}

void
pbc_fp2_times(pbc_fp2_t *r, const pbc_fp2_t *a, unsigned factor)
{
  pbc_fp_times(&r->c[0], &a->c[0], factor);
  pbc_fp_times(&r->c[1], &a->c[1], factor);
}

/* Karatsuba's method: (a0 b0 - a1 b1) + ((a0 + a1)(b0 + b1) - a0 b0 - a1 b1) i. */
void
pbc_wide2_mul(pbc_wide2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b)
{
  pbc_wide_t t;

  pbc_int_add(&t.half[0], &a->c[0], &a->c[1]);
  pbc_int_add(&t.half[1], &b->c[0], &b->c[1]);
  pbc_int_mul(&r->c[1], &t.half[0], &t.half[1]);
  pbc_int_mul(&r->c[0], &a->c[0], &b->c[0]);
  pbc_int_mul(&t, &a->c[1], &b->c[1]);
  pbc_wide_sub(&r->c[1], &r->c[0]);
  pbc_wide_sub(&r->c[1], &t);
  pbc_wide_sub(&r->c[0], &t);
}

void
pbc_wide2_mul_sums(pbc_wide2_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, const pbc_fp2_t *b0,
                   const pbc_fp2_t *b1)
{
  pbc_fp2_t a, b;

  pbc_int2_add(&a, a0, a1);
  pbc_int2_add(&b, b0, b1);
  pbc_wide2_mul(r, &a, &b);
}

/* (a0 + a1)(a0 - a1) + 2 a0 a1 i. */
void
pbc_wide2_sqr(pbc_wide2_t *r, const pbc_fp2_t *a)
{
  pbc_fp_t sum, difference;

  pbc_int_add(&sum, &a->c[0], &a->c[1]);
  pbc_fp_sub(&difference, &a->c[0], &a->c[1]);
  pbc_int_mul(&r->c[0], &sum, &difference);
  pbc_int_add(&sum, &a->c[0], &a->c[0]);
  pbc_int_mul(&r->c[1], &sum, &a->c[1]);
}

void
pbc_fp2_reduce(pbc_fp2_t *r, pbc_wide2_t *t)
{
  pbc_fp_reduce(&r->c[0], &t->c[0]);
  pbc_fp_reduce(&r->c[1], &t->c[1]);
}

void
pbc_fp2_mul(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b)
{
  pbc_wide2_t t;

  pbc_wide2_mul(&t, a, b);
  pbc_fp_reduce(&r->c[0], &t.c[0]);
  pbc_fp_redc(&r->c[1], &t.c[1]);
}

void
pbc_fp2_sqr(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  pbc_wide2_t t;

  pbc_wide2_sqr(&t, a);
  pbc_fp_redc(&r->c[0], &t.c[0]);
  pbc_fp_redc(&r->c[1], &t.c[1]);
}

void
pbc_fp2_mul_fp(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp_t *b)
{
  pbc_fp_mul(&r->c[0], &a->c[0], b);
  pbc_fp_mul(&r->c[1], &a->c[1], b);
}

/*
 * With xi = c + i, a xi = (c a0 - a1) + (c a1 + a0) i. Exchanging the two parts' roles gives the
 * product with the conjugate, c - i.
 */
static void
mul_xi_parts(pbc_fp_t *r0, pbc_fp_t *r1, const pbc_fp_t *a0, const pbc_fp_t *a1)
{
  pbc_fp_t t0, t1;

  if(PBC_XI_REAL > 1) {
    pbc_fp_times(&t0, a0, PBC_XI_REAL);
    pbc_fp_times(&t1, a1, PBC_XI_REAL);
  }
  pbc_fp_sub(&t0, PBC_XI_REAL > 1 ? &t0 : a0, a1);
  pbc_fp_add(r1, PBC_XI_REAL > 1 ? &t1 : a1, a0);
  pbc_copy(r0, &t0, sizeof(t0));
}

void
pbc_fp2_mul_xi(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  mul_xi_parts(&r->c[0], &r->c[1], &a->c[0], &a->c[1]);
}

void
pbc_fp2_mul_conjugate_xi(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  mul_xi_parts(&r->c[1], &r->c[0], &a->c[1], &a->c[0]);
}

void
pbc_fp2_frobenius(pbc_fp2_t *r, const pbc_fp2_t *factor)
{
  pbc_fp_neg(&r->c[1], &r->c[1]);
  pbc_fp2_mul(r, r, factor);
}

void
pbc_fp2_norm(pbc_fp_t *r, const pbc_fp2_t *a)
{
  pbc_fp_t t;

  pbc_fp_sqr(&t, &a->c[0]);
  pbc_fp_sqr(r, &a->c[1]);
  pbc_fp_add(r, r, &t);
}

/* The conjugate over the norm, a0^2 + a1^2. 0 gives 0. */
void
pbc_fp2_inv(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  pbc_fp_t t;

  pbc_fp2_norm(&t, a);
  pbc_fp_inv(&t, &t);
  pbc_fp2_mul_fp(r, a, &t);
  pbc_fp_neg(&r->c[1], &r->c[1]);
}

/* The norm is a^(p + 1), so Euler's criterion for it in Fp is the one for a in Fp2. */
bool
pbc_fp2_is_square_vartime(const pbc_fp2_t *a)
{
  pbc_fp_t t;

  pbc_fp2_norm(&t, a);
  return pbc_fp_is_square_vartime(&t);
}

/*
 * On entry d is a root of the norm. If (r0 + r1 i)^2 = a, then r0^2 - r1^2 = a0, 2 r0 r1 = a1, and
 * r0^2 + r1^2 is plus or minus that root. So d = (a0 + root) / 2 is r0^2 or -r1^2.
 *
 * t = d^((p - 3) / 4) has d t^2 = 1 or -1, and so gives a root and its inverse at once:
 *
 * - d is a square, and d t^2 = 1. The root is (d t, a1 t / 2).
 * - d is none, and d t^2 = -1. The root is (-a1 t / 2, d t).
 * - d is 0, which needs a1 = 0. The norm's other root gives d = a0, and one of the above applies.
 * - a is 0. Then t and the root are 0.
 */
static inline __attribute__((always_inline)) void
finish_sqrt(pbc_fp2_t *r, const pbc_fp2_t *a, pbc_fp_t *d)
{
  pbc_fp_t t;
  pbc_fp2_t root;

  pbc_fp_add(d, d, &a->c[0]);
  pbc_fp_halve(d);
  pbc_copy_if(d, &a->c[0], sizeof(t), pbc_is_zero(d, sizeof(t)));
  pbc_fp_inv_sqrt(&t, d);
  pbc_fp_mul(&root.c[0], d, &t);
  pbc_fp_mul(&root.c[1], &a->c[1], &t);
  pbc_fp_halve(&root.c[1]);

  pbc_fp_neg(&r->c[0], &root.c[1]);
  pbc_copy(&r->c[1], &root.c[0], sizeof(t));
  pbc_fp_mul(&t, &t, &root.c[0]);
  pbc_copy_if(r, &root, sizeof(root), pbc_equal(&t, &pbc_fp_one, sizeof(t)));
}

void
pbc_fp2_sqrt(pbc_fp2_t *r, const pbc_fp2_t *a)
{
  pbc_fp_t d;

  pbc_fp2_norm(&d, a);
  pbc_fp_sqrt(&d, &d);
  finish_sqrt(r, a, &d);
}

void
pbc_fp2_sqrt_from_norm(pbc_fp2_t *r, const pbc_fp2_t *a, pbc_fp_t *root_of_norm)
{
  finish_sqrt(r, a, root_of_norm);
}

pbc_mask_t
pbc_fp2_from_bytes(pbc_fp2_t *r, const uint8_t *bytes)
{
  pbc_mask_t is_canonical = pbc_fp_from_bytes(&r->c[0], bytes);
  return is_canonical & pbc_fp_from_bytes(&r->c[1], bytes + sizeof(pbc_fp_t));
}

void
pbc_fp2_to_bytes(uint8_t *bytes, const pbc_fp2_t *a)
{
  pbc_fp_to_bytes(bytes, &a->c[0]);
  pbc_fp_to_bytes(bytes + sizeof(pbc_fp_t), &a->c[1]);
}

pbc_mask_t
pbc_fp2_sign(const pbc_fp2_t *a)
{
  return pbc_fp_sign(&a->c[0]) | (pbc_is_zero(&a->c[0], sizeof(pbc_fp_t)) & pbc_fp_sign(&a->c[1]));
}
