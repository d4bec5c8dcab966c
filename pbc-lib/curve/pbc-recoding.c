#include "curve/pbc-recoding.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-slice.h"

#include <string.h>

#define ROW_COST PBC_COST(PBC_ADD_MULTIPLE_CYCLES_PER_WORD *PBC_NUMBER_WORDS + 96)

static int16_t
one_if_even(const pbc_number_t *k)
{
  return (int16_t)(~k->word[0] & 1);
}

/* The order is odd, so k less the order is odd if k is not. */
void
pbc_recode(pbc_number_t *r, const pbc_number_t *k, const pbc_modulus_t *order)
{
  pbc_number_add_multiple(r, k, &order->value, (int16_t)-one_if_even(k));
}

/*
 * Each of the lattice's vectors v = (a, b) has a + b lambda = 0, so (k, 0) - q0 v0 - q1 v1 stands
 * for k whatever the integers q are. It is short if they are close to the coordinates of (k, 0) in
 * that basis. Those are k times a constant, so a stored reciprocal gives them without a division
 * (Gouvea, Oliveira and Lopez, 2012).
 *
 * k is first made odd, and each q is rounded to the nearest integer of the parity that leaves both
 * halves odd.
 */
void
pbc_recode_halves(pbc_number_t half[2], const pbc_number_t *k, const pbc_modulus_t *order,
                  const pbc_lattice_t *lattice)
{
  pbc_number_t odd;
  pbc_word_t product[PBC_NUMBER_WORDS + PBC_LATTICE_WORDS];
  pbc_word_t *quotient = &product[order->words + 1];
  unsigned words = lattice->words;

  pbc_number_add_multiple(&odd, k, &order->value, one_if_even(k));
  pbc_copy(&half[0], &odd, sizeof(odd));
  pbc_clear(&half[1], sizeof(odd));
  for(unsigned v = 0; v < 2; v++) {
    pbc_word_t parity = lattice->vector[v].parity;

    pbc_clear(product, sizeof(product));
    *quotient = parity ^ 1;
    for(unsigned n = 0; n < words; n++) {
      pbc_slice_spend(ROW_COST);
      pbc_row_add_multiple(&product[n], odd.word, lattice->vector[v].reciprocal[n],
                           order->words + 2u);
    }
    *quotient = (pbc_word_t)((*quotient & ~1u) | parity);
    for(unsigned n = 0; n < words; n++) {
      pbc_slice_spend(ROW_COST);
      pbc_row_add_multiple(&half[0].word[n], lattice->vector[v].negated[0], quotient[n], words - n);
      pbc_row_add_multiple(&half[1].word[n], lattice->vector[v].negated[1], quotient[n], words - n);
    }
  }
}

#if PBC_PROFILE_FAST
/* The caller charges the slice. The negative of a power of two has its top bit set. */
static inline __attribute__((always_inline)) pbc_mask_t
bit_of(const pbc_number_t *a, unsigned position)
{
  pbc_word_t word = a->word[position / PBC_WORD_BITS] & pbc_powers_of_two[position % PBC_WORD_BITS];

  return pbc_mask_of_sign((pbc_word_t)-word);
}
#else
#define bit_of(a, position) pbc_bit((a)->word, position)
#endif

pbc_digit_t
pbc_recoded_digit(const pbc_number_t *recoded, const pbc_terms_t *terms)
{
  pbc_word_t bits = 0;
  pbc_word_t weight = 1;
  unsigned position = terms->first + 1;
  pbc_mask_t is_negative;

  if(PBC_PROFILE_FAST) {
    pbc_slice_spend((int16_t)(4 * terms->count));
  }
  for(unsigned n = 1; n < terms->count; n++) {
    bits |= bit_of(recoded, position) & weight;
    weight += weight;
    position += terms->stride;
  }
  is_negative = bit_of(recoded, position);
  if(position != terms->n) {
    is_negative = (pbc_mask_t)~is_negative;
  }
  return (pbc_digit_t){ (pbc_word_t)((bits ^ is_negative) & (weight - 1)), is_negative };
}

void
pbc_recoded_naf_vartime(int8_t *digit, const pbc_number_t *recoded, unsigned n, unsigned width)
{
  unsigned carry = 0;

  pbc_slice_spend((int16_t)n);
  memset(digit, 0, n + 1);
  for(unsigned position = 0; position <= n;) {
    int8_t *place = &digit[position];
    int value = 1;
    int weight = 2;

    if((pbc_bit(recoded->word, position++) & 1) == carry) {
      continue;
    }
    for(unsigned taken = 1; taken < width; taken++, weight += weight) {
      value += pbc_bit(recoded->word, position++) & weight;
    }
    carry = 2 * value > weight;
    *place = (int8_t)(carry ? value - weight : value);
  }
}
