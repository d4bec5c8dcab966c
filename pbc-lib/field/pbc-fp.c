#include "field/pbc-fp.h"
#include "arch/pbc-slice.h"
#include "field/pbc-constants.h"

void
pbc_fp_mul(pbc_fp_t *r, const pbc_fp_t *a, const pbc_fp_t *b)
{
  pbc_wide_t product;

  pbc_int_mul(&product, a, b);
  pbc_fp_redc(r, &product);
}

void
pbc_fp_sqr(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_wide_t square;

  pbc_int_sqr(&square, a);
  pbc_fp_redc(r, &square);
}

void
pbc_fp_neg(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_fp_sub(r, &pbc_fp_zero, a);
}

void
pbc_fp_times(pbc_fp_t *r, const pbc_fp_t *a, unsigned factor)
{
  pbc_fp_t half;
  const pbc_fp_t *lower = a;

  if(factor >= 4) {
    pbc_fp_times(&half, a, factor / 2);
    lower = &half;
  }
  if(factor & 1) {
    pbc_fp_add(&half, lower, lower);
    pbc_fp_add(r, &half, a);
  } else {
    pbc_fp_add(r, lower, lower);
  }
}

void
pbc_fp_inv(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_copy(r, a, sizeof(*r));
  pbc_mod_invert(&pbc_fp_modulus, r->word);
}

#if PBC_IS_BLS12
#define WINDOW_BITS 4

/* The exponent is p without its last two bits, in sliding windows. */
void
pbc_fp_inv_sqrt(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_fp_t odd_powers[1 << (WINDOW_BITS - 1)];

  pbc_copy(&odd_powers[0], a, sizeof(*a));
  pbc_fp_sqr(r, a);
  for(unsigned n = 1; n < 1 << (WINDOW_BITS - 1); n++) {
    pbc_fp_mul(&odd_powers[n], &odd_powers[n - 1], r);
  }
  pbc_copy(r, &pbc_fp_one, sizeof(*r));
  for(unsigned bit = PBC_FP_BITS - 1; bit >= 2;) {
    unsigned last = bit, window = 0;

    if(pbc_bit(pbc_prime.word, bit)) {
      last = bit > WINDOW_BITS ? bit + 1 - WINDOW_BITS : 2;
      while(!pbc_bit(pbc_prime.word, last)) {
        last++;
      }
    }
    for(; bit >= last; bit--) {
      pbc_fp_sqr(r, r);
      window += window + (pbc_bit(pbc_prime.word, bit) & 1);
    }
    if(window) {
      pbc_fp_mul(r, r, &odd_powers[window / 2]);
    }
  }
}
#else
void
pbc_fp_inv_sqrt(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_fp_t base;

  pbc_copy(&base, a, sizeof(base));
  pbc_copy(r, a, sizeof(*r));
  /* The exponent is p without its last two bits. It is sparse, so a window gains little. */
  for(unsigned bit = PBC_FP_BITS - 2; bit >= 2; bit--) {
    pbc_fp_sqr(r, r);
    if(pbc_bit(pbc_prime.word, bit)) {
      pbc_fp_mul(r, r, &base);
    }
  }
}
#endif /* PBC_IS_BLS12 */

/* a^((p + 1) / 4) squares to a a^((p - 1) / 2), which is a if a is a square and -a if not. */
void
pbc_fp_sqrt(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_fp_t inverse;

  pbc_fp_inv_sqrt(&inverse, a);
  pbc_fp_mul(r, &inverse, a);
}

static void
read_integer(pbc_fp_t *r, const uint8_t *bytes)
{
  pbc_slice_spend(PBC_COST(32 * PBC_FP_WORDS));
  for(unsigned n = PBC_FP_WORDS; n--; bytes += 2) {
    r->word[n] = pbc_swap_bytes(bytes[0]) | bytes[1];
  }
}

pbc_mask_t
pbc_fp_from_bytes(pbc_fp_t *r, const uint8_t *bytes)
{
  pbc_fp_t value;
  pbc_mask_t is_below_p;

  read_integer(&value, bytes);
  is_below_p = pbc_int_sub(r, &value, (const pbc_fp_t *)&pbc_prime);
  /* Any value is below R, so this product is below p R. */
  pbc_fp_mul(r, &value, &pbc_fp_to_montgomery);
  return is_below_p;
}

static void
to_integer(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_wide_t t;

  pbc_copy(&t.half[0], a, sizeof(*a));
  pbc_clear(&t.half[1], sizeof(*a));
  pbc_fp_redc(r, &t);
}

void
pbc_fp_to_bytes(uint8_t *bytes, const pbc_fp_t *a)
{
  pbc_fp_t value;

  to_integer(&value, a);
  pbc_slice_spend(PBC_COST(48 * PBC_FP_WORDS));
  for(unsigned n = PBC_FP_WORDS; n--;) {
    *bytes++ = (uint8_t)pbc_swap_bytes(value.word[n]);
    *bytes++ = (uint8_t)value.word[n];
  }
}

pbc_mask_t
pbc_fp_sign(const pbc_fp_t *a)
{
  pbc_fp_t value;

  to_integer(&value, a);
  return pbc_mask_of_odd(value.word[0]);
}
