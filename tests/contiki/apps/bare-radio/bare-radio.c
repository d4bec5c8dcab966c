/* The keying service alone, on the transport in the folder beside this file. */
#include "contiki.h"

AUTOSTART_PROCESSES(NULL);
