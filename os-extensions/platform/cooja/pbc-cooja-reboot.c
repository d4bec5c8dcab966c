/*
 * Cooja cannot reset a native mote, so the mote does it: it puts its static memory back as it was
 * at power-up. That starts its threads again, so it happens at the start of a tick, outside them.
 */
#include "contiki.h"
#include "lib/simEnvChange.h"
#include "pbc-cooja-cpu.h"
#include "pbc-cooja-flash.h"
#include "pbc-cooja-stacks.h"
#include "sys/cooja_mt.h"

#include <stdlib.h>
#include <string.h>

/* From the linker: .data, and the end of the .bss that follows it. */
extern char cooja_dataStart[], _end[] __attribute__((visibility("hidden")));
#define STATIC_SIZE ((size_t)((uintptr_t)_end - (uintptr_t)cooja_dataStart))

extern int simMoteID, simRandomSeed, simCFSSize;
extern rtimer_clock_t simRtimerCurrentTicks;
extern char simEEPROMData[1024], simCFSData[4000];

/* pbctool's meters.js sets it too. */
char pbc_cooja_must_reboot;

/* On the host's heap, which Cooja does not swap. One copy serves all the motes of this type. */
static struct {
  bool is_taken;
  char memory[];
} *at_power_up;

CC_CONSTRUCTOR(COOJA_VIB_INIT_PRIO - 4)
static void
allocate(void)
{
  at_power_up = calloc(1, sizeof(*at_power_up) + STATIC_SIZE);
}

static void
keep(const void *variable, size_t size)
{
  memcpy(at_power_up->memory + ((uintptr_t)variable - (uintptr_t)cooja_dataStart), variable, size);
}
#define KEEP(variable) keep(&(variable), sizeof(variable))

static void
before_tick(void)
{
  if(!at_power_up->is_taken) {
    at_power_up->is_taken = true;
    keep(cooja_dataStart, STATIC_SIZE);
  }
  if(pbc_cooja_must_reboot) {
    pbc_cooja_must_reboot = 0;
    KEEP(pbc_cooja_must_reboot);
    KEEP(simMoteID);
    KEEP(simRandomSeed);
    KEEP(simCurrentTime);
    KEEP(simRtimerCurrentTicks);
    KEEP(simEEPROMData);
    KEEP(simCFSData);
    KEEP(simCFSSize);
    KEEP(pbc_cooja_flash);
    KEEP(pbc_cooja_stacks);
    KEEP(pbc_cooja_awake_us);
    memcpy(cooja_dataStart, at_power_up->memory, STATIC_SIZE);
  }
}
/* Before every other action, which must find the mote as at power-up. */
COOJA_PRE_TICK_ACTION(COOJA_VIB_INIT_PRIO - 3, before_tick);

void
__wrap_watchdog_reboot(void)
{
  /* Lets the last lines out, and an acknowledgement that is on the air. */
  pbc_cooja_catch_up();
  pbc_cooja_must_reboot = 1;
  simProcessRunValue = 1;
  cooja_mt_yield();
}
