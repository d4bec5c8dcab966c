/* A stand-in for the benchmark: one doubling for each bit, and one mixed addition for each 1. */
#include "curve/pbc-ec.h"

#include <stdbool.h>

typedef pbc_fq_t field_t;
typedef pbc_ec_affine_t affine_t;

#define FIELD(name) pbc_fq_##name
#define FIELD_ZERO (&pbc_fq_zero)
#define FIELD_ONE (&pbc_fq_one)
#define CURVE_A PBC_EC_A

/* The template also builds a window's table. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include "curve/pbc-jacobian-template.h"

void
pbc_ec_mul_vartime(affine_t *r, const affine_t *a, const pbc_number_t *k,
                   const pbc_number_t *base_k)
{
  sum_t sum = { .is_started = false, .care = BRANCHES };

  for(unsigned bit = PBC_EC_ORDER_BITS; bit--;) {
    sum_double(&sum);
    if(pbc_bit(k->word, bit)) {
      sum_add(&sum, a);
    }
  }
  /* If k is 0, so are the coordinates. */
  sum_finish(r, &sum);
  if(base_k) {
    pbc_ec_mul_base(r, base_k, sum.is_started ? r : NULL);
  }
}
