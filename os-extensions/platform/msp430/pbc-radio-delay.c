/*
 * The CC2420's driver counts in the 2.83 us that Contiki-NG documents for clock_delay(). Its 250 of
 * them must outlast the 600 us in which the radio's regulator starts, at any clock. flags.mk sends
 * its calls here.
 */
#include "contiki.h"

#define CYCLES_PER_UNIT (F_CPU / 1000 * 283 / 100000 + 1)
#define CYCLES_PER_TURN 3

void
pbc_radio_delay(unsigned units)
{
  clock_delay(units * ((CYCLES_PER_UNIT + CYCLES_PER_TURN - 1) / CYCLES_PER_TURN));
}
