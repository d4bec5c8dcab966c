/*
 * firmware.ld puts the packet buffers below the workspace, and a fence below them. Nothing uses
 * those buffers while a job runs, and clearing them loses only the frames that were waiting. Past
 * the fence lie the other variables, keys and counters among them, and only a reboot is safe.
 */
#include "pbc-overrun.h"
#include "contiki.h"
#include "dev/watchdog.h"
#include "pbc/status.h"

#include <stdint.h>

/* It holds its own address, or 1 more after a reset that found it broken; see pbc-reset.S. */
extern volatile uint16_t pbc_overrun_fence;
#define INTACT ((uint16_t)(uintptr_t) & pbc_overrun_fence)

extern uint8_t pbc_overrun_room[], pbc_overrun_room_end[];

/* The job's stack pointer when it last yielded. */
extern const uint16_t pbc_context_other_sp;

void
pbc_overrun_contain(void)
{
  if(pbc_overrun_fence != INTACT || pbc_context_other_sp <= INTACT) {
    pbc_overrun_fence = 0;
    watchdog_reboot();
  }
  /* They may hold the job's secrets now, and would be sent. */
  pbc_wipe(pbc_overrun_room, (uintptr_t)pbc_overrun_room_end - (uintptr_t)pbc_overrun_room);
}

bool
pbc_overrun_caused_reset(void)
{
  bool was_broken = pbc_overrun_fence != INTACT;

  pbc_overrun_fence = INTACT;
  return was_broken;
}
