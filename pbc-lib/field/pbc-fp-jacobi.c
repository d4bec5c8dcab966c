/*
 * The binary algorithm for the Jacobi symbol, several times faster than an exponentiation. It
 * brings (top / bottom) down to (1 / 1) by three rules:
 *
 * - Halving top changes the sign if bottom is 3 or 5 modulo 8, which is when its bits 1 and 2
 *   differ.
 * - Exchanging two odd numbers changes the sign if both are 3 modulo 4, so have bit 1 set.
 * - Subtracting bottom from top changes nothing.
 *
 * The numbers start coprime, since p is prime and 0 is dealt with first. So they are equal only at
 * 1.
 */
#include "arch/pbc-slice.h"
#include "field/pbc-fp.h"

/* Lowers last, the highest word that either number has. Then gives the sign of a - b. */
static int
compare(const pbc_fp_t *a, const pbc_fp_t *b, unsigned *last)
{
  unsigned n = *last;

  pbc_slice_spend(PBC_COST(16 * PBC_FP_WORDS));
  while(n && !(a->word[n] | b->word[n])) {
    *last = --n;
  }
  while(n && a->word[n] == b->word[n]) {
    n--;
  }
  return (a->word[n] > b->word[n]) - (a->word[n] < b->word[n]);
}

bool
pbc_fp_is_square_vartime(const pbc_fp_t *a)
{
  pbc_fp_t numbers[2];
  pbc_fp_t *top = &numbers[0];
  pbc_fp_t *bottom = &numbers[1];
  pbc_word_t flips = 0; /* Bit 1 is set while the symbol of top over bottom is the wrong way up. */
  unsigned last = PBC_FP_WORDS - 1;

  if(pbc_is_zero(a, sizeof(*a))) {
    return true;
  }
  /* Undoes the sign of the stored form; R itself is a square. */
  pbc_fp_neg(top, a);
  pbc_copy(bottom, &pbc_prime, sizeof(*bottom));
  for(;;) {
    int order;

    while(!(top->word[0] & 1)) {
      pbc_fp_halve(top);
      flips ^= bottom->word[0] ^ bottom->word[0] >> 1;
    }
    order = compare(top, bottom, &last);
    if(order == 0) {
      return !(flips & 2);
    }
    if(order < 0) {
      pbc_fp_t *smaller = top;

      top = bottom;
      bottom = smaller;
      flips ^= top->word[0] & bottom->word[0];
    }
    pbc_int_decrease(top, bottom);
  }
}
