#include "arch/pbc-25519-kernels.h"
#include "arch/pbc-products.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-slice.h"

#define WORDS PBC_F25519_WORDS
#define TOP_BIT 0x8000u

/* Two more words take what a small factor adds. */
typedef struct {
  pbc_word_t word[WORDS + 2];
} sum_t;

static void
widen(sum_t *r, const pbc_word_t *words, unsigned count)
{
  pbc_clear(r, sizeof(*r));
  pbc_copy(r, words, count * sizeof(*words));
}

/* r += factor a 2^(16 shift), for a of count words. */
static void
add_multiple(sum_t *r, const pbc_word_t *a, unsigned count, pbc_word_t factor, unsigned shift)
{
  sum_t wide;

  widen(&wide, a, count);
  pbc_slice_spend(PBC_COST(PBC_ADD_MULTIPLE_CYCLES_PER_WORD * (WORDS + 2)));
  pbc_row_add_multiple(&r->word[shift], wide.word, factor, WORDS + 2 - shift);
}

/* 2^255 is 19 and 2^256 is 38. What they add is below 2^38, so the result is tight. */
static void
fold(pbc_f25519_t *r, const sum_t *sum)
{
  pbc_word_t top_bit = pbc_mask_of_sign(sum->word[WORDS - 1]) & 1;
  sum_t low;

  widen(&low, sum->word, WORDS);
  low.word[WORDS - 1] &= TOP_BIT - 1;
  add_multiple(&low, &top_bit, 1, 19, 0);
  add_multiple(&low, &sum->word[WORDS], 2, 38, 0);
  pbc_copy(r, &low, sizeof(*r));
}

static void
reduce(pbc_f25519_t *r, const pbc_word_t product[2 * WORDS])
{
  sum_t sum;

  widen(&sum, product, WORDS);
  add_multiple(&sum, &product[WORDS], WORDS, 38, 0);
  fold(r, &sum);
}

void
pbc_f25519_mul(pbc_f25519_t *r, const pbc_f25519_t *a, const pbc_f25519_t *b)
{
  pbc_word_t product[2 * WORDS];

  pbc_int_mul_256(product, a->word, b->word);
  reduce(r, product);
}

void
pbc_f25519_sqr(pbc_f25519_t *r, const pbc_f25519_t *a)
{
  pbc_word_t square[2 * WORDS];

  pbc_int_sqr_256(square, a->word);
  reduce(r, square);
}

void
pbc_f25519_add(pbc_f25519_t *r, const pbc_f25519_t *a, const pbc_f25519_t *b)
{
  sum_t sum;

  widen(&sum, a->word, WORDS);
  add_multiple(&sum, b->word, WORDS, 1, 0);
  fold(r, &sum);
}

/* 2 p is above any tight b. */
void
pbc_f25519_sub(pbc_f25519_t *r, const pbc_f25519_t *a, const pbc_f25519_t *b)
{
  static const pbc_word_t prime[WORDS] = { 0x10000 - 19, [1 ... WORDS - 2] = 0xFFFF, TOP_BIT - 1 };
  static const pbc_combination_t difference = { { 1, -1 }, WORDS + 2 };
  sum_t sum, subtrahend;

  widen(&sum, a->word, WORDS);
  add_multiple(&sum, prime, WORDS, 2, 0);
  widen(&subtrahend, b->word, WORDS);
  pbc_slice_spend(PBC_COST(PBC_COMBINE_CYCLES_PER_WORD * (WORDS + 2)));
  pbc_row_combine(sum.word, sum.word, subtrahend.word, &difference);
  fold(r, &sum);
}

void
pbc_f25519_add_a24_times(pbc_f25519_t *r, const pbc_f25519_t *a)
{
  sum_t sum;

  widen(&sum, r->word, WORDS);
  add_multiple(&sum, a->word, WORDS, (pbc_word_t)(121665 - 65536), 0);
  add_multiple(&sum, a->word, WORDS, 1, 1);
  fold(r, &sum);
}
