/* The functions of PBC_DECLARE_MULTIPLES, in which the Frobenius map replaces doubling. */
#include "arch/pbc-secret.h"
#include "research/koblitz/pbc-koblitz-sums.h"
#include "research/koblitz/pbc-tau.h"

#define ENTRIES(terms) (1 << ((terms) - 1))

/* How many powers of tau one addition takes: of one point, and of each of two. */
#define WINDOW 4
#define JOINT_WINDOW (PBC_PROFILE_FAST ? 3 : 2)
#define COMB_SPACING (PBC_TAU_LENGTH / PBC_EC_COMB_TEETH)

_Static_assert(ENTRIES(WINDOW) == PBC_TAU_NAF_ENTRIES, "both forms read one table");
_Static_assert(PBC_TAU_LENGTH % (3 * WINDOW) == 0 && PBC_TAU_LENGTH % PBC_EC_COMB_TEETH == 0,
               "no window and no tooth is left over");

/* A column's terms: so many teeth, stride apart, and at each the term of every scalar. */
typedef struct {
  pbc_table_t table;
  const pbc_number_t *recoded;
  unsigned scalars, teeth, stride;
} columns_t;

static void
add_entry(pbc_koblitz_sum_t *sum, const pbc_table_t *table, pbc_digit_t digit)
{
  pbc_ec_affine_t point;
  pbc_fq_t negated;

  pbc_copy_entry(&point, table, digit.index);
  pbc_gf2_add(&negated, &point.x, &point.y);
  pbc_fq_copy_if(&point.y, &negated, digit.is_negative);
  pbc_koblitz_sum_add(sum, &point);
}

static void
add_column(pbc_koblitz_sum_t *sum, const columns_t *columns, unsigned first)
{
  unsigned position = first + columns->teeth * columns->stride;
  pbc_word_t signs = 0;
  pbc_digit_t digit;

  while(position != first) {
    position -= columns->stride;
    for(unsigned n = columns->scalars; n--;) {
      signs = (pbc_word_t)(2 * signs + (pbc_bit(columns->recoded[n].word, position) & 1));
    }
  }
  digit.is_negative = pbc_mask_of_zero(signs & columns->table.count);
  digit.index = (signs ^ digit.is_negative) & (columns->table.count - 1);
  add_entry(sum, &columns->table, digit);
}

static void
add_comb_column(pbc_koblitz_sum_t *sum, const pbc_number_t *recoded, unsigned column)
{
  const columns_t comb = { { pbc_ec_comb, sizeof(pbc_ec_affine_t), ENTRIES(PBC_EC_COMB_TEETH) },
                           recoded,
                           1,
                           PBC_EC_COMB_TEETH,
                           COMB_SPACING };

  add_column(sum, &comb, column);
}

void
pbc_ec_mul_base(pbc_ec_affine_t *r, const pbc_number_t *k, const pbc_ec_affine_t *addend)
{
  pbc_number_t recoded;
  pbc_koblitz_sum_t sum;

  pbc_tau_recode(&recoded, k);
  sum.is_started = false;
  for(unsigned column = COMB_SPACING; column--;) {
    pbc_koblitz_sum_frobenius(&sum, 1);
    add_comb_column(&sum, &recoded, column);
  }
  if(addend) {
    pbc_koblitz_sum_add(&sum, addend);
  }
  pbc_koblitz_sum_finish(r, &sum);
}

/* The table of the terms a and b, then tau^power times each, and so on. b may be its second entry.
 */
static PBC_NOINLINE void
tabulate(pbc_ec_affine_t *table, unsigned entries, const pbc_ec_affine_t *a,
         const pbc_ec_affine_t *b, unsigned power)
{
  pbc_ec_affine_t higher[2];

  pbc_copy(higher, b, sizeof(*b));
  pbc_copy(table, a, sizeof(*a));
  pbc_koblitz_extend_table(table, 1, higher, 1);
  pbc_copy(higher, table, sizeof(higher));
  for(unsigned count = 2; count < entries; count *= 4) {
    pbc_koblitz_frobenius(&higher[0], power);
    pbc_koblitz_frobenius(&higher[1], power);
    pbc_koblitz_extend_table(table, count, higher, 2);
  }
}

