/*
 * The kernels of Fq, the ECC curve's field: generated assembly on the MSP430, and twins in C
 * elsewhere. An element is stored as its value, from 0 to p - 1. All run in constant time, and a
 * result may be an input of the same type.
 */
#ifndef PBC_ECC_KERNELS_H_
#define PBC_ECC_KERNELS_H_

#include "arch/pbc-products.h"
#include "pbc-ecc-parameters.h"

typedef struct {
  pbc_word_t word[PBC_FQ_WORDS];
} pbc_fq_t;

void pbc_fq_add(pbc_fq_t *r, const pbc_fq_t *a, const pbc_fq_t *b);
void pbc_fq_sub(pbc_fq_t *r, const pbc_fq_t *a, const pbc_fq_t *b);
void pbc_fq_halve(pbc_fq_t *r);

/* r = t mod p, for any t. Destroys t, which r must not overlap. */
void pbc_fq_reduce(pbc_fq_t *r, pbc_word_t t[2 * PBC_FQ_WORDS]);

/* The MSP430's fast profile reduces a difference of two products only once. */
#if defined(__MSP430__) && PBC_PROFILE_FAST
#define PBC_FQ_SUBTRACTS_WIDE 1

typedef struct {
  pbc_word_t word[2 * PBC_FQ_WORDS];
} pbc_fq_wide_t;

#define pbc_fq_wide_mul(r, a, b) PBC_PRODUCT(mul, PBC_FQ_BITS)((r)->word, (a)->word, (b)->word)
#define pbc_fq_wide_sqr(r, a) PBC_PRODUCT(sqr, PBC_FQ_BITS)((r)->word, (a)->word)

/* r = a b - t, for a product t of two elements. */
void pbc_fq_mul_sub(pbc_fq_t *r, const pbc_fq_t *a, const pbc_fq_t *b, const pbc_fq_wide_t *t);
#endif

/* For the twins: p, and 2^(32 PBC_FQ_WORDS) / p. */
extern const pbc_word_t pbc_fq_prime[PBC_FQ_WORDS + 1];
extern const pbc_word_t pbc_fq_reciprocal[PBC_FQ_WORDS + 1];

#endif /* PBC_ECC_KERNELS_H_ */
