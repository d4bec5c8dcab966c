/* The kernels of arch/pbc-ecc-kernels.h, for the SEC primes. R is 2^PBC_FQ_BITS. */
#include "arch/arm/pbc-arm-limbs.h"
#include "arch/pbc-ecc-kernels.h"
#include "arch/pbc-slice.h"
#include "arch/portable/pbc-carries.h"

#define COUNT (PBC_FQ_WORDS / 2)
#define PRIME PBC_CONST_LIMBS(pbc_fq_prime)

/* r = (a + carry R) mod p, where that sum is below 2 p and the carry is 0 or 1. */
static void
settle(pbc_limb_t *r, const pbc_limb_t *a, uint32_t carry)
{
  pbc_limbs_add(r, r, PRIME, COUNT, pbc_limbs_subtract(r, a, PRIME, COUNT) + carry);
}

void
pbc_fq_add(pbc_fq_t *r, const pbc_fq_t *a, const pbc_fq_t *b)
{
  settle(PBC_LIMBS(r), PBC_LIMBS(r), pbc_carry_add(r->word, a->word, b->word, PBC_FQ_WORDS));
}

void
pbc_fq_sub(pbc_fq_t *r, const pbc_fq_t *a, const pbc_fq_t *b)
{
  uint32_t borrows = (uint32_t)(int16_t)pbc_carry_subtract(r->word, a->word, b->word, PBC_FQ_WORDS);

  pbc_limbs_add(PBC_LIMBS(r), PBC_LIMBS(r), PRIME, COUNT, borrows);
}

void
pbc_fq_halve(pbc_fq_t *r)
{
  pbc_carry_halve(r->word, pbc_fq_prime, PBC_FQ_WORDS);
}

#ifdef PBC_ECC_P256
/* Limb n, signed and widened. A column adds its terms to that limb, and carries through sum. */
#define T(t, n) ((int64_t)t[n])
#define COLUMN(t, sum, n, terms) (sum += T(t, n) + (terms), t[n] = (uint32_t)sum, sum >>= 32)

/*
 * Leaves a number congruent to t, and below 2 p, in t's lower half and the returned bit. These are
 * Solinas's sums, and 5 p to keep the whole positive.
 */
static uint32_t
fold(pbc_limb_t *t)
{
  int64_t sum = 0, above;

  COLUMN(t, sum, 0, T(t, 8) + T(t, 9) - T(t, 11) - T(t, 12) - T(t, 13) - T(t, 14) - 5);
  COLUMN(t, sum, 1, T(t, 9) + T(t, 10) - T(t, 12) - T(t, 13) - T(t, 14) - T(t, 15));
  COLUMN(t, sum, 2, T(t, 10) + T(t, 11) - T(t, 13) - T(t, 14) - T(t, 15));
  COLUMN(t, sum, 3, 2 * (T(t, 11) + T(t, 12)) + T(t, 13) - T(t, 15) - T(t, 8) - T(t, 9) + 5);
  COLUMN(t, sum, 4, 2 * (T(t, 12) + T(t, 13)) + T(t, 14) - T(t, 9) - T(t, 10));
  COLUMN(t, sum, 5, 2 * (T(t, 13) + T(t, 14)) + T(t, 15) - T(t, 10) - T(t, 11));
  COLUMN(t, sum, 6, 2 * (T(t, 14) + T(t, 15)) + T(t, 14) + T(t, 13) - T(t, 8) - T(t, 9) + 5);
  COLUMN(t, sum, 7,
         2 * (T(t, 15) + T(t, 8)) + T(t, 15) - T(t, 8) - T(t, 10) - T(t, 11) - T(t, 12) - T(t, 13) -
             5);
  /* That is from 0 to 11, and R is congruent to 2^224 - 2^192 - 2^96 + 1. */
  above = sum + 5;
  sum = 0;
  COLUMN(t, sum, 0, above);
  COLUMN(t, sum, 1, 0);
  COLUMN(t, sum, 2, 0);
  COLUMN(t, sum, 3, -above);
  COLUMN(t, sum, 4, 0);
  COLUMN(t, sum, 5, 0);
  COLUMN(t, sum, 6, -above);
  COLUMN(t, sum, 7, above);
  return (uint32_t)sum;
}
#else
/* p is R - c, and c is below 2^33. Whether it has that upper bit is public. */
#define C_LOW (0 - PRIME[0])
#define C_HIGH (~PRIME[1])

/* r += a c, for so many limbs of each. The sum has one more, and the carry out of that is returned.
 */
static uint32_t
add_times_c(pbc_limb_t *r, const pbc_limb_t *a, unsigned count)
{
  r[count] = pbc_limbs_add_multiple(r, a, C_LOW, count);
  return pbc_limbs_add(r + 1, r + 1, a, count, 0 - C_HIGH);
}

/* Leaves a number congruent to t, and below 2 p, in t's lower half and the returned bit. */
static uint32_t
fold(pbc_limb_t *t)
{
  pbc_limb_t high[COUNT];

  for(unsigned n = 0; n < COUNT; n++) {
    high[n] = t[COUNT + n];
  }
  t[COUNT + 1] = add_times_c(t, high, COUNT);
  /* What stands above is below 2^34, so its multiple of c is far below p. */
  for(unsigned n = 0; n < COUNT; n++) {
    high[n] = 0;
  }
  add_times_c(high, &t[COUNT], 2);
  return pbc_limbs_add(t, t, high, COUNT, ~0u);
}
#endif

void
pbc_fq_reduce(pbc_fq_t *r, pbc_word_t t[2 * PBC_FQ_WORDS])
{
  pbc_slice_spend(PBC_COST(40 * PBC_FQ_WORDS));
  settle(PBC_LIMBS(r), PBC_LIMBS(t), fold(PBC_LIMBS(t)));
}
