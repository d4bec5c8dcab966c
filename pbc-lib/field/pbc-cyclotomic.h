/*
 * The subgroup of Fp12 of order p^4 - p^2 + 1, which holds GT and where squaring is cheap.
 *
 * It is cheapest on a tripled element, 3 f. Multiplying that by a plain one leaves it tripled.
 */
#ifndef PBC_CYCLOTOMIC_H_
#define PBC_CYCLOTOMIC_H_

#include "field/pbc-fp12.h"

/* r = 3 f, and f = f / 3^count for a count of at least 1. */
void pbc_cyclotomic_triple(pbc_fp12_t *r, const pbc_fp12_t *f);
void pbc_cyclotomic_untriple(pbc_fp12_t *f, unsigned count);

/* From 3 f to 3 f^2. */
void pbc_cyclotomic_sqr(pbc_fp12_t *tripled);

/* r = 3 f^x, for the curve's parameter x. r must not be f. */
void pbc_cyclotomic_pow_x(pbc_fp12_t *r, const pbc_fp12_t *f);

#endif /* PBC_CYCLOTOMIC_H_ */
