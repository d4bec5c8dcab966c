#include "arch/pbc-divsteps.h"
#include "arch/pbc-slice.h"

pbc_word_t
pbc_divsteps(pbc_combination_t matrix[2], pbc_word_t zeta, pbc_word_t f, pbc_word_t g)
{
  pbc_word_t u = 1, v = 0, q = 0, r = 1;

  pbc_slice_spend(PBC_COST(PBC_DIVSTEPS_CYCLES));
  for(unsigned step = 0; step < PBC_DIVSTEPS_PER_BATCH; step++) {
    pbc_mask_t subtracts = pbc_mask_of_sign(zeta);
    pbc_mask_t is_odd = pbc_mask_of_odd(g);
    pbc_mask_t swaps = subtracts & is_odd;

    g += ((f ^ subtracts) - subtracts) & is_odd;
    q += ((u ^ subtracts) - subtracts) & is_odd;
    r += ((v ^ subtracts) - subtracts) & is_odd;
    zeta = (pbc_word_t)((zeta ^ swaps) - 1);
    f += g & swaps;
    u += q & swaps;
    v += r & swaps;
    g >>= 1;
    u += u;
    v += v;
  }
  matrix[0].factor[0] = (int16_t)u;
  matrix[0].factor[1] = (int16_t)v;
  matrix[1].factor[0] = (int16_t)q;
  matrix[1].factor[1] = (int16_t)r;
  return zeta;
}
