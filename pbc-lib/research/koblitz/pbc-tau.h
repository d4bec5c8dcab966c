/*
 * Scalars in base tau, the Frobenius map (x, y) -> (x^2, y^2), for which tau^2 = mu tau - 2. Each
 * is first reduced modulo (tau^m - 1) / (tau - 1), which halves its length (Solinas, 2000). Scalars
 * are below the order. tools/pbcdev/generate/koblitz/tau.py proves the bounds on the lengths.
 *
 * Both forms read one kind of table. It holds the sums of a few terms in which the last term is
 * positive, and bit i of an entry's index is set if term i is.
 */
#ifndef PBC_TAU_H_
#define PBC_TAU_H_

#include "field/pbc-modular.h"
#include "pbc-ecc-parameters.h"

#define PBC_TAU_WORDS ((PBC_TAU_LENGTH + PBC_WORD_BITS - 1) / PBC_WORD_BITS)

/* The non-adjacent form reads a table of the terms 1, tau, tau^2 and tau^3. */
#define PBC_TAU_NAF_WIDTH 5
#define PBC_TAU_NAF_ENTRIES 8

/* A short vector a + b tau that is 0 modulo the order. */
typedef struct {
  /* A scalar times it, over 2^16 R, is its quotient. */
  pbc_word_t reciprocal[PBC_TAU_QUOTIENT_WORDS];
  pbc_word_t negated[2][PBC_TAU_WORDS];
} pbc_tau_vector_t;

typedef struct {
  int8_t name;
  int8_t a, b; /* Its value is a + b tau. */
} pbc_tau_digit_t;

extern const pbc_tau_vector_t pbc_tau_vectors[2];

/* The sum of the first PBC_TAU_LENGTH powers of tau, modulo the order. */
extern const pbc_number_t pbc_tau_all_ones;

/* For each odd residue modulo tau^PBC_TAU_NAF_WIDTH. */
extern const pbc_tau_digit_t pbc_tau_digits[2 * PBC_TAU_NAF_ENTRIES];

/*
 * The regular form: k is the sum of (2 b_i - 1) tau^i over the first PBC_TAU_LENGTH bits b_i of r.
 * No term is 0, so a window or a comb always adds an entry or its negative. Time depends on no k.
 */
void pbc_tau_recode(pbc_number_t *r, const pbc_number_t *k);

/*
 * The non-adjacent form. A digit is 0, or else names an entry, counted from 1, or its negative. No
 * entry is 1 itself, so the highest digit may name one more that is.
 */
void pbc_tau_naf_vartime(int8_t digit[PBC_TAU_NAF_LENGTH], const pbc_number_t *k);

#endif /* PBC_TAU_H_ */
