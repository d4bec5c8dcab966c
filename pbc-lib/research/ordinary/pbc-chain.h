/*
 * A fixed, public multiplier a + b psi of a point, or exponent a + b p, in signed sliding windows.
 * psi is the twist's Frobenius map. tools/pbcdev/generate/ordinary/chains.py writes these.
 *
 * A step doubles the sum so many times, and then adds a term: an entry of a table of the odd
 * multiples 1, 3, 5 and 7, perhaps negated or mapped. The first step only has a term, which starts
 * the sum, and the last only doubles.
 */
#ifndef PBC_CHAIN_H_
#define PBC_CHAIN_H_

#include <stdint.h>

#define PBC_CHAIN_ENTRIES 4

#define PBC_TERM_ENTRY(term) ((term) & (PBC_CHAIN_ENTRIES - 1))
#define PBC_TERM_NEGATED 4
#define PBC_TERM_MAPPED 8
#define PBC_TERM_END 16

typedef struct {
  uint8_t doublings;
  uint8_t term;
} pbc_step_t;

#endif /* PBC_CHAIN_H_ */
