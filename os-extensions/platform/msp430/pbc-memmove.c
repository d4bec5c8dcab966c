/* newlib's memmove() has not been through large-model.sed, and Cooja runs it wrongly. */
#include <stdint.h>
#include <string.h>

#ifdef __MSP430X_LARGE__
void *
memmove(void *destination, const void *source, size_t size)
{
  /* Without volatile, the compiler may turn these loops into a call of memmove(). */
  volatile uint8_t *to = destination;
  const uint8_t *from = source;

  if((uintptr_t)destination <= (uintptr_t)source) {
    while(size--) {
      *to++ = *from++;
    }
  } else {
    while(size--) {
      to[size] = from[size];
    }
  }
  return destination;
}
#endif
