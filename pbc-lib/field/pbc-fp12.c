#include "field/pbc-fp12.h"
#include "arch/pbc-secret.h"
#include "field/pbc-constants.h"
#include "field/pbc-fp4.h"

#define A PBC_FP12_A
#define B PBC_FP12_B
#define C PBC_FP12_C

/* Which of a line's terms L0 + L1 w lies in Fp4. The other lies in Fp2: see pbc_sparse12_t. */
#define POWER_WITH_FP4_TERM (PBC_IS_BLS12 ? 1 : 0)

/* It first holds evaluations at w = 1 and -1, and then a product. */
typedef union {
  pbc_fp2_t value[4];
  pbc_wide4_t product;
} toom_scratch_t;

/* Karatsuba's method: (a0 b0 + v a1 b1) + ((a0 + a1)(b0 + b1) - a0 b0 - a1 b1) w. */
void
pbc_fp12_mul(pbc_fp12_t *r, const pbc_fp12_t *a, const pbc_fp12_t *b)
{
  pbc_fp6_t middle, t;

  pbc_fp6_add(&middle, &a->c[0], &a->c[1]);
  pbc_fp6_add(&t, &b->c[0], &b->c[1]);
  pbc_fp6_mul(&middle, &middle, &t);
  pbc_fp6_mul(&t, &a->c[1], &b->c[1]);
  pbc_fp6_mul(&r->c[0], &a->c[0], &b->c[0]);
  pbc_fp6_sub(&middle, &middle, &t);
  pbc_fp6_sub(&r->c[1], &middle, &r->c[0]);
  pbc_fp6_add_v(&r->c[0], &r->c[0], &t);
}

/* The coefficients of s^n in A + B + C and A - B + C. minus may be B's. */
static void
evaluate(pbc_fp2_t *plus, pbc_fp2_t *minus, const pbc_fp12_t *f, unsigned n)
{
  pbc_fp2_t even;

  pbc_fp2_add(&even, A(f, n), C(f, n));
  pbc_fp2_add(plus, &even, B(f, n));
  pbc_fp2_sub(minus, &even, B(f, n));
}

/*
 * From even = g(-1) / 2 and odd = g(1) / 2, for a polynomial g, to their sum and their difference.
 * Those are the sums of its even coefficients and of its odd ones.
 */
static void
split_by_parity(pbc_wide4_t *even, pbc_wide4_t *odd)
{
  pbc_wide4_add(even, odd);
  pbc_wide4_add(odd, odd);
  pbc_wide4_sub(odd, even);
}

#if PBC_XI_REAL == 1
/*
 * The third method of Chung and Hasan (2007): four squares and one product in Fp4. As a polynomial,
 * g = (A + B w + C w^2)^2 has g0 = A^2, g3 = 2 B C and g4 = C^2. Its values at 1 and -1 give
 * even = g0 + g2 + g4 and odd = g1 + g3. Since w^3 = s,
 *
 *   A' = g0 + s g3,   B' = (odd - g3) + s g4,   C' = even - g0 - g4.
 *
 * The sums are within (-12, 15) p^2, and would be too wide with a larger xi.
 */
