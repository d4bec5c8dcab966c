/*
 * The functions of PBC_DECLARE_MULTIPLES.
 *
 * The including file defines what pbc-jacobian-template.h needs; POINT(name) to give each function
 * its prefix; ORDER; and the generated SCALAR_BITS, COMB_TEETH and COMB_SPACING. If a is 0 it
 * defines LATTICE too, and mul_beta(x), which turns a point into lambda times itself. Every scalar
 * is then split into two halves of SCALAR_BITS, and so needs half the doublings.
 * With READ_COMB(to, offset, size), no pointer reaches the generator's comb, and NULL stands for
 * it. With SHARES_INVERSION, it spends stack to spare mul_two() an inversion.
 */
#include "curve/pbc-jacobian-template.h"

#define PARTS (CURVE_A ? 1 : 2)
#define WINDOW_BITS 4
#ifndef SHARES_INVERSION
#define SHARES_INVERSION 0
#endif
#define COMB_ENTRIES (1 << (COMB_TEETH - 1))
#ifdef READ_COMB
#define COMB NULL
#else
#define COMB POINT(comb)
#endif

_Static_assert(ODD_MULTIPLES == 1 << (WINDOW_BITS - 1), "a window's digits are in the table");

/* A point and its scalar. */
typedef struct {
  affine_t multiples[ODD_MULTIPLES];
  pbc_number_t part[PARTS];
} term_t;

static void
recode(pbc_number_t part[PARTS], const pbc_number_t *k)
{
#if CURVE_A
  pbc_recode(part, k, ORDER);
#else
  pbc_recode_halves(part, k, ORDER, LATTICE);
#endif
}

static void
add_digit(sum_t *sum, const affine_t *table, uint16_t entries, pbc_digit_t digit, unsigned part)
{
  affine_t point;
  field_t negated;
  const field_t *y = &point.y;

#ifdef READ_COMB
  if(!table) {
    READ_COMB(&point, pbc_word_mul(digit.index, sizeof(point)), sizeof(point));
  } else
#endif
  {
    pbc_copy_entry(&point, &(pbc_table_t){ table, sizeof(point), entries }, digit.index);
  }
  if(!PBC_PROFILE_FAST || sum->care != BRANCHES || digit.is_negative) {
    FIELD(neg)(&negated, &point.y);
    y = CHOOSE(&point.y, y, &negated, digit.is_negative);
  }
#if CURVE_A
  (void)part;
#else
  if(part) {
    mul_beta(&point.x);
  }
#endif
  sum_add_xy(sum, &point.x, y);
}

/*
 * The comb of Lim and Lee (1994). With T teeth S apart, column c sums the scalar's terms at c,
 * c + S, ..., c + (T - 1) S. That is 2^c times a table entry or its negative, so S columns and
 * their doublings make the whole scalar.
 *
 * There are two lanes: one for each half of a split scalar, or else one for each of two tables.
 */
static void
add_comb_column(sum_t *sum, const pbc_number_t part[PARTS], unsigned column)
{
  enum {
    LANE_BITS = COMB_TEETH * COMB_SPACING
  };
  pbc_terms_t terms = { column, COMB_SPACING, COMB_TEETH, 2 * LANE_BITS / PARTS };

  add_digit(sum, COMB, COMB_ENTRIES, pbc_recoded_digit(&part[0], &terms), 0);
  if(PARTS == 1) {
    terms.first += LANE_BITS;
  }
#ifdef READ_COMB
  pbc_digit_t digit = pbc_recoded_digit(&part[PARTS - 1], &terms);

  digit.index += PARTS == 1 ? COMB_ENTRIES : 0;
  add_digit(sum, COMB, COMB_ENTRIES, digit, PARTS - 1);
#else
  add_digit(sum, COMB + (PARTS == 1 ? COMB_ENTRIES : 0), COMB_ENTRIES,
            pbc_recoded_digit(&part[PARTS - 1], &terms), PARTS - 1);
#endif
}

/*
 * The chord fails only if the sum so far, or that plus or minus the entry, is a multiple of the
 * order. Each is a sum of distinct powers of two with signs, and so not 0. Before the last column
 * it is also within 8 times the last tooth of k / 2 or less, and so too small, if this holds.
 */
