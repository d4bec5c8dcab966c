/* Multiples of points. A doubling is only squarings: 2(x, y) = (x^4 + 1, y^4 + x^4). */
#include "arch/pbc-secret.h"
#include "curve/pbc-recoding.h"
#include "pbc-ss-points.h"

/* Each further entry costs an inversion, and a wider window would not earn those back. */
#define WINDOW_BITS 3
#define ENTRIES (1 << (WINDOW_BITS - 1))
#define TERMS ((PBC_ORDER_BITS + WINDOW_BITS - 1) / WINDOW_BITS * WINDOW_BITS)

#define HAS_COFACTOR (PBC_COFACTOR_BITS > 1)

/* (x / z, y / z). At infinity z is 0. */
typedef struct {
  pbc_ss_point_t xy;
  pbc_gf2_t z;
} projective_t;

static void
from_affine(projective_t *r, const pbc_ss_point_t *a)
{
  pbc_copy(&r->xy, a, sizeof(*a));
  pbc_gf2_set_bit(&r->z, 1);
}

/* Destroys a. */
static void
to_affine(pbc_ss_point_t *r, projective_t *a)
{
  pbc_gf2_inv(&a->z, &a->z);
  pbc_gf2_mul(&r->x, &a->xy.x, &a->z);
  pbc_gf2_mul(&r->y, &a->xy.y, &a->z);
}

/*
 * The tangent's slope is x^2 + 1, and the curve's equation reduces the rest to the squarings above.
 * Keeps a z of 1, and of 0.
 */
static void
double_point(projective_t *r)
{
  pbc_gf2_sqr_times(&r->xy.x, &r->xy.x, 2);
  pbc_gf2_sqr_times(&r->xy.y, &r->xy.y, 2);
  pbc_gf2_sqr_times(&r->z, &r->z, 2);
  pbc_gf2_add(&r->xy.y, &r->xy.y, &r->xy.x);
  pbc_gf2_add(&r->xy.x, &r->xy.x, &r->z);
}

/*
 * A line of slope m gives x3 = m^2 + x1 + x2 and y3 = m (m^2 + x1) + y2 + 1. With m = rise / run,
 * rise = y2 Z + Y and run = x2 Z + X, that is
 *
 *   Z3 = Z run^3,   X3 = run (rise^2 Z + run^3),   Y3 = rise (rise^2 Z + run^2 X) + (y2 + 1) Z3.
 *
 * - Opposite points have run = 0, and Z3 = 0 is the right answer.
 * - Equal points have rise = 0 too, and the result is wrong. It returns whether they were equal.
 * - r at infinity gives a wrong result as well. add_point() mends both with masks.
 */
static PBC_NOINLINE pbc_mask_t
add_by_chord(projective_t *r, const pbc_ss_point_t *b)
{
  pbc_gf2_t rise, run, cube;
  pbc_gf2_t *x = &r->xy.x, *y = &r->xy.y;
  pbc_mask_t are_equal;

  pbc_gf2_mul(&rise, &b->y, &r->z);
  pbc_gf2_add(&rise, &rise, y);
  pbc_gf2_mul(&run, &b->x, &r->z);
  pbc_gf2_add(&run, &run, x);
  are_equal = pbc_is_zero(&rise, sizeof(rise)) & pbc_is_zero(&run, sizeof(run));

  pbc_gf2_sqr(&cube, &run);
  pbc_gf2_mul(y, &cube, x);
  pbc_gf2_mul(&cube, &cube, &run);
  pbc_gf2_sqr(x, &rise);
  pbc_gf2_mul(x, x, &r->z);
  pbc_gf2_add(y, y, x);
  pbc_gf2_mul(y, y, &rise);
  pbc_gf2_add(x, x, &cube);
  pbc_gf2_mul(x, x, &run);
  pbc_gf2_mul(&r->z, &r->z, &cube);
  pbc_gf2_mul(&cube, &b->y, &r->z);
  pbc_gf2_add(y, y, &cube);
  pbc_gf2_add(y, y, &r->z);
  return are_equal;
}

