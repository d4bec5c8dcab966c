#include "arch/pbc-secret.h"

#include <stdint.h>

void
pbc_wipe(void *secret, size_t size)
{
  volatile uint8_t *byte = secret;
  while(size--) {
    *byte++ = 0;
  }
}

pbc_status_t
pbc_wipe_after_call(pbc_status_t status, void *result, size_t size, size_t depth)
{
  if(status != PBC_OK) {
    pbc_wipe(result, size);
  }
  pbc_wipe_stack(depth);
  return status;
}

bool
pbc_bytes_equal(const void *a, const void *b, size_t size)
{
  const uint8_t *left = a;
  const uint8_t *right = b;
  uint16_t difference = 0;
  while(size--) {
    difference |= *left++ ^ *right++;
  }
  /* Arithmetic, because a comparison compiles to a branch on the MSP430. */
  return ((uint16_t)(difference - 1) >> 8) & 1;
}
