#include "research/koblitz/pbc-koblitz-sums.h"

#include <stddef.h>

#define COORDINATES_SIZE offsetof(pbc_koblitz_sum_t, is_started)

void
pbc_koblitz_frobenius(pbc_ec_affine_t *r, unsigned power)
{
  pbc_gf2_sqr_times(&r->x, &r->x, power);
  pbc_gf2_sqr_times(&r->y, &r->y, power);
}

void
pbc_koblitz_sum_frobenius(pbc_koblitz_sum_t *r, unsigned power)
{
  /* cppcheck-suppress ctuuninitvar ; callers set this member, and leave the point for later */
  if(r->is_started) {
    pbc_koblitz_frobenius(&r->scaled, power);
    pbc_gf2_sqr_times(&r->z, &r->z, power);
  }
}

/*
 * The mixed addition of Al-Daoud, Mahmod, Rushdan and Kilicman (2002): 8 products and 5 squares. A
 * line of slope m through (x1, y1) and the affine (x, y) gives
 *
 *   x3 = m^2 + m + x1 + x + a,   y3 = (m + 1)(x + x3) + x + y.
 *
 * With m = rise / run, Z3 = run^2 and B = x Z + X, these are the X and the Y below.
 *
 * - In general it is the chord: rise = y Z^2 + Y and run = B Z.
 * - Equal points have B = 0 and rise = 0. Masks choose the tangent: rise = x^2 + y and run = x.
 * - Opposite points have only B = 0. Z3 = 0 is the right answer.
 * - Neither point may be at infinity. pbc_koblitz_sum_add() masks those two cases.
 */
static void
add_finite(pbc_koblitz_sum_t *r, const pbc_koblitz_sum_t *sum, const pbc_ec_affine_t *a)
{
  pbc_fq_t *x = &r->scaled.x, *y = &r->scaled.y;
  pbc_fq_t rise, run;
  pbc_mask_t are_equal;

  pbc_gf2_sqr(&rise, &sum->z);
  pbc_gf2_mul(&rise, &rise, &a->y);
  pbc_gf2_add(&rise, &rise, &sum->scaled.y);
  pbc_gf2_mul(x, &sum->z, &a->x);
  pbc_gf2_add(x, x, &sum->scaled.x);
  are_equal = pbc_fq_is_zero(&rise) & pbc_fq_is_zero(x);
  pbc_gf2_mul(&run, x, &sum->z);
  pbc_fq_copy_if(&run, &a->x, are_equal);
  pbc_gf2_sqr(&r->z, &run);
  pbc_gf2_add(y, &r->z, &a->y);
  pbc_fq_copy_if(&rise, y, are_equal);

  /* X = rise^2 + rise run + run B^2 + a Z, where x holds B. */
  pbc_gf2_sqr(x, x);
  pbc_gf2_mul(x, x, &run);
  pbc_gf2_mul(&run, &run, &rise);
  pbc_gf2_sqr(&rise, &rise);
  pbc_gf2_add(x, x, &rise);
  pbc_gf2_add(&rise, &run, &r->z);
  pbc_gf2_add(x, x, PBC_EC_A ? &rise : &run);

  /* Y = (rise run + Z) (a.x Z + X) + (a.x + a.y) Z^2. */
  pbc_gf2_mul(y, &r->z, &a->x);
  pbc_gf2_add(y, y, x);
  pbc_gf2_mul(y, y, &rise);
  pbc_gf2_sqr(&run, &r->z);
  pbc_gf2_add(&rise, &a->x, &a->y);
  pbc_gf2_mul(&rise, &rise, &run);
  pbc_gf2_add(y, y, &rise);
}

void
pbc_koblitz_sum_add(pbc_koblitz_sum_t *r, const pbc_ec_affine_t *a)
{
  pbc_koblitz_sum_t next;
  pbc_mask_t was_infinity;

  if(r->is_started) {
    add_finite(&next, r, a);
  } else {
    pbc_clear(r, COORDINATES_SIZE);
    pbc_clear(&next, COORDINATES_SIZE);
    r->is_started = true;
  }
  was_infinity = pbc_fq_is_zero(&r->z);
  pbc_copy_if(&next.scaled, a, sizeof(*a), was_infinity);
  pbc_fq_copy_if(&next.z, &pbc_fq_one, was_infinity);
  pbc_copy_if(r, &next, COORDINATES_SIZE, (pbc_mask_t)~pbc_fq_is_zero(&a->x));
}

