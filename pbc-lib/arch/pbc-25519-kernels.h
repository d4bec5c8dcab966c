/*
 * The kernels of the field modulo p = 2^255 - 19: generated assembly on the MSP430, and twins in C
 * elsewhere. All run in constant time.
 *
 * An element is any 256-bit number with the right remainder. It is tight if it is below
 * 2^255 + 2^246. A result may be an input, unless the entry says otherwise.
 */
#ifndef PBC_25519_KERNELS_H_
#define PBC_25519_KERNELS_H_

#include "arch/pbc-words.h"

#define PBC_F25519_WORDS 16

typedef struct {
  pbc_word_t word[PBC_F25519_WORDS];
} pbc_f25519_t;

/* The results are tight. */
void pbc_f25519_mul(pbc_f25519_t *r, const pbc_f25519_t *a, const pbc_f25519_t *b);
void pbc_f25519_sqr(pbc_f25519_t *r, const pbc_f25519_t *a);

/*
 * For tight inputs. A carry or a borrow stands for 2^256, which is 38. After a carry the words are
 * below 2^247, and after a borrow above 2^254, so that correction never needs another.
 */
void pbc_f25519_add(pbc_f25519_t *r, const pbc_f25519_t *a, const pbc_f25519_t *b);
void pbc_f25519_sub(pbc_f25519_t *r, const pbc_f25519_t *a, const pbc_f25519_t *b);

/* r += 121665 a, which is the curve's (A - 2) / 4. r must not be a. */
void pbc_f25519_add_a24_times(pbc_f25519_t *r, const pbc_f25519_t *a);

#endif /* PBC_25519_KERNELS_H_ */
