/*
 * The arithmetic of PBC_DECLARE_ORDINARY_POINTS, on y^2 = x^3 - 3 s^2 x + b, where s is 1 or u.
 *
 * Adding equal or opposite points gives Z = 0, and Z then stays 0. That cannot happen to a point of
 * the group on any chain, which the generator checks; any other point is rightly refused for it.
 *
 * The including file defines field_t, affine_t, line_t, FIELD(name), POINT(name), mul_s(r, a), and
 * frobenius(point).
 */
#include "curve/pbc-recoding.h"
#include "field/pbc-constants.h"

#define CURVE_A (-3)
#define FIELD_ONE ((const field_t *)&pbc_fpk_one.c[0])
#define FIELD_ZERO ((const field_t *)&pbc_fpk_one.c[1])

/* Its pieces serve here, but not its whole steps, which give no line and know no s. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include "curve/pbc-jacobian-template.h"
#pragma GCC diagnostic pop

#define WINDOW_BITS 3

_Static_assert(PBC_CHAIN_ENTRIES == 1 << (WINDOW_BITS - 1), "a window's digits are in the table");

/*
 * The tangent of pbc-jacobian-template.h, with R = 3 (X - s Z^2)(X + s Z^2) / 2. The line through
 * (X/Z^2, Y/Z^3) with the slope R / Z3, multiplied by Z3 Z^2, is
 *
 *   (R X - Y^2) + Z3 Z^2 y - R Z^2 x.
 *
 * 4 products and 4 squares, and 3 products for the line. The line is scratch space in any case.
 */
static PBC_NOINLINE void
tangent(sum_t *r, line_t *line, bool wants_line)
{
  field_t rise, t;
  field_t *zz = &line->by_x;

  FIELD(sqr)(zz, &r->z);
  mul_s(&t, zz);
  FIELD(add)(&rise, &r->x, &t);
  FIELD(sub)(&t, &r->x, &t);
  FIELD(mul)(&t, &t, &rise);
  three_halves(&rise, &t);
  FIELD(mul)(&r->z, &r->z, &r->y);
  FIELD(sqr)(&r->y, &r->y);
  if(wants_line) {
    FIELD(mul)(&line->constant, &rise, &r->x);
    FIELD(sub)(&line->constant, &line->constant, &r->y);
    FIELD(mul)(&line->by_y, zz, &r->z);
    FIELD(mul)(&line->by_x, zz, &rise);
  }
  FIELD(mul)(&t, &r->x, &r->y);
  FIELD(sqr)(&r->y, &r->y);
  point_from_slope(r, &rise, &t, NULL);
}

/*
 * The chord of pbc-jacobian-template.h. The line through a with the slope R / Z3, multiplied by Z3,
 * is
 *
 *   (R a.x - Z3 a.y) + Z3 y - R x.
 *
 * 8 products and 3 squares, and 2 products for the line.
 */
static PBC_NOINLINE void
chord(sum_t *r, const affine_t *a, line_t *line, bool wants_line)
{
  field_t *rise = &line->by_x;
  field_t *run = &line->by_y;
  field_t *t = &line->constant;

  FIELD(sqr)(t, &r->z);
  FIELD(mul)(run, t, &a->x);
  FIELD(sub)(run, run, &r->x);
  FIELD(mul)(t, t, &r->z);
  FIELD(mul)(rise, t, &a->y);
  FIELD(sub)(rise, rise, &r->y);
  FIELD(mul)(&r->z, &r->z, run);
  FIELD(sqr)(t, run);
  FIELD(mul)(run, run, t);
  FIELD(mul)(t, t, &r->x);
  FIELD(mul)(&r->y, &r->y, run);
  point_from_slope(r, rise, t, run);
  if(wants_line) {
    FIELD(mul)(&line->constant, rise, &a->x);
    FIELD(mul)(&line->by_y, &r->z, &a->y);
    FIELD(sub)(&line->constant, &line->constant, &line->by_y);
    pbc_copy(&line->by_y, &r->z, sizeof(r->z));
  }
}

/* Adds a, or doubles if that is NULL. */
static PBC_NOINLINE void
add_or_double(sum_t *r, const affine_t *a, const pbc_miller_t *miller)
{
  line_t line;

  if(a) {
    chord(r, a, &line, miller != NULL);
  } else {
    tangent(r, &line, miller != NULL);
  }
  if(miller) {
    miller->mul_by_line(miller, &line);
  }
}

/* Even multiples are stepping stones: to add 2 a would take an inversion of its own. */
void
POINT(tabulate)(affine_t table[PBC_CHAIN_ENTRIES], const affine_t *a, const pbc_miller_t *miller)
{
  field_t z[PBC_CHAIN_ENTRIES - 1];
  sum_t sum;

  sum_start(&sum, a);
  for(unsigned n = 1; n < PBC_CHAIN_ENTRIES; n++) {
    add_or_double(&sum, n == 1 ? NULL : a, miller);
    add_or_double(&sum, a, miller);
    pbc_copy(&table[n], &sum, sizeof(*a));
    pbc_copy(&z[n - 1], &sum.z, sizeof(sum.z));
    if(miller) {
      pbc_copy(&miller->odd_values[n], miller->f, sizeof(*miller->f));
    }
  }

  /* One inversion serves all three Zs. */
  _Static_assert(PBC_CHAIN_ENTRIES == 4, "there are three");
  FIELD(mul)(&sum.x, &z[0], &z[1]);
  FIELD(mul)(&sum.z, &sum.z, &sum.x);
  FIELD(inv)(&sum.z, &sum.z);
  FIELD(mul)(&sum.x, &sum.x, &sum.z);
  rescale(&table[3], &table[3], &sum.x);
  FIELD(mul)(&sum.z, &sum.z, &z[2]);
  for(unsigned n = 0; n < 2; n++) {
    FIELD(mul)(&sum.x, &sum.z, &z[1 - n]);
    rescale(&table[1 + n], &table[1 + n], &sum.x);
  }
  pbc_copy(&table[0], a, sizeof(*a));
  pbc_copy_if(&table[0], &table[1], sizeof(*a), pbc_is_zero(&sum.z, sizeof(sum.z)));
}

