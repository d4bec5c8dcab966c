#include "research/koblitz/pbc-tau.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-slice.h"
#include "curve/pbc-ec.h"

#define MU (PBC_EC_A ? 1 : -1)
#define ORDER_WORDS ((PBC_EC_ORDER_BITS + PBC_WORD_BITS - 1) / PBC_WORD_BITS)
#define ROW_COST PBC_COST(PBC_ADD_MULTIPLE_CYCLES_PER_WORD *PBC_NUMBER_WORDS + 96)

_Static_assert(PBC_TAU_NAF_LENGTH + PBC_TAU_NAF_WIDTH <= PBC_WORD_BITS * PBC_NUMBER_WORDS,
               "a window never reads past a number");

/* a + b tau, each in two's complement. */
typedef struct {
  pbc_word_t a[PBC_TAU_WORDS], b[PBC_TAU_WORDS];
} element_t;

/* k less the nearest multiple of each vector, for k below twice the order. */
static void
reduce(element_t *r, const pbc_number_t *k)
{
  pbc_word_t product[ORDER_WORDS + 1 + PBC_TAU_QUOTIENT_WORDS];
  const pbc_word_t *quotient = &product[ORDER_WORDS + 1];

  pbc_copy(r->a, k, sizeof(r->a));
  pbc_clear(r->b, sizeof(r->b));
  for(const pbc_tau_vector_t *v = pbc_tau_vectors; v != pbc_tau_vectors + 2; v++) {
    pbc_clear(product, sizeof(product));
    product[ORDER_WORDS] = 0x8000;
    for(unsigned n = 0; n < PBC_TAU_QUOTIENT_WORDS; n++) {
      pbc_slice_spend(ROW_COST);
      pbc_row_add_multiple(&product[n], k->word, v->reciprocal[n], ORDER_WORDS + 2);
    }
    for(unsigned n = 0; n < PBC_TAU_QUOTIENT_WORDS; n++) {
      pbc_slice_spend(2 * ROW_COST);
      pbc_row_add_multiple(&r->a[n], v->negated[0], quotient[n], PBC_TAU_WORDS - n);
      pbc_row_add_multiple(&r->b[n], v->negated[1], quotient[n], PBC_TAU_WORDS - n);
    }
  }
}

/*
 * Drops the lowest words, and multiplies the next count by 2^16 / tau^16 = A + B tau. Since
 * tau^2 = mu tau - 2, (a + b tau)(A + B tau) = (A a - 2 B b) + (B a + (A + mu B) b) tau.
 */
static void
shift_down(element_t *r, uint16_t count)
{
  const pbc_combination_t for_a = { { PBC_TAU_SHIFT_A, -2 * PBC_TAU_SHIFT_B }, count };
  const pbc_combination_t for_b = { { PBC_TAU_SHIFT_B, PBC_TAU_SHIFT_A + MU * PBC_TAU_SHIFT_B },
                                    count };
  pbc_word_t a[PBC_TAU_WORDS];

  pbc_slice_spend(PBC_COST(2 * PBC_COMBINE_CYCLES_PER_WORD * PBC_TAU_WORDS + 256));
  pbc_row_combine(a, &r->a[1], &r->b[1], &for_a);
  pbc_row_combine(r->b, &r->a[1], &r->b[1], &for_b);
  pbc_copy(r->a, a, count * sizeof(pbc_word_t));
}

/*
 * r gets k's digits in base tau, which are 0 or 1. 2 / tau = mu - tau, so a + b tau has the digit
 * a mod 2, and with half = floor(a / 2) the rest divided by tau is (b + mu half) - half tau.
 *
 * A word of digits comes from the element's lowest words alone, and what is left of those is
 * carried into the next. r may be k.
 */
static void
expand(pbc_number_t *r, const pbc_number_t *k)
{
  element_t rest;
  /* cppcheck-suppress ctuuninitvar ; this takes an address, and reads nothing */
  pbc_word_t *digits = r->word;
  int32_t a = 0, b = 0;

  reduce(&rest, k);
  pbc_clear(r, sizeof(*r));
  for(uint16_t words_left = PBC_TAU_WORDS; words_left--; digits++) {
    pbc_slice_spend(PBC_COST(64 * PBC_WORD_BITS));
    a += rest.a[0];
    b += rest.b[0];
    for(pbc_word_t weight = 1; weight; weight += weight) {
      int32_t half = a >> 1;

      *digits |= pbc_mask_of_odd((pbc_word_t)a) & weight;
      a = b + MU * half;
      b = -half;
    }
    if(words_left) {
      shift_down(&rest, words_left);
    }
  }
}

/*
 * k = 2 B - all ones, where B is the sum of b_i tau^i. So the bits are the digits of
 * (k + all ones) / 2, modulo the order.
 */
void
pbc_tau_recode(pbc_number_t *r, const pbc_number_t *k)
{
  pbc_mod_add(&pbc_ec_order, r, k, &pbc_tau_all_ones);
  pbc_number_add_multiple(r, r, &pbc_ec_order.value, (int16_t)(r->word[0] & 1));
  pbc_number_shift_right(r, 1);
  expand(r, r);
}

/* The digit that leaves a multiple of tau^PBC_TAU_NAF_WIDTH, of a + b tau and the bits above. */
static const pbc_tau_digit_t *
digit_at(const pbc_number_t *bits, unsigned position, int a, int b)
{
  unsigned above = 0;

  for(unsigned n = PBC_TAU_NAF_WIDTH - 1; n; n--) {
    above = above * PBC_TAU_RESIDUE + (pbc_bit(bits->word, position + n) & 1);
  }
  return &pbc_tau_digits[((above + b) * PBC_TAU_RESIDUE + a) / 2 % (2 * PBC_TAU_NAF_ENTRIES)];
}

void
pbc_tau_naf_vartime(int8_t digit[PBC_TAU_NAF_LENGTH], const pbc_number_t *k)
{
  pbc_number_t bits;
  unsigned length = PBC_TAU_LENGTH;
  int a = 0, b = 0;

  expand(&bits, k);
  while(length && !pbc_bit(bits.word, length - 1)) {
    length--;
  }
  for(unsigned position = 0; position < PBC_TAU_NAF_LENGTH; position++) {
    int half;

    pbc_slice_spend(PBC_COST(128));
    a += pbc_bit(bits.word, position) & 1;
    digit[position] = 0;
    if(position + 1 >= length && !b && (a == 1 || a == -1)) {
      digit[position] = (int8_t)(a * (PBC_TAU_NAF_ENTRIES + 1));
      a = 0;
    } else if(a & 1) {
      const pbc_tau_digit_t *chosen = digit_at(&bits, position, a, b);

      digit[position] = chosen->name;
      a -= chosen->a;
      b -= chosen->b;
    }
    half = a >> 1;
    a = b + MU * half;
    b = -half;
  }
}
