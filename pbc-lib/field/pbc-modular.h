/*
 * Arithmetic modulo any odd number, in loops. It serves the groups' orders, where a signature needs
 * a handful of products and unrolled kernels would be flash wasted, and inverts in every field.
 *
 * Time depends on no value. A result may be an input, and is below the modulus.
 */
#ifndef PBC_MODULAR_H_
#define PBC_MODULAR_H_

#include "arch/pbc-number-size.h"
#include "arch/pbc-words.h"

/* In two's complement. */
typedef struct {
  pbc_word_t word[PBC_NUMBER_WORDS];
} pbc_number_t;

/* tools/pbcdev/generate/modulus.py writes these. R is 2^(16 words). */
typedef struct {
  pbc_number_t value;
  pbc_number_t r_squared;
  pbc_number_t inversion_start;
  pbc_word_t quotient_factor; /* -1 / value, modulo 2^16. */
  uint8_t words;
  uint8_t inversion_words; /* Enough for 18 bits more than value has. */
  uint8_t inversion_batches;
} pbc_modulus_t;

/* Big-endian. size is at most that of the longest modulus, and may be odd. */
void pbc_number_from_bytes(pbc_number_t *r, const uint8_t *bytes, size_t size);
void pbc_number_to_bytes(uint8_t *bytes, size_t size, const pbc_number_t *a);

/* r = a + factor b. Returns whether that is negative. */
pbc_mask_t pbc_number_add_multiple(pbc_number_t *r, const pbc_number_t *a, const pbc_number_t *b,
                                   int16_t factor);

/* For r whose two spare words are 0, and from 1 to 15 bits. */
void pbc_number_shift_right(pbc_number_t *r, unsigned bits);

/* Whether a is from 1 to the modulus less 1. */
pbc_mask_t pbc_mod_is_in_range(const pbc_modulus_t *m, const pbc_number_t *a);

/* For r below twice the modulus. */
void pbc_mod_reduce_once(const pbc_modulus_t *m, pbc_number_t *r);

/* A big-endian number of any size. */
void pbc_mod_from_bytes(const pbc_modulus_t *m, pbc_number_t *r, const uint8_t *bytes, size_t size);

/* For inputs below the modulus. */
void pbc_mod_add(const pbc_modulus_t *m, pbc_number_t *r, const pbc_number_t *a,
                 const pbc_number_t *b);

/* For inputs below R. */
void pbc_mod_mul(const pbc_modulus_t *m, pbc_number_t *r, const pbc_number_t *a,
                 const pbc_number_t *b);

/* In place, on m->words words that are below the modulus. 0 gives 0. */
void pbc_mod_invert(const pbc_modulus_t *m, pbc_word_t *r);

#endif /* PBC_MODULAR_H_ */
