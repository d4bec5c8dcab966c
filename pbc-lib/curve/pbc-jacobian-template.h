/*
 * Sums of affine points in Jacobian coordinates, (X/Z^2, Y/Z^3), on y^2 = x^3 + a x + b of odd
 * order with a = 0 or -3. Z is 0 at infinity.
 *
 * A line of slope m through (x1, y1) and (x2, y2) gives the sum
 *
 *   x3 = m^2 - x1 - x2,   y3 = m (x1 - x3) - y1.
 *
 * With the first point (X, Y, Z), write m = R / (Z H) and choose Z3 = Z H. The code calls R the
 * rise and H the run. Multiplying by Z3^2 and Z3^3 gives one shape for both kinds of line:
 *
 *   X3 = R^2 - 2 X H^2 - E,   Y3 = R (X H^2 - X3) - Y H^3,   where E = (x2 - x1) Z3^2.
 *
 *                            R                      H            E
 *   chord, to (x2, y2)       y2 Z^3 - Y             x2 Z^2 - X   H^3
 *   tangent                  (3 X^2 + a Z^4) / 2    Y            0
 *
 * The chord is the mixed addition of Cohen, Miyaji and Ono (1998). The tangent is the usual
 * doubling with Z3 halved, and for a = -3 its R is 3 (X - Z^2)(X + Z^2) / 2.
 *
 * The including file defines field_t, affine_t, FIELD(name) to give the field's functions their
 * prefix, FIELD_ZERO, FIELD_ONE and CURVE_A. It may define WIDE_T, the type of an unreduced
 * product.
 */
#include "arch/pbc-secret.h"

#define ODD_MULTIPLES 8

/* How an addition meets the cases in which the chord fails. */
enum {
  MASKS,
  BRANCHES, /* For public points. */
  NO_CARE   /* The caller has shown that none can arise. */
};

typedef struct {
  field_t x, y, z;
#ifdef WIDE_T
  WIDE_T y_hhh;
#endif
  bool is_started; /* Until then it is at infinity, and the coordinates are not set. */
  uint8_t care;
} sum_t;

/* Y H^3 waits for the product that it is taken from: in y, or unreduced if the field can do that.
 */
#ifdef WIDE_T
#define multiply_y_hhh(r, a, b) FIELD(wide_mul)(&(r)->y_hhh, a, b)
#define square_y_hhh(r, a) FIELD(wide_sqr)(&(r)->y_hhh, a)
#define finish_y(r, a, b) FIELD(mul_sub)(&(r)->y, a, b, &(r)->y_hhh)
#else
#define multiply_y_hhh(r, a, b) FIELD(mul)(&(r)->y, a, b)
#define square_y_hhh(r, a) FIELD(sqr)(&(r)->y, a)
#define finish_y(r, a, b) (FIELD(mul)(a, a, b), FIELD(sub)(&(r)->y, a, &(r)->y))
#endif

/* r = 3 a / 2, for distinct r and a. */
static void
three_halves(field_t *r, const field_t *a)
{
  pbc_copy(r, a, sizeof(*r));
  FIELD(halve)(r);
  FIELD(add)(r, r, a);
}

/*
 * Sets X3 and Y3 from the rise R, v = X H^2, extra = E or NULL for 0, and Y H^3, which is waiting.
 * Destroys v.
 */
static void
point_from_slope(sum_t *r, const field_t *rise, field_t *v, const field_t *extra)
{
  FIELD(sqr)(&r->x, rise);
  FIELD(sub)(&r->x, &r->x, v);
  FIELD(sub)(&r->x, &r->x, v);
  if(extra) {
    FIELD(sub)(&r->x, &r->x, extra);
  }
  FIELD(sub)(v, v, &r->x);
  finish_y(r, v, rise);
}

/*
 * The tangent: 4 products and 4 squares, or 3 and 4 if a is 0. Z = 0 stays 0. Y is never 0 at a
 * finite point, since that would have order 2.
 */
static void
sum_double(sum_t *r)
{
  field_t rise, t;

  /* Callers set this member, and leave the point for later. */
  /* cppcheck-suppress ctuuninitvar */
  if(!r->is_started) {
    return;
  }
  /* The tangent's slope is rise over Y Z. */
  if(CURVE_A) {
    FIELD(sqr)(&rise, &r->z);
    FIELD(sub)(&t, &r->x, &rise);
    FIELD(add)(&rise, &rise, &r->x);
    FIELD(mul)(&t, &t, &rise);
  } else {
    FIELD(sqr)(&t, &r->x);
  }
  three_halves(&rise, &t);
  FIELD(mul)(&r->z, &r->z, &r->y);
  FIELD(sqr)(&r->y, &r->y);
  FIELD(mul)(&t, &r->x, &r->y);
  square_y_hhh(r, &r->y);
  point_from_slope(r, &rise, &t, NULL);
}

