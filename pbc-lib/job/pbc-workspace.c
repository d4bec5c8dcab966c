/* For each kind of job, a section as long as the workspace that it needs. None is ever loaded. */
#include "job/pbc-workspace.h"

#include <stdint.h>

#ifdef PBC_PORT_LINKS_WORKSPACE
#define DEFINE_NEEDS(kind)                                                                         \
  const uint16_t pbc_needs_##kind[PBC_WORKSPACE_FOR(PBC_JOB_DEPTH_##kind) / 2]                     \
      __attribute__((section(".pbc_needs." #kind))) = { 0 }

DEFINE_NEEDS(LIGHT);
DEFINE_NEEDS(ECC);
DEFINE_NEEDS(PAIRING);
DEFINE_NEEDS(ANY);
#endif
