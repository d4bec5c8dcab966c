/*
 * Fp4 = Fp2[s]/(s^2 - xi), as far as Fp12 needs it: products that wait for their reduction. The
 * factors' coefficients come one by one, since they do not lie together in Fp12.
 *
 * In units of p^2, the results lie within
 *
 *                      c[0], real   c[0], imaginary   c[1], real   c[1], imaginary
 *   square, BN-254     (-2, 4)      [0, 6)            [0, 4)       [0, 4)
 *   square, BN-158     (-2, 10)     [0, 12)           [0, 4)       [0, 4)
 *   product, BN-254    (-3, 2)      (-1, 4)           (-2, 2)      [0, 4)
 *   product, BN-158    (-6, 5)      (-1, 10)          (-2, 2)      [0, 4)
 */
#ifndef PBC_FP4_H_
#define PBC_FP4_H_

#include "field/pbc-fp2.h"

typedef struct {
  pbc_wide2_t c[2];
} pbc_wide4_t;

/* (a0 + a1 s)(b0 + b1 s). */
void pbc_wide4_mul(pbc_wide4_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, const pbc_fp2_t *b0,
                   const pbc_fp2_t *b1);

/* (a0 + a1 s)^2, or half of it within the same bounds. */
void pbc_wide4_sqr(pbc_wide4_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, bool halves);

/* r += a, r -= a and r += s a. For the last, r and a must be distinct. */
void pbc_wide4_add(pbc_wide4_t *r, const pbc_wide4_t *a);
void pbc_wide4_sub(pbc_wide4_t *r, const pbc_wide4_t *a);
void pbc_wide4_add_s(pbc_wide4_t *r, const pbc_wide4_t *a);

/* Destroys t. */
void pbc_fp4_reduce(pbc_fp2_t *r0, pbc_fp2_t *r1, pbc_wide4_t *t);

#endif /* PBC_FP4_H_ */