static void
sum_set_if(sum_t *r, const field_t *x, const field_t *y, pbc_mask_t condition)
{
  pbc_copy_if(&r->x, x, sizeof(*x), condition);
  pbc_copy_if(&r->y, y, sizeof(*y), condition);
  pbc_copy_if(&r->z, FIELD_ONE, sizeof(r->z), condition);
}

static void
sum_start_xy(sum_t *r, const field_t *x, const field_t *y)
{
  pbc_clear(r, 3 * sizeof(field_t));
  sum_set_if(r, x, y, (pbc_mask_t)-1);
  r->is_started = true;
}
#define sum_start(r, a) sum_start_xy(r, &(a)->x, &(a)->y)

typedef struct {
  field_t rise, run;
} slope_t;

#define CHOOSE(scratch, otherwise, if_true, mask)                                                  \
  ((const field_t *)pbc_choose(scratch, otherwise, if_true, sizeof(field_t), mask))

/*
 * The rest of an addition, from the chord's slope and zz = Z^2. Masks choose the factors of its
 * products, so a chord and a tangent run the same instructions.
 *
 *             chord           tangent, where H = Y
 *   first     H H^2 = E       (X - Z^2)(X + Z^2), or X X if a is 0; R is 3/2 of it
 *   second    X H^2           X H^2
 *   third     Y H^3           H^2 H^2 = Y H^3
 */
static PBC_INLINE void
chord_or_tangent(sum_t *r, slope_t *slope, field_t *zz, field_t *square, pbc_mask_t is_tangent)
{
  field_t t;
  field_t *run = &slope->run, *first = run;
  const field_t *h = CHOOSE(run, run, &r->y, is_tangent);
  const field_t *factor;

  FIELD(mul)(&r->z, &r->z, h);
  FIELD(sqr)(square, h);
  if(CURVE_A) {
    FIELD(add)(&t, &r->x, zz);
    FIELD(sub)(zz, &r->x, zz);
  }
  factor = CHOOSE(&t, CURVE_A ? &t : &r->x, square, (pbc_mask_t)~is_tangent);
  FIELD(mul)(first, CHOOSE(run, run, CURVE_A ? zz : &r->x, is_tangent), factor);
  FIELD(mul)(zz, square, &r->x);
  factor = CHOOSE(&t, first, square, is_tangent);
  multiply_y_hhh(r, CHOOSE(&r->y, &r->y, square, is_tangent), factor);
  three_halves(&t, first);
  point_from_slope(r, CHOOSE(&slope->rise, &slope->rise, &t, is_tangent), zz,
                   CHOOSE(first, first, FIELD_ZERO, is_tangent));
}

/*
 * r += a, for a finite point a = (x, y): 8 products and 3 squares. It starts on the chord, and
 * covers every case in which that fails:
 *
 * - r has not started. That is public, and a is copied.
 * - r is at infinity: Z = 0. The formulas give nothing of use, and a mask puts a in their place.
 * - r = a: H = 0 and R = 0, and the chord would give (0, 0, 0). A mask makes it the tangent.
 * - r = -a: H = 0 and R is not. Z3 = Z H = 0 is the right answer, and needs no mask.
 *
 * If Z = 0 and H = R = 0 at once, the mask for infinity comes last and wins.
 */
static void
sum_add_xy(sum_t *r, const field_t *x, const field_t *y)
{
  slope_t slope;
  field_t t, u;
  pbc_mask_t was_infinity = 0, are_equal = 0;

  if(!r->is_started) {
    sum_start_xy(r, x, y);
    return;
  }
  FIELD(sqr)(&t, &r->z);
  FIELD(mul)(&slope.run, x, &t);
  FIELD(sub)(&slope.run, &slope.run, &r->x);
  FIELD(mul)(&slope.rise, &r->z, &t);
  FIELD(mul)(&slope.rise, &slope.rise, y);
  FIELD(sub)(&slope.rise, &slope.rise, &r->y);
  if(r->care != NO_CARE) {
    was_infinity = pbc_is_zero(&r->z, sizeof(r->z));
    are_equal = pbc_is_zero(&slope, sizeof(slope));
  }
  if(r->care == MASKS || are_equal) {
    chord_or_tangent(r, &slope, &t, &u, are_equal);
  } else {
    FIELD(mul)(&r->z, &r->z, &slope.run);
    FIELD(sqr)(&u, &slope.run);
    FIELD(mul)(&slope.run, &slope.run, &u);
    FIELD(mul)(&t, &u, &r->x);
    multiply_y_hhh(r, &r->y, &slope.run);
    point_from_slope(r, &slope.rise, &t, &slope.run);
  }
  if(r->care == MASKS || was_infinity) {
    sum_set_if(r, x, y, was_infinity);
  }
}
#define sum_add(r, a) sum_add_xy(r, &(a)->x, &(a)->y)

