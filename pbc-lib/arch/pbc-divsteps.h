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
#endif

#endif /* PBC_DIVSTEPS_H_ */
