/* Resets the chip after one second without watchdog_periodic(). */
#include "contiki.h"
#include "dev/watchdog.h"

/* Stops less starts. Contiki-NG nests both ways round: rtimer's handler starts, and then stops. */
static int holds;

void
watchdog_init(void)
{
  holds = 0;
  watchdog_stop();
}

void
watchdog_start(void)
{
  if(--holds == 0) {
    WDTCTL = WDT_ARST_1000;
  }
}

void
watchdog_stop(void)
{
  if(++holds == 1) {
    WDTCTL = WDTPW | WDTHOLD;
  }
}

void
watchdog_periodic(void)
{
  if(holds <= 0) {
    WDTCTL = WDT_ARST_1000;
  }
}

void
watchdog_reboot(void)
{
  /* A write without the password is a reset. */
  WDTCTL = 0;
}
