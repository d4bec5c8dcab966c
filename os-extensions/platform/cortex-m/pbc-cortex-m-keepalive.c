/* A blocking call feeds the watchdog at the end of each slice. */
#include "arch/pbc-slice.h"
#include "contiki.h"
#include "dev/watchdog.h"

void
pbc_port_keepalive(void)
{
  watchdog_periodic();
}
