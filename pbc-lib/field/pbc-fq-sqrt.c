/* The square root for a prime that is 3 modulo 4: a^((p + 1) / 4), by Euler's criterion. */
#include "field/pbc-fq.h"

#include <stdbool.h>

/* The square root's exponent is mostly long runs of ones, which are taken this many at a time. */
#define RUN 8

static bool
starts_a_run(unsigned bits_left)
{
  for(unsigned n = 0; n < RUN; n++) {
    if(!bits_left || !pbc_bit(pbc_fq_root_exponent.word, --bits_left)) {
      return false;
    }
  }
  return true;
}

void
pbc_fq_sqrt(pbc_fq_t *r, const pbc_fq_t *a)
{
  pbc_fq_t run_power;

  /* The exponent begins with a run, so that power comes for free. */
  pbc_copy(r, a, sizeof(*r));
  for(unsigned n = 1; n < RUN; n++) {
    pbc_fq_sqr(r, r);
    pbc_fq_mul(r, r, a);
  }
  pbc_copy(&run_power, r, sizeof(*r));
  for(unsigned bits_left = PBC_FQ_BITS - 2 - RUN; bits_left;) {
    bool is_run = starts_a_run(bits_left);

    for(unsigned n = is_run ? RUN : 1; n; n--, bits_left--) {
      pbc_fq_sqr(r, r);
    }
    if(pbc_bit(pbc_fq_root_exponent.word, bits_left)) {
      pbc_fq_mul(r, r, is_run ? &run_power : a);
    }
  }
}
