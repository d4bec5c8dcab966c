/* A host has a random source, and so needs no stored seed. */
#include "pbc-platform.h"

#include <string.h>
#include <sys/random.h>

/* In place of flash, and so only until the program ends. */
static uint8_t segments[2][PBC_SEGMENT_SIZE] = { [0 ... 1] = { [0 ... PBC_SEGMENT_SIZE - 1] =
                                                                   0xFF } };

#if PBC_CONF_NOTICES
static uint8_t notice_segments[2][PBC_SEGMENT_SIZE];
static const struct pbc_notice *notice_in_force;
#endif

static void
erase(const void *segment)
{
  memset((void *)segment, 0xFF, PBC_SEGMENT_SIZE);
}

static void
store(const void *place, const void *data, size_t size)
{
  memcpy((void *)place, data, size);
}

const pbc_store_t pbc_platform_store = {
  .slot = { segments[0], segments[0] },
  .erase = erase,
  .write = store,
  .cache = segments[1],
#if PBC_CONF_NOTICES
  .notice_slot = { notice_segments[0], notice_segments[1] },
  .notice_in_force = &notice_in_force,
#endif
};

pbc_status_t
pbc_platform_seed(pbc_drbg_t *drbg)
{
  uint8_t seed[48];
  pbc_status_t status = getentropy(seed, sizeof(seed)) == 0
                            ? pbc_drbg_seed(drbg, seed, sizeof(seed))
                            : PBC_ERR_NO_SEED;

  pbc_wipe(seed, sizeof(seed));
  return status;
}