static void
tabulate_window(pbc_ec_affine_t table[ENTRIES(WINDOW)], const pbc_ec_affine_t *a)
{
  pbc_copy(&table[1], a, sizeof(*a));
  pbc_koblitz_frobenius(&table[1], 1);
  tabulate(table, ENTRIES(WINDOW), a, &table[1], 2);
}

static PBC_NOINLINE void
sum_windows(pbc_ec_affine_t *r, const pbc_table_t *table, const pbc_number_t *k, unsigned scalars,
            unsigned width)
{
  pbc_number_t recoded[2];
  const columns_t windows = { *table, recoded, scalars, width, 1 };
  pbc_koblitz_sum_t sum;

  for(unsigned n = 0; n < scalars; n++) {
    pbc_tau_recode(&recoded[n], &k[n]);
  }
  sum.is_started = false;
  for(unsigned position = PBC_TAU_LENGTH; position;) {
    position -= width;
    pbc_koblitz_sum_frobenius(&sum, width);
    add_column(&sum, &windows, position);
  }
  pbc_koblitz_sum_finish(r, &sum);
}

void
pbc_ec_mul(pbc_ec_affine_t *r, const pbc_ec_affine_t *a, const pbc_number_t *k)
{
  pbc_ec_affine_t table[ENTRIES(WINDOW)];

  tabulate_window(table, a);
  sum_windows(r, &(pbc_table_t){ table, sizeof(*table), ENTRIES(WINDOW) }, k, 1, WINDOW);
}

/* One table serves both points, so that one addition does too. */
void
pbc_ec_mul_two(pbc_ec_affine_t *r, const pbc_ec_affine_t a[2], const pbc_number_t k[2])
{
  enum {
    COUNT = ENTRIES(2 * JOINT_WINDOW)
  };
  pbc_ec_affine_t table[COUNT];

  tabulate(table, COUNT, &a[0], &a[1], 1);
  sum_windows(r, &(pbc_table_t){ table, sizeof(*table), COUNT }, k, 2, JOINT_WINDOW);
}

/* The comb's columns ride on the last of the maps that the non-adjacent form needs. */
void
pbc_ec_mul_vartime(pbc_ec_affine_t *r, const pbc_ec_affine_t *a, const pbc_number_t *k,
                   const pbc_number_t *base_k)
{
  pbc_ec_affine_t entries[PBC_TAU_NAF_ENTRIES + 1];
  const pbc_table_t table = { entries, sizeof(*entries), PBC_TAU_NAF_ENTRIES + 1 };
  int8_t naf[PBC_TAU_NAF_LENGTH];
  pbc_number_t recoded;
  pbc_koblitz_sum_t sum;

  tabulate_window(entries, a);
  pbc_copy(&entries[PBC_TAU_NAF_ENTRIES], a, sizeof(*a));
  pbc_tau_naf_vartime(naf, k);
  if(base_k) {
    pbc_tau_recode(&recoded, base_k);
  }
  sum.is_started = false;
  for(unsigned position = PBC_TAU_NAF_LENGTH; position--;) {
    int name = naf[position];

    pbc_koblitz_sum_frobenius(&sum, 1);
    if(name) {
      pbc_digit_t digit = { (pbc_word_t)((name < 0 ? -name : name) - 1),
                            name < 0 ? (pbc_mask_t)-1 : 0 };

      add_entry(&sum, &table, digit);
    }
    if(base_k && position < COMB_SPACING) {
      add_comb_column(&sum, &recoded, position);
    }
  }
  pbc_koblitz_sum_finish(r, &sum);
}
