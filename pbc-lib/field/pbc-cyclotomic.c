/*
 * With s = w^3 and Fp4 = Fp2[s], write f = A + B w + C w^2. Granger and Scott (2010) square it as
 *
 *   3 A^2 - 2 conj(A)  +  (3 s C^2 + 2 conj(B)) w  +  (3 B^2 - 2 conj(C)) w^2.
 *
 * For the coefficients of 3 f, the same holds without the factors 3.
 *
 * B and C never need A, so a long run of squarings can leave it out and recover it at the end
 * (Karabina 2013). The names below are his: A = g0 + g1 s, B = g2 + g3 s, C = g4 + g5 s.
 */
#include "field/pbc-cyclotomic.h"
#include "arch/pbc-secret.h"
#include "field/pbc-constants.h"
#include "field/pbc-fp4.h"

#define G0(f) PBC_FP12_A(f, 0)
#define G1(f) PBC_FP12_A(f, 1)
#define G2(f) PBC_FP12_B(f, 0)
#define G3(f) PBC_FP12_B(f, 1)
#define G4(f) PBC_FP12_C(f, 0)
#define G5(f) PBC_FP12_C(f, 1)

#define PRIME ((const pbc_fp_t *)&pbc_prime)

/* From this many squarings on, what compression saves pays for its inversion. */
#define SHORTEST_COMPRESSED_RUN 14

void
pbc_cyclotomic_triple(pbc_fp12_t *r, const pbc_fp12_t *f)
{
  for(unsigned n = 0; n < 6; n++) {
    pbc_fp2_times(&r->flat[n], &f->flat[n], 3);
  }
}

void
pbc_cyclotomic_untriple(pbc_fp12_t *f, unsigned count)
{
  pbc_fp_t factor;

  pbc_copy(&factor, &pbc_fp_third, sizeof(factor));
  while(--count) {
    pbc_fp_mul(&factor, &factor, &pbc_fp_third);
  }
  for(unsigned n = 0; n < 6; n++) {
    pbc_fp2_mul_fp(&f->flat[n], &f->flat[n], &factor);
  }
}

/*
 * g = t + 2 g or t - 2 g. What joins t's upper half comes out of the reduction negated, and moves t
 * by up to 2 p R.
 */
static void
reduce_with_twice(pbc_fp2_t *g, pbc_wide2_t *t, void (*join)(pbc_fp_t *, const pbc_fp_t *))
{
  join(&t->c[0].half[1], &g->c[0]);
  join(&t->c[0].half[1], &g->c[0]);
  pbc_fp_reduce(&g->c[0], &t->c[0]);
  join(&t->c[1].half[1], &g->c[1]);
  join(&t->c[1].half[1], &g->c[1]);
  pbc_fp_reduce(&g->c[1], &t->c[1]);
}

#define PLUS_TWICE pbc_int_decrease
#define MINUS_TWICE pbc_int_increase

/* g = t - 2 g, for the first coefficient of a square. */
static void
reduce_minus_twice(pbc_fp2_t *g, pbc_wide2_t *t)
{
  if(PBC_XI_REAL > 1) {
    /* Or the sum could reach 26.3 p^2. */
    pbc_int_decrease(&t->c[1].half[1], PRIME);
  }
  reduce_with_twice(g, t, MINUS_TWICE);
}

static void
compressed_sqr(pbc_fp12_t *f)
{
  pbc_wide4_t bb, cc;
  pbc_wide2_t *t = &cc.c[PBC_XI_REAL == 1];

  pbc_wide4_sqr(&bb, G2(f), G3(f), false);
  pbc_wide4_sqr(&cc, G4(f), G5(f), false);
  reduce_minus_twice(G3(f), &cc.c[0]);
  reduce_minus_twice(G4(f), &bb.c[0]);
  reduce_with_twice(G5(f), &bb.c[1], PLUS_TWICE);

  /* t = xi cc[1]. Its real part is within (-4, 16) p^2, and p R more keeps the sum in range. */
  if(PBC_XI_REAL == 1) {
    pbc_wide_sub(&t->c[0], &t->c[1]);
    pbc_wide_add(&t->c[1], &t->c[1]);
    pbc_wide_add(&t->c[1], &t->c[0]);
  } else {
    pbc_clear(t, sizeof(*t));
    pbc_wide2_add_xi(t, &cc.c[1]);
  }
  pbc_int_increase(&t->c[0].half[1], PRIME);
  reduce_with_twice(G2(f), t, PLUS_TWICE);
}

