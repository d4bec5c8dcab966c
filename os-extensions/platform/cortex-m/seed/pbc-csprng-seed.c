/* A board with no folder here has no seed in flash, and relies on Contiki-NG's own generator. */
#include "contiki.h"
#include "lib/csprng.h"
#include "pbc-platform.h"

pbc_status_t
pbc_platform_seed(pbc_drbg_t *drbg)
{
  uint8_t seed[CSPRNG_SEED_LEN];
  /* It refuses unless the board has fed it from a random source. */
  pbc_status_t status =
      csprng_rand(seed, sizeof(seed)) ? pbc_drbg_seed(drbg, seed, sizeof(seed)) : PBC_ERR_NO_SEED;

  pbc_wipe(seed, sizeof(seed));
  return status;
}