#define COMB_STAYS_BELOW_ORDER                                                                     \
  (PARTS == 1 && (2 * COMB_TEETH - 1) * COMB_SPACING + 5 <= SCALAR_BITS)

void
POINT(mul_base)(affine_t *r, const pbc_number_t *k, const affine_t *addend)
{
  pbc_number_t part[PARTS];
  sum_t sum;

  sum.is_started = false;
  sum.care = MASKS;
  recode(part, k);
  for(unsigned column = COMB_SPACING; column--;) {
    if(PBC_PROFILE_FAST && COMB_STAYS_BELOW_ORDER) {
      sum.care = column ? NO_CARE : MASKS;
    }
    sum_double(&sum);
    add_comb_column(&sum, part, column);
  }
  if(addend) {
    sum_add(&sum, addend);
  }
  sum_finish(r, &sum);
}

/* The terms share their doublings. The highest window takes the bits that are left over. */
static void
sum_of_terms(affine_t *r, const affine_t *a, const pbc_number_t *k, term_t *terms, unsigned count)
{
  sum_t sum;
  bool shares_inversion = SHARES_INVERSION && count == 2;
  pbc_terms_t window = { (SCALAR_BITS - 1) / WINDOW_BITS * WINDOW_BITS, 1,
                         (SCALAR_BITS - 1) % WINDOW_BITS + 1, SCALAR_BITS };

  sum.care = MASKS;
  if(shares_inversion) {
    two_odd_multiples((affine_t *[]){ terms[0].multiples, terms[1].multiples }, a, &sum);
  }
  for(term_t *term = terms; term != terms + count; term++) {
    if(!shares_inversion) {
      odd_multiples(term->multiples, a++, &sum);
    }
    recode(term->part, k++);
  }
  for(;; window.first -= WINDOW_BITS) {
    for(const term_t *term = terms; term != terms + count; term++) {
      for(unsigned n = 0; n < PARTS; n++) {
        add_digit(&sum, term->multiples, ODD_MULTIPLES, pbc_recoded_digit(&term->part[n], &window),
                  n);
      }
    }
    if(!window.first) {
      break;
    }
    window.count = WINDOW_BITS;
    for(unsigned n = 0; n < WINDOW_BITS; n++) {
      sum_double(&sum);
    }
  }
  sum_finish(r, &sum);
}

/* From a point at infinity every coordinate stays 0, and so the result is at infinity too. */
void
POINT(mul)(affine_t *r, const affine_t *a, const pbc_number_t *k)
{
  term_t term;

  sum_of_terms(r, a, k, &term, 1);
}

void
POINT(mul_two)(affine_t *r, const affine_t a[2], const pbc_number_t k[2])
{
  term_t terms[2];

  sum_of_terms(r, a, k, terms, 2);
}

/* The comb's columns ride on the last of the doublings that the non-adjacent form needs. */
static PBC_INLINE void
sum_multiples_vartime(sum_t *sum, const affine_t *a, const pbc_number_t *k,
                      const pbc_number_t *base_k)
{
  term_t term;
  int8_t naf[PARTS][SCALAR_BITS + 1];

  sum->care = BRANCHES;
  odd_multiples(term.multiples, a, sum);
  recode(term.part, k);
  for(unsigned n = 0; n < PARTS; n++) {
    pbc_recoded_naf_vartime(naf[n], &term.part[n], SCALAR_BITS, WINDOW_BITS + 1);
  }
  if(base_k) {
    recode(term.part, base_k);
  }
  for(unsigned position = SCALAR_BITS + 1; position--;) {
    sum_double(sum);
    for(unsigned n = 0; n < PARTS; n++) {
      int value = naf[n][position];

      if(value) {
        pbc_digit_t digit = { (pbc_word_t)(value < 0 ? -value : value) / 2,
                              value < 0 ? (pbc_mask_t)-1 : 0 };

        add_digit(sum, term.multiples, ODD_MULTIPLES, digit, n);
      }
    }
    if(base_k && position < COMB_SPACING) {
      add_comb_column(sum, term.part, position);
    }
  }
}

void
POINT(mul_vartime)(affine_t *r, const affine_t *a, const pbc_number_t *k,
                   const pbc_number_t *base_k)
{
  sum_t sum;

  sum_multiples_vartime(&sum, a, k, base_k);
  sum_finish(r, &sum);
}
