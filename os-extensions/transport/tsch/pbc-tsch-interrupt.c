/* What surrounds each part of a slot, which TSCH runs in the rtimer's interrupt. */
#include "contiki.h"
#include "pbc-slot-energy.h"

/* In the large model; tests/contiki/test_tsch.py measures it. */
#define SLOT_DEPTH (PBC_CONF_LINK_SECURITY ? 880 : 640)

/* The deepest calls are the cipher's, and return within a block's time. */
#define POSTPONEMENT (RTIMER_SECOND / 8192)

/* What TSCH's own function adds to the stack while it waits, and an interrupt's entry. */
#define WAITING_DEPTH 96

void __real_rtimer_run_next(void);
int __real_tsch_get_lock(void);

/* In pbc-tsch-overrides.h. */
bool pbc_tsch_is_in_slot(void);

static volatile bool is_locking;

#ifdef __MSP430__
bool pbc_call_on_main_stack(void (*function)(void), unsigned depth);

extern char _end[];
#define has_room(depth) ((char *)__builtin_frame_address(0) >= _end + (depth))
#else
#define has_room(depth) true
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

  if((!is_locking || pbc_tsch_is_in_slot()) &&
     pbc_call_on_main_stack(__real_rtimer_run_next, SLOT_DEPTH)) {
    pbc_energy_slot_ran(start);
  } else {
    rtimer_arch_schedule(RTIMER_NOW() + POSTPONEMENT);
  }
}

/* It waits for a slot to end, which one that is postponed for this very call would never do. */
int
__wrap_tsch_get_lock(void)
{
  int has_lock = false;

  is_locking = true;
  if(!pbc_tsch_is_in_slot() || has_room(SLOT_DEPTH + WAITING_DEPTH)) {
    has_lock = __real_tsch_get_lock();
  }
  is_locking = false;
  return has_lock;
}
