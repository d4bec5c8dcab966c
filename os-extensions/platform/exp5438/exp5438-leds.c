/* Two LEDs, each lit by a high pin. */
#include "contiki.h"
#include "dev/leds.h"

void
leds_arch_init(void)
{
  P1OUT &= ~LEDS_ALL;
  P1DIR |= LEDS_ALL;
}

leds_mask_t
leds_arch_get(void)
{
  return P1OUT & LEDS_ALL;
}

void
leds_arch_set(leds_mask_t leds)
{
  /* The radio's control lines share the port. */
  P1OUT ^= (P1OUT ^ leds) & LEDS_ALL;
}