/* r = (x factor^2, y factor^3). */
static void
rescale(affine_t *r, const affine_t *a, const field_t *factor)
{
  field_t power;

  FIELD(sqr)(&power, factor);
  FIELD(mul)(&r->x, &a->x, &power);
  FIELD(mul)(&power, &power, factor);
  FIELD(mul)(&r->y, &a->y, &power);
}

/* Destroys the sum, which must have started. */
static void
sum_finish(affine_t *r, sum_t *sum)
{
  FIELD(inv)(&sum->z, &sum->z);
  rescale(r, (const affine_t *)sum, &sum->z);
}

/*
 * a, 3 a, 5 a and so on, by the co-Z addition of Meloni (2007). For two points with the same Z, let
 * d = X1 - X2, W1 = X1 d^2, W2 = X2 d^2 and A = Y1 (W1 - W2) = Y1 d^3. Then
 *
 *   X3 = (Y1 - Y2)^2 - W1 - W2,   Y3 = (Y1 - Y2)(W1 - X3) - A,   Z3 = Z d,
 *
 * and (W1, A, Z3) is the first point again. That point is 2 a, which so always has the Z of the
 * last entry. Each d is the ratio between two entries' Zs, so one inversion makes them all affine.
 *
 * d would be 0 if 2 a were plus or minus an entry, which a's large prime order rules out. If a is
 * all zeros, so is every entry. The caller lends its sum for 2 a, before it has started.
 */
static PBC_INLINE void
chain_multiples(affine_t table[ODD_MULTIPLES], field_t ratio[ODD_MULTIPLES - 1], const affine_t *a,
                sum_t *twice)
{
  field_t rise, t;

  sum_start(twice, a);
  sum_double(twice);
  rescale(&table[0], a, &twice->z);
  for(unsigned n = 0; n < ODD_MULTIPLES - 1; n++) {
    affine_t *next = &table[n + 1];

    FIELD(sub)(&ratio[n], &twice->x, &table[n].x);
    FIELD(sub)(&rise, &twice->y, &table[n].y);
    FIELD(mul)(&twice->z, &twice->z, &ratio[n]);
    FIELD(sqr)(&t, &ratio[n]);
    FIELD(mul)(&twice->x, &twice->x, &t);
    FIELD(mul)(&t, &t, &table[n].x);
    FIELD(sqr)(&next->x, &rise);
    FIELD(sub)(&next->x, &next->x, &twice->x);
    FIELD(sub)(&next->x, &next->x, &t);
    FIELD(sub)(&t, &twice->x, &t);
    FIELD(mul)(&twice->y, &twice->y, &t);
    FIELD(sub)(&t, &twice->x, &next->x);
    FIELD(mul)(&next->y, &t, &rise);
    FIELD(sub)(&next->y, &next->y, &twice->y);
  }
  twice->is_started = false;
}

/* From the inverse of the last entry's Z, which it destroys. */
static PBC_INLINE void
make_affine(affine_t table[ODD_MULTIPLES], const field_t ratio[ODD_MULTIPLES - 1],
            const affine_t *a, field_t *inverse)
{
  for(unsigned n = ODD_MULTIPLES - 1; n; n--) {
    rescale(&table[n], &table[n], inverse);
    FIELD(mul)(inverse, inverse, &ratio[n - 1]);
  }
  pbc_copy(&table[0], a, sizeof(*a));
}

static PBC_NOINLINE void
odd_multiples(affine_t table[ODD_MULTIPLES], const affine_t *a, sum_t *twice)
{
  field_t ratio[ODD_MULTIPLES - 1];

  chain_multiples(table, ratio, a, twice);
  FIELD(inv)(&twice->z, &twice->z);
  make_affine(table, ratio, a, &twice->z);
}

/* Two tables for one inversion: 1 / Z1 = Z2 / (Z1 Z2). Neither point may be at infinity. */
static PBC_NOINLINE void
two_odd_multiples(affine_t *const table[2], const affine_t a[2], sum_t *twice)
{
  field_t ratio[2][ODD_MULTIPLES - 1];

  /* Until make_affine() fills a table's first entry, that has room for its Z and the inverse. */
  for(unsigned n = 0; n < 2; n++) {
    chain_multiples(table[n], ratio[n], &a[n], twice);
    pbc_copy(&table[n]->x, &twice->z, sizeof(twice->z));
  }
  FIELD(mul)(&twice->z, &twice->z, &table[0]->x);
  FIELD(inv)(&twice->z, &twice->z);
  FIELD(mul)(&table[0]->y, &table[1]->x, &twice->z);
  FIELD(mul)(&table[1]->y, &table[0]->x, &twice->z);
  for(unsigned n = 0; n < 2; n++) {
    make_affine(table[n], ratio[n], &a[n], &table[n]->y);
  }
}
