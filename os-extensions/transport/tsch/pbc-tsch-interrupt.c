/* What surrounds each part of a slot, which TSCH runs in the rtimer's interrupt. */
#include "contiki.h"
#include "pbc-slot-energy.h"

/* In the large model; tests/contiki/test_tsch.py measures it. */
#define SLOT_DEPTH (PBC_CONF_LINK_SECURITY ? 880 : 640)

/* The deepest calls are the cipher's, and return within a block's time. */
#define POSTPONEMENT (RTIMER_SECOND / 8192)

void __real_rtimer_run_next(void);

#ifdef __MSP430__
bool pbc_call_on_main_stack(void (*function)(void), unsigned depth);
#else
#define pbc_call_on_main_stack(function, depth) (function(), true)
#endif

/*
 * A Z1 has no room for a slot on top of the service's deepest call. The two seldom meet, and a slot
 * that is late at worst loses its frame.
 */
void
__wrap_rtimer_run_next(void)
{
  rtimer_clock_t start = RTIMER_NOW();

  if(pbc_call_on_main_stack(__real_rtimer_run_next, SLOT_DEPTH)) {
    pbc_energy_slot_ran(start);
  } else {
    rtimer_arch_schedule(RTIMER_NOW() + POSTPONEMENT);
  }
}
