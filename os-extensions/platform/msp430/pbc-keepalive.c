/* What a blocking call does once a slice. */
#include "arch/pbc-slice.h"
#include "contiki.h"
#include "dev/watchdog.h"

#include <stdio.h>

extern const volatile uint16_t pbc_stack_canary;

void
pbc_port_keepalive(void)
{
  /* The stack has run into the variables, and the call would return a wrong answer. */
  if(pbc_stack_canary != (uint16_t)(uintptr_t)&pbc_stack_canary) {
    puts("[PBC] too little stack for a blocking call; use a job");
    watchdog_reboot();
  }
  watchdog_periodic();
}