static PBC_NOINLINE void
sqr_a(pbc_fp12_t *f)
{
  pbc_wide4_t aa;

  pbc_wide4_sqr(&aa, G0(f), G1(f), false);
  reduce_minus_twice(G0(f), &aa.c[0]);
  reduce_with_twice(G1(f), &aa.c[1], PLUS_TWICE);
}

void
pbc_cyclotomic_sqr(pbc_fp12_t *tripled)
{
  sqr_a(tripled);
  compressed_sqr(tripled);
}

/*
 * Karabina's formulas, scaled for a tripled element:
 *
 *   g1 = (xi g5^2 + 3 (g4^2 - 2 g3)) / (4 g2)
 *   g0 = xi ((2 g1^2 + g2 g5) / 3 - g3 g4) + 3
 *
 * - If g2 is 0, masks choose g1 = 2 g4 g5 / g3 instead.
 * - If g3 is 0 too, the element is 3. The inverse of 0 is 0, so g1 = 0 and g0 = 3 come out.
 */
static void
decompress(pbc_fp12_t *f)
{
  pbc_fp2_t *t = G0(f), *u = G1(f);
  pbc_fp2_t v;
  pbc_mask_t g2_is_zero = pbc_is_zero(G2(f), sizeof(v));

  pbc_fp2_sqr(u, G4(f));
  pbc_fp2_sub(u, u, G3(f));
  pbc_fp2_sub(u, u, G3(f));
  pbc_fp2_times(u, u, 3);
  pbc_fp2_sqr(t, G5(f));
  pbc_fp2_mul_xi(t, t);
  pbc_fp2_add(u, u, t);
  pbc_fp2_mul(t, G4(f), G5(f));
  pbc_fp2_add(t, t, t);
  pbc_copy_if(u, t, sizeof(v), g2_is_zero);
  pbc_fp2_times(t, G2(f), 4);
  pbc_copy_if(t, G3(f), sizeof(v), g2_is_zero);
  pbc_fp2_inv(t, t);
  pbc_fp2_mul(u, u, t);

  pbc_fp2_sqr(&v, u);
  pbc_fp2_mul(t, G2(f), G5(f));
  pbc_fp2_add(t, t, &v);
  pbc_fp2_add(t, t, &v);
  pbc_fp2_mul_fp(t, t, &pbc_fp_third);
  pbc_fp2_mul(&v, G3(f), G4(f));
  pbc_fp2_sub(t, t, &v);
  pbc_fp2_mul_xi(t, t);
  for(unsigned n = 0; n < 3; n++) {
    pbc_fp_add(&t->c[0], &t->c[0], &pbc_fp_one);
  }
}

static void
sqr_repeatedly(pbc_fp12_t *f, unsigned count)
{
  bool compresses = count >= SHORTEST_COMPRESSED_RUN;

  while(count--) {
    (compresses ? compressed_sqr : pbc_cyclotomic_sqr)(f);
  }
  if(compresses) {
    decompress(f);
  }
}

void
pbc_cyclotomic_pow_x(pbc_fp12_t *r, const pbc_fp12_t *f)
{
  unsigned squarings = 0;

  pbc_cyclotomic_triple(r, f);
  for(unsigned bit = PBC_X_BITS - 1; bit--;) {
    squarings++;
    if(pbc_bit(pbc_x, bit)) {
      sqr_repeatedly(r, squarings);
      pbc_fp12_mul(r, r, f);
      squarings = 0;
    }
  }
  if(PBC_X_IS_EVEN) {
    sqr_repeatedly(r, squarings);
  }
  if(PBC_X_IS_NEGATIVE) {
    pbc_fp12_conjugate(r);
  }
}