void
pbc_fp12_sqr(pbc_fp12_t *f)
{
  pbc_wide4_t even, odd;
  toom_scratch_t t;

  for(unsigned n = 0; n < 2; n++) {
    evaluate(&t.value[n], &t.value[2 + n], f, n);
    pbc_fp2_add(B(f, n), B(f, n), B(f, n));
  }
  pbc_wide4_sqr(&odd, &t.value[0], &t.value[1], true);
  pbc_wide4_sqr(&even, &t.value[2], &t.value[3], true);
  split_by_parity(&even, &odd);

  /* 2 A B + s C^2 */
  pbc_wide4_sqr(&t.product, C(f, 0), C(f, 1), false);
  pbc_wide4_sub(&even, &t.product);
  pbc_wide4_add_s(&odd, &t.product);
  pbc_wide4_mul(&t.product, B(f, 0), B(f, 1), C(f, 0), C(f, 1));
  pbc_wide4_sub(&odd, &t.product);
  pbc_fp4_reduce(B(f, 0), B(f, 1), &odd);

  /* B^2 + 2 A C, and A^2 + 2 s B C */
  pbc_wide4_sqr(&odd, A(f, 0), A(f, 1), false);
  pbc_wide4_sub(&even, &odd);
  pbc_fp4_reduce(C(f, 0), C(f, 1), &even);
  pbc_wide4_add_s(&odd, &t.product);
  pbc_fp4_reduce(A(f, 0), A(f, 1), &odd);
}
#else
/* (f0 + f1)(f0 + v f1) - (1 + v) f0 f1, and 2 f0 f1. */
void
pbc_fp12_sqr(pbc_fp12_t *f)
{
  pbc_fp6_t cross, t;

  pbc_fp6_mul(&cross, &f->c[0], &f->c[1]);
  pbc_fp6_add_v(&t, &f->c[0], &f->c[1]);
  pbc_fp6_add(&f->c[0], &f->c[0], &f->c[1]);
  pbc_fp6_mul(&f->c[0], &f->c[0], &t);
  pbc_fp6_add_v(&t, &cross, &cross);
  pbc_fp6_sub(&f->c[0], &f->c[0], &t);
  pbc_fp6_add(&f->c[1], &cross, &cross);
}
#endif /* PBC_XI_REAL == 1 */

/*
 * r = (a0 + a1 s) L_power, for the line L0 + L1 w. The term in Fp4, c[0] + c[2] s, takes 3 products
 * in Fp2. The other, c[1], takes 2.
 */
static inline __attribute__((always_inline)) void
mul_by_term(pbc_wide4_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, const pbc_sparse12_t *line,
            unsigned power)
{
  if(power == POWER_WITH_FP4_TERM) {
    pbc_wide4_mul(r, a0, a1, &line->c[0], &line->c[2]);
  } else {
    pbc_wide2_mul(&r->c[0], a0, &line->c[1]);
    pbc_wide2_mul(&r->c[1], a1, &line->c[1]);
  }
}

/*
 * Toom's method over Fp4. As a polynomial, g = (A + B w + C w^2)(L0 + L1 w) has g0 = A L0 and
 * g3 = C L1. Its values at 1 and -1 give even = g0 + g2 and odd = g1 + g3. Since w^3 = s,
 *
 *   A' = g0 + s g3,   B' = odd - g3,   C' = even - g0.
 *
 * half holds the line's value, halved. At 1 that is (c[0] + c[1] + c[2] s) / 2. At -1 it is that
 * less c[1] on a BN curve, where c[1] is L1, and c[1] less that on a BLS12 curve, where it is L0.
 *
 * This takes 11 products in Fp2 where Karatsuba's method takes 13. The sums are within
 * (-17, 21) p^2 on BN-158, and (-9, 12) p^2 on the other curves.
 */
void
pbc_fp12_mul_sparse(pbc_fp12_t *f, const pbc_sparse12_t *line)
{
  pbc_wide4_t even, odd;
  toom_scratch_t t;
  pbc_fp2_t *half = &t.value[2];

  for(unsigned n = 0; n < 2; n++) {
    evaluate(&t.value[n], B(f, n), f, n);
  }
  pbc_fp2_add(&half[0], &line->c[0], &line->c[1]);
  pbc_copy(&half[1], &line->c[2], sizeof(*half));
  pbc_fp2_halve(&half[0]);
  pbc_fp2_halve(&half[1]);
  pbc_wide4_mul(&odd, &t.value[0], &t.value[1], &half[0], &half[1]);
  if(PBC_IS_BLS12) {
    pbc_fp2_sub(&half[0], &line->c[1], &half[0]);
    pbc_fp2_neg(&half[1], &half[1]);
  } else {
    pbc_fp2_sub(&half[0], &half[0], &line->c[1]);
  }
  pbc_wide4_mul(&even, B(f, 0), B(f, 1), &half[0], &half[1]);
  split_by_parity(&even, &odd);

  mul_by_term(&t.product, C(f, 0), C(f, 1), line, 1);
  pbc_wide4_sub(&odd, &t.product);
  pbc_fp4_reduce(B(f, 0), B(f, 1), &odd);

  mul_by_term(&odd, A(f, 0), A(f, 1), line, 0);
  pbc_wide4_sub(&even, &odd);
  pbc_fp4_reduce(C(f, 0), C(f, 1), &even);
  pbc_wide4_add_s(&odd, &t.product);
  pbc_fp4_reduce(A(f, 0), A(f, 1), &odd);
}

