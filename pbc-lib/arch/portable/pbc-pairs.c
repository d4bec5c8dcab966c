/* The twins of those kernels of arch/pbc-kernels.h that work on both parts of an element. */
#include "arch/pbc-kernels.h"

void
pbc_int2_add(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b)
{
  pbc_int_add(&r->c[0], &a->c[0], &b->c[0]);
  pbc_int_add(&r->c[1], &a->c[1], &b->c[1]);
}

void
pbc_fp2_add(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b)
{
  pbc_fp_add(&r->c[0], &a->c[0], &b->c[0]);
  pbc_fp_add(&r->c[1], &a->c[1], &b->c[1]);
}

void
pbc_fp2_sub(pbc_fp2_t *r, const pbc_fp2_t *a, const pbc_fp2_t *b)
{
  pbc_fp_sub(&r->c[0], &a->c[0], &b->c[0]);
  pbc_fp_sub(&r->c[1], &a->c[1], &b->c[1]);
}

void
pbc_wide2_add(pbc_wide2_t *r, const pbc_wide2_t *a)
{
  pbc_wide_add(&r->c[0], &a->c[0]);
  pbc_wide_add(&r->c[1], &a->c[1]);
}

void
pbc_wide2_sub(pbc_wide2_t *r, const pbc_wide2_t *a)
{
  pbc_wide_sub(&r->c[0], &a->c[0]);
  pbc_wide_sub(&r->c[1], &a->c[1]);
}

void
pbc_wide2_add_i(pbc_wide2_t *r, const pbc_wide2_t *a)
{
  pbc_wide_sub(&r->c[0], &a->c[1]);
  pbc_wide_add(&r->c[1], &a->c[0]);
}

void
pbc_wide2_add_xi(pbc_wide2_t *r, const pbc_wide2_t *a)
{
  for(unsigned n = 0; n < PBC_XI_REAL; n++) {
    pbc_wide2_add(r, a);
  }
  pbc_wide2_add_i(r, a);
}
