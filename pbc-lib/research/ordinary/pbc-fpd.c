#include "research/ordinary/pbc-fpd.h"

#define D PBC_G2_DEGREE

/* The next four are written out, since a loop's registers would cost a good part of an addition. */
void
pbc_fpd_add(pbc_fpd_t *r, const pbc_fpd_t *a, const pbc_fpd_t *b)
{
  pbc_fp_add(&r->c[0], &a->c[0], &b->c[0]);
  pbc_fp_add(&r->c[1], &a->c[1], &b->c[1]);
  if(D == 3) {
    pbc_fp_add(&r->c[D - 1], &a->c[D - 1], &b->c[D - 1]);
  }
}

void
pbc_fpd_sub(pbc_fpd_t *r, const pbc_fpd_t *a, const pbc_fpd_t *b)
{
  pbc_fp_sub(&r->c[0], &a->c[0], &b->c[0]);
  pbc_fp_sub(&r->c[1], &a->c[1], &b->c[1]);
  if(D == 3) {
    pbc_fp_sub(&r->c[D - 1], &a->c[D - 1], &b->c[D - 1]);
  }
}

void
pbc_wided_add(pbc_wided_t *r, const pbc_wided_t *a)
{
  pbc_wide_add_mod(&r->c[0], &a->c[0]);
  pbc_wide_add_mod(&r->c[1], &a->c[1]);
  if(D == 3) {
    pbc_wide_add_mod(&r->c[D - 1], &a->c[D - 1]);
  }
}

void
pbc_wided_sub(pbc_wided_t *r, const pbc_wided_t *a)
{
  pbc_wide_sub_mod(&r->c[0], &a->c[0]);
  pbc_wide_sub_mod(&r->c[1], &a->c[1]);
  if(D == 3) {
    pbc_wide_sub_mod(&r->c[D - 1], &a->c[D - 1]);
  }
}

void
pbc_fpd_neg(pbc_fpd_t *r, const pbc_fpd_t *a)
{
  for(unsigned n = 0; n < D; n++) {
    pbc_fp_neg(&r->c[n], &a->c[n]);
  }
}

void
pbc_fpd_halve(pbc_fpd_t *r)
{
  for(unsigned n = 0; n < D; n++) {
    pbc_fp_halve(&r->c[n]);
  }
}

void
pbc_fpd_mul_fp(pbc_fpd_t *r, const pbc_fpd_t *a, const pbc_fp_t *b)
{
  for(unsigned n = 0; n < D; n++) {
    pbc_fp_mul(&r->c[n], &a->c[n], b);
  }
}

void
pbc_wided_mul_fp(pbc_wided_t *r, const pbc_fpd_t *a, const pbc_fp_t *b)
{
  for(unsigned n = 0; n < D; n++) {
    pbc_int_mul(&r->c[n], &a->c[n], b);
  }
}

void
pbc_fpd_redc(pbc_fpd_t *r, pbc_wided_t *t)
{
  for(unsigned n = 0; n < D; n++) {
    pbc_fp_redc(&r->c[n], &t->c[n]);
  }
}

/* r += a u^d. */
static void
add_times_nonresidue(pbc_wide_t *r, const pbc_wide_t *a)
{
  for(unsigned n = 0; n < 2; n++) {
    (D == 2 ? pbc_wide_sub_mod : pbc_wide_add_mod)(r, a);
  }
}

void
pbc_wided_add_u(pbc_wided_t *r, const pbc_wided_t *a)
{
  add_times_nonresidue(&r->c[0], &a->c[D - 1]);
  for(unsigned n = 1; n < D; n++) {
    pbc_wide_add_mod(&r->c[n], &a->c[n - 1]);
  }
}

void
pbc_fpd_mul_u(pbc_fpd_t *r, const pbc_fpd_t *a)
{
  pbc_fp_t top;

  if(D == 2) {
    pbc_fp_neg(&top, &a->c[D - 1]);
  } else {
    pbc_copy(&top, &a->c[D - 1], sizeof(top));
  }
  for(unsigned n = D - 1; n; n--) {
    pbc_copy(&r->c[n], &a->c[n - 1], sizeof(top));
  }
  pbc_fp_add(&r->c[0], &top, &top);
}

void
pbc_fpd_div_u(pbc_fpd_t *r)
{
  pbc_fp_t low;

  pbc_copy(&low, &r->c[0], sizeof(low));
  pbc_fp_halve(&low);
  for(unsigned n = 1; n < D; n++) {
    pbc_copy(&r->c[n - 1], &r->c[n], sizeof(low));
  }
  if(D == 2) {
    pbc_fp_neg(&r->c[D - 1], &low);
  } else {
    pbc_copy(&r->c[D - 1], &low, sizeof(low));
  }
}

/* r = (a0 + a1)(b0 + b1), for the two elements from a and from b that are step apart. */
static void
product_of_sums(pbc_wide_t *r, const pbc_fp_t *a, const pbc_fp_t *b, unsigned step)
{
  pbc_fp_t a_sum, b_sum;

  pbc_fp_add(&a_sum, a, a + step);
  pbc_fp_add(&b_sum, b, b + step);
  pbc_int_mul(r, &a_sum, &b_sum);
}

#if D == 2
/* Karatsuba's 3 products: (a0 b0 - 2 a1 b1) + ((a0 + a1)(b0 + b1) - a0 b0 - a1 b1) u. */
void
pbc_wided_mul(pbc_wided_t *r, const pbc_fpd_t *a, const pbc_fpd_t *b)
{
  pbc_wide_t v1;

  product_of_sums(&r->c[1], a->c, b->c, 1);
  pbc_int_mul(&r->c[0], &a->c[0], &b->c[0]);
  pbc_int_mul(&v1, &a->c[1], &b->c[1]);
  pbc_wide_sub_mod(&r->c[1], &r->c[0]);
  pbc_wide_sub_mod(&r->c[1], &v1);
  add_times_nonresidue(&r->c[0], &v1);
}

