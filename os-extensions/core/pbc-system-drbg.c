#include "arch/pbc-slice.h"
#include "pbc-contiki.h"
#include "pbc-platform.h"

static pbc_drbg_t drbg;

pbc_status_t
pbc_system_seed(void)
{
  static pbc_status_t status = PBC_PENDING;

  if(status == PBC_PENDING || status == PBC_ERR_SUPPLY) {
    /* Even inside a job this must not yield, or another caller could start on the same seed. */
    void (*yield)(void) = pbc_slice_yield;

    pbc_slice_yield = NULL;
    status = pbc_platform_seed(&drbg);
    pbc_slice_yield = yield;
  }
  return status;
}

pbc_drbg_t *
pbc_system_drbg(void)
{
  pbc_system_seed();
  return &drbg;
}
