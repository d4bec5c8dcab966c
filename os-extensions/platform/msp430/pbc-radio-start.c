/*
 * Contiki-NG starts the CC2420's oscillator twice. Cooja's model drops out of receive mode 1 ms
 * after the second start, and a Z1 built with this compiler has turned the receiver on by then. It
 * would be deaf until its first transmission, so flags.mk puts this wait just before CSMA turns the
 * radio on.
 */
#include "contiki.h"

void __real_csma_output_init(void);

void
__wrap_csma_output_init(void)
{
  RTIMER_BUSYWAIT(RTIMER_SECOND / 500);
  __real_csma_output_init();
}
