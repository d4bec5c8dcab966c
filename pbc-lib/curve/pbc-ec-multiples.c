#include "arch/pbc-rows.h"
#include "arch/pbc-stack-depths.h"
#include "curve/pbc-ec-comb.h"

typedef pbc_fq_t field_t;
typedef pbc_ec_affine_t affine_t;

#define POINT(name) pbc_ec_##name
#define FIELD(name) pbc_fq_##name
#define FIELD_ZERO (&pbc_fq_zero)
#define FIELD_ONE (&pbc_fq_one)
#define CURVE_A PBC_EC_A
#define ORDER (&pbc_ec_order)
#define LATTICE (&pbc_ec_lattice)
#define mul_beta(x) pbc_fq_mul(x, x, &pbc_ec_beta)
#define SCALAR_BITS PBC_EC_SCALAR_BITS
#define COMB_TEETH PBC_EC_COMB_TEETH
#define COMB_SPACING PBC_EC_COMB_SPACING
#define SHARES_INVERSION PBC_ECMQV_SHARES_INVERSION
#ifdef PBC_CONF_FAR_COMB
#define READ_COMB pbc_read_far_comb
#endif
#if PBC_FQ_SUBTRACTS_WIDE
#define WIDE_T pbc_fq_wide_t
#endif

#include "curve/pbc-multiples-template.h"

/* X / Z^2 is below p, so it can only be the given x plus a multiple of n that stays below p. */
static bool
sum_has_x(sum_t *sum, const pbc_number_t *x)
{
  pbc_number_t candidate, difference;

  if(pbc_is_zero(&sum->z, sizeof(sum->z))) {
    return false;
  }
  pbc_fq_sqr(&sum->z, &sum->z);
  pbc_copy(&candidate, x, sizeof(*x));
  while(pbc_number_add_multiple(&difference, &candidate, &pbc_fq_modulus.value, -1)) {
    pbc_fq_mul(&sum->y, &sum->z, (const pbc_fq_t *)&candidate);
    if(pbc_equal(&sum->y, &sum->x, sizeof(sum->x))) {
      return true;
    }
    pbc_number_add_multiple(&candidate, &candidate, &pbc_ec_order.value, 1);
  }
  return false;
}

bool
pbc_ec_has_x_vartime(const pbc_number_t *x, const affine_t *a, const pbc_number_t *k,
                     const pbc_number_t *base_k)
{
  sum_t sum;

  sum_multiples_vartime(&sum, a, k, base_k);
  return sum_has_x(&sum, x);
}

static unsigned
spacing_of(unsigned teeth)
{
  unsigned spacing = 0;

  for(unsigned bits = 0; bits < (SCALAR_BITS * PARTS + 1) / 2; bits += teeth) {
    spacing++;
  }
  return spacing;
}

/* r = 2^count a. */
static void
double_repeatedly(affine_t *r, const affine_t *a, unsigned count)
{
  sum_t sum;

  sum_start(&sum, a);
  while(count--) {
    sum_double(&sum);
  }
  sum_finish(r, &sum);
}

/*
 * With the teeth P_t = 2^(t S) a, entry i is the last tooth, plus each other one whose bit is set
 * in i, less the rest. Setting bit t adds 2 P_t, which waits in the first entry that has that bit.
 * On return the tooth is the next lane's first.
 */
static void
make_lane(affine_t *entry, affine_t *tooth, unsigned teeth)
{
  unsigned spacing = spacing_of(teeth), entries = 1u << (teeth - 1);
  affine_t term;
  sum_t sum = { .is_started = false, .care = BRANCHES };

  for(unsigned bit = 1; bit < entries; bit += bit) {
    pbc_copy(&term, tooth, sizeof(term));
    pbc_ec_negate(&term);
    sum_add(&sum, &term);
    double_repeatedly(&entry[bit], tooth, 1);
    double_repeatedly(tooth, tooth, spacing);
  }
  sum_add(&sum, tooth);
  sum_finish(&entry[0], &sum);
  for(unsigned bit = 1; bit < entries; bit += bit) {
    pbc_copy(&term, &entry[bit], sizeof(term));
    for(unsigned n = 0; n < bit; n++) {
      sum_start(&sum, &entry[n]);
      sum_add(&sum, &term);
      sum_finish(&entry[bit + n], &sum);
    }
  }
}

void
pbc_ec_make_comb_vartime(affine_t *points, const affine_t *a, unsigned teeth)
{
  affine_t tooth;

  pbc_copy(&tooth, a, sizeof(tooth));
  make_lane(points, &tooth, teeth);
  if(PARTS == 1) {
    double_repeatedly(&tooth, &tooth, spacing_of(teeth));
    make_lane(points + PBC_EC_COMB_POINTS(teeth) / 2, &tooth, teeth);
  }
}

/* As add_comb_column(). */
static void
add_column_of(sum_t *sum, const pbc_ec_comb_t *comb, const pbc_number_t part[PARTS],
              pbc_terms_t terms)
{
  affine_t point;

  for(unsigned lane = 0; lane < 2; lane++) {
    pbc_digit_t digit = pbc_recoded_digit(&part[lane % PARTS], &terms);

    if(PARTS == 1) {
      digit.index += lane ? PBC_EC_COMB_POINTS(comb->teeth) / 2 : 0;
      terms.first += terms.n / 2;
    }
    comb->source->read(&point, comb->offset + pbc_word_mul(digit.index, sizeof(point)),
                       sizeof(point), comb->source);
    digit.index = 0;
    add_digit(sum, &point, 1, digit, lane % PARTS);
  }
}

bool
pbc_ec_comb_has_x_vartime(const pbc_number_t *x, const pbc_ec_comb_t *comb, const pbc_number_t *k,
                          const pbc_number_t *base_k)
{
  unsigned spacing = spacing_of(comb->teeth);
  pbc_terms_t terms = { 0, spacing, comb->teeth,
                        pbc_word_mul((pbc_word_t)spacing, (pbc_word_t)(comb->teeth * 2 / PARTS)) };
  pbc_number_t part[PARTS], base_part[PARTS];
  sum_t sum;

  sum.is_started = false;
  sum.care = BRANCHES;
  recode(part, k);
  recode(base_part, base_k);
  for(terms.first = PBC_MAX(spacing, COMB_SPACING); terms.first--;) {
    sum_double(&sum);
    if(terms.first < spacing) {
      add_column_of(&sum, comb, part, terms);
    }
    if(terms.first < COMB_SPACING) {
      add_comb_column(&sum, base_part, terms.first);
    }
  }
  return sum_has_x(&sum, x);
}
