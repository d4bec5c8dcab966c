#include "pairing/pbc-miller-steps.h"

static void
negated_frobenius(pbc_e2_t *q)
{
  pbc_e2_frobenius(q);
  pbc_e2_negate(q);
}

/*
 * The optimal Ate pairing of Vercauteren (2010). pi multiplies G2 by p, and 6x + 2 + p - p^2 + p^3
 * is a multiple of r. So with R = [6x + 2]Q the function is
 *
 *   f_(6x + 2) chord(R, pi(Q)) chord(R + pi(Q), -pi^2(Q)).
 *
 * The last chord, to pi^3(Q), would be vertical. That whole sum of points is at infinity just if Q
 * is in G2.
 */
bool
pbc_miller_loop(pbc_fp12_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q, bool trusts_q)
{
  loop_t loop;

  run_loop(&loop, f, p, q, pbc_ate_loop, PBC_ATE_LOOP_BITS);
  if(PBC_X_IS_NEGATIVE) {
    negate_count(&loop, f);
  }

  pbc_e2_frobenius(&loop.q);
  multiply_by_chord(&loop);
  add_q(&loop);
  negated_frobenius(&loop.q);
  multiply_by_chord(&loop);
  if(trusts_q) {
    return true;
  }
  add_q(&loop);
  negated_frobenius(&loop.q);
  add_q(&loop);
  return pbc_is_zero(&loop.r.z, sizeof(loop.r.z)) != 0;
}
