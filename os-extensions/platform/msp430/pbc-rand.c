/* For back-off and jitter only. newlib's rand() brings in 10 KB of malloc and stdio. */
#include <stdint.h>
#include <stdlib.h>

static uint32_t state = 1;

void
srand(unsigned seed)
{
  state = seed;
}

int
rand(void)
{
  /* The constants of Numerical Recipes. Only the upper bits of such a generator are good. */
  state = state * 1664525 + 1013904223;
  return (int)(state >> 16) & RAND_MAX;
}