void
pbc_koblitz_sum_finish(pbc_ec_affine_t *r, pbc_koblitz_sum_t *sum)
{
  if(!sum->is_started) {
    pbc_clear(sum, COORDINATES_SIZE);
  }
  pbc_gf2_inv(&sum->z, &sum->z);
  pbc_gf2_mul(&r->x, &sum->scaled.x, &sum->z);
  pbc_gf2_sqr(&sum->z, &sum->z);
  pbc_gf2_mul(&r->y, &sum->scaled.y, &sum->z);
}

/* The denominator of the slopes of a + b and a - b. It is never 0. */
static void
find_run(pbc_fq_t *r, const pbc_ec_affine_t *a, const pbc_ec_affine_t *b)
{
  pbc_gf2_add(r, &a->x, &b->x);
  pbc_fq_copy_if(r, &a->x, pbc_fq_is_zero(r));
  r->word[0] |= pbc_fq_is_zero(r) & 1;
}

/*
 * r += a, from the inverse of their run, by the affine formulas above add_finite(). Masks cover:
 *
 * - equal points, by the tangent's slope;
 * - opposite points, by an x of 0, which marks the point at infinity;
 * - either point at infinity, by keeping the other.
 */
static void
add_affine(pbc_ec_affine_t *r, const pbc_ec_affine_t *a, const pbc_fq_t *inverse)
{
  pbc_ec_affine_t sum;
  pbc_fq_t slope;
  pbc_mask_t share_x, are_opposite;

  pbc_gf2_add(&sum.x, &a->x, &r->x);
  pbc_gf2_add(&slope, &a->y, &r->y);
  share_x = pbc_fq_is_zero(&sum.x);
  are_opposite = share_x & (pbc_mask_t)~pbc_fq_is_zero(&slope);

  /* The tangent's slope is x + y / x. */
  pbc_fq_copy_if(&slope, &a->y, share_x);
  pbc_gf2_mul(&slope, &slope, inverse);
  pbc_gf2_add(&sum.y, &slope, &a->x);
  pbc_fq_copy_if(&slope, &sum.y, share_x);

  pbc_gf2_sqr(&sum.y, &slope);
  pbc_gf2_add(&sum.x, &sum.x, &sum.y);
  pbc_gf2_add(&sum.x, &sum.x, &slope);
  sum.x.word[0] ^= PBC_EC_A;
  pbc_gf2_add(&sum.y, &sum.x, &a->x);
  pbc_gf2_mul(&sum.y, &sum.y, &slope);
  pbc_gf2_add(&sum.y, &sum.y, &sum.x);
  pbc_gf2_add(&sum.y, &sum.y, &a->y);

  pbc_fq_copy_if(&sum.x, &pbc_fq_zero, are_opposite);
  pbc_copy_if(&sum, a, sizeof(sum), pbc_fq_is_zero(&r->x));
  pbc_copy_if(r, &sum, sizeof(sum), (pbc_mask_t)~pbc_fq_is_zero(&a->x));
}

static pbc_ec_affine_t *
middle_of(pbc_ec_affine_t *table, unsigned count, unsigned block)
{
  return table + (2 * block + 1) * count;
}

/*
 * Each higher entry gets a block of its differences and its sums with the old entries, which mirror
 * each other about the block's middle. Montgomery's trick inverts all the runs at once. Until then
 * a sum's place holds the old entry, and its difference's place the run and the product of the runs
 * before it.
 */
void
pbc_koblitz_extend_table(pbc_ec_affine_t *table, unsigned count, const pbc_ec_affine_t *higher,
                         unsigned higher_count)
{
  pbc_fq_t product, inverse;

  for(unsigned block = 0; block < higher_count; block++) {
    pbc_copy(middle_of(table, count, block), table, count * sizeof(*table));
  }
  pbc_fq_copy(&product, &pbc_fq_one);
  for(unsigned block = 0; block < higher_count; block++) {
    pbc_ec_affine_t *sum = middle_of(table, count, block), *difference = sum;

    for(unsigned n = 0; n < count; n++) {
      difference--;
      find_run(&difference->x, &higher[block], sum++);
      pbc_fq_copy(&difference->y, &product);
      pbc_gf2_mul(&product, &product, &difference->x);
    }
  }
  pbc_gf2_inv(&product, &product);
  for(unsigned block = higher_count; block--;) {
    pbc_ec_affine_t *middle = middle_of(table, count, block), *sum = middle + count;

    for(pbc_ec_affine_t *difference = middle - count; difference != middle; difference++) {
      pbc_gf2_mul(&inverse, &product, &difference->y);
      pbc_gf2_mul(&product, &product, &difference->x);
      pbc_copy(difference, --sum, sizeof(*sum));
      pbc_ec_negate(difference);
      add_affine(difference, &higher[block], &inverse);
      add_affine(sum, &higher[block], &inverse);
    }
  }
}