/* PBC_FP12_TERM() by a look-up, since a variable index is a loop of shifts on the MSP430. */
static PBC_INLINE pbc_fp2_t *
term(const pbc_fp12_t *f, unsigned k)
{
#define AT(n) offsetof(pbc_fp12_t, flat[n])
  static const uint16_t offsets[6] = { AT(0), AT(3), AT(1), AT(4), AT(2), AT(5) };

  return (pbc_fp2_t *)((const uint8_t *)f + offsets[k]);
}

typedef struct {
  pbc_fp12_t *r;
  const pbc_fp12_t *f;
  unsigned power;
} monic_t;

/*
 * The coefficient of w^k in r becomes t, plus that in f w^power. What joins t's upper half comes
 * out negated, and in all moves t by up to p R either way.
 */
static void
finish_term(const monic_t *product, unsigned k, pbc_wide2_t *t)
{
  pbc_fp_t *real = &t->c[0].half[1], *imaginary = &t->c[1].half[1];
  pbc_fp2_t *r = term(product->r, k);
  const pbc_fp2_t *addend;

  if(k >= product->power) {
    addend = term(product->f, k - product->power);
  } else {
    addend = term(product->f, k + 6 - product->power);
    if(PBC_XI_REAL == 1) {
      pbc_int_increase(real, &addend->c[1]);
      pbc_int_decrease(imaginary, &addend->c[0]);
      pbc_int_increase(imaginary, (const pbc_fp_t *)&pbc_prime);
    } else {
      pbc_fp2_mul_xi(r, addend);
      addend = r;
    }
  }
  pbc_int_decrease(real, &addend->c[0]);
  pbc_int_decrease(imaginary, &addend->c[1]);
  pbc_fp_reduce(&r->c[0], &t->c[0]);
  pbc_fp_reduce(&r->c[1], &t->c[1]);
}

/*
 * f w^power only moves the coefficients, and is added as each is reduced. What is left of the line
 * lies over Fp2, so Toom's method above serves each half of Fp4 apart, with 4 products. The halves
 * meet only in A' = g0 + s g3.
 *
 * The sums are within (-7, 11) p^2, before the addend moves them.
 */
