/* The inner loop of field/pbc-inverse.c. It runs in constant time, and charges the slice. */
#ifndef PBC_DIVSTEPS_H_
#define PBC_DIVSTEPS_H_

/* As tools/pbcdev/generate/modulus.py has it. */
#define PBC_DIVSTEPS_PER_BATCH 14
#define PBC_DIVSTEPS_CYCLES 640

#ifndef __ASSEMBLER__
#include "arch/pbc-rows.h"

/*
 * A batch of divsteps on the lowest words of f and g. zeta is -(delta + 1/2), and its new value is
 * returned. Sets the matrix's factors, whose magnitudes sum to 2^14 at most in each row.
 */
pbc_word_t pbc_divsteps(pbc_combination_t matrix[2], pbc_word_t zeta, pbc_word_t f, pbc_word_t g);

/*
 * The MSP430's fast profile applies a row of the matrix in one pass. The caller charges the slice.
 * Both write row->count words and then a word of the sign. r may overlap no operand.
 */
#if defined(__MSP430__) && PBC_PROFILE_FAST
#define PBC_HAS_TRANSFORMS 1

typedef struct {
  pbc_word_t *pair[2];
  const pbc_word_t *modulus;
  pbc_word_t quotient_factor;
} pbc_operands_t;

/* r = 4 (factor[0] pair[0] + factor[1] pair[1]). */
void pbc_transform_exactly(pbc_word_t *r, const pbc_operands_t *of, const pbc_combination_t *row);

/* That sum without the 4, plus the multiple of the modulus that clears its lowest word. */
void pbc_transform_modulo(pbc_word_t *r, const pbc_operands_t *of, const pbc_combination_t *row);
#endif
#endif

#endif /* PBC_DIVSTEPS_H_ */
