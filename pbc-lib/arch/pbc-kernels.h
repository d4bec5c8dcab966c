/*
 * The pairing field's kernels: generated assembly on the MSP430, and twins in C elsewhere. All run
 * in constant time.
 *
 * With N = PBC_FP_WORDS and R = 2^(16 N), a field element a is stored as -a R mod p, from 0 to
 * p - 1. The sign is the price of a reduction that needs no comparison. p is below R / 6, so sums
 * of up to four elements can be multiplied without being reduced.
 *
 * A wide number is a sum of such products, in two's complement. Sums on the way may wrap; only the
 * final value must be from p R - R^2 / 2 to below R^2 / 2. In units of p^2:
 *
 *                that range holds   p R is
 *   BN-254       (-16.8, 23.7)      6.9
 *   BN-158       (-18.1, 25.2)      7.1
 *   BLS12-381    (-38.6, 48.4)      9.8      It has BN-254's xi, and so its sums.
 *
 * A result may be an input of the same type.
 */
#ifndef PBC_KERNELS_H_
#define PBC_KERNELS_H_

#include "arch/pbc-products.h"
#include "pbc-parameters.h"

typedef struct {
  pbc_word_t word[PBC_FP_WORDS];
} pbc_fp_t;

typedef union {
  pbc_word_t word[2 * PBC_FP_WORDS];
  pbc_fp_t half[2];
} pbc_wide_t;

/* Real and imaginary parts. A kernel with a 2 in its name works on both. */
typedef struct {
  pbc_fp_t c[2];
} pbc_fp2_t;

typedef struct {
  pbc_wide_t c[2];
} pbc_wide2_t;

/* Signed, with a word to spare. */
typedef struct {
  pbc_word_t word[PBC_FP_WORDS + 1];
} pbc_long_t;

/* Modulo R. The subtraction returns its borrow. */
void pbc_int_add(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b);
void pbc_int2_add(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b);
pbc_mask_t pbc_int_sub(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b);

/* r += a and r -= a, modulo R. */
void pbc_int_increase(pbc_fp_t *r, const pbc_fp_t *a);
void pbc_int_decrease(pbc_fp_t *r, const pbc_fp_t *a);

/* Of any unsigned numbers. */
#define pbc_int_mul(r, a, b) PBC_PRODUCT(mul, PBC_FP_PRODUCT_BITS)((r)->word, (a)->word, (b)->word)
#define pbc_int_sqr(r, a) PBC_PRODUCT(sqr, PBC_FP_PRODUCT_BITS)((r)->word, (a)->word)

/* Modulo p, for inputs below p. */
void pbc_fp_add(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b);
void pbc_fp_sub(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b);
void pbc_fp2_add(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b);
void pbc_fp2_sub(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b);
void pbc_fp_halve(pbc_fp_t *r);

/* r += a and r -= a. */
void pbc_wide_add(pbc_wide_t *r, const pbc_wide_t *a);
void pbc_wide_sub(pbc_wide_t *r, const pbc_wide_t *a);
void pbc_wide2_add(pbc_wide2_t *r, const pbc_wide2_t *a);
void pbc_wide2_sub(pbc_wide2_t *r, const pbc_wide2_t *a);

/* r += i a and r += xi a, for distinct r and a. */
void pbc_wide2_add_i(pbc_wide2_t *r, const pbc_wide2_t *a);
void pbc_wide2_add_xi(pbc_wide2_t *r, const pbc_wide2_t *a);

/* r = -t / R mod p, for t in [0, p R). Destroys t, which r must not overlap. */
void pbc_fp_redc(pbc_fp_t *r, pbc_wide_t *t);

/* The same, a little slower, for any wide number. */
void pbc_fp_reduce(pbc_fp_t *r, pbc_wide_t *t);

/* The constants that the twins need, with the generated ones. */
extern const pbc_long_t pbc_prime;
extern const int8_t pbc_fold_multiples[1 << PBC_FOLD_BITS];

#endif /* PBC_KERNELS_H_ */
