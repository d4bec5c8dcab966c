/*
 * Numbers are arrays of words, least significant first. A mask is all ones for true and zero for
 * false. Nothing here branches on a word's value.
 */
#ifndef PBC_WORDS_H_
#define PBC_WORDS_H_

#include <stddef.h>
#include <stdint.h>

#define PBC_WORD_BITS 16

typedef uint16_t pbc_word_t;
typedef pbc_word_t pbc_mask_t;

/* True if the top bit is set. In assembly, so that no compiler can see a condition and branch. */
static inline __attribute__((always_inline)) pbc_mask_t
pbc_mask_of_sign(pbc_word_t word)
{
#ifdef __MSP430__
  __asm__("swpb %0 { sxt %0 { swpb %0 { sxt %0" : "+r"(word));
#else
  word = (pbc_word_t)(0 - (word >> (PBC_WORD_BITS - 1)));
  __asm__("" : "+r"(word));
#endif
  return word;
}

static inline __attribute__((always_inline)) pbc_mask_t
pbc_mask_of_zero(pbc_word_t word)
{
  return pbc_mask_of_sign((pbc_word_t)(~word & (word - 1)));
}

static inline __attribute__((always_inline)) pbc_mask_t
pbc_mask_of_odd(pbc_word_t word)
{
  word = (pbc_word_t)(0 - (word & 1));
  __asm__("" : "+r"(word));
  return word;
}

/* Moves a byte up or down a word in one instruction, where a shift by 8 would be a loop. */
static inline __attribute__((always_inline)) pbc_word_t
pbc_swap_bytes(pbc_word_t word)
{
#ifdef __MSP430__
  __asm__("swpb %0" : "+r"(word));
  return word;
#else
  return (pbc_word_t)(word << 8 | word >> 8);
#endif
}

/* These take any object made of words, and its size in bytes, which is not 0. They charge the
 * slice. */
void pbc_copy(void *to, const void *from, size_t size);
void pbc_copy_if(void *to, const void *from, size_t size, pbc_mask_t condition);
void pbc_clear(void *object, size_t size);
pbc_mask_t pbc_is_zero(const void *object, size_t size);
pbc_mask_t pbc_equal(const void *a, const void *b, size_t size);

/*
 * Returns where the chosen object lies: that at if_true, or else that at otherwise. Without a cache
 * the address may show, and nothing is copied. Elsewhere the result is in scratch, which may be
 * otherwise but not if_true.
 */
static inline __attribute__((always_inline)) const void *
pbc_choose(void *scratch, const void *otherwise, const void *if_true, size_t size,
           pbc_mask_t condition)
{
#ifdef __MSP430__
  /* Data lies below 64 KB in both memory models. */
  pbc_word_t address = (pbc_word_t)(uintptr_t)otherwise;

  (void)scratch;
  (void)size;
  return (const void *)(uintptr_t)(pbc_word_t)(address ^
                                               ((address ^ (pbc_word_t)(uintptr_t)if_true) &
                                                condition));
#else
  if(scratch != otherwise) {
    pbc_copy(scratch, otherwise, size);
  }
  pbc_copy_if(scratch, if_true, size, condition);
  return scratch;
#endif
}

typedef struct {
  const void *first;
  uint16_t entry_size;
  uint16_t count;
} pbc_table_t;

/* The index may be secret. */
void pbc_copy_entry(void *to, const pbc_table_t *table, pbc_word_t index);

/* A shift by a variable would be a loop. */
extern const pbc_word_t pbc_powers_of_two[PBC_WORD_BITS];

/* The position must be public. */
pbc_mask_t pbc_bit(const pbc_word_t *number, unsigned position);

#endif /* PBC_WORDS_H_ */
