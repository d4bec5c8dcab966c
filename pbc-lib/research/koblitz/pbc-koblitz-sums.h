/*
 * Sums of points of the group, and tables of them. No input is a special case: equal points,
 * opposite ones and the point at infinity all take the ordinary path, and time depends on no point.
 */
#ifndef PBC_KOBLITZ_SUMS_H_
#define PBC_KOBLITZ_SUMS_H_

#include "curve/pbc-ec.h"

/* (X / Z, Y / Z^2), the coordinates of Lopez and Dahab (1998). Z is 0 at infinity. */
typedef struct {
  pbc_ec_affine_t scaled;
  pbc_fq_t z;
  bool is_started; /* Until then it is at infinity, and the coordinates are not set. */
} pbc_koblitz_sum_t;

/* In place, tau^power times the point, for a power of at least 1. */
void pbc_koblitz_frobenius(pbc_ec_affine_t *r, unsigned power);
void pbc_koblitz_sum_frobenius(pbc_koblitz_sum_t *r, unsigned power);

void pbc_koblitz_sum_add(pbc_koblitz_sum_t *r, const pbc_ec_affine_t *a);

/* Destroys the sum. */
void pbc_koblitz_sum_finish(pbc_ec_affine_t *r, pbc_koblitz_sum_t *sum);

/*
 * Appends the terms of another table to those of one with count entries, as pbc-tau.h orders them.
 * That gives it 2 count higher_count entries, for one inversion.
 */
void pbc_koblitz_extend_table(pbc_ec_affine_t *table, unsigned count, const pbc_ec_affine_t *higher,
                              unsigned higher_count);

#endif /* PBC_KOBLITZ_SUMS_H_ */