/* a0^2 - 2 a1^2 = (a0 + a1)(a0 - 2 a1) + a0 a1. */
void
pbc_fpd_sqr(pbc_fpd_t *r, const pbc_fpd_t *a)
{
  pbc_fp_t sum, difference;

  pbc_fp_add(&sum, &a->c[0], &a->c[1]);
  pbc_fp_sub(&difference, &a->c[0], &a->c[1]);
  pbc_fp_sub(&difference, &difference, &a->c[1]);
  pbc_fp_mul(&r->c[1], &a->c[0], &a->c[1]);
  pbc_fp_mul(&sum, &sum, &difference);
  pbc_fp_add(&r->c[0], &sum, &r->c[1]);
  pbc_fp_add(&r->c[1], &r->c[1], &r->c[1]);
}
#else
/* Karatsuba's 6 products, as in pbc_fp6_mul() with 2 for xi. */
void
pbc_wided_mul(pbc_wided_t *r, const pbc_fpd_t *a, const pbc_fpd_t *b)
{
  pbc_wide_t v;

  product_of_sums(&r->c[0], &a->c[1], &b->c[1], 1);
  product_of_sums(&r->c[1], a->c, b->c, 1);
  product_of_sums(&r->c[2], a->c, b->c, 2);

  pbc_int_mul(&v, &a->c[1], &b->c[1]);
  pbc_wide_sub_mod(&r->c[0], &v);
  pbc_wide_sub_mod(&r->c[1], &v);
  pbc_wide_add_mod(&r->c[2], &v);

  pbc_int_mul(&v, &a->c[2], &b->c[2]);
  pbc_wide_sub_mod(&r->c[0], &v);
  pbc_wide_add_mod(&r->c[0], &r->c[0]);
  add_times_nonresidue(&r->c[1], &v);
  pbc_wide_sub_mod(&r->c[2], &v);

  pbc_int_mul(&v, &a->c[0], &b->c[0]);
  pbc_wide_add_mod(&r->c[0], &v);
  pbc_wide_sub_mod(&r->c[1], &v);
  pbc_wide_sub_mod(&r->c[2], &v);
}

/*
 * The second method of Chung and Hasan (2007): 3 squares and 2 products. With s0 = a0^2,
 * s1 = 2 a0 a1, s2 = (a0 - a1 + a2)^2, s3 = 2 a1 a2 and s4 = a2^2, the square is
 *
 *   (s0 + 2 s3) + (s1 + 2 s4) u + (s1 + s2 + s3 - s0 - s4) u^2.
 */
void
pbc_fpd_sqr(pbc_fpd_t *r, const pbc_fpd_t *a)
{
  pbc_wided_t t;
  pbc_wide_t s;
  pbc_fp_t factor;

  pbc_fp_sub(&factor, &a->c[0], &a->c[1]);
  pbc_fp_add(&factor, &factor, &a->c[2]);
  pbc_int_sqr(&t.c[2], &factor);
  pbc_int_sqr(&t.c[0], &a->c[0]);
  pbc_wide_sub_mod(&t.c[2], &t.c[0]);

  pbc_fp_add(&factor, &a->c[1], &a->c[1]);
  pbc_int_mul(&t.c[1], &factor, &a->c[0]);
  pbc_wide_add_mod(&t.c[2], &t.c[1]);
  pbc_int_mul(&s, &factor, &a->c[2]);
  pbc_wide_add_mod(&t.c[2], &s);
  add_times_nonresidue(&t.c[0], &s);

  pbc_int_sqr(&s, &a->c[2]);
  pbc_wide_sub_mod(&t.c[2], &s);
  add_times_nonresidue(&t.c[1], &s);
  pbc_fpd_redc(r, &t);
}
#endif

void
pbc_fpd_mul(pbc_fpd_t *r, const pbc_fpd_t *a, const pbc_fpd_t *b)
{
  pbc_wided_t product;

  pbc_wided_mul(&product, a, b);
  pbc_fpd_redc(r, &product);
}

/* Coefficient n stands at w^(2n + shift). w^k gains the factor 1, and w^d the factor -1. */
void
pbc_fpd_frobenius(pbc_fpd_t *r, unsigned shift)
{
  for(pbc_fp_t *c = r->c; c != r->c + D; c++, shift += 2) {
    if(shift >= 2 * D) {
      shift -= 2 * D;
    }
    if(shift == D) {
      pbc_fp_neg(c, c);
    } else if(shift) {
      pbc_fp_mul(c, c, &pbc_roots_of_one[shift - 1]);
    }
  }
}

void
pbc_fpd_norm(pbc_fp_t *norm, pbc_fpd_t *others, const pbc_fpd_t *a)
{
  pbc_fpd_t all;

  pbc_copy(others, a, sizeof(*a));
  pbc_fpd_frobenius(others, 0);
  if(D == 3) {
    pbc_fpd_mul(others, others, a);
    pbc_fpd_frobenius(others, 0);
  }
  pbc_fpd_mul(&all, others, a);
  pbc_copy(norm, &all.c[0], sizeof(*norm));
}

void
pbc_fpd_inv(pbc_fpd_t *r, const pbc_fpd_t *a)
{
  pbc_fpd_t others;
  pbc_fp_t norm;

  pbc_fpd_norm(&norm, &others, a);
  pbc_fp_inv(&norm, &norm);
  pbc_fpd_mul_fp(r, &others, &norm);
}
