#include "pbc-slot-energy.h"
#include "pbc-platform.h"
#include "sys/critical.h"
#include "sys/energest.h"

/* The synthesizer settles for 12 symbols, at the receiver's current, and the preamble has 10. */
#define SYMBOLS(count) (((count) * 1L * RTIMER_SECOND + 31250) / 62500)

static pbc_slot_times_t times;
static uint64_t listening_seen;
static rtimer_clock_t down_since;
static bool is_joining, is_down;

/* That slots have taken from the processes. */
static volatile rtimer_clock_t interrupted_ticks;

/*
 * A slot keeps the CPU busy for milliseconds, which an MSP430's Energest counts as the sleep that
 * it interrupted. The handler is entered at the start of a tick, so the difference of two readings
 * drops half a tick on average, and the entry and the exit take about as long again.
 */
void
pbc_energy_slot_ran(rtimer_clock_t start)
{
  rtimer_clock_t ticks = RTIMER_NOW() - start + 1;

  if(energest_current_mode[ENERGEST_TYPE_LPM]) {
    energest_total_time[ENERGEST_TYPE_CPU] += ticks;
    energest_total_time[ENERGEST_TYPE_LPM] -= ticks;
  } else {
    /* Without the added tick, or the work clock could go back. */
    interrupted_ticks += ticks - 1;
  }
}

rtimer_clock_t
pbc_work_clock(void)
{
  rtimer_clock_t interrupted, now;

  do {
    interrupted = interrupted_ticks;
    now = RTIMER_NOW();
  } while(interrupted != interrupted_ticks);
  return now - interrupted;
}

void
pbc_energy_set_radio_down(bool goes_down)
{
  int_master_status_t interrupts = critical_enter();
  rtimer_clock_t now = RTIMER_NOW();

  if(is_down) {
    times.radio_down += (rtimer_clock_t)(now - down_since);
  }
  down_since = now;
  is_down = goes_down;
  critical_exit(interrupts);
}

pbc_slot_times_t *
pbc_energy_slot_times(void)
{
  uint64_t listening = energest_type_time(ENERGEST_TYPE_LISTEN);

  /* It falls when the application calls energest_init(). */
  if(is_joining && listening > listening_seen) {
    times.joining += listening - listening_seen;
  }
  listening_seen = listening;
  pbc_energy_set_radio_down(is_down);
  return &times;
}

void
pbc_energy_set_joining(bool joins)
{
  int_master_status_t interrupts = critical_enter();

  energest_flush();
  pbc_energy_slot_times();
  is_joining = joins;
  critical_exit(interrupts);
}

void
pbc_energy_add_preamble(void)
{
  energest_total_time[ENERGEST_TYPE_TRANSMIT] += SYMBOLS(10);
  /* A receiver that was on has counted all of that time. */
  energest_total_time[ENERGEST_TYPE_LISTEN] +=
      energest_current_mode[ENERGEST_TYPE_LISTEN] ? -SYMBOLS(10) : SYMBOLS(12);
}
