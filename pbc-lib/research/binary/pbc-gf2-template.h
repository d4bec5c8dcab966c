/*
 * Defines what pbc-gf2.h declares. The including file gives PBC_GF2_BITS, and as PBC_GF2_TRACE_BITS
 * the powers of z whose trace is 1.
 */
#include "arch/pbc-slice.h"
#include "research/binary/pbc-gf2.h"

#define TOP_WORD_MASK ((1u << PBC_GF2_BITS % PBC_WORD_BITS) - 1)

void
pbc_gf2_set_bit(pbc_gf2_t *r, pbc_word_t bit)
{
  pbc_clear(r, sizeof(*r));
  r->word[0] = bit;
}

void
pbc_gf2_mul(pbc_gf2_t *r, const pbc_gf2_t *a, const pbc_gf2_t *b)
{
  pbc_gf2_wide_t product;

  pbc_gf2_poly_mul(&product, a, b);
  pbc_gf2_reduce(r, &product);
}

void
pbc_gf2_sqr(pbc_gf2_t *r, const pbc_gf2_t *a)
{
  pbc_gf2_wide_t square;

  pbc_gf2_poly_sqr(&square, a);
  pbc_gf2_reduce(r, &square);
}

void
pbc_gf2_sqr_times(pbc_gf2_t *r, const pbc_gf2_t *a, unsigned times)
{
  for(; times; times--, a = r) {
    pbc_gf2_sqr(r, a);
  }
}

/*
 * Itoh and Tsujii (1988): 1 / a = a^(2^m - 2) is the square of a^(2^(m - 1) - 1). power is
 * a^(2^ones - 1), and ones takes on the leading bits of m - 1. power^(2^ones) power doubles ones,
 * and power^2 a adds 1 to it.
 */
void
pbc_gf2_inv(pbc_gf2_t *r, const pbc_gf2_t *a)
{
  pbc_gf2_t power, shifted;
  unsigned ones = 1;

  pbc_copy(&power, a, sizeof(power));
  for(unsigned bit = PBC_GF2_BITS > 256 ? 128 : 64; bit; bit >>= 1) {
    pbc_gf2_sqr_times(&shifted, &power, ones);
    pbc_gf2_mul(&power, &power, &shifted);
    ones *= 2;
    if((PBC_GF2_BITS - 1) & bit) {
      pbc_gf2_sqr(&power, &power);
      pbc_gf2_mul(&power, &power, a);
      ones++;
    }
  }
  pbc_gf2_sqr(r, &power);
}

/* The trace is linear, so it is the sum of a's bits at the powers of z whose own trace is 1. */
pbc_mask_t
pbc_gf2_trace(const pbc_gf2_t *a)
{
  const uint16_t positions[] = { PBC_GF2_TRACE_BITS };
  pbc_mask_t trace = 0;

  for(unsigned n = 0; n < sizeof(positions) / sizeof(positions[0]); n++) {
    trace ^= pbc_bit(a->word, positions[n]);
  }
  return trace;
}

/*
 * r is the sum of a^(4^n) for n up to (m - 1) / 2. Since m is odd, r^2 + r is the sum of a^(2^n)
 * for n up to m, which is trace(a) + a.
 */
void
pbc_gf2_half_trace(pbc_gf2_t *r, const pbc_gf2_t *a)
{
  pbc_gf2_t power;

  pbc_copy(&power, a, sizeof(power));
  pbc_copy(r, a, sizeof(*r));
  for(unsigned n = 0; n < PBC_GF2_BITS / 2; n++) {
    pbc_gf2_sqr_times(&power, &power, 2);
    pbc_gf2_add(r, r, &power);
  }
}

pbc_mask_t
pbc_gf2_from_bytes(pbc_gf2_t *r, const uint8_t *bytes)
{
  pbc_word_t *word = &r->word[PBC_GF2_WORDS - 1];
  pbc_word_t excess;

  pbc_slice_spend(PBC_COST(16 * PBC_GF2_SIZE));
  *word = PBC_GF2_SIZE % 2 ? 0 : pbc_swap_bytes(*bytes++);
  *word |= *bytes++;
  excess = *word & (pbc_word_t)~TOP_WORD_MASK;
  *word ^= excess;
  for(; word != r->word; bytes += 2) {
    *--word = pbc_swap_bytes(bytes[0]) | bytes[1];
  }
  return pbc_mask_of_zero(excess);
}

void
pbc_gf2_to_bytes(uint8_t *bytes, const pbc_gf2_t *a)
{
  pbc_slice_spend(PBC_COST(32 * PBC_GF2_SIZE));
  for(unsigned n = PBC_GF2_SIZE; n--;) {
    *bytes++ = (uint8_t)(n % 2 ? pbc_swap_bytes(a->word[n / 2]) : a->word[n / 2]);
  }
}
