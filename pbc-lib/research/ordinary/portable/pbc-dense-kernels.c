/* The twins of pbc-dense-kernels.h. They charge the slice about what the MSP430's do. */
#include "research/ordinary/pbc-dense-kernels.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-slice.h"
#include "arch/portable/pbc-carries.h"

#define N PBC_FP_WORDS

static void
add_p_if(pbc_fp_t *r, pbc_mask_t condition)
{
  pbc_carry_add_multiple(r->word, pbc_prime.word, condition & 1, N);
}

/* For r + carry R below 2 p. */
static void
reduce_once(pbc_fp_t *r, pbc_word_t carry)
{
  add_p_if(r, pbc_carry_subtract(r->word, r->word, pbc_prime.word, N) & pbc_mask_of_zero(carry));
}

pbc_mask_t
pbc_int_sub(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b)
{
  return pbc_carry_subtract(r->word, a->word, b->word, N);
}

void
pbc_fp_add(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b)
{
  reduce_once(r, pbc_carry_add(r->word, a->word, b->word, N));
}

void
pbc_fp_sub(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b)
{
  add_p_if(r, pbc_int_sub(r, a, b));
}

void
pbc_fp_halve(pbc_fp_t *r)
{
  pbc_carry_halve(r->word, pbc_prime.word, N);
}

void
pbc_wide_add_mod(pbc_wide_t *r, const pbc_wide_t *a)
{
  reduce_once(&r->half[1], pbc_carry_add(r->word, r->word, a->word, 2 * N));
}

void
pbc_wide_sub_mod(pbc_wide_t *r, const pbc_wide_t *a)
{
  add_p_if(&r->half[1], pbc_carry_subtract(r->word, r->word, a->word, 2 * N));
}

void
pbc_fp_redc(pbc_fp_t *r, pbc_wide_t *t)
{
  pbc_slice_spend(PBC_COST(12 * N * N));
  /* Each row clears a word of t's lower half. Their carries gather in r, and are added at once. */
  for(unsigned n = 0; n < N; n++) {
    r->word[n] = pbc_carry_add_multiple(&t->word[n], pbc_prime.word,
                                        pbc_word_mul(t->word[n], PBC_QUOTIENT_FACTOR), N);
  }
  pbc_fp_add(r, r, &t->half[1]);
  pbc_fp_sub(r, &t->half[0], r);
}