/* r += b, for any r. */
static void
add_point(projective_t *r, const pbc_ss_point_t *b)
{
  pbc_mask_t was_infinity = pbc_is_zero(&r->z, sizeof(r->z));
  pbc_mask_t are_equal = add_by_chord(r, b);
  projective_t other;

  from_affine(&other, b);
  pbc_copy_if(r, &other, sizeof(*r), was_infinity);
  double_point(&other);
  pbc_copy_if(r, &other, sizeof(*r), are_equal & (pbc_mask_t)~was_infinity);
}

static PBC_NOINLINE void
odd_multiples(pbc_ss_point_t table[ENTRIES], const pbc_ss_point_t *a)
{
  projective_t twice, sum;

  from_affine(&twice, a);
  double_point(&twice);
  pbc_copy(&table[0], a, sizeof(*a));
  for(unsigned n = 1; n < ENTRIES; n++) {
    from_affine(&sum, &table[n - 1]);
    add_by_chord(&sum, &twice.xy);
    to_affine(&table[n], &sum);
  }
}

static PBC_NOINLINE void
add_windows(pbc_ss_point_t *r, const pbc_ss_point_t table[ENTRIES], const pbc_number_t *recoded)
{
  pbc_terms_t window = { TERMS, 1, WINDOW_BITS, TERMS };
  projective_t sum;

  pbc_clear(&sum, sizeof(sum));
  while(window.first) {
    pbc_digit_t digit;

    window.first -= WINDOW_BITS;
    for(unsigned n = 0; n < WINDOW_BITS; n++) {
      double_point(&sum);
    }
    digit = pbc_recoded_digit(recoded, &window);
    pbc_copy_entry(r, &(pbc_table_t){ table, sizeof(*r), ENTRIES }, digit.index);
    r->y.word[0] ^= digit.is_negative & 1;
    add_point(&sum, r);
  }
  to_affine(r, &sum);
}

void
pbc_ss_mul(pbc_ss_point_t *r, const pbc_ss_point_t *a, const pbc_number_t *k)
{
  pbc_mask_t is_infinity = pbc_is_zero(a, sizeof(*a));
  pbc_ss_point_t table[ENTRIES];
  pbc_number_t recoded;

  pbc_recode(&recoded, k, &pbc_ss_order);
  odd_multiples(table, a);
  add_windows(r, table, &recoded);
  pbc_copy_if(r, &table[0], sizeof(*r), is_infinity);
}

/* Time depends on k alone. Its non-adjacent form is the difference of the bits of 3k and k. */
static void
times_constant(projective_t *r, const pbc_ss_point_t *a, const pbc_number_t *k, unsigned bits)
{
  pbc_number_t triple;
  pbc_ss_point_t negated;

  pbc_number_add_multiple(&triple, k, k, 2);
  pbc_copy(&negated, a, sizeof(*a));
  negated.y.word[0] ^= 1;
  pbc_clear(r, sizeof(*r));
  for(unsigned position = bits + 1; position; position--) {
    pbc_mask_t is_positive = pbc_bit(triple.word, position);

    double_point(r);
    if(is_positive != pbc_bit(k->word, position)) {
      add_point(r, is_positive ? a : &negated);
    }
  }
}

static bool
order_divides(const pbc_ss_point_t *a, const pbc_number_t *k, unsigned bits)
{
  projective_t multiple;

  times_constant(&multiple, a, k, bits);
  return pbc_is_zero(&multiple.z, sizeof(multiple.z)) & 1;
}

bool
pbc_ss_is_in_group(const pbc_ss_point_t *a)
{
  return !HAS_COFACTOR || order_divides(a, &pbc_ss_order.value, PBC_ORDER_BITS);
}

bool
pbc_ss_has_small_order(const pbc_ss_point_t *a)
{
  return HAS_COFACTOR && order_divides(a, &pbc_ss_cofactor, PBC_COFACTOR_BITS);
}

void
pbc_ss_clear_cofactor(pbc_ss_point_t *r)
{
  if(HAS_COFACTOR) {
    projective_t multiple;

    times_constant(&multiple, r, &pbc_ss_cofactor, PBC_COFACTOR_BITS);
    to_affine(r, &multiple);
  }
}
