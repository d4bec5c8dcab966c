#include "research/ordinary/pbc-fpk.h"
#include "arch/pbc-secret.h"
#include "field/pbc-constants.h"

/* f0^2 + u f1^2 = (f0 + f1)(f0 + u f1) - v - u v, with v = f0 f1. */
void
pbc_fpk_sqr(pbc_fpk_t *f)
{
  pbc_fpd_t sum, other;

  pbc_fpd_add(&sum, &f->c[0], &f->c[1]);
  pbc_fpd_mul_u(&other, &f->c[1]);
  pbc_fpd_add(&other, &other, &f->c[0]);
  pbc_fpd_mul(&f->c[1], &f->c[1], &f->c[0]);
  pbc_fpd_mul(&f->c[0], &sum, &other);
  pbc_fpd_sub(&f->c[0], &f->c[0], &f->c[1]);
  pbc_fpd_mul_u(&other, &f->c[1]);
  pbc_fpd_sub(&f->c[0], &f->c[0], &other);
  pbc_fpd_add(&f->c[1], &f->c[1], &f->c[1]);
}

/* Karatsuba's, with one reduction for each coefficient. */
void
pbc_fpk_mul(pbc_fpk_t *f, const pbc_fpk_t *a)
{
  pbc_wided_t cross, v0, v1;
  pbc_fpd_t sum;

  pbc_wided_mul(&v0, &f->c[0], &a->c[0]);
  pbc_wided_mul(&v1, &f->c[1], &a->c[1]);
  pbc_fpd_add(&sum, &a->c[0], &a->c[1]);
  pbc_fpd_add(&f->c[0], &f->c[0], &f->c[1]);
  pbc_wided_mul(&cross, &f->c[0], &sum);
  pbc_wided_sub(&cross, &v0);
  pbc_wided_sub(&cross, &v1);
  pbc_wided_add_u(&v0, &v1);
  pbc_fpd_redc(&f->c[0], &v0);
  pbc_fpd_redc(&f->c[1], &cross);
}

void
pbc_fpk_mul_sparse(pbc_fpk_t *f, const pbc_fpd_t *a0, const pbc_fp_t *a1)
{
  pbc_wided_t low, high, t;

  pbc_wided_mul(&low, &f->c[0], a0);
  pbc_wided_mul_fp(&t, &f->c[1], a1);
  pbc_wided_add_u(&low, &t);
  pbc_wided_mul(&high, &f->c[1], a0);
  pbc_wided_mul_fp(&t, &f->c[0], a1);
  pbc_wided_add(&high, &t);
  pbc_fpd_redc(&f->c[0], &low);
  pbc_fpd_redc(&f->c[1], &high);
}

static void
fetch(pbc_fpk_t *r, const pbc_fpk_t *table, uint8_t term)
{
  pbc_copy(r, &table[PBC_TERM_ENTRY(term)], sizeof(*r));
  if(term & PBC_TERM_MAPPED) {
    pbc_fpd_frobenius(&r->c[0], 0);
    pbc_fpd_frobenius(&r->c[1], 1);
  }
  if(term & PBC_TERM_NEGATED) {
    pbc_fpd_neg(&r->c[1], &r->c[1]);
  }
}

PBC_NOINLINE void
pbc_fpk_mul_term(pbc_fpk_t *f, const pbc_fpk_t *table, uint8_t term)
{
  pbc_fpk_t factor;

  fetch(&factor, table, term);
  pbc_fpk_mul(f, &factor);
}

/*
 * Two squares in Fpd suffice when f0^2 - u f1^2 = 1 (Stam and Lenstra, 2002). Then f1^2 is
 * (f0^2 - 1) / u, and so
 *
 *   f^2 = (2 f0^2 - 1) + ((f0 + f1)^2 - f0^2 - (f0^2 - 1) / u) w.
 */
static PBC_NOINLINE void
unitary_sqr(pbc_fpk_t *f)
{
  pbc_fpd_t less_one;

  pbc_fpd_add(&f->c[1], &f->c[1], &f->c[0]);
  pbc_fpd_sqr(&f->c[1], &f->c[1]);
  pbc_fpd_sqr(&f->c[0], &f->c[0]);
  pbc_fpd_sub(&f->c[1], &f->c[1], &f->c[0]);
  pbc_copy(&less_one, &f->c[0], sizeof(less_one));
  pbc_fp_sub(&less_one.c[0], &less_one.c[0], &pbc_fp_one);
  pbc_fpd_add(&f->c[0], &f->c[0], &less_one);
  pbc_fpd_div_u(&less_one);
  pbc_fpd_sub(&f->c[1], &f->c[1], &less_one);
}

/* The power p^d - 1 is the conjugate squared, over the norm. If k is 6, the power p + 1 follows. */
static PBC_NOINLINE void
easy_part(pbc_fpk_t *f)
{
  pbc_fpd_t norm, t;

  pbc_fpd_sqr(&norm, &f->c[0]);
  pbc_fpd_sqr(&t, &f->c[1]);
  pbc_fpd_mul_u(&t, &t);
  pbc_fpd_sub(&norm, &norm, &t);
  pbc_fpd_inv(&norm, &norm);
  pbc_fpk_sqr(f);
  pbc_fpd_mul(&f->c[0], &f->c[0], &norm);
  pbc_fpd_neg(&norm, &norm);
  pbc_fpd_mul(&f->c[1], &f->c[1], &norm);
  if(PBC_EMBEDDING_DEGREE == 6) {
    pbc_fpk_mul_term(f, f, PBC_TERM_MAPPED);
  }
}

static PBC_NOINLINE void
hard_part(pbc_fpk_t *f)
{
  pbc_fpk_t table[PBC_CHAIN_ENTRIES];
  const pbc_step_t *step = pbc_hard_exponent;

  pbc_copy(&table[0], f, sizeof(*f));
  unitary_sqr(f);
  for(unsigned n = 1; n < PBC_CHAIN_ENTRIES; n++) {
    pbc_copy(&table[n], f, sizeof(*f));
    pbc_fpk_mul(&table[n], &table[n - 1]);
  }
  fetch(f, table, step->term);
  for(step++;; step++) {
    for(unsigned n = step->doublings; n; n--) {
      unitary_sqr(f);
    }
    if(step->term == PBC_TERM_END) {
      return;
    }
    pbc_fpk_mul_term(f, table, step->term);
  }
}

void
pbc_fpk_final_exponentiation(pbc_fpk_t *f)
{
  easy_part(f);
  hard_part(f);
}
