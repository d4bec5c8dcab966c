#include "pairing/pbc-miller-steps.h"

/*
 * p is x modulo r, so the optimal Ate pairing is f_x alone. The loop ends at [x]Q, which is pi(Q)
 * just if Q is in G2 (Scott 2021).
 */
bool
pbc_miller_loop(pbc_fp12_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q, bool trusts_q)
{
  loop_t loop;

  run_loop(&loop, f, p, q, pbc_x, PBC_X_BITS);
  if(PBC_X_IS_NEGATIVE) {
    negate_count(&loop, f);
  }
  if(trusts_q) {
    return true;
  }
  pbc_e2_frobenius(&loop.q);
  pbc_e2_negate(&loop.q);
  add_q(&loop);
  return pbc_is_zero(&loop.r.z, sizeof(loop.r.z)) != 0;
}