void
pbc_fp12_mul_monic(pbc_fp12_t *r, const pbc_fp12_t *f, const pbc_fp2_t line[2], unsigned power)
{
  const monic_t product = { r, f, power };
  pbc_fp2_t half[2];
  pbc_wide2_t even, odd, upper_g3, a[2];

  pbc_fp2_add(&half[0], &line[0], &line[1]);
  pbc_fp2_halve(&half[0]);
  pbc_fp2_sub(&half[1], &half[0], &line[1]);
  for(unsigned k = 0; k < 6; k += 3) {
    const pbc_fp2_t *fa = term(f, k), *fb = term(f, k + 1), *fc = term(f, k + 2);
    pbc_wide2_t *g0 = k ? &odd : &a[0], *g3 = k ? &upper_g3 : &a[1];
    pbc_fp2_t *value = (pbc_fp2_t *)&upper_g3;

    pbc_fp2_add(&value[1], fa, fc);
    pbc_int2_add(&value[0], &value[1], fb);
    pbc_fp2_sub(&value[1], &value[1], fb);
    pbc_wide2_mul(&odd, &value[0], &half[0]);
    pbc_wide2_mul(&even, &value[1], &half[1]);
    pbc_wide2_add(&even, &odd);
    pbc_wide2_add(&odd, &odd);
    pbc_wide2_sub(&odd, &even);

    pbc_wide2_mul(g3, fc, &line[1]);
    pbc_wide2_sub(&odd, g3);
    finish_term(&product, k + 1, &odd);

    pbc_wide2_mul(g0, fa, &line[0]);
    pbc_wide2_sub(&even, g0);
    finish_term(&product, k + 2, &even);
  }
  pbc_wide2_add_xi(&a[0], &upper_g3);
  finish_term(&product, 0, &a[0]);
  pbc_wide2_add(&a[1], &odd);
  finish_term(&product, 3, &a[1]);
}

void
pbc_fp12_conjugate(pbc_fp12_t *f)
{
  pbc_fp6_neg(&f->c[1], &f->c[1]);
}

/*
 * The power p^2 fixes Fp2, and multiplies w by root = w^((p - 1)(p + 1)), which is the norm of the
 * first Frobenius factor. That is a primitive sixth root of 1, so root^2 = root - 1, and s = w^3
 * gains root^3 = -1.
 */
static void
frobenius_twice(pbc_fp12_t *f)
{
  pbc_fp_t root;

  pbc_fp2_norm(&root, &pbc_frobenius_factors[0]);
  for(unsigned n = 0; n < 2; n++) {
    pbc_fp2_mul_fp(B(f, n), B(f, n), &root);
  }
  /* Its square. */
  pbc_fp_sub(&root, &root, &pbc_fp_one);
  for(unsigned n = 0; n < 2; n++) {
    pbc_fp2_mul_fp(C(f, n), C(f, n), &root);
  }
  pbc_fp2_neg(A(f, 1), A(f, 1));
  pbc_fp2_neg(B(f, 1), B(f, 1));
  pbc_fp2_neg(C(f, 1), C(f, 1));
}

/* (c w^k)^p = conj(c) w^(k (p - 1)) w^k, for c in Fp2. */
void
pbc_fp12_frobenius(pbc_fp12_t *f, unsigned count)
{
  for(; PBC_PROFILE_FAST && count >= 2; count -= 2) {
    frobenius_twice(f);
  }
  while(count--) {
    pbc_fp_neg(&f->flat[0].c[1], &f->flat[0].c[1]);
    for(unsigned k = 1; k < 6; k++) {
      pbc_fp2_frobenius(PBC_FP12_TERM(f, k), &pbc_frobenius_factors[k - 1]);
    }
  }
}

/*
 * conj(f) / f = conj(f)^2 / (f conj(f)). That is (f0^2 + v f1^2) - 2 f0 f1 w over the norm
 * f0^2 - v f1^2, which is in Fp6. 0 gives 0.
 */
void
pbc_fp12_conjugate_over_self(pbc_fp12_t *f)
{
  pbc_fp6_t *f0 = &f->c[0], *f1 = &f->c[1];
  pbc_fp6_t norm, t;

  pbc_fp6_neg(&norm, f1);
  pbc_fp6_mul(&t, &norm, f1);
  pbc_fp6_mul(f1, &norm, f0);
  pbc_fp6_add(f1, f1, f1);
  pbc_fp6_mul(f0, f0, f0);
  pbc_fp6_add_v(&norm, f0, &t);
  pbc_fp6_add(f0, f0, f0);
  pbc_fp6_sub(f0, f0, &norm);
  pbc_fp6_inv(&norm, &norm);
  pbc_fp6_mul(f0, f0, &norm);
  pbc_fp6_mul(f1, f1, &norm);
}
