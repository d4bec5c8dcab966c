/*
 * The prime field, above the kernels. Elements are below p on entry and exit, a result may be an
 * input, and time does not depend on the values unless the name says so.
 */
#ifndef PBC_FP_H_
#define PBC_FP_H_

#include "arch/pbc-kernels.h"

#include <stdbool.h>

/* The factors may be unreduced, if their product is below 6 p^2. */
void pbc_fp_mul(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b);
void pbc_fp_sqr(pbc_fp_t *r, const pbc_fp_t *a);
void pbc_fp_neg(pbc_fp_t *r, const pbc_fp_t *a);

/* By additions, for a small public factor of at least 2. */
void pbc_fp_times(pbc_fp_t *r, const pbc_fp_t *a, unsigned factor);

/* 0 gives 0. */
void pbc_fp_inv(pbc_fp_t *r, const pbc_fp_t *a);

/* a^((p - 3) / 4): the inverse of a square root of a, or of -a if a has none. */
void pbc_fp_inv_sqrt(pbc_fp_t *r, const pbc_fp_t *a);

/* Garbage if a is no square. */
void pbc_fp_sqrt(pbc_fp_t *r, const pbc_fp_t *a);
bool pbc_fp_is_square_vartime(const pbc_fp_t *a);

/* Big-endian, 2 * PBC_FP_WORDS bytes. */
void pbc_fp_to_bytes(uint8_t *bytes, const pbc_fp_t *a);

/* Returns whether the number is below p; r is an element either way. */
pbc_mask_t pbc_fp_from_bytes(pbc_fp_t *r, const uint8_t *bytes);

/* Whether the value is odd. */
pbc_mask_t pbc_fp_sign(const pbc_fp_t *a);

#endif /* PBC_FP_H_ */