static PBC_NOINLINE void
add_term(sum_t *sum, const affine_t *table, uint8_t term, const pbc_miller_t *miller)
{
  affine_t point;

  pbc_copy(&point, &table[PBC_TERM_ENTRY(term)], sizeof(point));
  if(term & PBC_TERM_MAPPED) {
    frobenius(&point);
  }
  if(term & PBC_TERM_NEGATED) {
    FIELD(neg)(&point.y, &point.y);
  }
  if(sum->is_started) {
    add_or_double(sum, &point, miller);
  } else {
    sum_start(sum, &point);
  }
}

static void
follow_chain(sum_t *sum, const affine_t *table, const pbc_step_t *step, const pbc_miller_t *miller)
{
  sum->is_started = false;
  for(;; step++) {
    for(unsigned n = step->doublings; n; n--) {
      if(miller) {
        pbc_fpk_sqr(miller->f);
      }
      add_or_double(sum, NULL, miller);
    }
    if(step->term == PBC_TERM_END) {
      return;
    }
    add_term(sum, table, step->term, miller);
    /* The first entry's function is 1. */
    if(miller && PBC_TERM_ENTRY(step->term)) {
      pbc_fpk_mul_term(miller->f, miller->odd_values, step->term);
    }
  }
}

static PBC_NOINLINE pbc_mask_t
sum_is(const sum_t *sum, const affine_t *a)
{
  affine_t scaled;

  rescale(&scaled, a, &sum->z);
  return pbc_equal(&scaled, sum, sizeof(scaled)) &
         (pbc_mask_t)~pbc_is_zero(&sum->z, sizeof(sum->z));
}

pbc_mask_t
POINT(chain_fixes_point)(const affine_t *table, const pbc_step_t *chain, const pbc_miller_t *miller)
{
  sum_t sum;

  follow_chain(&sum, table, chain, miller);
  return sum_is(&sum, table);
}

pbc_mask_t
POINT(is_in_group)(const affine_t *a)
{
  affine_t table[PBC_CHAIN_ENTRIES];

  POINT(tabulate)(table, a, NULL);
  return POINT(chain_fixes_point)(table, POINT(membership), NULL);
}

static PBC_NOINLINE void
clear_by_table(affine_t *r, const affine_t *table)
{
  sum_t sum;

  follow_chain(&sum, table, POINT(clearing), NULL);
  sum_finish(r, &sum);
}

void
POINT(clear_cofactor)(affine_t *r)
{
  affine_t table[PBC_CHAIN_ENTRIES];

  POINT(tabulate)(table, r, NULL);
  clear_by_table(r, table);
}

static PBC_NOINLINE void
select_multiple(affine_t *r, const affine_t *table, pbc_digit_t digit)
{
  field_t negated;

  pbc_copy_entry(r, &(pbc_table_t){ table, sizeof(*r), PBC_CHAIN_ENTRIES }, digit.index);
  FIELD(neg)(&negated, &r->y);
  pbc_copy_if(&r->y, &negated, sizeof(negated), digit.is_negative);
}

/* Only the last addition can meet equal points. X is then 0 as well as Z, and a doubling stands in.
 */
static PBC_NOINLINE void
mul_by_table(affine_t *r, const affine_t *table, const pbc_number_t *k)
{
  pbc_terms_t window = { (PBC_ORDER_BITS - 1) / WINDOW_BITS * WINDOW_BITS, 1,
                         (PBC_ORDER_BITS - 1) % WINDOW_BITS + 1, PBC_ORDER_BITS };
  pbc_number_t odd;
  sum_t sum, twice;

  pbc_recode(&odd, k, &pbc_order);
  select_multiple(r, table, pbc_recoded_digit(&odd, &window));
  sum_start(&sum, r);
  for(window.count = WINDOW_BITS; window.first;) {
    window.first -= WINDOW_BITS;
    for(unsigned n = 0; n < WINDOW_BITS; n++) {
      add_or_double(&sum, NULL, NULL);
    }
    select_multiple(r, table, pbc_recoded_digit(&odd, &window));
    add_or_double(&sum, r, NULL);
  }
  sum_start(&twice, r);
  add_or_double(&twice, NULL, NULL);
  pbc_copy_if(&sum, &twice, 3 * sizeof(field_t),
              pbc_is_zero(&sum.x, sizeof(sum.x)) & pbc_is_zero(&sum.z, sizeof(sum.z)));
  sum_finish(r, &sum);
}

void
POINT(mul)(affine_t *r, const affine_t *a, const pbc_number_t *k)
{
  affine_t table[PBC_CHAIN_ENTRIES];

  POINT(tabulate)(table, a, NULL);
  mul_by_table(r, table, k);
}
