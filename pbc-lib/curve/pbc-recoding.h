/*
 * Scalars, in the forms that point multiplication reads. Time depends on no scalar unless the name
 * says so.
 *
 * An odd k of magnitude below 2^n is the sum of (2 b_i - 1) 2^i for i below n. That sum is
 * 2 B - (2^n - 1) for the number B with the bits b_i, so B = (k - 1) / 2 + 2^(n - 1). In other
 * words b_i is bit i + 1 of k in two's complement, but the last is inverted.
 *
 * Any choice of those terms sums to a number that is not 0, so a window or a comb always adds a
 * table entry or its negative, and never skips one.
 */
#ifndef PBC_RECODING_H_
#define PBC_RECODING_H_

#include "field/pbc-modular.h"

#define PBC_LATTICE_WORDS 10

/*
 * For the method of Gallant, Lambert and Vanstone (2001): two short vectors (a, b) with a + b
 * lambda = 0 modulo the order. tools/pbcdev/generate/multiples.py writes these.
 */
typedef struct {
  struct {
    /* A scalar times this, over 2^16 R, is its quotient. */
    pbc_word_t reciprocal[PBC_LATTICE_WORDS];
    pbc_word_t negated[2][PBC_LATTICE_WORDS];
    pbc_word_t parity; /* Of the quotient that leaves both halves odd. */
  } vector[2];
  uint8_t words;
} pbc_lattice_t;

/* The terms at first, first + stride and so on, of the n that a scalar has. */
typedef struct {
  unsigned first, stride, count, n;
} pbc_terms_t;

/* Their sum is plus or minus the one with the last term positive and index as the other b_i. */
typedef struct {
  pbc_word_t index;
  pbc_mask_t is_negative;
} pbc_digit_t;

/* r is odd, no larger than the order in magnitude, and equal to k modulo it. k is below it. */
void pbc_recode(pbc_number_t *r, const pbc_number_t *k, const pbc_modulus_t *order);

/* Likewise for half[0] + half[1] lambda, with both odd. Only lattice->words words are set. */
void pbc_recode_halves(pbc_number_t half[2], const pbc_number_t *k, const pbc_modulus_t *order,
                       const pbc_lattice_t *lattice);

pbc_digit_t pbc_recoded_digit(const pbc_number_t *recoded, const pbc_terms_t *terms);

/* The n + 1 digits of the non-adjacent form, each 0 or odd and below 2^(width - 1) in magnitude. */
void pbc_recoded_naf_vartime(int8_t *digit, const pbc_number_t *recoded, unsigned n,
                             unsigned width);

#endif /* PBC_RECODING_H_ */
